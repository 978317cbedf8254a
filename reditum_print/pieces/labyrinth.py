"""The rooms, passages, walls and gates of a board, and the names of its fields."""

import zlib
from collections.abc import Iterator
from itertools import cycle, product
from math import dist
from typing import NamedTuple

from reditum_print.art import stonework
from reditum_print.art.artist import Artist
from reditum_print.art.ornament import caption
from reditum_print.art.outlines import Point, around, inset, middle
from reditum_print.art.stonework import HALF_WALL, VARIANTS
from reditum_print.drawing.shapes import POINT, Box, Group, Rect, Shape, Text
from reditum_print.drawing.type import CAP_HEIGHT, text_width
from reditum_print.pieces.layout import BASE, FACING, GATE, Layout, overlap
from referee.spec import CENTRE, Board
from referee.spec.board import OUTWARD, Cell

_NAME_SIZE = 30.0
_PROPS = (
    *("mouse", "barrel", "toadstools", "rubble", "frog", "candles", "bat"),
    *("jug", "snail", "books", "bones", "puddle"),
)
_HANGINGS = ("torch", "ivy", "banner", "torch", "moss")
_TAG_SIZE = 20.0
_WIDEST = 11.5
"""A longer name, such as W26, is set smaller."""
_PADDING = 0.9
_SEAM_CLEARANCE = 0.6
_LEAST_REACH = 17.3
"""From the middle of a field to the outer edges of its tags, which keeps them off its dot."""


def pick(count: int, *where: object) -> int:
    """A number below `count` that looks like chance, and is the same in every build."""
    return (zlib.crc32(repr(where).encode()) >> 7) % count


def floors(artist: Artist, board: Board, layout: Layout) -> Iterator[Shape]:
    for cell, field in board.cells.items():
        x, y, _, _ = layout.cell(cell)
        if field == CENTRE:
            floor = stonework.tiles(artist, layout.pitch)
        else:
            floor = stonework.flagstones(artist, layout.pitch, pick(VARIANTS, cell))
        yield floor._replace(x=x, y=y)
    for field in sorted(board.fields):
        yield stonework.shadow(artist, inset(layout.places[field].box, HALF_WALL - BASE[0] / 2))
    for seat, field in board.entrances.items():
        rug = inset(layout.places[field].box, 0.8)
        yield Rect(rug, artist.paint(f"{seat}.pale", "ink", 0.8), 2)
        yield Rect(inset(rug, 1.3), artist.paint(line=f"{seat}.shade", pens=2), 1.2)


def passages(artist: Artist, board: Board, layout: Layout) -> Iterator[Shape]:
    boards = stonework.boards(artist, BASE[0], layout.door)
    for name, (one, other) in board.passages.items():
        x, y = middle(layout.places[name].box)
        yield boards._replace(x=x, y=y, turn=0 if one[1] == other[1] else 90)


def walls(artist: Artist, board: Board, layout: Layout) -> Iterator[Shape]:
    """Upright walls come last, as their tops hide the faces of the piers behind them."""
    level, upright = (dict(_walls(board, layout, way)) for way in (False, True))
    piers = {*level, *upright, *((x + 1, y) for x, y in level), *((x, y + 1) for x, y in upright)}
    pieces = [
        *((at, _wall(artist, layout, at, False, gap)) for at, gap in level.items()),
        *((at, stonework.pier(artist, pick(2, at))) for at in sorted(piers)),
        *((at, _wall(artist, layout, at, True, gap)) for at, gap in upright.items()),
    ]
    for at, piece in pieces:
        x, y, _, _ = layout.cell(at)
        yield piece._replace(x=x, y=y)
    if not artist.theme.is_faded:
        yield from _hangings(artist, board, layout, level, upright)


