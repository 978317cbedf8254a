"""The pocket kit's cards, in one block to a sheet: one fold, one glue joint and few cuts."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from reditum_print.art.artist import artist_for
from reditum_print.art.outlines import inset
from reditum_print.drawing.shapes import Box, Group, Picture, Rect, Shape
from reditum_print.edition import Edition
from reditum_print.pieces.cards import CLASS, POCKET, CardSize, card_back, card_front, card_size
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
from referee.spec.deck import CARDS, PILES

_FROM_FOLD = 2.0
_REACH = 6.0
_BLEED = 5.0
_USUAL_COUNTS = {POCKET: (16, 24, 31), CLASS: (90, 132, 174)}
"""For two to four players: the cards with those of figures, or the cards of six tables."""


class MiniGrid(NamedTuple):
    sheet: Sheet
    printer: Printer
    columns: int
    rows: int
    width: float
    height: float
    """Of a card with its cut line."""

    def counts(self, cards: int) -> list[int]:
        """How many of so many cards lie on each sheet."""
        most = self.columns * self.rows
        return [min(most, cards - done) for done in range(0, cards, most)]

    def cell(self, at: int) -> Box:
        """A front with half of the cut line round it. Folded backs take the right of the sheet."""
        width, middle = self.columns * self.width, self.sheet.width / 2
        left = middle - (_FROM_FOLD + width if self.printer.backs == "fold" else width / 2)
        top = (self.sheet.height - self.rows * self.height) / 2
        row, column = divmod(at, self.columns)
        return Box(left + column * self.width, top + row * self.height, self.width, self.height)

    @property
    def backs_upside_down(self) -> bool:
        return self.printer.backs != "fold" and (self.printer.flip == "long") == self.sheet.turned

    def behind(self, box: Box) -> Box:
        if self.backs_upside_down:
            return box._replace(y=self.sheet.height - box.y - box.height)
        return box._replace(x=self.sheet.width - box.x - box.width)

    def block(self, count: int) -> Box:
        """What so many cards fill."""
        columns, rows = min(count, self.columns), math.ceil(count / self.columns)
        return self.cell(0)._replace(width=columns * self.width, height=rows * self.height)

    def edges(self, block: Box) -> tuple[list[float], list[float]]:
        """Where a block is cut, from the left and from the top."""
        columns, rows = round(block.width / self.width), round(block.height / self.height)
        xs = [block.x + at * self.width for at in range(columns + 1)]
        return xs, [block.y + at * self.height for at in range(rows + 1)]

    def cuts(self, count: int) -> list[Line]:
        xs, ys = self.edges(self.block(count))
        end = xs[-1] + (_FROM_FOLD / 2 if self.printer.backs == "fold" else _REACH)
        upright = [(x, ys[0] - _REACH, x, ys[-1] + _REACH) for x in xs]
        return upright + [(xs[0] - _REACH, y, end, y) for y in ys]


def mini_grid(printer: Printer, size: CardSize = POCKET) -> MiniGrid:
    """The most natural of the grids that take the fewest sheets."""
    width, height = size.width + KERF, size.height + KERF

    def grid(sheet: Sheet) -> MiniGrid:
        rim = MAX_OFFSET if printer.backs == "duplex" else 0.5
        across = sheet.width - 2 * rim
        if printer.backs == "fold":
            across = across / 2 - _FROM_FOLD
        rows = math.floor((sheet.height - 2 * rim) / height)
        return MiniGrid(sheet, printer, math.floor(across / width), rows, width, height)

    def sheets(grid: MiniGrid) -> int:
        return sum(len(grid.counts(count)) for count in _USUAL_COUNTS[size])

    return min(map(grid, arrangements(printer)), key=sheets)


def mini_card_pages(
    edition: Edition,
    printer: Printer,
    cards: Sequence[str],
    extras: Sequence[Picture] = (),
    tables: Sequence[str] = (),
) -> list[Picture]:
    """`extras` take the places after the cards, and `tables` has a letter for each card's front."""
    size = card_size(edition)
    grid = mini_grid(printer, size)
    pictures = {card: card_front(edition, card, size) for card in dict.fromkeys(cards)}
    pictures |= {f"extra {at}": extra for at, extra in enumerate(extras)}
    names, signs = chain(cards, (name for name in pictures if name not in CARDS)), iter(tables)
    sheets = [list(islice(names, count)) for count in grid.counts(len(cards) + len(extras))]
    sides: list[CardSheet] = []
    for dealt in sheets:
        cells = [grid.cell(at) for at in range(len(dealt))]
        front: list[Shape] = [
            _placed(pictures[name], cell, name) for name, cell in zip(dealt, cells, strict=True)
        ]
        front += (
            table_sign(table, cell.x + cell.width - 4, cell.y + 4)
            for cell, table in zip(cells, signs, strict=False)
        )
        front.append(lines(grid.cuts(len(dealt)), CUT))
        back = list(_backs(edition, grid, dealt))
        if printer.backs == "fold":
            middle = grid.sheet.width / 2
            front = [*back, *front, lines([(middle, 0, middle, grid.sheet.height)], FOLD)]
        sides.append((front, back, printer.backs))
    return card_sides(grid.sheet, printer, edition.words, sides)


def _backs(edition: Edition, grid: MiniGrid, cards: Sequence[str]) -> Iterator[Shape]:
    block = grid.behind(grid.block(len(cards)))
    ground = inset(block, -_BLEED)
    if grid.printer.backs == "fold":
        ground = ground._replace(x=grid.sheet.width / 2 + 0.4)
    yield Rect(ground, artist_for(edition).paint("sand"))
    pictures = {pile: card_back(edition, pile, card_size(edition)) for pile in PILES}
    for at, card in enumerate(cards):
        if pile := CARDS.get(card):
            yield _placed(pictures[pile], grid.behind(grid.cell(at)), pile, grid.backs_upside_down)
    if grid.printer.backs == "separate":
        yield crop_marks(*grid.edges(block), 1, _REACH + 1)


def _placed(picture: Picture, cell: Box, name: str, upside_down: bool = False) -> Group:
    x, y, width, height = inset(cell, KERF / 2)
    group = Group(picture.shapes, x, y, name=f"sheet mini {name}")
    return group._replace(x=x + width, y=y + height, turn=180) if upside_down else group
