"""The figures as panels: rows of bars and numbers, and a histogram of the games' lengths."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count
from math import fsum

from reditum_print.art.outlines import polygon
from reditum_print.art.theme import INK, WHITE, mix
from reditum_print.charts.style import (
    QUIET,
    RULE,
    SERIES,
    SMALL,
    THEME,
    below_heading,
    heading,
    label,
    line,
)
from reditum_print.drawing.shapes import Box, Colour, Paint, Path, Rect, Shape
from reditum_print.drawing.type import fit_text, shortened, text_width
from referee.simulation import Estimate, Report
from referee.simulation.report import WINS, Run
from referee.simulation.wording import RUN_LETTERS, figure_label, show_estimate, tell_fairness
from referee.spec.deck import CARDS
from referee.words import Words

_NAMES, _VALUE, _INTERVAL = 17.0, 10.0, 19.0
"""The widths of the columns."""
_VERDICT = 9.0
_SHORTEST_AXIS = 0.001
"""Smaller figures are shown as 0, and dividing by them can overflow."""
_BINS = 40
_SHOWN = 0.995
"""The share of games before the last bin, so that a few endless ones do not squash the rest."""


def figure_table(report: Report, group: str, box: Box, words: Words) -> Iterator[Shape]:
    columns = _columns(report, group, box, words)
    yield from heading(box, words.say(f"simulation.group.{group}"), columns[0] - box.x - 4)
    names = list(report.runs[0].figures[group])
    rows = below_heading(box)
    if group in WINS:
        rows = rows._replace(height=rows.height - _VERDICT)
        yield from _verdicts(report, group, rows._replace(y=rows.y + rows.height), words)
    if len(report.runs) > 1:
        heads = (*RUN_LETTERS, "–".join(RUN_LETTERS[::-1]))
        for x, head in zip(columns, heads, strict=False):
            yield label(x, box.y + 3, head, "end", QUIET, "bold")
    pitch = rows.height / len(names)
    for index, name in enumerate(names):
        row = Box(box.x, rows.y + index * pitch, box.width, pitch)
        text = figure_label(group, name, words)
        if name in report.runs[0].names:
            text = shortened(text, _NAMES - 0.5, SMALL)
        yield label(row.x, row.y + pitch / 2, text)
        yield from _numbers(report, group, name, row.y + pitch / 2, columns, words)
        if group == "game" and index:
            yield line((row.x, row.y), (row.x + row.width, row.y), colour=RULE, width=0.15)
    if group != "game":
        bars = rows._replace(x=box.x + _NAMES, width=columns[0] - _VALUE - box.x - _NAMES)
        yield from _bars(report, group, bars)


def _columns(report: Report, group: str, box: Box, words: Words) -> list[float]:
    """The right edges of the values, of their difference if there is one, and of the interval."""
    last = report.runs[-1]
    estimates = (last.differences or last.figures)[group].items()
    signed = bool(last.differences)
    spans = (show_estimate(group, name, found, words, signed)[1] for name, found in estimates)
    interval = max(_INTERVAL, *(text_width(span, SMALL) + 2 for span in spans))
    right = box.x + box.width
    values = len(report.runs) + signed
    return [*(right - interval - _VALUE * step for step in reversed(range(values))), right]


def _numbers(
    report: Report, group: str, name: str, y: float, columns: list[float], words: Words
) -> Iterator[Shape]:
    shown = [show_estimate(group, name, run.figures[group][name], words) for run in report.runs]
    bold = [len(shown) == 1] * len(shown)
    if differences := report.runs[-1].differences:
        change = differences[group][name]
        shown.append(show_estimate(group, name, change, words, signed=True))
        bold.append(change.excludes_zero)
    for x, (value, _), strong in zip(columns, shown, bold, strict=False):
        yield label(x, y, value, "end", face="bold" if strong else "text")
    yield label(columns[-1], y, shown[-1][1], "end", QUIET)


def _bars(report: Report, group: str, box: Box) -> Iterator[Shape]:
    """Panels that stand side by side share their scale."""
    siblings = WINS if group in WINS else ("cards_drawn", "cards_played")
    runs = report.runs
    most = max(e.high for run in runs for each in siblings for e in run.figures[each].values())
    scale = box.width / max(most, _SHORTEST_AXIS)
    names = list(runs[0].figures[group])
    pitch = box.height / len(names)
    thickness = min(0.76 * pitch, 4.4) / len(runs)
    for index, name in enumerate(names):
        top = box.y + (index + 0.5) * pitch - thickness * len(runs) / 2
        for number, run in enumerate(runs):
            colour = SERIES[number] if len(runs) > 1 else _own_colour(group, name, run)
            bar = Box(box.x, top + number * thickness, scale, thickness)
            yield from _bar(bar, run.figures[group][name], colour)
    if group in WINS:
        shares = runs[0].figures[group].values()
        even = box.x + scale * fsum(share.value for share in shares) / len(names)
        yield line((even, box.y), (even, box.y + box.height), colour=QUIET, dashed=True)


def _own_colour(group: str, name: str, run: Run) -> Colour:
    """A report has no colours, and a renamed seat is unlikely to have kept its own."""
    if group == "seat_wins" and name not in run.names:
        return THEME.colour(name)
    return THEME.colour(CARDS.get(name, "wall"))


def _bar(unit: Box, estimate: Estimate, colour: Colour) -> Iterator[Shape]:
    """`unit` is the bar of a value of one."""
    value, low, high = (unit.x + number * unit.width for number in estimate)
    middle, cap = unit.y + unit.height / 2, min(0.8, unit.height * 0.3)
    if estimate.value:
        yield Rect(unit._replace(width=value - unit.x), Paint(colour, INK, 0.12))
    yield line((low, middle), (high, middle))
    for x in (low, high):
        yield line((x, middle - cap), (x, middle + cap))


def _verdicts(report: Report, group: str, box: Box, words: Words) -> tuple[Shape, ...]:
    verdicts = [tell_fairness(run, group, report.games, words) for run in report.runs]
    if len(set(verdicts)) > 1:
        verdicts = [f"{mark}: {text}" for mark, text in zip(RUN_LETTERS, verdicts, strict=True)]
    return fit_text(
        " ".join(dict.fromkeys(verdicts)),
        Box(box.x, box.y + 0.8, box.width, _VERDICT),
        SMALL,
        piece=words.say("chart.title"),
        colour=QUIET,
        anchor="start",
        align="top",
    )


def length_chart(report: Report, box: Box, words: Words) -> Iterator[Shape]:
    yield from heading(box, words.say("chart.lengths"))
    x, y, width, height = below_heading(box)
    plot = Box(x + 8, y + 2, width - 11, height - 9)
    longest = max(run.over_after(_SHOWN) for run in report.runs)
    step = _round_step(longest / _BINS)
    bins = longest // step + 2
    series = [_shares(run.lengths, step, bins) for run in report.runs]
    top = max(map(max, series))
    outlines = [_outline(shares, plot, top) for shares in series]
    for outline, colour in zip(outlines, SERIES, strict=False):
        yield Path(polygon(outline), Paint(mix(colour, WHITE, 0.7)))
    yield from _axes(plot, bins * step, top, words)
    for outline, colour in zip(outlines, SERIES, strict=False):
        yield line(*outline, colour=colour, width=0.45)
    for index, (run, colour) in enumerate(zip(report.runs, SERIES, strict=False)):
        median = run.figures["game"]["median_turns"]
        at = plot.x + plot.width * min(1, (median.value + 0.5) / (bins * step))
        yield line((at, plot.y), (at, plot.y + plot.height), colour=colour, width=0.4, dashed=True)
        turns = show_estimate("game", "median_turns", median, words)[0]
        right, middle = plot.x + plot.width, box.y + 3
        right -= 25 * (len(report.runs) - 1 - index)
        sample = (right - 21, middle), (right - 17, middle)
        yield line(*sample, colour=colour, width=0.4, dashed=True)
        yield label(right - 16, middle, words.say("chart.median", turns=turns), colour=QUIET)


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20 and so on that is large enough."""
    steps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)


