"""All the charts of a report on one page."""

from collections.abc import Iterator
from unicodedata import normalize

from reditum_print.charts.heat_map import heat_maps
from reditum_print.charts.panels import SERIES, SMALL, figure_table, label, length_chart
from reditum_print.drawing.shapes import INK, Box, Group, Paint, Picture, Rect, Shape
from reditum_print.drawing.type import caption, font, wrap
from reditum_print.edition import Edition
from reditum_print.pieces.vignettes import character
from reditum_print.sheets.printer import PAPERS, Paper
from referee.simulation import Report
from referee.simulation.wording import marked, tell_setup, tell_trial
from referee.spec import load_spec
from referee.words import Words

_MARGIN = 10.0
_GAP = 8.0
_LINE = 3.4
_CAST = 17.0
_WIDTH = 190.0
"""Of the charts on A4; other paper scales them."""


def chart_page(report: Report, words: Words, paper: Paper = "a4") -> Picture:
    (width, height) = PAPERS[paper]
    words = words.renaming(report.runs[0].names)
    scale = (width - 2 * _MARGIN) / _WIDTH
    shapes = tuple(_charts(report, words, (height - 2 * _MARGIN) / scale))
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
    yield from heat_maps(report, _pair(top + 133, floor - top - 135), words)
    for index, text in enumerate(key):
        yield label(text, (0, floor + _LINE * (index + 0.5)), "start")


def _pair(top: float, height: float) -> tuple[Box, Box]:
    width = (_WIDTH - _GAP) / 2
    return Box(0, top, width, height), Box(width + _GAP, top, width, height)


def _header(report: Report, words: Words) -> tuple[list[Shape], float]:
    """And where it ends, since house rules can make it long."""
    edition = Edition(load_spec("standard"), words)
    right = _WIDTH
    y = 11.5
    shapes: list[Shape] = [
        caption(words.say("chart.title"), (0, 4), 20, face="title", anchor="start"),
        caption(tell_trial(report, words), (0, y), 8, face="text", anchor="start"),
    ]
    for kind, seat in (("dragon", "green"), ("knight", "red")):
        figure = character(edition, kind, _CAST, seat)
        right -= figure.width
        shapes.append(figure.at(right, 0))
    for (mark, run), colour in zip(marked(report).items(), SERIES, strict=False):
        indent = 8 if mark else 0
        if mark:
            shapes.append(Rect(Box(0, y + _LINE - 1.1, 4, 2.2), Paint(colour, INK, 0.12)))
            shapes.append(caption(mark[0], (5, y + _LINE), 8, anchor="start"))
        for text in wrap(_settable(tell_setup(run, words)), right - indent - 2, 8):
            y += _LINE
            shapes.append(caption(text, (indent, y), 8, face="text", anchor="start"))
    return shapes, max(y, _CAST) + 4


def _settable(text: str) -> str:
    """A board's name in a script that the fonts lack should not cost the whole page."""
    letters = font("text").widths
    return "".join(letter if letter in letters else "?" for letter in normalize("NFC", text))
