"""A position: the figures standing on the board, or on a part of it, at any size."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from math import ceil
from typing import NamedTuple, TypeAlias

from reditum_print.art.artist import STATURE, Artist, artist_for
from reditum_print.art.theme import Theme
from reditum_print.drawing.extents import Cropper
from reditum_print.drawing.shapes import POINT, Box, Ellipse, Picture, Point, Shape
from reditum_print.drawing.type import CAP_HEIGHT, SMALLEST, caption, text_width
from reditum_print.edition import Edition
from reditum_print.pieces.board import centre_art, gold
from reditum_print.pieces.corners import plain_corner
from reditum_print.pieces.figures import CHEST, Figure, cast
from reditum_print.pieces.labyrinth import grounds, roominess
from reditum_print.pieces.layout import Layout, edition_layout
from referee.rules import Position
from referee.spec import CENTRE, OUTSIDE, SEATS

Standing: TypeAlias = Mapping[Figure, str | None]
"""Each figure's place, which may be `outside`, or None. The chest's may be its carrier's seat."""
Stance: TypeAlias = tuple[Figure, Point, float]
"""A figure, the point between its feet, and its scale."""

_SCALE = 0.215
"""Millimetres to a unit of a figure's sketch. It is more than life size, to bear reducing."""
_STRIDE, _SHOULDERS = 88, 90
"""In units: how far apart figures stand side by side, and one behind the other."""
_BACK_TO_FRONT = ("dragon", "wizard", "knight", "chest")
_FOOTHOLD = 3.0
_SURROUND = 16.0
_BACKDROP_PEN = 0.46
_NAME_SIZE = 30.0


class View(NamedTuple):
    """The part of a board that a picture shows, and how much it is reduced."""

    layout: Layout
    box: Box
    scale: float

    def point(self, place: str, seat: str = SEATS[0]) -> Point:
        """The middle of a place in the picture. `seat` says whose outside is meant."""
        return self.shown(self.layout.ground(seat if place == OUTSIDE else place).middle)

    def shown(self, point: Point) -> Point:
        return (point[0] - self.box.x) * self.scale, (point[1] - self.box.y) * self.scale


def standing_of(position: Position) -> Standing:
    seats = position.game.seats
    places = (*position.knights, *position.dragons, position.wizard)
    treasure = position.treasure if position.carrier is None else seats[position.carrier]
    return dict(zip(cast(seats), (*places, treasure), strict=True))


def position_view(
    edition: Edition, width: float, height: float, around: Iterable[str] = ()
) -> View:
    """`around` names the places to crop to, with a seat for the place outside its gate."""
    layout = edition_layout(edition)
    shown = [layout.ground(place) for place in around] or [layout.box]
    near = Box.spanning(*shown).inset(-_SURROUND)
    x, y = max(near.x, 0), max(near.y, 0)
    box = Box(x, y, min(near.right, layout.width) - x, min(near.bottom, layout.height) - y)
    return View(layout, box, min(width / box.width, height / box.height))


def position_picture(edition: Edition, standing: Standing, width: float, height: float) -> Picture:
    """The whole board, as large as fits into `width` x `height`."""
    return view_picture(edition, standing, position_view(edition, width, height))


def view_picture(edition: Edition, standing: Standing, view: View) -> Picture:
    layout, box, scale = view
    artist = artist_for(edition)
    figures: list[Shape] = []
    for figure, foot, size in stances(layout, standing):
        if box.holds(foot):
            figures += _figure(artist, figure, foot, size, figure.seat == standing.get(CHEST))
    backdrop = _backdrop(artist.theme, layout).within(box)
    layer = backdrop.at(*view.shown((0, 0)))._replace(scale=scale)
    shapes = (layer, *_names(artist, view), layer._replace(shapes=tuple(figures)))
    return Picture(box.width * scale, box.height * scale, shapes)


@lru_cache(maxsize=4)
def _backdrop(theme: Theme, layout: Layout) -> Cropper:
    """Leaving out what a view hides keeps a page of diagrams small."""
    faded = Artist(theme._replace(is_faded=True), _BACKDROP_PEN)
    corners = (plain_corner(faded, seat, corner.box) for seat, corner in layout.corners.items())
    return Cropper((*grounds(faded, layout), *centre_art(faded, layout), *corners))


