"""A position: the figures standing on the board, or on a part of it, at any size."""

from collections.abc import Iterable, Iterator, Mapping
from math import ceil
from typing import NamedTuple

from reditum_print.art.artist import STATURE, Artist, artist_for
from reditum_print.art.outlines import Point, inset, middle
from reditum_print.drawing.shapes import POINT, Box, Ellipse, Group, Picture, Shape, Text
from reditum_print.drawing.type import CAP_HEIGHT, SMALLEST, text_width
from reditum_print.edition import Edition
from reditum_print.pieces import labyrinth
from reditum_print.pieces.board import centre_art, centre_name, grounds
from reditum_print.pieces.corners import plain_corner
from reditum_print.pieces.layout import Layout, edition_layout, overlap, span
from referee.rules import Position
from referee.spec import CENTRE, OUTSIDE, SEATS, Board

_SCALE = 0.215
"""Millimetres to a unit of a figure's sketch. It is more than life size, to bear reducing."""
_STRIDE, _SHOULDERS = 88, 90
"""In units: how far apart figures stand side by side, and one behind the other."""
_FOOTHOLD = 3.0
_SURROUND = 16.0
_BACKDROP_PEN = 0.46


class Standing(NamedTuple):
    knights: Mapping[str, str | None]
    """Each seat's place, which may be `outside`; None for a knight who is out."""
    dragons: Mapping[str, str | None]
    wizard: str | None
    treasure: str | None
    """A field, or the seat of its carrier."""


class Figure(NamedTuple):
    kind: str
    seat: str
    """The wizard and the chest go by the colours of the piles."""


class View(NamedTuple):
    """The part of a board that a picture shows, and how much it is reduced."""

    layout: Layout
    box: Box
    scale: float

    def point(self, place: str, seat: str = SEATS[0]) -> Point:
        """The middle of a place in the picture. `seat` says whose outside is meant."""
        return self.shown(middle(_ground(self.layout, seat if place == OUTSIDE else place)))

    def shown(self, point: Point) -> Point:
        return (point[0] - self.box.x) * self.scale, (point[1] - self.box.y) * self.scale


def standing_of(position: Position) -> Standing:
    seats = position.game.seats
    return Standing(
        dict(zip(seats, position.knights, strict=True)),
        dict(zip(seats, position.dragons, strict=True)),
        position.wizard,
        position.treasure if position.carrier is None else seats[position.carrier],
    )


def position_view(
    edition: Edition, width: float, height: float, around: Iterable[str] = ()
) -> View:
    """`around` names the places to crop to, with a seat for the place outside its gate."""
    layout = edition_layout(edition)
    box = Box(0, 0, layout.width, layout.height)
    if boxes := [_ground(layout, place) for place in around]:
        x, y, wide, high = inset(span(*boxes), -_SURROUND)
        x, y, right, below = max(x, 0), max(y, 0), x + wide, y + high
        box = Box(x, y, min(right, box.width) - x, min(below, box.height) - y)
    return View(layout, box, min(width / box.width, height / box.height))


def position_picture(
    edition: Edition, standing: Standing, width: float, height: float, around: Iterable[str] = ()
) -> Picture:
    """As large as fits into `width` x `height`."""
    return view_picture(edition, standing, position_view(edition, width, height, around))


def view_picture(edition: Edition, standing: Standing, view: View) -> Picture:
    layout, box, scale = view
    artist = artist_for(edition)
    names = (*labyrinth.names(artist, edition.spec.board, layout), centre_name(artist, layout))
    figures = tuple(
        shape
        for figure, foot, size in stances(layout, standing)
        if _holds(box, foot)
        for shape in _figure(artist, figure, foot, size, figure.seat == standing.treasure)
    )
    backdrop = tuple(_backdrop(artist, edition.spec.board, view))
    layer = Group(backdrop, -box.x * scale, -box.y * scale, scale, clip=box)
    shapes: tuple[Shape, ...] = (layer, *_reset(names, view), layer._replace(shapes=figures))
    return Picture(box.width * scale, box.height * scale, shapes)


def _backdrop(artist: Artist, board: Board, view: View) -> Iterator[Shape]:
    """Leaving out what the view hides keeps a page of diagrams small."""
    layout, box, _ = view
    faded = Artist(artist.theme._replace(is_faded=True), _BACKDROP_PEN)
    near = span(
        inset(box, -_SURROUND), box._replace(x=box.x - layout.pitch, y=box.y - layout.pitch)
    )
    for shape in grounds(faded, board, layout):
        if not isinstance(shape, Group) or _holds(near, (shape.x, shape.y)):
            yield shape
    if overlap(layout.places[CENTRE].box, box):
        yield from centre_art(faded, layout)
    for seat, corner in layout.corners.items():
        if overlap(corner.box, box):
            yield plain_corner(faded, seat, corner)


def _holds(box: Box, point: Point) -> bool:
    return 0 <= point[0] - box.x <= box.width and 0 <= point[1] - box.y <= box.height


def stances(layout: Layout, standing: Standing) -> list[tuple[Figure, Point, float]]:
    """Every figure with the point between its feet and its scale, from the back to the front."""
    crowds: dict[str, list[Figure]] = {}
    for figure, place in _figures(standing):
        if place:
            crowds.setdefault(figure.seat if place == OUTSIDE else place, []).append(figure)
    found = [stance for place, crowd in crowds.items() for stance in _ranks(layout, place, crowd)]
    return sorted(found, key=lambda stance: stance[1][1])


def _figures(standing: Standing) -> Iterator[tuple[Figure, str | None]]:
    yield from ((Figure("dragon", seat), place) for seat, place in standing.dragons.items())
    yield Figure("wizard", "blue"), standing.wizard
    yield from ((Figure("knight", seat), place) for seat, place in standing.knights.items())
    if standing.treasure not in SEATS:
        yield Figure("chest", "yellow"), standing.treasure


def _ground(layout: Layout, place: str) -> Box:
    if place == CENTRE:
        return layout.hoard
    return (layout.outside[place] if place in SEATS else layout.places[place]).box


def _ranks(
    layout: Layout, place: str, crowd: list[Figure]
) -> Iterator[tuple[Figure, Point, float]]:
    """A crowd shrinks and forms ranks, so that every foot is on its place and every face shows."""
    box = _ground(layout, place)
    floor, (x, y) = inset(box, _FOOTHOLD), middle(box)
    rows = max(range(1, 4), key=lambda rows: _fitting_scale(box, len(crowd), rows) * 0.85**rows)
    scale, columns = _fitting_scale(box, len(crowd), rows), ceil(len(crowd) / rows)
    front = floor.y + floor.height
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


def _fitting_scale(box: Box, count: int, rows: int) -> float:
    """Heads and arms may reach a little over the walls."""
    across = (box.width + 14) / (_STRIDE * ceil(count / rows))
    return min(across, (box.height + 15) / (STATURE["knight"] + _SHOULDERS * (rows - 1)), _SCALE)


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


def _reset(names: Iterable[Text], view: View) -> Iterator[Text]:
    """The names that are wholly in view, set no smaller than can be read."""
    _, box, scale = view
    for name in names:
        size = max(SMALLEST, name.size * scale)
        x, y = view.shown((name.x, name.y))
        half, high = text_width(name.text, size, name.face) / 2, CAP_HEIGHT * size * POINT
        fits = half <= x <= box.width * scale - half and high <= y <= box.height * scale
        if fits and 2 * half < view.layout.pitch * scale:
            yield name._replace(x=x, y=y, size=size)
