"""The set-up picture: the opening position, with its figures drawn larger than life."""

from collections.abc import Iterator

from reditum_print.art.outlines import Point, inset, middle
from reditum_print.drawing.shapes import Box, Group, Picture, Rect
from reditum_print.pieces.position import View, position_view, view_picture
from reditum_print.rulebook.blocks import placed, row
from reditum_print.rulebook.compositor import Compositor
from reditum_print.rulebook.diagrams import NOBODY, callout, framed, kept_in
from referee.rules import Position
from referee.spec import CENTRE

_FIGURE = 9.0
_OVERHANG = 4.0
"""How far the knights, who stand outside, may reach past the board."""


def set_up_diagram(book: Compositor, start: Position, width: float) -> tuple[Picture, list[str]]:
    """The picture, and what each of its numbered callouts points at."""
    size = width - 2 * _OVERHANG
    view = position_view(book.edition, size, size)
    board = framed(view_picture(book.edition, NOBODY, view), ())
    room = inset(Box(0, 0, board.width, board.height), -_OVERHANG)
    crowds = {
        place: _on_plate(book, figures, point, room)
        for place, (point, figures) in _crowds(book, start, view).items()
    }
    seat, piles = start.game.seats[0], view.layout.piles
    spots = {"knight": _left_of(crowds[seat]), "centre": _left_of(crowds[CENTRE])}
    if piles:
        pile = next(iter(piles.values()))
        spots["piles"] = view.shown((pile.x, pile.y + pile.height))
    corner = view.layout.corners[seat].box
    spots["corner"] = view.shown((corner.x + corner.width * 0.15, corner.y + corner.height * 0.15))
    shapes = (*board.shapes, *crowds.values(), *_callouts(list(spots.values()), room))
    whole = Group(shapes, _OVERHANG, _OVERHANG)
    return Picture(room.width, room.height, (whole,)), list(spots)


def _crowds(book: Compositor, start: Position, view: View) -> dict[str, tuple[Point, Picture]]:
    """By field, or by seat for the place outside its gate."""
    seats = start.game.seats
    figures = [
        *(("knight", seat, place) for seat, place in zip(seats, start.knights, strict=True)),
        *(("dragon", seat, place) for seat, place in zip(seats, start.dragons, strict=True)),
        ("wizard", seats[0], start.wizard),
        ("chest", seats[0], start.treasure),
    ]
    crowds: dict[str, tuple[Point, list[Picture]]] = {}
    for kind, seat, place in figures:
        assert place is not None
        name = place if place in start.game.board.steps else seat
        figure = book.character(kind, _FIGURE, seat)
        crowds.setdefault(name, (view.point(place, seat), []))[1].append(figure)
    return {name: (point, row(crowd, -1.5, 1)) for name, (point, crowd) in crowds.items()}


def _on_plate(book: Compositor, figures: Picture, point: Point, room: Box) -> Group:
    """A white ground lifts the figures off the board."""
    plate = inset(Box(0, 0, figures.width, figures.height), -0.7)
    free = inset(room, 1)
    free = free._replace(width=free.width - figures.width, height=free.height - figures.height)
    x, y = middle(plate)
    ground = Rect(plate, book.artist.paint("snow", "ink", 0.8), 1.8)
    return Group((ground, *figures.shapes), *kept_in((point[0] - x, point[1] - y), free))


def _left_of(crowd: Group) -> Point:
    return crowd.x - 2.2, crowd.y + 1.5


def _callouts(spots: list[Point], room: Box) -> Iterator[Group]:
    for number, spot in enumerate(spots, 1):
        disc = callout(number)
        x, y = kept_in(spot, inset(room, disc.width / 2 + 0.3))
        yield placed(disc, x - disc.width / 2, y - disc.height / 2)
