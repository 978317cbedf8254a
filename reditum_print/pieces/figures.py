"""The figures that fold and stand, and their flat counters."""

from typing import NamedTuple

from reditum_print.art.artist import Artist, artist_for
from reditum_print.art.own_pictures import own_picture
from reditum_print.drawing.outlines import polylines, slab
from reditum_print.drawing.shapes import Box, Group, Paint, Path, Picture, Rect, Shape
from reditum_print.drawing.type import fit_name, fit_text
from reditum_print.edition import Edition
from reditum_print.pieces.layout import BASE, MINI_CARD
from referee.spec import SEATS
from referee.spec.board import default_seats

CUT = Paint(stroke="#000000", width=0.2)
FOLD = Paint(stroke="#000000", width=0.3, dash=(0.01, 0.9))
FIGURE_PEN = 0.22
STANDING_HEIGHT = 33.0
DIE = 18.0
MINI_FIGURE = (11.2, MINI_CARD[1] / 4)
"""Of one side. It is as wide as a base is on the most reduced board."""

_CHEST_SIDE = 15.0
_COUNTER = 17.0
_FRAMES = {"wizard": "robe", "chest": "gold"}
"""The colours of the figures that belong to no seat."""


class Figure(NamedTuple):
    kind: str
    seat: str
    """The wizard and the chest go by the colours of the piles."""

    @property
    def name(self) -> str:
        return self.kind if self.kind in _FRAMES else f"{self.kind}-{self.seat}"


WIZARD, CHEST = Figure("wizard", "blue"), Figure("chest", "yellow")


def cast(seats: tuple[str, ...] = SEATS) -> list[Figure]:
    """The knights of these seats, their dragons, the wizard and the chest."""
    seated = (Figure(kind, seat) for kind in ("knight", "dragon") for seat in seats)
    return [*seated, WIZARD, CHEST]


def standing_figures(edition: Edition, seats: tuple[str, ...] = SEATS) -> dict[str, Picture]:
    """Any seat may be taken, so a kit has the figures of all."""
    return {figure.name: _strip(edition, figure) for figure in cast(seats)}


def players_figures(edition: Edition) -> list[Picture]:
    return list(standing_figures(edition, default_seats(edition.players)).values())


def _strip(edition: Edition, figure: Figure) -> Picture:
    """A strip folds into a tent on two flaps, glued one over the other.

    The chest has no flaps: it stands on its edges, or rides on the ridge of a knight.
    No figure of a pocket kit has flaps: it is a counter above a band in its colour, which still
    shows while a knight carries the chest.
    """
    kind, seat = figure
    artist = artist_for(edition, FIGURE_PEN)
    if edition.size == "pocket":
        width = side = MINI_FIGURE[0]
        flap = 0.0
        face = [_counter(edition, figure, width).at(-width / 2, 0)]
        if figure != CHEST:
            side = MINI_FIGURE[1]
            face.append(artist.area(slab(-width / 2, width, width, side - width), seat, 0.7))
    else:
        width = BASE[0]
        side, flap = (_CHEST_SIDE, 0.0) if figure == CHEST else (STANDING_HEIGHT, BASE[1])
        own = portrait(edition, artist, figure, Box(-width / 2, 0, width, side))
        face = [own or artist.draw(f"standee.{kind}", 0, 0, width / 108, seat=seat)]
    ridge = flap + side
    shapes: list[Shape] = [Group(tuple(face), width / 2, ridge, turn=turn) for turn in (0, 180)]
    if flap:
        sign = f"sign.{seat}" if seat in SEATS else "sparkle"
        shapes.append(artist.draw(sign, width / 2, flap / 2, 0.35, seat=seat, turn=180))
        shapes += fit_text(edition.say("piece.glue"), Box(0, ridge + side, *BASE).inset(1.5), 7)
    folds = (flap, ridge, ridge + side) if flap else (ridge,)
    shapes.append(Path(polylines(((0, y), (width, y)) for y in folds), FOLD))
    return Picture(width, 2 * ridge, (*shapes, Rect(Box(0, 0, width, 2 * ridge), CUT)))


def counters(edition: Edition) -> dict[str, Picture]:
    cut = Rect(Box(0, 0, _COUNTER, _COUNTER), CUT)
    return {
        figure.name: Picture(_COUNTER, _COUNTER, (_counter(edition, figure, _COUNTER), cut))
        for figure in cast()
    }


def _counter(edition: Edition, figure: Figure, size: float) -> Group:
    artist, box = artist_for(edition, FIGURE_PEN), Box(0, 0, size, size)
    drawn = artist.draw(f"counter.{figure.kind}", *box.middle, size / 102, seat=figure.seat)
    return portrait(edition, artist, figure, box) or Group((drawn,))


def figure_cards(edition: Edition) -> list[Picture]:
    """The pocket kit's figures, six in the place of a card."""
    (width, height), figures = MINI_CARD, players_figures(edition)
    name = fit_name(edition.say("part.tokens"), Box(-25, -3, 50, 6), 12)
    heading = Group(name, width - 3.5, height / 2, turn=-90)
    cards = []
    for first in range(0, len(figures), 6):
        placed = (
            figure.at(at % 3 * MINI_FIGURE[0], at // 3 * height / 2)
            for at, figure in enumerate(figures[first : first + 6])
        )
        cards.append(Picture(width, height, (*placed, heading)))
    return cards


def portrait(edition: Edition, artist: Artist, figure: Figure, box: Box) -> Group | None:
    """The spec's own picture, if it has one, framed so that its seat can still be told."""
    (kind, seat), rim = figure, box.width / 15
    window = box.inset(rim)
    if not (picture := own_picture(edition, figure.name, window)):
        return None
    # Knights and dragons may both be people, so a dragon's window has square corners.
    outline = slab(*window, window.width / 2.5 if kind == "knight" else 0)
    shapes = [artist.area(slab(*box), _FRAMES.get(kind, seat)), artist.framed([picture], outline)]
    if kind not in _FRAMES:
        corner = box.inset(3 * rim)
        shapes.append(artist.draw("counter.badge", corner.right, corner.bottom, rim / 6, seat=seat))
    return Group(tuple(shapes))
