"""The figures as panels: rows of bars and numbers, and a histogram of the games' lengths."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import count
from math import fsum

from reditum_print.art.theme import WHITE, Theme, mix
from reditum_print.drawing.outlines import polygon, polyline
from reditum_print.drawing.shapes import INK, Anchor, Box, Colour, Paint, Path, Point, Rect, Shape
from reditum_print.drawing.type import caption, fit_text, shortened, text_width
from referee.simulation import Estimate, Report
from referee.simulation.estimates import ranked
from referee.simulation.figures import WINS
from referee.simulation.wording import marked, table_row, tell_evenness
from referee.spec.deck import CARDS
from referee.words import Words

THEME = Theme()
QUIET = "#6b5f66"
_RULE = "#d9d3d6"
SERIES = (THEME.colour("robe"), THEME.colour("flame"))
"""For A and B: dark and light, so that a grey print tells them apart too."""
SMALL = 7.0
_TITLE = 10.0
_HEADING = 7.0
"""The height of a panel's heading, in millimetres."""
_VERDICT = 9.0
_NAMES, _VALUE, _INTERVAL = 17.0, 10.0, 19.0
"""The widths of the columns."""
_SHORTEST_AXIS = 0.001
"""Smaller figures are shown as 0, and dividing by them can overflow."""
_BINS = 40
_SHOWN = 0.995
"""The share of games before the last bin, so that a few endless ones do not squash the rest."""


def label(text: str, point: Point, anchor: Anchor = "middle", colour: Colour = QUIET) -> Shape:
    return caption(text, point, SMALL, colour, "text", anchor)


def _line(*points: Point, colour: Colour = INK, width: float = 0.25, dashed: bool = False) -> Path:
    dash = (0.8, 0.6) if dashed else ()
    return Path(polyline(points), Paint(None, colour, width, dash, round_caps=False))


def heading(title: str, box: Box, room: float | None = None) -> Iterator[Shape]:
    size = min(_TITLE, (room or box.width) / text_width(title, 1, "title"))
    yield caption(title, (box.x, box.y + 2.5), max(SMALL, size), face="title", anchor="start")
    yield _line((box.x, box.y + 5.6), (box.right, box.y + 5.6))


def below_heading(box: Box) -> Box:
    return Box(box.x, box.y + _HEADING, box.width, box.height - _HEADING)


def figure_table(report: Report, group: str, box: Box, words: Words) -> Iterator[Shape]:
    first = report.runs[0]
    compared = len(report.runs) > 1
    body = below_heading(box)
    rows = {name: table_row(report, group, name, words) for name in first.figures[group]}
    interval = max(_INTERVAL, *(text_width(row.interval, SMALL) + 2 for row in rows.values()))
    heads = ("A", "B", "B–A") if compared else ("",)
    columns = [box.right - interval - _VALUE * step for step in reversed(range(len(heads)))]
    yield from heading(words.say(f"simulation.group.{group}"), box, columns[0] - box.x - 4)
    if compared:
        for x, head in zip(columns, heads, strict=True):
            yield caption(head, (x, box.y + 3), SMALL, QUIET, anchor="end")
    if group in WINS:
        body = body._replace(height=body.height - _VERDICT)
        room = Box(box.x, body.bottom + 0.8, box.width, _VERDICT)
        verdict = _verdict(report, group, words)
        yield from fit_text(verdict, room, SMALL, colour=QUIET, anchor="start", align="top")
    pitch = body.height / len(rows)
    for index, (name, row) in enumerate(rows.items()):
        top = body.y + index * pitch
        y = body.y + (index + 0.5) * pitch
        text = shortened(row.label, _NAMES - 0.5, SMALL) if name in first.names else row.label
        yield label(text, (box.x, y), "start", INK)
        for x, value in zip(columns, row.values, strict=True):
            is_bold = x == columns[-1] and (row.differs or not compared)
            yield caption(value, (x, y), SMALL, face="bold" if is_bold else "text", anchor="end")
        yield label(row.interval, (box.right, y), "end")
        if group == "game" and index:
            yield _line((box.x, top), (box.right, top), colour=_RULE, width=0.15)
    if group != "game":
        bars = body._replace(x=box.x + _NAMES, width=columns[0] - _VALUE - box.x - _NAMES)
        yield from _bars(report, group, bars)


def _verdict(report: Report, group: str, words: Words) -> str:
    verdicts = {mark: tell_evenness(run, group, words) for mark, run in marked(report).items()}
    if len(alike := set(verdicts.values())) == 1:
        return alike.pop()
    return " ".join(mark + verdict for mark, verdict in verdicts.items())


