"""Walls, doorways and floors, as pieces that repeat all over a board.

The labyrinth is seen from above and a little from the front, so each wall shows its top and, below
it, its face. Each piece has its origin on the grid point at its top left.
"""

from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from reditum_print.art.artist import Artist, stored
from reditum_print.drawing.outlines import path, polygon, polylines, slab, worn
from reditum_print.drawing.shapes import Box, Path, Shape

HALF_WALL = 7.0
"""How far a wall reaches from its grid line."""
VARIANTS = 4

_SIDE = 6.0
_FACE = 4.5
_BRINK = HALF_WALL - _FACE
_WALL_JOINTS = {"full": "dark", "low": "wall.deep", "lines": "wall.pale"}
_FLOOR_JOINTS = {"full": "floor.shade", "low": "floor.shade", "lines": None}
"""In line art a field is bare, so that it stands out from the planks of a passage."""


@stored
def pier(artist: Artist, variant: int) -> Iterator[Shape]:
    """The block where walls meet."""
    top = Box(-_SIDE, -HALF_WALL, 2 * _SIDE, HALF_WALL + _BRINK)
    yield from _face(artist, top)
    yield from _coping(artist, [top], [top], Random(variant))


@stored
def wall(artist: Artist, pitch: float, upright: bool, gap: float, variant: int) -> Iterator[Shape]:
    """From one pier to the next, with a doorway `gap` wide in its middle unless that is 0."""
    jamb, chance = (pitch - gap) / 2, Random(variant)
    if upright:
        start, door, end = _BRINK, jamb - _FACE, pitch - HALF_WALL
        edge, depth = -_SIDE, 2 * _SIDE
    else:
        start, door, end = _SIDE, jamb, pitch - _SIDE
        edge, depth = -HALF_WALL, HALF_WALL + _BRINK
    spans = [(start, door), (pitch - jamb, end)] if gap else [(start, end)]

    def block(start: float, end: float, edge: float, depth: float) -> Box:
        length = end - start
        return Box(edge, start, depth, length) if upright else Box(start, edge, length, depth)

    tops = [block(*span, edge, depth) for span in spans]
    # The face at the far end of an upright wall is hidden by the next pier.
    for top in tops[:-1] if upright else tops:
        yield from _face(artist, top)
    stones = [
        block(*joints, course, depth / 2)
        for span, course in product(spans, (edge, edge + depth / 2))
        for joints in _divided(*span, chance.uniform(7, 11), chance)
    ]
    yield from _coping(artist, tops, stones, chance)


@stored
def boards(artist: Artist, length: float, width: float) -> Iterator[Shape]:
    """The planks in a doorway, round their origin, for walking along x."""
    floor = Box.around((0, 0), length, width)
    planks = [Box(floor.x, floor.y + width * at / 5, length, width / 5) for at in range(5)]
    forms = [slab(*plank, 0.9) for plank in planks]
    middles = [plank.middle[1] for plank in planks]
    nails = (((x, y), (x + 0.01, y)) for y in middles for x in (floor.x + 1.7, floor.right - 1.7))
    grain = (
        path("MQ", x, y, x + 3, y - 0.9, x + 6, y + 0.2)
        for x, y in zip((-5, -1, -4, 0, -3), middles, strict=True)
    )
    edge = "ink" if artist.theme.low_ink else "wood.deep"
    yield Path(" ".join(forms[::2]), artist.paint("plank", "wood", 0.8))
    yield Path(" ".join(forms[1::2]), artist.paint("plank.light", "wood", 0.8))
    yield Path(" ".join(grain), artist.paint(line="plank.shade", pens=0.7))
    yield Path(slab(*floor, 0.9), artist.paint(line=edge, pens=1.3))
    yield Path(polylines(nails), artist.paint(line="wood", pens=2.2))


