"""Loose pieces in rows under headings, on as many sheets as they need."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reditum_print.art.theme import INK
from reditum_print.drawing.shapes import Box, Group, Picture, Shape, Text
from reditum_print.drawing.type import fit_text, text_width
from reditum_print.sheets.printer import Printer
from reditum_print.sheets.sheet import FAINT, Sheet, band
from referee.words import Words

GAP = 4.0
TEXT_WIDTH = 166.0
"""It fits every paper at the widest margin."""
_HEADING = 8.0


class Section(NamedTuple):
    pieces: Sequence[Picture]
    heading: str = ""
    note: str = ""
    gap: float = GAP
    """Rectangles need none: one cut then parts two of them."""


def packed_pages(
    sections: Sequence[Section], printer: Printer, words: Words, part: str
) -> list[Picture]:
    """`part` is the key of the sheets' label."""
    sheet = Sheet(printer.size, printer.margin)
    rows = [row for section in sections for row in _rows(section, sheet.width - 2)]
    width = max(TEXT_WIDTH * any(s.heading for s in sections), *(row.width for row in rows))
    pages: list[list[Shape]] = [[]]
    y = 1.0
    for row in rows:
        if pages[-1] and y + row.height > sheet.height - 1:
            pages.append([])
            y = 1.0
        pages[-1].append(Group(row.shapes, (sheet.width - width) / 2, y))
        y += row.height + GAP
    labels = (words.say(part, number=at + 1, total=len(pages)) for at in range(len(pages)))
    hint = words.say("sheet.lines")
    return [
        sheet.page(page, band(sheet, label, hint))
        for page, label in zip(pages, labels, strict=True)
    ]


def fitted(piece: Picture, printer: Printer) -> Picture | None:
    """Upright or on its side, whichever way it fits a sheet under a heading."""
    sheet = Sheet(printer.size, printer.margin)
    ways = (piece, sideways(piece))
    width, height = sheet.width - 2, sheet.height - 2 - _HEADING
    return next((way for way in ways if way.width <= width and way.height <= height), None)


def sideways(piece: Picture) -> Picture:
    return Picture(piece.height, piece.width, (Group(piece.shapes, 0, piece.width, turn=-90),))


def headed(section: Section) -> Picture:
    """The whole section in one row."""
    (row,) = _rows(section, math.inf)
    return row._replace(width=max(row.width, TEXT_WIDTH))


def _rows(section: Section, width: float) -> Iterator[Picture]:
    """The heading is part of the first row, so that it is never left alone on a sheet."""
    shapes: list[Shape] = list(_heading(section)) if section.heading else []
    top = _HEADING if section.heading else 0.0
    x = height = 0.0
    for piece in section.pieces:
        if x and x + piece.width > width:
            yield Picture(x - section.gap, top + height, tuple(shapes))
            shapes, top, x, height = [], 0, 0, 0
        shapes.append(Group(piece.shapes, x, top))
        x, height = x + piece.width + section.gap, max(height, piece.height)
    yield Picture(x - section.gap, top + height, tuple(shapes))


def _heading(section: Section) -> tuple[Text, ...]:
    start = text_width(section.heading, 13, "title") + 3
    box = Box(start, 0, TEXT_WIDTH - start, 7)
    note = fit_text(
        section.note, box, 8, piece=section.heading, colour=FAINT, anchor="start", leading=1.1
    )
    return (Text(0, 4.6, section.heading, 13, "title", INK), *note)
