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
    Line,
    Sheet,
    arrangements,
    band,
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

    def used(self, count: int) -> tuple[int, int]:
        """The columns and rows that so many cards fill."""
        return min(count, self.columns), math.ceil(count / self.columns)

    def block(self, count: int) -> Box:
        columns, rows = self.used(count)
        return self.cell(0)._replace(width=columns * self.width, height=rows * self.height)

    def cuts(self, count: int) -> list[Line]:
        columns, rows = self.used(count)
        x, y, width, height = self.block(count)
        end = x + width + (_FROM_FOLD / 2 if self.printer.backs == "fold" else _REACH)
        xs = (x + at * self.width for at in range(columns + 1))
        ys = (y + at * self.height for at in range(rows + 1))
        return [
            *((at, y - _REACH, at, y + height + _REACH) for at in xs),
            *((x - _REACH, at, end, at) for at in ys),
        ]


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
    size, say = card_size(edition), edition.words.say
    grid = mini_grid(printer, size)
    pictures = {card: card_front(edition, card, size) for card in dict.fromkeys(cards)}
    pictures |= {f"extra {at}": extra for at, extra in enumerate(extras)}
    names, signs = chain(cards, (name for name in pictures if name not in CARDS)), iter(tables)
    sheets = [list(islice(names, count)) for count in grid.counts(len(cards) + len(extras))]
    fronts, backs = [], []
    for number, dealt in enumerate(sheets, 1):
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
        label = say("sheet.fronts", number=number, total=len(sheets))
        hint = say(f"sheet.cards.{printer.backs}")
        fronts.append(grid.sheet.page(front, band(grid.sheet, label, hint)))
        if printer.backs in ("duplex", "separate"):
            sheet = grid.sheet.reverse(printer.flip)
            label = say("sheet.backs", number=number, total=len(sheets))
            hint = say(f"sheet.reverse.{printer.backs}")
            backs.append(sheet.page(back, band(sheet, label, hint), printer.offset))
    if printer.backs == "duplex":
        return [page for pair in zip(fronts, backs, strict=True) for page in pair]
    return fronts + backs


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
        yield lines(_crop_marks(grid, block, *grid.used(len(cards))), CUT)


def _crop_marks(grid: MiniGrid, block: Box, columns: int, rows: int) -> Iterator[Line]:
    """Only beside the backs, where a stray bit of line would mark a card."""
    left, top, width, height = block
    for x in (left + at * grid.width for at in range(columns + 1)):
        yield from ((x, y, x, y + _REACH) for y in (top - _REACH - 1, top + height + 1))
    for y in (top + at * grid.height for at in range(rows + 1)):
        yield from ((x, y, x + _REACH, y) for x in (left - _REACH - 1, left + width + 1))


def _placed(picture: Picture, cell: Box, name: str, upside_down: bool = False) -> Group:
    x, y, width, height = inset(cell, KERF / 2)
    group = Group(picture.shapes, x, y, name=f"sheet mini {name}")
    return group._replace(x=x + width, y=y + height, turn=180) if upside_down else group
