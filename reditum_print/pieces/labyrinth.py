"""The garden, rooms, passages, walls and gates of a board, without any text."""

import zlib
from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle, product

from reditum_print.art import stonework
from reditum_print.art.artist import Artist
from reditum_print.art.stonework import HALF_WALL, VARIANTS
from reditum_print.drawing.outlines import slab
from reditum_print.drawing.shapes import Box, Path, Rect, Shape
from reditum_print.pieces.layout import BASE, FACING, GATE, MARGIN, Layout
from referee.spec import CENTRE
from referee.spec.board import OUTWARD, Cell

_PLOTS = ("plot.oak", "plot.pond", "plot.firs", "plot.oak", "plot.firs")
_VERGES = ("verge.roses", "verge.rabbit", "verge.rocks")
_PROPS = (
    *("mouse", "barrel", "toadstools", "rubble", "frog", "candles", "bat"),
    *("jug", "snail", "books", "bones", "puddle"),
)
_HANGINGS = ("torch", "ivy", "banner", "torch", "moss")


@lru_cache(maxsize=8)
def grounds(artist: Artist, layout: Layout, bare: tuple[Box, ...] = ()) -> tuple[Shape, ...]:
    """Nothing grows in the boxes `bare`."""
    taken = [*(corner.box for corner in layout.corners.values()), *layout.outside.values(), *bare]
    return (
        *_garden(artist, layout, taken),
        *_floors(artist, layout),
        *_walls(artist, layout),
        *_furnishings(artist, layout),
        *_gates(artist, layout),
    )


def roominess(field: Box) -> float:
    """What is in a field grows with the larger cells that a spec may ask for."""
    return round(max(1, field.height / 42), 2)


def emblem_box(field: Box) -> Box:
    """The part of a field that shows its dot, or the emblem of its seat."""
    (x, y), size = field.middle, roominess(field)
    return Box.around((x, y - 6 * size), 12 * size, 12 * size)


def _pick(count: int, *where: object) -> int:
    """A number below `count` that looks like chance, and is the same in every build."""
    return (zlib.crc32(repr(where).encode()) >> 7) % count


def _garden(artist: Artist, layout: Layout, taken: list[Box]) -> Iterator[Shape]:
    """The margin, and every cell without a field."""
    cells = layout.board.cells
    columns, rows = range(layout.board.columns), range(layout.board.rows)
    yield Rect(layout.box, artist.paint("grass"))
    yield Rect(layout.box.inset(0.9), artist.paint(line="leaf.deep", pens=1.5), 2)
    # Only the shadows of the outer walls show.
    outer = ((x, y) for x, y in cells if (x + 1, y) not in cells or (x, y + 1) not in cells)
    walled = (layout.cell(cell).inset(1 - HALF_WALL) for cell in outer)
    shadows = (slab(x + 1.5, y + 2.5, width, height) for x, y, width, height in walled)
    yield Path(" ".join(shadows), artist.paint("grass.shade"))
    for y, x in product(rows, columns):
        plot = layout.cell((x, y)).inset(HALF_WALL)
        if (x, y) not in cells and not any(map(plot.overlaps, taken)):
            name = _PLOTS[(x + 2 * y) % len(_PLOTS)]
            yield artist.draw(name, *plot.middle, plot.width / 150, mirror=bool(_pick(2, (x, y))))
    verges = cycle(_VERGES)
    rims = {
        "top": product(columns, rows[:1]),
        "bottom": product(columns, rows[-1:]),
        "left": product(columns[:1], rows),
        "right": product(columns[-1:], rows),
    }
    for side, rim in rims.items():
        for cell in rim:
            strip = layout.beside(cell, side, (MARGIN + HALF_WALL) / 2, 10, 36)
            if not any(map(strip.overlaps, taken)):
                yield artist.draw(next(verges), *strip.middle, 0.25, turn=FACING[side])


def _floors(artist: Artist, layout: Layout) -> Iterator[Shape]:
    board = layout.board
    for cell, field in board.cells.items():
        if field == CENTRE:
            floor = stonework.tiles(artist, layout.pitch)
        else:
            floor = stonework.flagstones(artist, layout.pitch, _pick(VARIANTS, cell))
        yield floor.at(*layout.grid_point(cell))
    for field in sorted(board.fields):
        yield stonework.shadow(artist, layout.places[field].inset(HALF_WALL - BASE[0] / 2))
    for seat, field in board.entrances.items():
        rug = layout.places[field].inset(0.8)
        yield Rect(rug, artist.paint(f"{seat}.pale", "ink", 0.8), 2)
        yield Rect(rug.inset(1.3), artist.paint(line=f"{seat}.shade", pens=2), 1.2)
    boards = stonework.boards(artist, BASE[0], layout.door)
    for passage, (one, other) in board.passages.items():
        yield boards.at(*layout.places[passage].middle, turn=0 if one[1] == other[1] else 90)