def _hangings(
    artist: Artist,
    board: Board,
    layout: Layout,
    level: dict[Cell, float],
    upright: dict[Cell, float],
) -> Iterator[Shape]:
    hangings = cycle(_HANGINGS)
    for at, gap in level.items():
        if not gap and board.cells.get(at, CENTRE) != CENTRE:
            x, y, _, _ = layout.cell(at)
            hanging = next(hangings)
            # Only moss is flat enough to leave the name in the left corner free.
            left = 0.28 if hanging == "moss" else 0.5
            side = 0.72 if _prop_side(board.cells[at]) < 0 else left
            yield artist.draw(hanging, x + layout.pitch * side, y, 0.27)
    for at, gap in upright.items():
        if not gap and pick(3, "creeper", at) == 0:
            x, y, _, _ = layout.cell(at)
            yield artist.draw("creeper", x, y + layout.pitch / 2, 0.25, mirror=bool(pick(2, at)))


def _prop_side(field: str) -> int:
    """Left or right; what hangs on the wall takes the other side."""
    return pick(2, "hand", field) * 2 - 1


def _wall(artist: Artist, layout: Layout, at: Cell, upright: bool, gap: float) -> Group:
    variant = pick(2 if gap else VARIANTS, at, upright)
    return stonework.wall(artist, layout.pitch, upright, gap, variant)


def _walls(board: Board, layout: Layout, upright: bool) -> Iterator[tuple[Cell, float]]:
    """The width of the doorway in the wall at the left or the top of each cell that has one."""
    doors = {frozenset(cells): layout.door for cells in board.passages.values()}
    for (x, y), side in board.gates.values():
        doors[frozenset(((x, y), (x + OUTWARD[side][0], y + OUTWARD[side][1])))] = GATE
    for y in range(board.rows + 1):
        for x in range(board.columns + 1):
            before = (x - 1, y) if upright else (x, y - 1)
            if board.cells.get(before) != board.cells.get((x, y)):
                yield (x, y), doors.get(frozenset((before, (x, y))), 0)


def gates(artist: Artist, board: Board, layout: Layout) -> Iterator[Shape]:
    for seat, (_, side) in board.gates.items():
        x, y = middle(layout.outside[seat].box)
        yield artist.draw("doorstep", x, y, 0.25, seat=seat, turn=FACING[side])
        out_x = OUTWARD[side][0]
        apart = GATE / 2 + (12 if out_x else 8)
        for hand in (-apart, apart):
            tower = (x - 3.5 * out_x, y + hand) if out_x else (x + hand, y)
            yield artist.draw("tower", *tower, 0.25, seat=seat)


def roominess(field: Box) -> float:
    """What is in a field grows with the larger cells that a spec may ask for."""
    return round(max(1, field.height / 42), 2)


def emblem_box(field: Box) -> Box:
    """The part of a field that shows its dot, or the emblem of its seat."""
    (x, y), size = middle(field), roominess(field)
    return around((x, y - 6 * size), 12 * size, 12 * size)


def furnishings(artist: Artist, board: Board, layout: Layout) -> Iterator[Shape]:
    """The dots, the emblems on the entrance fields, and what else lies about in the rooms."""
    seats = {field: seat for seat, field in board.entrances.items()}
    props = cycle(_PROPS)
    for field in sorted(board.fields - {CENTRE}):
        box = layout.places[field].box
        x, y = middle(box)
        size = roominess(box)
        if field in board.dots:
            yield artist.draw(
                "inlay", *middle(emblem_box(box)), 0.52 * size, seat=board.dots[field]
            )
        if field in seats:
            at = (x + 10 * size, y - 10 * size) if field in board.dots else (x, y - 5.5 * size)
            scale = 0.22 if field in board.dots else 0.6
            yield artist.draw("sign.seat", *at, scale * size, seat=seats[field])
        elif field not in board.dots and not artist.theme.is_faded:
            hand = _prop_side(field)
            # The names have the other two corners.
            level = box.y + 12.5 * size if hand > 0 else box.y + box.height - 2.5 * size
            foot = (x + hand * (box.width / 2 - 8 * size), level)
            yield artist.draw(next(props), *foot, 0.3 * size, mirror=hand > 0)


