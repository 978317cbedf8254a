"""The pictures that these screens load. Each is drawn when a browser first asks for it."""

from collections.abc import Callable, Iterator

from reditum_print.art import stonework
from reditum_print.art.artist import Artist
from reditum_print.art.theme import Theme
from reditum_print.drawing.shapes import Picture, Shape
from reditum_print.writers.svg import svg_bytes
from reditum_web.art import Asset, Recent
from reditum_web.workshop.drafts import digest
from referee.spec import SEATS
from referee.spec.deck import PILES

PITCH = 48
"""A cell's size in the drawing, in the kit's millimetres."""

_DOOR = 34
"""Wider than in print, so that a doorway cannot be taken for a wall on a small screen."""
_PEN = 0.55
OFFERED = Recent[Callable[[], Asset]](200)
"""How to make each asset, by its address."""


def offer(facts: object, make: Callable[[], Asset]) -> str:
    """The address of an asset. `facts` must hold all that it depends on."""
    name = f"workshop/{digest(facts)}"
    OFFERED.put(name, make)
    return name


def offer_picture(
    facts: object, picture: Picture | Callable[[], Picture], ground: str | None = None
) -> str:
    def make() -> Asset:
        drawn = picture() if callable(picture) else picture
        return Asset(svg_bytes(drawn, ground=ground), "image/svg+xml")

    return offer(facts, make)


def sprite(name: str, theme: Theme) -> str:
    """The address of a part of the labyrinth, in the middle of a square as large as a cell."""
    size = 2 * PITCH if name == "floor" else PITCH
    return offer_picture((name, theme), lambda: Picture(size, size, tuple(_shapes(name, theme))))


def _shapes(name: str, theme: Theme) -> Iterator[Shape]:
    artist, half = Artist(theme, _PEN), PITCH / 2
    kind, _, way = name.partition("-")
    if kind == "floor":
        for variant in range(4):
            floor = stonework.flagstones(artist, PITCH, variant)
            yield floor._replace(x=variant % 2 * PITCH, y=variant // 2 * PITCH)
    elif kind == "centre":
        yield stonework.tiles(artist, PITCH)
    elif kind == "pier":
        yield stonework.pier(artist, 0)._replace(x=half, y=half)
    elif kind == "wall":
        wall = stonework.wall(artist, PITCH, way == "upright", 0, 0)
        yield wall._replace(x=half) if way == "upright" else wall._replace(y=half)
    elif kind == "door":
        boards = stonework.boards(artist, 11, _DOOR)
        yield boards._replace(x=half, y=half, turn=0 if way == "upright" else 90)
    elif kind in PILES:
        yield artist.draw(f"dot.{kind}", half, half, 0.72, seat=kind)
    elif kind in SEATS:
        yield artist.draw("arms", half, half, PITCH / 52, seat=kind)
    else:
        yield artist.draw(kind, half, PITCH * 0.08, PITCH / 110)