def _shares(lengths: Mapping[int, int], step: int, bins: int) -> list[float]:
    games: Counter[int] = Counter()
    for turns, number in lengths.items():
        games[min(turns // step, bins - 1)] += number
    return [games[index] / games.total() for index in range(bins)]


def _outline(shares: list[float], plot: Box, top: float) -> list[tuple[float, float]]:
    floor, pitch = plot.y + plot.height, plot.width / len(shares)
    steps = [
        (plot.x + (index + side) * pitch, floor - plot.height * share / top)
        for index, share in enumerate(shares)
        for side in (0, 1)
    ]
    return [(plot.x, floor), *steps, (plot.x + plot.width, floor)]


def _axes(plot: Box, turns: int, top: float, words: Words) -> Iterator[Shape]:
    floor, right = plot.y + plot.height, plot.x + plot.width
    for percent in range(0, int(100 * top) + 1, _round_step(100 * top / 5)):
        y = floor - plot.height * percent / 100 / top
        yield line((plot.x, y), (right, y), colour=RULE, width=0.15)
        yield label(plot.x - 1, y, words.say("simulation.percent", number=percent), "end", QUIET)
    for tick in range(0, turns + 1, _round_step(turns / 9)):
        x = plot.x + plot.width * tick / turns
        yield line((x, floor), (x, floor + 0.9), colour=QUIET)
        yield label(x, floor + 2.8, str(tick), "middle", QUIET)
    yield label(plot.x + plot.width / 2, floor + 6, words.say("chart.turns"), "middle", QUIET)