def names(artist: Artist, board: Board, layout: Layout) -> Iterator[Text]:
    """Once each and large, for a reduced picture. The printed board has name tags instead."""
    for field in sorted(board.fields - {CENTRE}):
        box = layout.places[field].box
        x, y = middle(box)
        fit = roominess(box)
        ground = "paper" if field in board.entrances.values() else "floor"
        yield caption(field, (x, y + 8.3 * fit), _NAME_SIZE * fit, artist.theme.lettering(ground))


class Seams(NamedTuple):
    """Where the sheets of a board meet."""

    upright: tuple[float, ...] = ()
    level: tuple[float, ...] = ()

    def cross(self, box: Box) -> bool:
        return any(box.x < x < box.x + box.width for x in self.upright) or any(
            box.y < y < box.y + box.height for y in self.level
        )


NO_SEAMS = Seams()


class NameTag(NamedTuple):
    name: str
    box: Box
    size: float
    upside_down: bool


def name_tags(board: Board, layout: Layout, seams: Seams = NO_SEAMS) -> Iterator[NameTag]:
    """Two for each field, for opposite sides of the table. One that a seam would cut moves."""
    for name in sorted(board.fields):
        field = layout.hoard if name == CENTRE else layout.places[name].box
        scale = 1.2 if name == CENTRE else roominess(field)
        size = round(scale * _TAG_SIZE * min(1, _WIDEST / text_width(name, _TAG_SIZE, "bold")), 1)
        width = text_width(name, size, "bold") + 2 * _PADDING
        height = CAP_HEIGHT * size * POINT + 2 * _PADDING
        x, y = middle(field)
        across = max(field.width / 2, _LEAST_REACH) - width / 2
        down = max(field.height / 2, _LEAST_REACH) - height / 2
        # Below the hoard lie the piles, so both of its tags are at the top.
        lower = y - down if name == CENTRE and layout.piles else y + down
        for upside_down, corner in ((False, (x + across, lower)), (True, (x - across, y - down))):
            box = _clear_of(seams, around(corner, width, height), field)
            yield NameTag(name, box, size, upside_down)


def tag_picture(artist: Artist, tag: NameTag) -> Group:
    _, _, width, height = tag.box
    plate = Rect(around((0, 0), width, height), artist.paint("paper", "floor.deep", 0.7), 2)
    text = caption(tag.name, (0, 0), tag.size, artist.theme.lettering("paper"))
    return Group((plate, text), *middle(tag.box), turn=180 * tag.upside_down)


def _clear_of(seams: Seams, tag: Box, field: Box) -> Box:
    def is_cut(box: Box) -> bool:
        return seams.cross(inset(box, 0.01 - _SEAM_CLEARANCE))

    if not is_cut(tag):
        return tag
    (x, y), (home_x, home_y) = middle(field), middle(tag)
    beside_figure = (BASE[0] + tag.width) / 2
    xs = [home_x, 2 * x - home_x, x - beside_figure, x + beside_figure]
    xs += _beside(seams.upright, tag.width, home_x, 2 * x - home_x)
    ys = [home_y, *_beside(seams.level, tag.height, home_y, y)]

    def drawbacks(point: Point) -> tuple[bool, bool, bool, float]:
        box = around(point, tag.width, tag.height)
        under_figure = overlap(box, around((x, y), *BASE))
        return is_cut(box), under_figure, overlap(box, emblem_box(field)), dist(point, middle(tag))

    return around(min(product(xs, ys), key=drawbacks), tag.width, tag.height)


def _beside(seams: tuple[float, ...], length: float, one: float, other: float) -> Iterator[float]:
    """The middles of a tag that just clears a seam, as far as they lie between the two limits."""
    for seam, side in product(seams, (-1, 1)):
        centre = seam + side * (length / 2 + _SEAM_CLEARANCE)
        if min(one, other) <= centre <= max(one, other):
            yield centre
