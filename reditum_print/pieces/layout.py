"""Where everything lies on a board, in millimetres from its top left corner."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, permutations
from math import dist
from typing import NamedTuple

from reditum_print.art.outlines import Point, around, inset, middle
from reditum_print.art.stonework import HALF_WALL
from reditum_print.drawing.shapes import Box
from reditum_print.edition import Edition
from referee.spec import CENTRE, SEATS, Board, Spec
from referee.spec.board import OUTWARD, Cell
from referee.spec.deck import PILES

CARD = (63.0, 88.0)
MINI_CARD = (41.0, 63.0)
POCKET_PITCH = 32.5
"""The largest cell with which 7 cells fit two sheets of Letter."""
BASE = (18.0, 12.0)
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


class Place(NamedTuple):
    box: Box
    spots: tuple[Box, ...]
    """Where bases stand without touching a wall, a pile or each other."""


class Corner(NamedTuple):
    box: Box
    turn: int


@dataclass(frozen=True, eq=False)
class Layout:
    width: float
    height: float
    pitch: float
    door: float
    """The width of a passage."""
    places: Mapping[str, Place]
    """Every field and passage."""
    outside: Mapping[str, Place]
    corners: Mapping[str, Corner]
    piles: Mapping[str, Box]
    """Empty if the centre is too small, and the cards lie beside the board."""
    hoard: Box
    """The part of the centre that is left to the figures."""
    captions: tuple[Box, ...]
    """For the title and for the credit."""
    scale: float
    """How much a pocket board is reduced from these lengths."""

    def cell(self, cell: Cell) -> Box:
        return _cell(cell, self.pitch)


def board_layout(spec: Spec) -> Layout:
    return _layout(spec.board, spec.look.cell)


def edition_layout(edition: Edition) -> Layout:
    """A pocket board has cells of one size, places for its own cards, and no captions."""
    spec = edition.spec
    return _layout(spec.board, None, True) if edition.size == "pocket" else board_layout(spec)


@lru_cache(maxsize=8)
def _layout(board: Board, cell: float | None, is_pocket: bool = False) -> Layout:
    small = max(board.columns, board.rows) <= _SMALL_BOARD
    pitch = cell or (_SMALL_PITCH if small else _PITCH)
    door = min(pitch - _JAMBS, pitch * 0.6)
    width, height = (count * pitch + 2 * MARGIN for count in (board.columns, board.rows))
    places = dict(_fields(board, pitch)) | dict(_passages(board, pitch, door))
    scale = POCKET_PITCH / pitch if is_pocket else 1
    card_width, card_height = MINI_CARD if is_pocket else CARD
    piles, hoard = _piles_and_hoard(places[CENTRE].box, card_width / scale, card_height / scale)
    if min(hoard.width, hoard.height) >= 2 * BASE[0]:
        places[CENTRE] = places[CENTRE]._replace(spots=_in_rows(hoard))
    outside = {seat: _outside(*board.gates[seat], pitch) for seat in SEATS}
    corners = _corners(board, pitch, outside)
    captions = () if is_pocket else _captions(board, pitch, corners)
    if not is_pocket and len(captions) < 2:
        rows = (height, height + _CAPTION_HEIGHT + 2)
        captions = tuple(Box(4, y, width - 8, _CAPTION_HEIGHT) for y in rows)
        height += 2 * _CAPTION_HEIGHT + 6
    return Layout(
        width, height, pitch, door, places, outside, corners, piles, hoard, captions, scale
    )


def span(*boxes: Box) -> Box:
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    right = max(box.x + box.width for box in boxes)
    return Box(x, y, right - x, max(box.y + box.height for box in boxes) - y)


def overlap(one: Box, other: Box) -> bool:
    both = span(one, other)
    slack = 1e-6
    return (
        both.width + slack < one.width + other.width
        and both.height + slack < one.height + other.height
    )


def _cell(cell: Cell, pitch: float) -> Box:
    return Box(MARGIN + cell[0] * pitch, MARGIN + cell[1] * pitch, pitch, pitch)


def _fields(board: Board, pitch: float) -> Iterator[tuple[str, Place]]:
    cells: dict[str, list[Box]] = {}
    for cell, field in sorted(board.cells.items()):
        cells.setdefault(field, []).append(_cell(cell, pitch))
    long, short = BASE
    for field, boxes in cells.items():
        box = inset(span(*boxes), long / 2)
        x, y, _, _ = around(middle(box), long + short, 2 * short)
        three = (Box(x, y, *BASE), Box(x, y + short, *BASE), Box(x + long, y + 3, short, long))
        yield field, Place(box, three)


def _passages(board: Board, pitch: float, door: float) -> Iterator[tuple[str, Place]]:
    long, short = BASE
    for name, (one, other) in board.passages.items():
        x, y = middle(span(_cell(one, pitch), _cell(other, pitch)))
        if one[1] == other[1]:
            spots = (around((x, y + shift), long, short) for shift in (-short / 2, short / 2))
            yield name, Place(around((x, y), long, door), tuple(spots))
        else:
            spots = (around((x + shift, y), short, long) for shift in (-short / 2, short / 2))
            yield name, Place(around((x, y), door, long), tuple(spots))


def _in_rows(box: Box) -> tuple[Box, ...]:
    columns, rows = int(box.width // BASE[0]), int(box.height // BASE[1])
    x, y, _, _ = around(middle(box), columns * BASE[0], rows * BASE[1])
    return tuple(
        Box(x + column * BASE[0], y + row * BASE[1], *BASE)
        for row in range(rows)
        for column in range(columns)
    )


def _piles_and_hoard(hall: Box, width: float, height: float) -> tuple[dict[str, Box], Box]:
    """The places for two cards of this size, and what they leave of the centre."""
    spare = hall.width - 2 * width
    if spare < 0 or hall.height < height + _LEAST_HOARD:
        return {}, hall
    gap = min(spare / 2, 16)
    slack = max(0, hall.height - height - _HOARD_HEIGHT)
    foot = max(slack / 6, slack / 2 - 20)
    x, y = middle(hall)[0], hall.y + hall.height - height - foot
    lefts = (x - gap / 2 - width, x + gap / 2)
    piles = {pile: Box(left, y, width, height) for pile, left in zip(PILES, lefts, strict=True)}
    return piles, hall._replace(height=y - hall.y)


def _outside(cell: Cell, side: str, pitch: float) -> Place:
    """From the inner edge of the outer wall nearly to the edge of the board."""
    (x, y), (out_x, out_y) = middle(_cell(cell, pitch)), OUTWARD[side]
    depth = MARGIN + HALF_WALL - 2
    reach = pitch / 2 - HALF_WALL + depth / 2
    point = (x + out_x * reach, y + out_y * reach)
    box = around(point, depth, GATE) if out_x else around(point, GATE, depth)
    return Place(box, (around(point, *BASE),))


def _corners(board: Board, pitch: float, outside: Mapping[str, Place]) -> dict[str, Corner]:
    """Each seat gets the corner nearest to its player's right hand."""
    sides = [(across, down) for down in ("top", "bottom") for across in ("left", "right")]
    boxes = {pair: _corner(board, pitch, *pair) for pair in sides}

    def right_hand(seat: str) -> Point:
        (x, y), (out_x, out_y) = middle(outside[seat].box), OUTWARD[board.gates[seat][1]]
        return x + out_y * pitch / 2, y - out_x * pitch / 2

    def reach(order: tuple[tuple[str, str], ...]) -> float:
        pairs = zip(SEATS, order, strict=True)
        return sum(dist(right_hand(seat), middle(boxes[pair])) ** 2 for seat, pair in pairs)

    corners = {}
    for seat, pair in zip(SEATS, min(permutations(sides), key=reach), strict=True):
        side = board.gates[seat][1]
        corners[seat] = Corner(boxes[pair], FACING[side if side in pair else pair[1]])
    return corners