def _names(artist: Artist, view: View) -> Iterator[Shape]:
    """Once each and large, if they are wholly in view, and no smaller than can be read."""
    layout, box, scale = view
    names = []
    for field in sorted(layout.board.fields - {CENTRE}):
        x, y = layout.places[field].middle
        fit = roominess(layout.places[field])
        ground = "paper" if field in layout.board.entrances.values() else "floor"
        colour = artist.theme.lettering(ground)
        names.append(caption(field, (x, y + 8.3 * fit), _NAME_SIZE * fit, colour))
    # That of the centre is on the tablet in front of the gold.
    _, (x, y), fit = gold(layout)
    for name in (*names, caption(CENTRE, (x, y - 32 * fit), 50 * fit / POINT)):
        size = max(SMALLEST, name.size * scale)
        x, y = view.shown((name.x, name.y))
        half, high = text_width(name.text, size, name.face) / 2, CAP_HEIGHT * size * POINT
        fits = half <= x <= box.width * scale - half and high <= y <= box.height * scale
        if fits and 2 * half < layout.pitch * scale:
            yield name._replace(x=x, y=y, size=size)


def stances(layout: Layout, standing: Standing) -> list[Stance]:
    """From the back to the front."""
    crowds: dict[str, list[Figure]] = {}
    for figure in sorted(standing, key=lambda figure: _BACK_TO_FRONT.index(figure.kind)):
        if (place := standing[figure]) and place not in SEATS:
            crowds.setdefault(figure.seat if place == OUTSIDE else place, []).append(figure)
    found = [stance for place, crowd in crowds.items() for stance in _ranks(layout, place, crowd)]
    return sorted(found, key=lambda stance: stance[1][1])


def _ranks(layout: Layout, place: str, crowd: list[Figure]) -> Iterator[Stance]:
    """A crowd shrinks and forms ranks, so that every foot is on its place and every face shows."""
    box = layout.ground(place)
    floor, (x, y) = box.inset(_FOOTHOLD), box.middle

    def fitting_scale(rows: int) -> float:
        """Heads and arms may reach a little over the walls."""
        across = (box.width + 14) / (_STRIDE * ceil(len(crowd) / rows))
        down = (box.height + 15) / (STATURE["knight"] + _SHOULDERS * (rows - 1))
        return min(across, down, _SCALE)

    rows = max(range(1, 4), key=lambda rows: fitting_scale(rows) * 0.85**rows)
    scale, columns = fitting_scale(rows), ceil(len(crowd) / rows)
    front = floor.bottom
    if place in SEATS:
        scale = min(scale, (box.height - 2) / STATURE["knight"])
    elif place == CENTRE and rows == 1:
        front = min(front - 12, y + 8)
    elif "-" not in place and rows == 1:
        front = y + 1
    depth = min(_SHOULDERS * scale, (front - floor.y) / max(rows - 1, 1))
    for row in range(rows):
        rank = crowd[row * columns : (row + 1) * columns]
        stride = min(_STRIDE * scale * 1.1, floor.width / max(len(rank) - 1, 1))
        for number, figure in enumerate(rank):
            foot = (x + (number - (len(rank) - 1) / 2) * stride, front - (rows - 1 - row) * depth)
            yield figure, foot, scale


def _figure(
    artist: Artist, figure: Figure, foot: Point, scale: float, has_treasure: bool
) -> Iterator[Shape]:
    (kind, seat), (x, y) = figure, foot
    yield Ellipse(x, y - scale, 44 * scale, 11 * scale, artist.paint(seat, "ink"))
    parts = [(kind, x, y - STATURE[kind] * scale, scale)]
    if has_treasure and kind == "knight":
        parts.append(("chest", x - 26 * scale, y - 56 * scale, scale * 0.66))
    for name, left, top, size in parts:
        # One pen for every size lets all of a figure's appearances share one stored drawing.
        drawn = artist.draw(name, left, top, _SCALE, seat=seat)
        yield artist.halo(name, drawn, seat)._replace(scale=size)
        yield drawn._replace(scale=size)
