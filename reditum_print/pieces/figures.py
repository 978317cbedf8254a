"""The figures that fold and stand, their flat counters, and a die to fold."""

from collections.abc import Iterator

from reditum_print.art.artist import Artist, artist_for
from reditum_print.art.ornament import fit_name, pips
from reditum_print.art.outlines import inset, oval, polygon, polyline, slab
from reditum_print.art.own_pictures import own_picture
from reditum_print.drawing.shapes import Box, Group, Paint, Path, Picture, Rect, Shape
from reditum_print.drawing.type import fit_text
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
_TAB = 5.0
_FRAMES = {"wizard": "robe", "chest": "gold"}
"""The colours of the figures that belong to no seat."""
# Opposite faces add up to seven.
_NET = {(1, 0): 3, (0, 1): 1, (1, 1): 2, (2, 1): 6, (3, 1): 5, (1, 2): 4}


def _cast() -> Iterator[tuple[str, str, str]]:
    """Each piece's name, its character and its colour. Any seat may be taken, so all are here."""
    for kind in ("knight", "dragon"):
        yield from ((f"{kind}-{seat}", kind, seat) for seat in SEATS)
    yield "wizard", "wizard", "blue"
    yield "chest", "chest", "yellow"


def standing_figures(edition: Edition) -> dict[str, Picture]:
    """A strip folds into a tent on two flaps, glued one over the other.

    The chest has no flaps: it stands on its edges, or rides on the ridge of a knight.
    No figure of a pocket kit has flaps.
    """
    artist = artist_for(edition, FIGURE_PEN)
    strip = _mini_strip if edition.size == "pocket" else _strip
    return {name: strip(edition, artist, kind, colour) for name, kind, colour in _cast()}


def _mini_strip(edition: Edition, artist: Artist, kind: str, colour: str) -> Picture:
    """A counter above a band in its colour, which still shows while a knight carries the chest."""
    width, side = MINI_FIGURE
    face = [_counter(edition, artist, kind, colour, width)]
    if kind == "chest":
        side = width
    else:
        face.append(artist.area(slab(0, width, width, side - width), colour, 0.7))
    front = Group(tuple(face), 0, side)
    fold, cut = Path(polyline(((0, side), (width, side))), FOLD), Box(0, 0, width, 2 * side)
    back = front._replace(x=width, turn=180)
    return Picture(width, 2 * side, (front, back, fold, Rect(cut, CUT)))


def _strip(edition: Edition, artist: Artist, kind: str, colour: str) -> Picture:
    width = BASE[0]
    side, flap = (_CHEST_SIDE, 0.0) if kind == "chest" else (STANDING_HEIGHT, BASE[1])
    ridge = flap + side
    own = portrait(edition, artist, kind, colour, Box(-width / 2, 0, width, side))
    front = own or artist.draw(f"standee.{kind}", 0, 0, width / 108, seat=colour)
    front = front._replace(x=width / 2, y=ridge)
    shapes: list[Shape] = [front, front._replace(turn=180)]
    if flap:
        glue, ink = edition.words.say("piece.glue"), artist.theme.colour("ink")
        sign = f"sign.{colour}" if colour in SEATS else "sparkle"
        shapes.append(artist.draw(sign, width / 2, flap / 2, 0.35, seat=colour, turn=180))
        box = inset(Box(0, ridge + side, *BASE), 1.5)
        shapes += fit_text(glue, box, 7, piece=glue, colour=ink)
    folds = (flap, ridge, ridge + side) if flap else (ridge,)
    shapes.append(Path(" ".join(polyline(((0, y), (width, y))) for y in folds), FOLD))
    shapes.append(Rect(Box(0, 0, width, 2 * ridge), CUT))
    return Picture(width, 2 * ridge, tuple(shapes))


def counters(edition: Edition) -> dict[str, Picture]:
    artist = artist_for(edition, FIGURE_PEN)
    box = Box(0, 0, _COUNTER, _COUNTER)
    return {
        name: Picture(*box[2:], (_counter(edition, artist, kind, colour, _COUNTER), Rect(box, CUT)))
        for name, kind, colour in _cast()
    }


