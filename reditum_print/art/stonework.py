"""Walls, doorways and floors, as pieces that repeat all over a board.

The labyrinth is seen from above and a little from the front, so each wall shows its top and, below
it, its face. Each piece has its origin on the grid point at its top left.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from random import Random

from reditum_print.art.artist import Artist, label
from reditum_print.art.outlines import inset, path, polygon, polyline, slab, worn
from reditum_print.drawing.shapes import Box, Group, Path, Shape

HALF_WALL = 7.0
"""How far a wall reaches from its grid line."""
VARIANTS = 4

_SIDE = 6.0
_FACE = 4.5
_BRINK = HALF_WALL - _FACE
_STONE_TONES = ("wall", "wall.soft", "wall.dim")
_FLAG_TONES = ("floor", "floor.soft", "floor.dim")


@lru_cache(maxsize=64)
def pier(artist: Artist, variant: int) -> Group:
    """The block where walls meet."""
    top = Box(-_SIDE, -HALF_WALL, 2 * _SIDE, HALF_WALL + _BRINK)
    shapes = (*_face(artist, top), *_coping(artist, [top], Random(variant), courses=1))
    return Group(shapes, name=label("pier", artist, variant))


@lru_cache(maxsize=64)
def wall(artist: Artist, pitch: float, upright: bool, gap: float, variant: int) -> Group:
    """From one pier to the next, with a doorway `gap` wide in its middle unless that is 0."""
    jamb = (pitch - gap) / 2
    if upright:
        spans = [(_BRINK, jamb - _FACE), (pitch - jamb, pitch - HALF_WALL)]
        spans = spans if gap else [(_BRINK, pitch - HALF_WALL)]
        tops = [Box(-_SIDE, start, 2 * _SIDE, end - start) for start, end in spans]
        faced = tops[:1] if gap else []
    else:
        spans = [(_SIDE, jamb), (pitch - jamb, pitch - _SIDE)] if gap else [(_SIDE, pitch - _SIDE)]
        tops = [Box(start, -HALF_WALL, end - start, HALF_WALL + _BRINK) for start, end in spans]
        faced = tops
    faces = [shape for top in faced for shape in _face(artist, top)]
    shapes = (*faces, *_coping(artist, tops, Random(variant), upright))
    return Group(shapes, name=label("wall", artist, pitch, upright, gap, variant))


@lru_cache(maxsize=64)
def boards(artist: Artist, length: float, width: float) -> Group:
    """The planks in a doorway, round their origin, for walking along x."""
    left, top = -length / 2, -width / 2
    seams = [top + width * number / 5 for number in range(6)]
    planks = [slab(left, y, length, below - y, 0.9) for y, below in pairwise(seams)]
    middles = [(y + below) / 2 for y, below in pairwise(seams)]
    nails = (path("ML", x, y, x + 0.01, y) for y in middles for x in (left + 1.7, -left - 1.7))
    grain = (
        path("MQ", x, y, x + 3, y - 0.9, x + 6, y + 0.2)
        for x, y in zip((-5, -1, -4, 0, -3), middles, strict=True)
    )
    edge = "ink" if artist.theme.low_ink else "wood.deep"
    shapes = (
        Path(" ".join(planks[::2]), artist.paint("plank", "wood", 0.8)),
        Path(" ".join(planks[1::2]), artist.paint("plank.light", "wood", 0.8)),
        Path(" ".join(grain), artist.paint(line="plank.shade", pens=0.7)),
        Path(slab(left, top, length, width, 0.9), artist.paint(line=edge, pens=1.3)),
        Path(" ".join(nails), artist.paint(line="wood", pens=2.2)),
    )
    return Group(shapes, name=label("boards", artist, length, width))


@lru_cache(maxsize=64)
def flagstones(artist: Artist, pitch: float, variant: int) -> Group:
    """The floor of one cell."""
    chance = Random(variant)
    rows = _joints(0, pitch, pitch / 5, chance)
    flags = [
        _stone(Box(x, y, right - x, below - y), chance, 0.3, 1.8)
        for y, below in pairwise(rows)
        for x, right in pairwise(_joints(0, pitch, pitch / chance.choice((3, 4)), chance))
    ]
    ground = Path(slab(0, 0, pitch, pitch), artist.paint("floor.dim"))
    shapes = (ground, *_in_tones(artist, flags, _FLAG_TONES, _floor_joint(artist), 0.6, chance))
    return Group(shapes, name=label("flagstones", artist, pitch, variant))


@lru_cache(maxsize=64)
def tiles(artist: Artist, pitch: float) -> Group:
    """The floor of one cell of the treasure hall."""
    half = pitch / 8
    middles = [half * number for number in range(1, 8, 2)]
    diamonds = (
        polygon(((x, y - half), (x + half, y), (x, y + half), (x - half, y)))
        for x in middles
        for y in middles
    )
    shapes = (
        Path(slab(0, 0, pitch, pitch), artist.paint("floor.soft")),
        Path(" ".join(diamonds), artist.paint("floor.dim", _floor_joint(artist), 0.6)),
    )
    return Group(shapes, name=label("tiles", artist, pitch))


def _floor_joint(artist: Artist) -> str | None:
    """In line art a field is bare, so that it stands out from the planks of a passage."""
    return None if artist.theme.line_art else "floor.shade"


def shadow(artist: Artist, room: Box) -> Path:
    """What the walls at the top and on the left cast into a room."""
    x, y, right, below = room.x - 1, room.y, room.x + room.width + 1, room.y + room.height
    corners = ((x, y), (right, y), (right, y + 1.5), (x + 2, y + 1.5), (x + 2, below), (x, below))
    return Path(polygon(corners), artist.paint("floor.shade"))


def _face(artist: Artist, top: Box) -> Iterable[Shape]:
    x, y, right = top.x, top.y + top.height, top.x + top.width
    course = y + _FACE / 2
    bricks = max(2, round(top.width / 3.4))
    joints = [polyline(((x, course), (right, course)))]
    for number in range(1, bricks):
        at = x + top.width * number / bricks
        joints.append(polyline(((at, course), (at, y + _FACE * (number % 2)))))
    yield Path(slab(x, y, top.width, _FACE), artist.paint("wall.deep", "ink", 1.4))
    yield Path(
        " ".join(joints),
        artist.paint(line="wall.pale" if artist.theme.line_art else "ink", pens=0.6),
    )


def _coping(
    artist: Artist, tops: list[Box], chance: Random, upright: bool = False, courses: int = 2
) -> Iterable[Shape]:
    stones = []
    for top in tops:
        x, y, length, depth = (top.y, top.x, top.height, top.width) if upright else top
        for course in range(courses):
            side = y + depth * course / courses
            size = length if courses == 1 else chance.uniform(7, 11)
            for start, end in pairwise(_joints(x, x + length, size, chance)):
                along = Box(start, side, end - start, depth / courses)
                across = Box(along.y, along.x, along.height, along.width)
                stones.append(across if upright else along)
    yield Path(" ".join(slab(*top) for top in tops), artist.paint("wall.deep", "ink", 1.4))
    joint = {"full": "dark", "low": "wall.deep", "lines": "wall.pale"}[artist.theme.ink]
    outlines = [_stone(stone, chance, 0.15, 1.5) for stone in stones]
    yield from _in_tones(artist, outlines, _STONE_TONES, joint, 0.6, chance)
    gleams = (
        path("MQ", x + 1.1, y + 2.4, x + 1.1, y + 1.1, x + 3.2, y + 1.1)
        for x, y, width, height in stones
        if min(width, height) > 4
    )
    if data := " ".join(gleams):
        yield Path(data, artist.paint(line="wall.pale", pens=1.1))


def _joints(start: float, end: float, size: float, chance: Random) -> list[float]:
    count = max(1, round((end - start) / size))
    step = (end - start) / count
    inner = (start + step * (number + chance.uniform(-0.2, 0.2)) for number in range(1, count))
    return [start, *inner, end]


def _stone(box: Box, chance: Random, joint: float, wear: float) -> str:
    """A block whose corners are each worn differently."""
    block = inset(box, joint)
    most = min(wear * 1.5, block.width / 2, block.height / 2)
    return worn(block, *(most * chance.uniform(0.35, 1) for _ in range(4)))


def _in_tones(
    artist: Artist,
    stones: list[str],
    tones: tuple[str, ...],
    line: str | None,
    pens: float,
    chance: Random,
) -> Iterable[Shape]:
    """One path for each tone keeps the file small."""
    heaps: dict[str, list[str]] = {}
    for stone in stones:
        heaps.setdefault(tones[chance.choice((0, 0, 1, 1, 2))], []).append(stone)
    for tone, heap in heaps.items():
        yield Path(" ".join(heap), artist.paint(tone, line, pens))
