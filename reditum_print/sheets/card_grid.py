"""Where cards and their backs lie on a sheet.

Cards stand side by side in strips, so that one cut parts two of them. A strip holds one pile
only: a back that drifts then shows more of its own pattern, and never the other pile's.
"""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from reditum_print.pieces.layout import CARD
from reditum_print.sheets.marks import KERF
from reditum_print.sheets.printer import MAX_OFFSET, Printer
from reditum_print.sheets.sheet import Sheet, arrangements
from referee.spec import SEATS
from referee.spec.deck import CARDS, deck

WIDTH, HEIGHT = CARD
PITCH = WIDTH + KERF

_GUTTERS = (2.0, 8.0)
_RIMS = (1.0, 4.0)
"""Around the cards: the least for any mark at all, and what bleed and marks would like."""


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