def _bars(report: Report, group: str, box: Box) -> Iterator[Shape]:
    """Panels that stand side by side share their scale."""
    siblings = WINS if group in WINS else ("cards_drawn", "cards_played")
    runs = report.runs
    figures = report.runs[0].values(group)
    most = max(e.high for run in runs for each in siblings for e in run.figures[each].values())
    scale = box.width / max(most, _SHORTEST_AXIS)
    pitch = box.height / len(figures)
    thickness = min(0.76 * pitch, 4.4) / len(runs)
    for index, name in enumerate(figures):
        top = box.y + (index + 0.5) * pitch - thickness * len(runs) / 2
        # A report has no colours, and a renamed seat is unlikely to have kept its own.
        is_usual_seat = group == "seat_wins" and name not in runs[0].names
        own = THEME.colour(name if is_usual_seat else CARDS.get(name, "wall"))
        for number, run in enumerate(runs):
            unit = Box(box.x, top + number * thickness, scale, thickness)
            colour = SERIES[number] if len(runs) > 1 else own
            yield from _bar(unit, run.figures[group][name], colour)
    if group in WINS:
        even = box.x + scale * fsum(figures.values()) / len(figures)
        yield _line((even, box.y), (even, box.bottom), colour=QUIET, dashed=True)


def _bar(unit: Box, estimate: Estimate, colour: Colour) -> Iterator[Shape]:
    """`unit` is the bar of a value of one."""
    value, low, high = (unit.x + number * unit.width for number in estimate)
    middle = unit.middle[1]
    cap = min(0.8, unit.height * 0.3)
    if estimate.value:
        yield Rect(unit._replace(width=value - unit.x), Paint(colour, INK, 0.12))
    yield _line((low, middle), (high, middle))
    for x in (low, high):
        yield _line((x, middle - cap), (x, middle + cap))


def length_chart(report: Report, box: Box, words: Words) -> Iterator[Shape]:
    yield from heading(words.say("chart.lengths"), box)
    body = below_heading(box)
    plot = Box(body.x + 8, body.y + 2, body.width - 11, body.height - 9)
    longest = max(ranked(run.lengths, _SHOWN * run.games) for run in report.runs)
    step = _round_step(longest / _BINS)
    bins = longest // step + 2
    series = [_shares(run.lengths, step, bins) for run in report.runs]
    top = max(map(max, series))
    outlines = [_outline(shares, plot, top) for shares in series]
    for outline, colour in zip(outlines, SERIES, strict=False):
        yield Path(polygon(outline), Paint(mix(colour, WHITE, 0.7)))
    yield from _axes(plot, bins * step, top, words)
    key = plot.right - 25 * len(series)
    for run, outline, colour in zip(report.runs, outlines, SERIES, strict=False):
        yield _line(*outline, colour=colour, width=0.45)
        median = run.values("game")["median_turns"]
        x = plot.x + plot.width * min(1, (median + 0.5) / (bins * step))
        y = box.y + 3
        dashed = partial(_line, colour=colour, width=0.4, dashed=True)
        yield dashed((x, plot.y), (x, plot.bottom))
        yield dashed((key + 4, y), (key + 8, y))
        text = words.say("chart.median", turns=words.number(median, 1))
        yield label(text, (key + 9, y), "start")
        key += 25


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20 and so on that is large enough."""
    steps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)


def _shares(lengths: Mapping[int, int], step: int, bins: int) -> list[float]:
    games = [0] * bins
    for turns, number in lengths.items():
        games[min(turns // step, bins - 1)] += number
    return [number / sum(games) for number in games]


def _outline(shares: list[float], plot: Box, top: float) -> list[Point]:
    pitch = plot.width / len(shares)
    steps = [
        (plot.x + (index + side) * pitch, plot.bottom - plot.height * share / top)
        for index, share in enumerate(shares)
        for side in (0, 1)
    ]
    return [(plot.x, plot.bottom), *steps, (plot.right, plot.bottom)]


def _axes(plot: Box, turns: int, top: float, words: Words) -> Iterator[Shape]:
    for percent in range(0, int(100 * top) + 1, _round_step(100 * top / 5)):
        y = plot.bottom - plot.height * percent / 100 / top
        yield _line((plot.x, y), (plot.right, y), colour=_RULE, width=0.15)
        yield label(words.say("simulation.percent", number=percent), (plot.x - 1, y), "end")
    for tick in range(0, turns + 1, _round_step(turns / 9)):
        x = plot.x + plot.width * tick / turns
        yield _line((x, plot.bottom), (x, plot.bottom + 0.9), colour=QUIET)
        yield label(str(tick), (x, plot.bottom + 2.8))
    yield label(words.say("chart.turns"), (plot.middle[0], plot.bottom + 6))