def _walls(artist: Artist, layout: Layout) -> Iterator[Shape]:
    """Upright walls come last, as their tops hide the faces of the piers behind them."""

    def wall(at: Cell, is_upright: bool, gap: float) -> Shape:
        variant = _pick(2 if gap else VARIANTS, at, is_upright)
        piece = stonework.wall(artist, layout.pitch, is_upright, gap, variant)
        return piece.at(*layout.grid_point(at))

    level, upright = dict(_doorways(layout, False)), dict(_doorways(layout, True))
    piers = {*level, *upright, *((x + 1, y) for x, y in level), *((x, y + 1) for x, y in upright)}
    yield from (wall(at, False, gap) for at, gap in level.items())
    for at in sorted(piers):
        yield stonework.pier(artist, _pick(2, at)).at(*layout.grid_point(at))
    yield from (wall(at, True, gap) for at, gap in upright.items())
    if artist.theme.is_faded:
        return
    hangings = cycle(_HANGINGS)
    for at, gap in level.items():
        field = layout.board.cells.get(at, CENTRE)
        if not gap and field != CENTRE:
            x, y = layout.grid_point(at)
            hanging = next(hangings)
            # Only moss is flat enough to leave the name in the left corner free.
            left = 0.28 if hanging == "moss" else 0.5
            side = 0.72 if _prop_side(field) < 0 else left
            yield artist.draw(hanging, x + layout.pitch * side, y, 0.27)
    for at, gap in upright.items():
        if not gap and _pick(3, "creeper", at) == 0:
            x, y = layout.grid_point(at)
            yield artist.draw("creeper", x, y + layout.pitch / 2, 0.25, mirror=bool(_pick(2, at)))


def _doorways(layout: Layout, upright: bool) -> Iterator[tuple[Cell, float]]:
    """Each cell with a wall at its left or its top, and the width of the doorway in it, or 0."""
    board = layout.board
    doors = {frozenset(cells): layout.door for cells in board.passages.values()}
    for (x, y), side in board.gates.values():
        doors[frozenset(((x, y), (x + OUTWARD[side][0], y + OUTWARD[side][1])))] = GATE
    for y, x in product(range(board.rows + 1), range(board.columns + 1)):
        before = (x - 1, y) if upright else (x, y - 1)
        if board.cells.get(before) != board.cells.get((x, y)):
            yield (x, y), doors.get(frozenset((before, (x, y))), 0)


def _prop_side(field: str) -> int:
    """Left or right; what hangs on the wall takes the other side."""
    return _pick(2, "hand", field) * 2 - 1


def _furnishings(artist: Artist, layout: Layout) -> Iterator[Shape]:
    """The dots, the emblems on the entrance fields, and what else lies about in the rooms."""
    seats = {field: seat for seat, field in layout.board.entrances.items()}
    props = cycle(_PROPS)
    for field in sorted(layout.board.fields - {CENTRE}):
        box, dot = layout.places[field], layout.board.dots.get(field)
        (x, y), size = box.middle, roominess(box)
        if dot:
            yield artist.draw("inlay", *emblem_box(box).middle, 0.52 * size, seat=dot)
        if field in seats:
            right, up, scale = (10, 10, 0.22) if dot else (0, 5.5, 0.6)
            at = (x + right * size, y - up * size)
            yield artist.draw("sign.seat", *at, scale * size, seat=seats[field])
        elif not dot and not artist.theme.is_faded:
            hand = _prop_side(field)
            # The names have the other two corners.
            level = box.y + 12.5 * size if hand > 0 else box.bottom - 2.5 * size
            foot = (x + hand * (box.width / 2 - 8 * size), level)
            yield artist.draw(next(props), *foot, 0.3 * size, mirror=hand > 0)


def _gates(artist: Artist, layout: Layout) -> Iterator[Shape]:
    for seat, (_, side) in layout.board.gates.items():
        x, y = layout.outside[seat].middle
        out_x = OUTWARD[side][0]
        yield artist.draw("doorstep", x, y, 0.25, seat=seat, turn=FACING[side])
        apart = GATE / 2 + (12 if out_x else 8)
        for hand in (-apart, apart):
            tower = (x - 3.5 * out_x, y + hand) if out_x else (x + hand, y)
            yield artist.draw("tower", *tower, 0.25, seat=seat)