@stored
def flagstones(artist: Artist, pitch: float, variant: int) -> Iterator[Shape]:
    """The floor of one cell."""
    chance = Random(variant)
    flags = [
        _stone(Box(x, y, right - x, below - y).inset(0.3), 2.7, chance)
        for y, below in _divided(0, pitch, pitch / 5, chance)
        for x, right in _divided(0, pitch, pitch / chance.choice((3, 4)), chance)
    ]
    yield Path(slab(0, 0, pitch, pitch), artist.paint("floor.dim"))
    yield from _in_tones(artist, flags, "floor", _FLOOR_JOINTS[artist.theme.ink], chance)


@stored
def tiles(artist: Artist, pitch: float) -> Iterator[Shape]:
    """The floor of one cell of the treasure hall."""
    half = pitch / 8
    diamonds = (
        polygon(((x, y - half), (x + half, y), (x, y + half), (x - half, y)))
        for x, y in product((half, 3 * half, 5 * half, 7 * half), repeat=2)
    )
    yield Path(slab(0, 0, pitch, pitch), artist.paint("floor.soft"))
    yield Path(" ".join(diamonds), artist.paint("floor.dim", _FLOOR_JOINTS[artist.theme.ink], 0.6))


def shadow(artist: Artist, room: Box) -> Path:
    """What the walls at the top and on the left cast into a room."""
    x, y, right, below = room.x - 1, room.y, room.right + 1, room.bottom
    corners = ((x, y), (right, y), (right, y + 1.5), (x + 2, y + 1.5), (x + 2, below), (x, below))
    return Path(polygon(corners), artist.paint("floor.shade"))


def _face(artist: Artist, top: Box) -> Iterator[Shape]:
    course, bricks = top.bottom + _FACE / 2, max(2, round(top.width / 3.4))
    joints = [((top.x, course), (top.right, course))]
    for number in range(1, bricks):
        at = top.x + top.width * number / bricks
        joints.append(((at, course), (at, top.bottom + _FACE * (number % 2))))
    mortar = "wall.pale" if artist.theme.line_art else "ink"
    yield Path(slab(top.x, top.bottom, top.width, _FACE), artist.paint("wall.deep", "ink", 1.4))
    yield Path(polylines(joints), artist.paint(line=mortar, pens=0.6))


def _coping(artist: Artist, tops: list[Box], stones: list[Box], chance: Random) -> Iterator[Shape]:
    yield Path(" ".join(slab(*top) for top in tops), artist.paint("wall.deep", "ink", 1.4))
    forms = [_stone(stone.inset(0.15), 2.25, chance) for stone in stones]
    yield from _in_tones(artist, forms, "wall", _WALL_JOINTS[artist.theme.ink], chance)
    gleams = (
        path("MQ", x + 1.1, y + 2.4, x + 1.1, y + 1.1, x + 3.2, y + 1.1)
        for x, y, width, height in stones
        if min(width, height) > 4
    )
    if data := " ".join(gleams):
        yield Path(data, artist.paint(line="wall.pale", pens=1.1))


def _divided(start: float, end: float, size: float, chance: Random) -> list[tuple[float, float]]:
    """The ends of stones of about this size that fill a length."""
    count = max(1, round((end - start) / size))
    step = (end - start) / count
    joints = (start + step * (number + chance.uniform(-0.2, 0.2)) for number in range(1, count))
    return list(pairwise((start, *joints, end)))


def _stone(block: Box, wear: float, chance: Random) -> str:
    """A block whose corners are each worn differently, by `wear` at most."""
    most = min(wear, block.width / 2, block.height / 2)
    return worn(block, *(most * chance.uniform(0.35, 1) for _ in range(4)))


def _in_tones(
    artist: Artist, stones: list[str], colour: str, joint: str | None, chance: Random
) -> Iterator[Shape]:
    """One path for each tone keeps the file small."""
    heaps: dict[str, list[str]] = {}
    for stone in stones:
        heaps.setdefault(chance.choice(("", "", ".soft", ".soft", ".dim")), []).append(stone)
    for tone, heap in heaps.items():
        yield Path(" ".join(heap), artist.paint(colour + tone, joint, 0.6))
