"""The rooms, passages, walls and gates of a board."""

import zlib
from collections.abc import Iterator
from itertools import cycle

from reditum_print.art import stonework
from reditum_print.art.artist import Artist
from reditum_print.art.ornament import caption
from reditum_print.art.outlines import around, inset, middle
from reditum_print.art.stonework import HALF_WALL, VARIANTS
from reditum_print.drawing.shapes import Box, Group, Rect, Shape, Text
from reditum_print.pieces.layout import BASE, FACING, GATE, Layout
from referee.spec import CENTRE, Board
from referee.spec.board import OUTWARD, Cell

_NAME_SIZE = 30.0
_PROPS = (
    *("mouse", "barrel", "toadstools", "rubble", "frog", "candles", "bat"),
    *("jug", "snail", "books", "bones", "puddle"),
)
_HANGINGS = ("torch", "ivy", "banner", "torch", "moss")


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
