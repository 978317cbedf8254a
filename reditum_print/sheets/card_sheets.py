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
from reditum_print.sheets.mini_card_sheets import mini_card_pages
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
from referee.spec import SEATS
from referee.spec.deck import CARDS, deck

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
    pages = _CardPages(edition, printer, cards, filler)
    pages.tables = iter(tables)
    numbers = range(len(pages.sheets))
    if printer.backs == "duplex":
        return [page for at in numbers for page in (pages.fronts(at), pages.backs(at))]
    fronts = [pages.fronts(at) for at in numbers]
    return fronts + [pages.backs(at) for at in numbers] if printer.backs == "separate" else fronts


class _CardPages:
    def __init__(
        self, edition: Edition, printer: Printer, cards: Sequence[str], filler: Picture | None
    ) -> None:
        self.filler = filler
        self.tables: Iterator[str] = iter(())
        self.words = edition.words
        self.printer = printer
        self.grid = card_grid(printer)
        self.sheets = self.grid.deal(cards)
        self._fronts = {card: card_front(edition, card) for card in dict.fromkeys(cards)}
        self._backs = {pile: card_back(edition, pile) for pile in {CARDS[card] for card in cards}}

    def fronts(self, at: int) -> Picture:
        sheet, strips = self.grid.sheet, self.sheets[at]
        shapes: list[Shape] = []
        hint = f"sheet.cards.{self.printer.backs}"
        end = sheet.width
        if at == len(self.sheets) - 1 and (beside := self._filler_beside(strips)):
            end, filler = beside
            shapes += (filler, lines([(end, 0, end, sheet.height)], CUT))
            hint = "sheet.cards.part-from-box"
        for strip in strips:
            shapes += self._front_row(strip)
            shapes += (
                table_sign(table, strip.x + place * PITCH + WIDTH - 7.2, strip.y + 7.2, 5)
                for place, table in enumerate(islice(self.tables, len(strip.cards)))
            )
            shapes.append(lines(self._cuts(strip), CUT))
            if self.printer.backs == "fold":
                shapes += self._back_row(self.grid.behind(strip))
                fold = strip.y + HEIGHT + self.grid.gutter / 2
                shapes.append(lines([(0, fold, end, fold)], FOLD))
                if strip is not strips[0]:
                    cut = strip.y - self.grid.gutter / 2
                    shapes.append(lines([(0, cut, end, cut)], CUT))
                    hint = "sheet.cards.part-and-fold"
        label = self.words.say("sheet.fronts", number=at + 1, total=len(self.sheets))
        return sheet.page(shapes, band(sheet, label, self.words.say(hint)))

    def backs(self, at: int) -> Picture:
        sheet = self.grid.sheet.reverse(self.printer.flip)
        strips = [self.grid.behind(strip) for strip in self.sheets[at]]
        shapes: list[Shape] = [back for strip in strips for back in self._back_row(strip)]
        if self.printer.backs == "separate":
            shapes += [lines(self._crop_marks(strip), CUT) for strip in strips]
        label = self.words.say("sheet.backs", number=at + 1, total=len(self.sheets))
        hint = self.words.say(f"sheet.reverse.{self.printer.backs}")
        return sheet.page(shapes, band(sheet, label, hint), self.printer.offset)

    def _front_row(self, strip: Strip) -> list[Group]:
        pictures = [(card, self._fronts[card]) for card in strip.cards]
        return self._row(strip, pictures, _FRONT_BLEED, 0)

    def _back_row(self, strip: Strip) -> list[Group]:
        pile = CARDS[strip.cards[0]]
        return self._row(strip, [(pile, self._backs[pile])] * len(strip.cards), BLEED, _UNDERLAP)

    def _row(
        self, strip: Strip, pictures: list[tuple[str, Picture]], bleed: float, underlap: float
    ) -> list[Group]:
        above = min(bleed, self.grid.gutter / 2 - 0.5 * (self.printer.backs == "fold"))
        row = []
        for at, (name, picture) in enumerate(pictures):
            before = bleed if at == 0 else 0
            after = bleed if at == len(pictures) - 1 else underlap
            clip = Box(-before, -above, before + WIDTH + after, HEIGHT + 2 * above)
            row.append(Group(picture.shapes, at * PITCH, clip=clip, name=f"sheet card {name}"))
        if strip.upside_down:
            return [Group(tuple(row), strip.x + strip.width, strip.y + HEIGHT, turn=180)]
        return [Group(tuple(row), strip.x, strip.y)]

    def _cuts(self, strip: Strip) -> Iterator[Line]:
        """Whole lines, which scissors can follow and no cut removes."""
        reach = self.grid.gutter / 2
        for x in _upright_cuts(strip):
            yield x, strip.y - reach, x, strip.y + HEIGHT + reach
        for y in _level_cuts(strip):
            yield strip.x - _REACH, y, strip.x + strip.width + _REACH, y

    def _crop_marks(self, strip: Strip) -> Iterator[Line]:
        """Only beside the backs, where a stray bit of line would mark a card."""
        reach, right = self.grid.gutter / 2, strip.x + strip.width
        for x in _upright_cuts(strip):
            yield x, strip.y - reach, x, strip.y - reach / 4
            yield x, strip.y + HEIGHT + reach / 4, x, strip.y + HEIGHT + reach
        for y in _level_cuts(strip):
            yield strip.x - _REACH, y, strip.x - reach / 4, y
            yield right + reach / 4, y, right + _REACH, y

    def _filler_beside(self, strips: list[Strip]) -> tuple[float, Group] | None:
        """Where to cut the sheet in two, and the filler beyond, upright on the page."""
        if not self.filler or self.printer.backs != "fold" or len(strips) > 1:
            return None
        sheet, (width, height, shapes) = self.grid.sheet, self.filler
        cut = strips[0].x + strips[0].width + _REACH + 1
        across, down = (height, width) if sheet.turned else (width, height)
        if cut + across + 2 > sheet.width or down + 1 > sheet.height:
            return None
        centred = Group(shapes, -width / 2, -height / 2)
        return cut, Group(
            (centred,), (cut + sheet.width) / 2, sheet.height / 2, 1, 90 * sheet.turned
        )


def _upright_cuts(strip: Strip) -> list[float]:
    return [strip.x + at * PITCH - KERF / 2 for at in range(len(strip.cards) + 1)]


def _level_cuts(strip: Strip) -> tuple[float, float]:
    return strip.y - KERF / 2, strip.y + HEIGHT + KERF / 2
