"""The full-size cards on their sheets, with backs, bleed and marks.

Cards stand side by side in strips, so that one cut parts two of them. A strip holds one pile
only: a back that drifts then shows more of its own pattern, and never the other pile's.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from reditum_print.drawing.shapes import Box, Group, Picture, Shape
from reditum_print.edition import Edition
from reditum_print.pieces.cards import BLEED, card_back, card_front
from reditum_print.pieces.layout import CARD
from reditum_print.rulebook.blocks import centred_on
from reditum_print.sheets.mini_card_sheets import mini_card_pages
from reditum_print.sheets.printer import MAX_OFFSET, Printer
from reditum_print.sheets.sheet import (
    CUT,
    FOLD,
    KERF,
    CardSheet,
    Line,
    Sheet,
    arrangements,
    card_sides,
    crop_marks,
    lines,
    table_sign,
)
from referee.spec import SEATS
from referee.spec.deck import CARDS, PILES, deck

WIDTH, HEIGHT = CARD
PITCH = WIDTH + KERF

_GUTTERS = (2.0, 8.0)
_RIMS = (1.0, 4.0)
"""Around the cards: the least for any mark at all, and what bleed and marks would like."""
_FRONT_BLEED = 1.5
"""The cut lines are printed with the fronts and cannot drift against them, so a little will do."""
_REACH = 9.0
_UNDERLAP = 0.4
"""A back runs on under the next, or a viewer would draw a light seam between them."""


class Strip(NamedTuple):
    cards: tuple[str, ...]
    x: float
    y: float
    upside_down: bool = False

    @property
    def width(self) -> float:
        return len(self.cards) * PITCH - KERF


class CardGrid(NamedTuple):
    sheet: Sheet
    printer: Printer
    columns: int
    rows: int
    """Backs that are folded have rows of their own."""
    gutter: float

    @property
    def width(self) -> float:
        return self.columns * PITCH - KERF

    @property
    def height(self) -> float:
        return self.rows * (HEIGHT + self.gutter) - self.gutter

    def deal(self, cards: Sequence[str]) -> list[list[Strip]]:
        """The fronts, sheet by sheet."""
        piles = [tuple(pile) for _, pile in groupby(cards, CARDS.__getitem__)]
        strips = [p[at : at + self.columns] for p in piles for at in range(0, len(p), self.columns)]
        x, top = (self.sheet.width - self.width) / 2, (self.sheet.height - self.height) / 2
        rows = range(0, self.rows, _rows_per_strip(self.printer))
        tops = [top + row * (HEIGHT + self.gutter) for row in rows]
        return [
            [Strip(strip, x, y) for strip, y in zip(strips[at:], tops, strict=False)]
            for at in range(0, len(strips), len(tops))
        ]

    def behind(self, front: Strip) -> Strip:
        """Where the backs of a strip go: below the fold, or on the other side of the paper."""
        if self.printer.backs == "fold":
            return front._replace(y=front.y + HEIGHT + self.gutter, upside_down=True)
        if (self.printer.flip == "long") == self.sheet.turned:
            return front._replace(y=self.sheet.height - front.y - HEIGHT, upside_down=True)
        return front._replace(x=self.sheet.width - front.x - front.width)


def card_grid(printer: Printer) -> CardGrid:
    """The grid with the most cards, and of those the one with the most room around them."""
    grids = [_grid(sheet, printer) for sheet in arrangements(printer)]
    if printer.backs == "duplex":
        # Backs that drift need wide gutters more than a sheet needs another card.
        return min(grids, key=lambda grid: (len(grid.deal(deck(len(SEATS)))), -grid.gutter))
    return max(grids, key=_merit)


def _merit(grid: CardGrid) -> tuple[int, float, float]:
    rim = min(grid.sheet.width - grid.width, grid.sheet.height - grid.height)
    return grid.columns * grid.rows, grid.gutter, round(rim, 3)


def _grid(sheet: Sheet, printer: Printer) -> CardGrid:
    least, wanted = (MAX_OFFSET, MAX_OFFSET) if printer.backs == "duplex" else _RIMS
    columns = math.floor((sheet.width - 2 * least + KERF) / PITCH)
    rows = math.floor((sheet.height - 2 * least + _GUTTERS[0]) / (HEIGHT + _GUTTERS[0]))
    rows -= rows % _rows_per_strip(printer)
    spare = (sheet.height - 2 * wanted - rows * HEIGHT) / max(1, rows - 1)
    return CardGrid(sheet, printer, columns, rows, min(max(spare, _GUTTERS[0]), _GUTTERS[1]))


def _rows_per_strip(printer: Printer) -> int:
    return 2 if printer.backs == "fold" else 1


def card_pages(
    edition: Edition,
    printer: Printer,
    cards: Sequence[str],
    filler: Picture | None = None,
    tables: Sequence[str] = (),
) -> list[Picture]:
    """`filler` goes beside the cards of the last sheet, if they are folded and leave it room.

    In a class set, `tables` has a letter for the front of each card.
    """
    if edition.size == "pocket":
        return mini_card_pages(edition, printer, cards, tables=tables)
    grid, signs = card_grid(printer), iter(tables)
    pictures = {card: card_front(edition, card) for card in dict.fromkeys(cards)}
    pictures |= {pile: card_back(edition, pile) for pile in PILES}
    sheets = grid.deal(cards)
    sides = [
        _sides(grid, strips, pictures, signs, filler if strips is sheets[-1] else None)
        for strips in sheets
    ]
    return card_sides(grid.sheet, printer, edition.words, sides)


def _sides(
    grid: CardGrid,
    strips: list[Strip],
    pictures: dict[str, Picture],
    tables: Iterator[str],
    filler: Picture | None,
) -> CardSheet:
    front: list[Shape] = []
    back: list[Shape] = []
    end, reach = grid.sheet.width, grid.gutter / 2
    hint: str = grid.printer.backs
    if filler and hint == "fold" and (beside := _filler_beside(grid.sheet, strips, filler)):
        end, hint = beside[0], "part-from-box"
        front += (beside[1], lines([(end, 0, end, grid.sheet.height)], CUT))
    for strip in strips:
        front += (_row(grid, strip, pictures, is_back=False), lines(_cuts(strip, reach), CUT))
        front += (
            table_sign(table, strip.x + at * PITCH + WIDTH - 7.2, strip.y + 7.2, 5)
            for at, table in enumerate(islice(tables, len(strip.cards)))
        )
        behind = grid.behind(strip)
        back.append(_row(grid, behind, pictures, is_back=True))
        if grid.printer.backs == "separate":
            back.append(crop_marks(_upright_cuts(behind), _level_cuts(behind), reach / 4, reach))
        if grid.printer.backs == "fold":
            fold, cut = strip.y + HEIGHT + reach, strip.y - reach
            front += (back[-1], lines([(0, fold, end, fold)], FOLD))
            if strip is not strips[0]:
                front.append(lines([(0, cut, end, cut)], CUT))
                hint = "part-and-fold"
    return front, back, hint


def _row(grid: CardGrid, strip: Strip, pictures: dict[str, Picture], is_back: bool) -> Group:
    bleed, underlap = (BLEED, _UNDERLAP) if is_back else (_FRONT_BLEED, 0)
    above = min(bleed, grid.gutter / 2 - 0.5 * (grid.printer.backs == "fold"))
    row = []
    for at, card in enumerate(strip.cards):
        name = CARDS[card] if is_back else card
        before = bleed if at == 0 else 0
        after = bleed if at == len(strip.cards) - 1 else underlap
        clip = Box(-before, -above, before + WIDTH + after, HEIGHT + 2 * above)
        row.append(Group(pictures[name].shapes, at * PITCH, clip=clip, name=f"sheet card {name}"))
    if strip.upside_down:
        return Group(tuple(row), strip.x + strip.width, strip.y + HEIGHT, turn=180)
    return Group(tuple(row), strip.x, strip.y)


def _cuts(strip: Strip, reach: float) -> Iterator[Line]:
    """Whole lines, which scissors can follow and no cut removes."""
    for x in _upright_cuts(strip):
        yield x, strip.y - reach, x, strip.y + HEIGHT + reach
    for y in _level_cuts(strip):
        yield strip.x - _REACH, y, strip.x + strip.width + _REACH, y


def _filler_beside(
    sheet: Sheet, strips: list[Strip], filler: Picture
) -> tuple[float, Group] | None:
    """Where to cut the sheet in two, and the filler beyond, upright on the page."""
    cut = strips[0].x + strips[0].width + _REACH + 1
    across, down = (filler.height, filler.width) if sheet.turned else filler[:2]
    if len(strips) > 1 or cut + across + 2 > sheet.width or down + 1 > sheet.height:
        return None
    x, y = (cut + sheet.width) / 2, sheet.height / 2
    return cut, Group((centred_on(filler, (0, 0)),), x, y, turn=90 * sheet.turned)


def _upright_cuts(strip: Strip) -> list[float]:
    return [strip.x + at * PITCH - KERF / 2 for at in range(len(strip.cards) + 1)]


def _level_cuts(strip: Strip) -> tuple[float, float]:
    return strip.y - KERF / 2, strip.y + HEIGHT + KERF / 2