def _corner(board: Board, pitch: float, across: str, down: str) -> Box:
    """The square of up to 2 x 2 cells without a field, and the margin round it."""
    columns = range(board.columns)[:: 1 if across == "left" else -1]
    rows = range(board.rows)[:: 1 if down == "top" else -1]
    most = min(2, board.columns // 2, board.rows // 2)
    free = max(
        count
        for count in range(most + 1)
        if not any((x, y) in board.cells for x in columns[:count] for y in rows[:count])
    )
    size = free * pitch + MARGIN - HALF_WALL
    x = 0 if across == "left" else board.columns * pitch + 2 * MARGIN - size
    y = 0 if down == "top" else board.rows * pitch + 2 * MARGIN - size
    return Box(x, y, size, size)


def _captions(board: Board, pitch: float, corners: Mapping[str, Corner]) -> tuple[Box, ...]:
    """The first two stretches of the bottom or top margin that are long enough."""
    found = []
    below = MARGIN + board.rows * pitch + HALF_WALL + 1
    for side, row, y in (("bottom", board.rows - 1, below), ("top", 0, 2)):
        strips = {
            column: Box(MARGIN + column * pitch, y, pitch, _CAPTION_HEIGHT)
            for column in range(board.columns)
        }
        free = {
            column: ((column, row), side) not in board.gates.values()
            and not any(overlap(strip, corner.box) for corner in corners.values())
            for column, strip in strips.items()
        }
        for is_free, run in groupby(strips, free.get):
            box = span(*(strips[column] for column in run))
            if is_free and box.width >= _CAPTION_WIDTH:
                found.append(around(middle(box), min(box.width - 12, 140), box.height))
    return tuple(found[:2])
