"""All the charts of a report on one page."""

from collections.abc import Iterator
from unicodedata import normalize

from reditum_print.art.theme import INK
from reditum_print.charts.heat_map import heat_map
from reditum_print.charts.panels import figure_table, length_chart
from reditum_print.charts.style import QUIET, SERIES, SMALL, below_heading, heading, label
from reditum_print.drawing.fonts import font
from reditum_print.drawing.shapes import Box, Group, Paint, Picture, Rect, Shape
from reditum_print.drawing.type import wrap
from reditum_print.edition import Edition
from reditum_print.pieces.vignettes import character
from reditum_print.sheets.printer import PAPERS, Paper
from referee.simulation import Report
from referee.simulation.wording import RUN_LETTERS, tell_setup, tell_trial
from referee.spec import load_spec
from referee.words import Words

_MARGIN = 10.0
_WIDTH = 190.0
"""Of the charts on A4; other paper scales them."""
_GAP = 8.0
_LINE = 3.4
_CAST = 17.0


def chart_page(report: Report, words: Words, paper: Paper = "a4") -> Picture:
    width, height = PAPERS[paper]
    scale = (width - 2 * _MARGIN) / _WIDTH
    shapes = tuple(_charts(report, report.words(words), (height - 2 * _MARGIN) / scale))
    return Picture(width, height, (Group(shapes, _MARGIN, _MARGIN, scale),))


def _charts(report: Report, words: Words, height: float) -> Iterator[Shape]:
    header, top = _header(report, words)
    yield from header
    left, right = _pair(top, 37)
    yield from figure_table(report, "seat_wins", left, words)
    yield from figure_table(report, "order_wins", right, words)
    left, right = _pair(top + 39, 47)
    yield from length_chart(report, left, words)
    yield from figure_table(report, "game", right, words)
    left, right = _pair(top + 90, 39)
    yield from figure_table(report, "cards_drawn", left, words)
    yield from figure_table(report, "cards_played", right, words)
    key = wrap(words.say(f"chart.key{'-compared' * (len(report.runs) > 1)}"), _WIDTH, SMALL)
    floor = height - _LINE * len(key)
    yield from _heat_maps(report, _pair(top + 133, floor - top - 135), words)
    for index, text in enumerate(key):
        yield label(0, floor + _LINE * (index + 0.5), text, colour=QUIET)


def _pair(top: float, height: float) -> tuple[Box, Box]:
    width = (_WIDTH - _GAP) / 2
    return Box(0, top, width, height), Box(width + _GAP, top, width, height)


def _header(report: Report, words: Words) -> tuple[list[Shape], float]:
    """And where it ends, since house rules can make it long."""
    edition = Edition(load_spec("standard"), words)
    shapes: list[Shape] = [label(0, 4, words.say("chart.title"), face="title", size=20)]
    right = _WIDTH
    for kind, seat in (("dragon", "green"), ("knight", "red")):
        figure = character(edition, kind, _CAST, seat)
        right -= figure.width
        shapes.append(Group(figure.shapes, right))
    y = 11.5
    shapes.append(label(0, y, tell_trial(report, words), size=8))
    compared = len(report.runs) > 1
    indent = 8 * compared
    for run, letter, colour in zip(report.runs, RUN_LETTERS, SERIES, strict=False):
        if compared:
            shapes.append(Rect(Box(0, y + _LINE - 1.1, 4, 2.2), Paint(colour, INK, 0.12)))
            shapes.append(label(5, y + _LINE, letter, face="bold", size=8))
        for text in wrap(_settable(tell_setup(run, words)), right - indent - 2, 8):
            y += _LINE
            shapes.append(label(indent, y, text, size=8))
    return shapes, max(y, _CAST) + 4


def _settable(text: str) -> str:
    """A board's name in a script that the fonts lack should not cost the whole page."""
    letters = font("text").widths
    return "".join(letter if letter in letters else "?" for letter in normalize("NFC", text))


def _heat_maps(report: Report, boxes: tuple[Box, Box], words: Words) -> Iterator[Shape]:
    """Visits and fights, or the visits of both runs on one scale."""
    runs = report.runs
    if len(runs) > 1:
        panels = [("visits", run, f"{RUN_LETTERS[at]}: ") for at, run in enumerate(runs)]
    else:
        panels = [("visits", runs[0], ""), ("fights", runs[0], "")]
    for (kind, run, mark), box in zip(panels, boxes, strict=True):
        most = max(count for each in runs for count in (1, *getattr(each, kind).values()))
        heat = {place: count / report.games for place, count in getattr(run, kind).items()}
        yield from heading(box, mark + words.say(f"chart.{kind}"))
        unit = words.say(f"chart.{kind}-scale")
        yield from heat_map(run.board, heat, most / report.games, unit, below_heading(box), words)
