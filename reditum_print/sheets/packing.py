"""Loose pieces in rows under headings, on as many sheets as they need."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reditum_print.drawing.shapes import Box, Group, Picture, Shape, Text
from reditum_print.drawing.type import fit_text, text_width
from reditum_print.sheets.marks import FAINT, INK, band
from reditum_print.sheets.printer import Printer
from reditum_print.sheets.sheet import Sheet
from referee.words import Words

GAP = 4.0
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
    pages: list[list[Shape]] = [[]]
    y = 1.0
    for row in (row for section in sections for row in _rows(section, sheet.width)):
        if pages[-1] and y + row.height > sheet.height - 1:
            pages.append([])
            y = 1.0
        pages[-1].append(Group(row.shapes, 0, y))
        y += row.height + GAP
    labels = (words.say(part, number=at + 1, total=len(pages)) for at in range(len(pages)))
    hint = words.say("sheet.lines")
    return [
        sheet.page(page, band(sheet, label, hint))
        for page, label in zip(pages, labels, strict=True)
    ]


def _rows(section: Section, width: float) -> Iterator[Picture]:
    """The heading is part of the first row, so that it is never left alone on a sheet."""
    heading = _heading(section, width) if section.heading else ()
    for pieces in _shelves(section, width - 2):
        top = _HEADING if heading else 0
        x = 1.0 if section.heading else (width - _length(pieces, section.gap)) / 2
        shapes: list[Shape] = list(heading)
        for piece in pieces:
            shapes.append(Group(piece.shapes, x, top))
            x += piece.width + section.gap
        yield Picture(width, top + max(piece.height for piece in pieces), tuple(shapes))
        heading = ()


def _length(pieces: Sequence[Picture], gap: float) -> float:
    return sum(piece.width + gap for piece in pieces) - gap


def _shelves(section: Section, width: float) -> list[list[Picture]]:
    shelves: list[list[Picture]] = []
    for piece in section.pieces:
        if not shelves or _length([*shelves[-1], piece], section.gap) > width:
            shelves.append([])
        shelves[-1].append(piece)
    return shelves


def _heading(section: Section, width: float) -> tuple[Text, ...]:
    start = text_width(section.heading, 13, "title") + 4
    box = Box(start, 0, width - start - 1, 7)
    note = fit_text(
        section.note, box, 8, piece=section.heading, colour=FAINT, anchor="start", leading=1.1
    )
    return (Text(1, 4.6, section.heading, 13, "title", INK), *note)
