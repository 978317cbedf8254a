"""Where everything lies on a board, in millimetres from its top left corner."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, permutations, product
from math import dist
from typing import NamedTuple

from reditum_print.art.stonework import HALF_WALL
from reditum_print.drawing.shapes import Box, Point
from reditum_print.edition import Edition
from referee.spec import CENTRE, SEATS, Board, Spec
from referee.spec.board import OUTWARD, Cell
from referee.spec.deck import PILES

CARD = (63.0, 88.0)
MINI_CARD = (41.0, 63.0)
POCKET_PITCH = 32.5
"""The largest cell with which 7 cells fit two sheets of Letter."""
BASE = (18.0, 12.0)
"""Of a figure. A field has room for three, and a passage for two."""
MARGIN = 21.0
"""From the edge of the board to the grid line of its outer wall."""
GATE = 25.0
FACING = {"bottom": 0, "left": 90, "top": 180, "right": 270}
"""How far a thing is turned to face the player on each side."""

# The largest cells with which 7 cells fit four sheets, and 9 cells six.
_SMALL_BOARD, _SMALL_PITCH, _PITCH = 7, 49.0, 52.0
_JAMBS = 22.0
"""Of a wall with a doorway. Any more, and the walls would look like a grid instead of a maze."""
_HOARD_HEIGHT, _LEAST_HOARD = 38.0, 33.0
_CAPTION_HEIGHT, _CAPTION_WIDTH = 11.0, 90.0


class Corner(NamedTuple):
    box: Box
    turn: int


class Layout:
    """A pocket board has places for its own cards, and one caption at most."""

    def __init__(self, board: Board, cell: float | None, is_pocket: bool = False) -> None:
        self.board = board
        is_small = max(board.columns, board.rows) <= _SMALL_BOARD
        self.pitch = cell or (_SMALL_PITCH if is_small else _PITCH)
        self.width = board.columns * self.pitch + 2 * MARGIN
        self.height = board.rows * self.pitch + 2 * MARGIN
        self.scale = POCKET_PITCH / self.pitch if is_pocket else 1
        """How much a pocket board is reduced from these lengths."""
        self.door = min(self.pitch - _JAMBS, self.pitch * 0.6)
        """The width of a passage."""
        self.places = dict(self._places())
        """Every field and passage."""
        self.outside = {seat: self._outside(seat) for seat in SEATS}
        self.corners = dict(self._corners())
        self.piles: dict[str, Box] = {}
        """Empty if the centre is too small, and the cards lie beside the board."""
        self.hoard = self.places[CENTRE]
        """The part of the centre that is left to the figures."""
        self._place_piles(*(side / self.scale for side in (MINI_CARD if is_pocket else CARD)))
        self.captions = tuple(self._free_margins())[: 1 if is_pocket else 2]
        """For the title and for the credit. If the margins lack room, the board grows."""
        if not is_pocket and len(self.captions) < 2:
            rows = (self.height, self.height + _CAPTION_HEIGHT + 2)
            self.captions = tuple(Box(4, y, self.width - 8, _CAPTION_HEIGHT) for y in rows)
            self.height += 2 * _CAPTION_HEIGHT + 6

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def grid_point(self, cell: Cell) -> Point:
        """The top left corner of a cell."""
        return MARGIN + cell[0] * self.pitch, MARGIN + cell[1] * self.pitch

    def cell(self, cell: Cell) -> Box:
        return Box(*self.grid_point(cell), self.pitch, self.pitch)

    def ground(self, place: str) -> Box:
        """Where the figures on a place stand. A seat means the place outside its gate."""
        if place == CENTRE:
            return self.hoard
        return self.outside[place] if place in SEATS else self.places[place]

    def beside(self, cell: Cell, side: str, reach: float, depth: float, length: float) -> Box:
        """A strip along one side of a cell, with its middle `reach` beyond the grid line."""
        (x, y), (out_x, out_y) = self.cell(cell).middle, OUTWARD[side]
        reach += self.pitch / 2
        point = (x + out_x * reach, y + out_y * reach)
        return Box.around(point, depth, length) if out_x else Box.around(point, length, depth)

    def _places(self) -> Iterator[tuple[str, Box]]:
        cells: dict[str, list[Box]] = {}
        for cell, field in sorted(self.board.cells.items()):
            cells.setdefault(field, []).append(self.cell(cell))
        for field, boxes in cells.items():
            yield field, Box.spanning(*boxes).inset(BASE[0] / 2)
        for passage, (one, other) in self.board.passages.items():
            size = (BASE[0], self.door) if one[1] == other[1] else (self.door, BASE[0])
            yield passage, Box.around(Box.spanning(self.cell(one), self.cell(other)).middle, *size)

    def _outside(self, seat: str) -> Box:
        """From the inner edge of the outer wall nearly to the edge of the board."""
        depth = MARGIN + HALF_WALL - 2
        return self.beside(*self.board.gates[seat], depth / 2 - HALF_WALL, depth, GATE)

    def _place_piles(self, width: float, height: float) -> None:
        hall = self.places[CENTRE]
        spare = hall.width - 2 * width
        if spare < 0 or hall.height < height + _LEAST_HOARD:
            return
        gap = min(spare / 2, 16)
        slack = max(0, hall.height - height - _HOARD_HEIGHT)
        x, y = hall.middle[0], hall.bottom - height - max(slack / 6, slack / 2 - 20)
        for pile, left in zip(PILES, (x - gap / 2 - width, x + gap / 2), strict=True):
            self.piles[pile] = Box(left, y, width, height)
        self.hoard = hall._replace(height=y - hall.y)

    def _corners(self) -> Iterator[tuple[str, Corner]]:
        """Each seat gets the corner nearest to its player's right hand."""
        boxes = {
            pair: self._corner(*pair) for pair in product(("top", "bottom"), ("left", "right"))
        }

        def right_hand(seat: str) -> Point:
            (x, y), (out_x, out_y) = self.outside[seat].middle, OUTWARD[self.board.gates[seat][1]]
            return x + out_y * self.pitch / 2, y - out_x * self.pitch / 2

        def reach(order: tuple[tuple[str, str], ...]) -> float:
            pairs = zip(SEATS, order, strict=True)
            return sum(dist(right_hand(seat), boxes[pair].middle) ** 2 for seat, pair in pairs)

        for seat, pair in zip(SEATS, min(permutations(boxes), key=reach), strict=True):
            side = self.board.gates[seat][1]
            yield seat, Corner(boxes[pair], FACING[side if side in pair else pair[0]])

    def _corner(self, down: str, across: str) -> Box:
        """The square of up to 2 x 2 cells without a field, and the margin round it."""
        board = self.board
        columns = range(board.columns)[:: 1 if across == "left" else -1]
        rows = range(board.rows)[:: 1 if down == "top" else -1]
        free = min(2, board.columns // 2, board.rows // 2)
        while any(cell in board.cells for cell in product(columns[:free], rows[:free])):
            free -= 1
        size = free * self.pitch + MARGIN - HALF_WALL
        x = 0 if across == "left" else self.width - size
        y = 0 if down == "top" else self.height - size
        return Box(x, y, size, size)

    def _free_margins(self) -> Iterator[Box]:
        """The stretches of the bottom and top margins that are long enough for a caption."""
        board, pitch = self.board, self.pitch
        taken = [*self.outside.values(), *(corner.box for corner in self.corners.values())]

        def is_free(strip: Box) -> bool:
            return not any(map(strip.overlaps, taken))

        for y in (self.height - MARGIN + HALF_WALL + 1, 2):
            strips = (
                Box(MARGIN + at * pitch, y, pitch, _CAPTION_HEIGHT) for at in range(board.columns)
            )
            for has_room, run in groupby(strips, is_free):
                box = Box.spanning(*run)
                if has_room and box.width >= _CAPTION_WIDTH:
                    yield Box.around(box.middle, min(box.width - 12, 140), box.height)


_layout = lru_cache(maxsize=8)(Layout)


def board_layout(spec: Spec) -> Layout:
    return _layout(spec.board, spec.look.cell)


def edition_layout(edition: Edition) -> Layout:
    """A pocket board has cells of one size, whatever its spec asks for."""
    spec = edition.spec
    return _layout(spec.board, None, True) if edition.size == "pocket" else board_layout(spec)