def players_figures(edition: Edition) -> list[Picture]:
    """The standing figures of the seats that play, the wizard and the chest."""
    empty = set(SEATS) - set(default_seats(edition.players))
    figures = standing_figures(edition).items()
    return [figure for name, figure in figures if name.partition("-")[2] not in empty]


def figure_cards(edition: Edition) -> list[Picture]:
    """The pocket kit's figures, six in the place of a card."""
    (width, height), figures = MINI_CARD, players_figures(edition)
    name, ink = edition.words.say("part.tokens"), artist_for(edition).theme.colour("ink")
    heading = Group(fit_name(name, Box(-25, -3, 50, 6), 12, ink), width - 3.5, height / 2, turn=-90)
    cards = []
    for first in range(0, len(figures), 6):
        placed = (
            Group(figure.shapes, at % 3 * MINI_FIGURE[0], at // 3 * height / 2)
            for at, figure in enumerate(figures[first : first + 6])
        )
        cards.append(Picture(width, height, (*placed, heading)))
    return cards


def _counter(edition: Edition, artist: Artist, kind: str, colour: str, size: float) -> Group:
    own = portrait(edition, artist, kind, colour, Box(0, 0, size, size))
    return own or artist.draw(f"counter.{kind}", size / 2, size / 2, size / 102, seat=colour)


def portrait(edition: Edition, artist: Artist, kind: str, seat: str, box: Box) -> Group | None:
    """The spec's own picture, if it has one, framed so that its seat can still be told."""
    rim = box.width / 15
    window = inset(box, rim)
    picture = own_picture(edition, kind if kind in _FRAMES else f"{kind}-{seat}", window)
    if picture is None:
        return None
    # Knights and dragons may both be people, so a dragon's window has square corners.
    outline = slab(*window, window.width / 2.5 if kind == "knight" else 0)
    shapes: list[Shape] = [
        artist.area(slab(*box), _FRAMES.get(kind, seat)),
        Group((picture,), clip=outline),
        Path(outline, artist.paint(line="ink")),
    ]
    if kind not in _FRAMES:
        right, bottom = box.x + box.width - 3 * rim, box.y + box.height - 3 * rim
        shapes.append(artist.draw("counter.badge", right, bottom, rim / 6, seat=seat))
    return Group(tuple(shapes))


def folding_die(edition: Edition) -> Picture:
    artist = artist_for(edition, FIGURE_PEN)
    shapes: list[Shape] = []
    for (column, row), number in _NET.items():
        x, y = (column + 0.5) * DIE, (row + 0.5) * DIE
        shapes.append(Path(oval(x, y, DIE * 0.46), artist.paint("glow", "gold.shade", 1.4)))
        shapes.append(Group((pips(artist, number, DIE * 0.8),), x, y))
    outline, folds = _net()
    shapes += (Path(folds, FOLD), Path(outline, CUT))
    return Picture(4 * DIE + _TAB, 3 * DIE, tuple(shapes))


def _net() -> tuple[str, str]:
    """The cut and the folds of a cross, with a tab above and below each of its arms."""
    size, tab = DIE, _TAB
    top: list[tuple[float, float]] = []
    for column in range(4):
        left, right = column * size, (column + 1) * size
        slant, y = (0, 0) if (column, 0) in _NET else (tab, size - tab)
        top += ((left, size), (left + slant, y), (right - slant, y), (right, size))
    end = ((4 * size + tab, size + tab), (4 * size + tab, 2 * size - tab))
    bottom = ((x, 3 * size - y) for x, y in reversed(top))
    folds = [((0, y), (4 * size, y)) for y in (size, 2 * size)]
    uprights = [((size * column, size), (size * column, 2 * size)) for column in range(1, 5)]
    return polygon((*top, *end, *bottom)), " ".join(map(polyline, (*folds, *uprights)))
