"""Cards on their sheets, with backs, bleed and marks.

Cards lie side by side in blocks, so that one cut parts two of them. Small cards make one block to
a sheet. A block of full-size cards is a strip of one pile: a back that drifts then shows more of
its own pattern, and never the other pile's.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from reditum_print.art.artist import artist_for
from reditum_print.drawing.shapes import Box, Group, Picture, Rect, Shape
from reditum_print.edition import Edition
from reditum_print.pieces import cards as faces
from reditum_print.pieces.cards import CLASS, FULL, POCKET, CardSize, card_size
from reditum_print.pieces.figures import figure_cards
from reditum_print.rulebook.blocks import batches, sideways
from reditum_print.sheets.printer import MAX_OFFSET, Printer
from reditum_print.sheets.sheet import CUT, FOLD, KERF, Line, Sheet, arrangements, lines, table_sign
from referee.spec import SEATS
from referee.spec.deck import CARDS, PILES, deck

_GUTTERS = (2.0, 8.0)
"""The least and the most between two strips."""
_RIMS = (1.0, 4.0)
"""Around the strips: the least for any mark at all, and what bleed and marks would like."""
_FRONT_BLEED = 1.5
"""The cut lines are printed with the fronts and cannot drift against them, so a little will do."""
_UNDERLAP = 0.4
"""A back runs on under the next, or a viewer would draw a light seam between them."""
_REACH = 9.0
"""How far a level cut line runs on."""
_FROM_FOLD = 2.0
_GROUND = 5.0
"""How far the ground of small backs runs on."""
_USUAL_COUNTS = {POCKET: (16, 24, 31), CLASS: (90, 132, 174)}
"""For two to four players: the cards with those of figures, or the cards of six tables."""


class Block(NamedTuple):
    rows: list[Sequence[str]]
    """The names of its cards."""
    box: Box

    def cuts(self) -> tuple[list[float], list[float]]:
        """Where it is cut, from its own left edge and from its top."""
        return _cuts(len(self.rows[0]), self.box.width), _cuts(len(self.rows), self.box.height)


class Grid(NamedTuple):
    sheet: Sheet
    size: CardSize
    columns: int
    rows: int
    """Of a block."""
    left: float
    tops: list[float]
    """Of the blocks of a sheet."""
    gutter: float
    """The room between two blocks, which their marks share."""

    def deal(self, cards: Sequence[str]) -> list[list[Block]]:
        """The fronts, sheet by sheet."""
        piles = [list(pile) for _, pile in groupby(cards, CARDS.get)]
        runs = piles if self.size == FULL else [cards]
        blocks = [block for run in runs for block in batches(run, self.columns * self.rows)]
        sheets = batches(blocks, len(self.tops))
        return [list(map(self._block, sheet, self.tops)) for sheet in sheets]

    def _block(self, cards: Sequence[str], top: float) -> Block:
        rows = batches(cards, self.columns)
        width = _span(len(rows[0]), self.size.width)
        height = _span(len(rows), self.size.height)
        return Block(rows, Box(self.left, top, width, height))

    def behind(self, front: Box, printer: Printer) -> tuple[Box, bool]:
        """Where the backs of a block go, and whether they are upside down there."""
        if printer.backs == "fold" and self.size == FULL:
            return front._replace(y=front.bottom + self.gutter), True
        if printer.backs != "fold" and (printer.flip == "long") == self.sheet.turned:
            return front._replace(y=self.sheet.height - front.bottom), True
        return front._replace(x=self.sheet.width - front.right), False


def card_grid(printer: Printer, size: CardSize) -> Grid:
    """The most natural of the grids that take the fewest sheets and leave the most room."""

    def sheets(grid: Grid) -> int:
        return sum(math.ceil(count / (grid.columns * grid.rows)) for count in _USUAL_COUNTS[size])

    def merit(grid: Grid) -> tuple[int, float, float]:
        rim = min([grid.left, *grid.tops])
        return grid.columns * len(grid.tops), grid.gutter, round(rim, 3)

    if size != FULL:
        return min((_one_block(way, printer, size) for way in arrangements(printer)), key=sheets)
    grids = [_strips(way, printer) for way in arrangements(printer)]
    if printer.backs == "duplex":
        # Backs that drift need wide gutters more than a sheet needs another card.
        return min(grids, key=lambda grid: (len(grid.deal(deck(len(SEATS)))), -grid.gutter))
    return max(grids, key=merit)


def _strips(sheet: Sheet, printer: Printer) -> Grid:
    """Folded backs have a row of their own, below their strip."""
    least, wanted = (MAX_OFFSET, MAX_OFFSET) if printer.backs == "duplex" else _RIMS
    step = 2 if printer.backs == "fold" else 1
    columns = math.floor((sheet.width - 2 * least + KERF) / (FULL.width + KERF))
    rows = math.floor((sheet.height - 2 * least + _GUTTERS[0]) / (FULL.height + _GUTTERS[0]))
    rows -= rows % step
    spare = (sheet.height - 2 * wanted - rows * FULL.height) / max(1, rows - 1)
    gutter = min(max(spare, _GUTTERS[0]), _GUTTERS[1])
    top = (sheet.height - _span(rows, FULL.height, gutter)) / 2
    tops = [top + row * (FULL.height + gutter) for row in range(0, rows, step)]
    left = (sheet.width - _span(columns, FULL.width)) / 2
    return Grid(sheet, FULL, columns, 1, left, tops, gutter)


def _one_block(sheet: Sheet, printer: Printer, size: CardSize) -> Grid:
    """Folded backs take the right half of the sheet: one fold, one glue joint and few cuts."""
    rim = MAX_OFFSET if printer.backs == "duplex" else 0.5
    is_folded = printer.backs == "fold"
    across = sheet.width / 2 - rim - _FROM_FOLD if is_folded else sheet.width - 2 * rim
    columns = math.floor(across / (size.width + KERF))
    rows = math.floor((sheet.height - 2 * rim) / (size.height + KERF))
    width = _span(columns, size.width)
    top = (sheet.height - _span(rows, size.height)) / 2
    left = sheet.width / 2 - (_FROM_FOLD + KERF / 2 + width if is_folded else width / 2)
    return Grid(sheet, size, columns, rows, left, [top], gutter=12)


def _span(count: int, length: float, gap: float = KERF) -> float:
    return count * (length + gap) - gap


def _cuts(count: int, length: float) -> list[float]:
    pitch = (length + KERF) / count
    return [at * pitch - KERF / 2 for at in range(count + 1)]


def figure_places(edition: Edition) -> dict[str, Picture]:
    """A single pocket kit has its figures in the places after its cards."""
    places = figure_cards(edition) if card_size(edition) == POCKET else ()
    return {f"figures {at}": picture for at, picture in enumerate(places)}


def card_pages(
    edition: Edition,
    printer: Printer,
    cards: Sequence[str],
    tables: Iterable[str] = (),
    filler: Picture | None = None,
) -> list[Picture]:
    """In the order of printing. `cards` may name `figure_places` too.

    In a class set, `tables` has a letter for the front of each card. `filler` goes beside the
    cards of the last sheet, if they are folded and leave it room.
    """
    painter = _Painter(edition, printer, tables)
    sheet = painter.grid.sheet
    dealt = painter.grid.deal(cards)
    fronts, backs = [], []
    for number, blocks in enumerate(dealt, 1):
        front: list[Shape] = [*map(painter.front, blocks)]
        back = Group(tuple(map(painter.back, blocks)))
        hint: str = printer.backs
        if printer.backs == "fold":
            hint, marks = _folds(painter.grid, blocks, filler if blocks is dealt[-1] else None)
            front += (back, *marks)
        say = partial(edition.say, number=number, total=len(dealt))
        fronts.append(sheet.page(front, say("sheet.fronts"), say(f"sheet.cards.{hint}")))
        if printer.backs in ("duplex", "separate"):
            right, down = printer.offset
            moved = back.at(-down, right) if sheet.turned else back.at(right, down)
            reverse = sheet.reverse(printer.flip)
            backs.append(reverse.page([moved], say("sheet.backs"), say(f"sheet.reverse.{hint}")))
    if printer.backs == "duplex":
        return [page for pair in zip(fronts, backs, strict=True) for page in pair]
    return fronts + backs


class _Painter:
    """Draws each side of a block from its top left corner, and puts it in its place."""

    def __init__(self, edition: Edition, printer: Printer, tables: Iterable[str]) -> None:
        self.printer = printer
        self.tables = iter(tables)
        self.size = card_size(edition)
        self.grid = card_grid(printer, self.size)
        self.reach = self.grid.gutter / 2
        self.folds_at_side = printer.backs == "fold" and self.size != FULL
        self.sand = artist_for(edition).paint("sand")
        self.pictures = figure_places(edition)
        self.pictures |= {card: faces.card_front(edition, card, self.size) for card in CARDS}
        self.pictures |= {pile: faces.card_back(edition, pile, self.size) for pile in PILES}

    def front(self, block: Block) -> Group:
        """With whole cut lines, which scissors can follow and no cut removes."""
        x, y, width, height = block.box
        cards = list(self._cards(block.rows, _FRONT_BLEED, 0))
        inset, size = (7.2, 5) if self.size == FULL else (4, 3.4)
        signs = (
            table_sign(table, card.x + self.size.width - inset, card.y + inset, size)
            for card, table in zip(cards, self.tables, strict=False)
        )
        xs, ys = block.cuts()
        end = width + (_FROM_FOLD / 2 if self.folds_at_side else _REACH)
        cuts: list[Line] = [(at, -self.reach, at, height + self.reach) for at in xs]
        cuts += ((-_REACH, at, end, at) for at in ys)
        return Group((*cards, *signs, lines(cuts, CUT)), x, y)

    def back(self, block: Block) -> Group:
        """Small backs share one ground. No line may mark a back, so a cut shows only its ends."""
        box, is_upside_down = self.grid.behind(block.box, self.printer)
        shapes: list[Shape] = []
        if self.size != FULL:
            left = 0.4 - _FROM_FOLD if self.folds_at_side else -_GROUND
            ground = Box(left, -_GROUND, box.width + 2 * _GROUND, box.height + 2 * _GROUND)
            shapes.append(Rect(ground, self.sand))
        xs, ys = block.cuts()
        piles = ([CARDS.get(card, "") for card in reversed(row)] for row in block.rows)
        columns = len(block.rows[0])
        rows = [[""] * (columns - len(row)) + row for row in piles]
        shapes += self._cards(rows, faces.BLEED, _UNDERLAP)
        if self.printer.backs == "separate":
            ends: list[Line] = []
            for edge, way in ((0, -self.reach), (-1, self.reach)):
                ends += ((x, ys[edge] + way / 4, x, ys[edge] + way) for x in xs)
                ends += ((xs[edge] + way / 4, y, xs[edge] + way, y) for y in ys)
            shapes.append(lines(ends, CUT))
        back = Group(tuple(shapes), box.x, box.y)
        return back.at(box.right, box.bottom, 180) if is_upside_down else back

    def _cards(self, rows: Iterable[Sequence[str]], bleed: float, under: float) -> Iterator[Group]:
        """The named pictures side by side, each running on `under` the next."""
        width, height, *_ = self.size
        above = min(bleed, self.reach - 0.5 * (self.printer.backs == "fold"))
        for row, names in enumerate(rows):
            for column, name in enumerate(names):
                before = bleed if column == 0 else 0
                after = bleed if column == len(names) - 1 else under
                clip = Box(-before, -above, before + width + after, height + 2 * above)
                if name:
                    card = Group(self.pictures[name].shapes, clip=clip, name=f"sheet card {name}")
                    yield card.at(column * (width + KERF), row * (height + KERF))


def _folds(grid: Grid, blocks: list[Block], filler: Picture | None) -> tuple[str, list[Shape]]:
    """The key of a folded sheet's hint, its lines to fold and to part it along, and the filler."""
    sheet = grid.sheet
    end, height = sheet.width, sheet.height
    if grid.size != FULL:
        return "fold", [lines([(end / 2, 0, end / 2, height)], FOLD)]
    hint = "fold"
    marks: list[Shape] = []
    if filler and len(blocks) == 1:
        cut = blocks[0].box.right + _REACH + 1
        upright = sideways(filler, 90) if sheet.turned else filler
        if cut + upright.width + 2 <= end and upright.height + 1 <= height:
            marks.append(upright.centred_on(((cut + end) / 2, height / 2)))
            marks.append(lines([(cut, 0, cut, height)], CUT))
            hint, end = "part-from-box", cut
    for block in blocks:
        top = block.box.y - grid.gutter / 2
        fold = block.box.bottom + grid.gutter / 2
        marks.append(lines([(0, fold, end, fold)], FOLD))
        if block is not blocks[0]:
            marks.append(lines([(0, top, end, top)], CUT))
            hint = "part-and-fold"
    return hint, marks
