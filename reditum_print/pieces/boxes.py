"""What keeps a kit: a tuck box for the cards, a tray for the figures, a sleeve for the board.

Each is a net of flat panels that hang on one another by folds.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Literal, NamedTuple, Self, TypeAlias

from reditum_print.art.artist import Artist, artist_for
from reditum_print.art.ornament import caption, fit_name, name_height, plaque
from reditum_print.art.outlines import Point, around, inset, middle, polygon, polyline
from reditum_print.drawing.shapes import Box, Group, Path, Picture, Rect, Shape, Text
from reditum_print.drawing.type import SMALLEST, fit_text
from reditum_print.edition import Edition, game_title
from reditum_print.pieces.figures import CUT, FOLD
from reditum_print.pieces.layout import span
from reditum_print.pieces.vignettes import cover_picture
from referee.spec import SEATS
from referee.spec.deck import PILES

Side: TypeAlias = Literal["left", "right", "top", "bottom"]
Edge: TypeAlias = tuple[Point, Point]

TONGUE = 14.0
GLUE_FLAP = 10.0
_PEN = 0.24
_FOLD = FOLD._replace(width=0.45, dash=(0.01, 1.2))
"""Strong enough to show on the trim."""
_TRIM = "ruby"
"""The colour of every panel that shows but has no picture."""


class Panel(NamedTuple):
    corners: tuple[Point, ...]
    """The first two are the ends of the fold by which it hangs on its parent."""
    parent: str | None = None
    is_glued: bool = False

    @property
    def box(self) -> Box:
        return span(*(Box(x, y, 0, 0) for x, y in self.corners))

    @property
    def edges(self) -> list[Edge]:
        return list(pairwise((*self.corners, self.corners[0])))


class Net:
    def __init__(self, name: str, width: float, height: float) -> None:
        self.panels = {name: Panel(((0, 0), (width, 0), (width, height), (0, height)))}

    def add(
        self, name: str, parent: str, side: Side, depth: float, taper: float = 0, glue: bool = False
    ) -> Self:
        """A panel along one whole side of another. A flap narrows by `taper` at each end."""
        x, y, width, height = self.panels[parent].box
        start, end, (out_x, out_y) = {
            "left": ((x, y), (x, y + height), (-1, 0)),
            "right": ((x + width, y), (x + width, y + height), (1, 0)),
            "top": ((x, y), (x + width, y), (0, -1)),
            "bottom": ((x, y + height), (x + width, y + height), (0, 1)),
        }[side]
        far = (
            (x + out_x * depth + abs(out_y) * inward, y + out_y * depth + abs(out_x) * inward)
            for (x, y), inward in ((end, -taper), (start, taper))
        )
        corners = tuple((round(x, 3), round(y, 3)) for x, y in (start, end, *far))
        self.panels[name] = Panel(corners, parent, glue)
        return self

    @property
    def box(self) -> Box:
        return span(*(panel.box for panel in self.panels.values()))

    def folds(self) -> list[Edge]:
        return [panel.edges[0] for panel in self.panels.values() if panel.parent]

    def cuts(self) -> Iterator[Edge]:
        folds = set(map(_ends, self.folds()))
        for panel in self.panels.values():
            yield from (edge for edge in panel.edges if _ends(edge) not in folds)


def _ends(edge: Edge) -> frozenset[Point]:
    return frozenset((round(x, 3), round(y, 3)) for x, y in edge)


def tuck_box_net(width: float, height: float, depth: float) -> Net:
    """One seam is glued; the lid and the floor tuck in behind the front."""
    net = Net("back", width, height)
    net.add("right", "back", "left", depth).add("left", "back", "right", depth)
    net.add("front", "right", "left", width)
    net.add("seam", "front", "left", min(GLUE_FLAP, depth - 1), 3, glue=True)
    ends: tuple[Side, ...] = ("top", "bottom")
    for end in ends:
        net.add(end, "back", end, depth).add(f"{end} tongue", end, end, TONGUE, 3)
        for side in ("left", "right"):
            net.add(f"{end} {side} flap", side, end, TONGUE, 1.5)
    return net


def tray_net(width: float, height: float, depth: float) -> Net:
    """Open on one side, with a glued flap in each corner."""
    net = Net("base", width, height)
    sides: tuple[Side, ...] = ("left", "right", "top", "bottom")
    for side in sides:
        net.add(side, "base", side, depth)
    for wall in sides[2:]:
        for end in sides[:2]:
            net.add(f"{wall} {end} flap", wall, end, GLUE_FLAP, 2, glue=True)
    return net


def sleeve_half_net(width: float, height: float, depth: float) -> Net:
    """Two of them make a band, each with its flap glued behind the other's face."""
    net = Net("face", width, height).add("spine", "face", "right", depth)
    return net.add("seam", "spine", "right", GLUE_FLAP, 3, glue=True)


def tuck_box(edition: Edition, net: Net) -> Picture:
    artist, title = artist_for(edition, _PEN), game_title(edition)
    boxes = {name: panel.box for name, panel in net.panels.items()}
    contents = edition.words.say("part.cards")
    art = (
        *_cover(edition, artist, boxes["front"]),
        *_card_box_back(edition, artist, boxes["back"]),
        _spine(artist, boxes["left"], title, 90),
        _spine(artist, boxes["right"], title, -90),
        _spine(artist, boxes["top"], contents, 180),
        _spine(artist, boxes["bottom"], contents, 0),
    )
    return _printed(edition, net, art)


def tray(edition: Edition, net: Net, is_lid: bool) -> Picture:
    """The lid's walls hang down from its picture, and the tray's stand up from its base."""
    artist, base = artist_for(edition, _PEN), net.panels["base"].box
    text = edition.words.say("part.tokens") if is_lid else game_title(edition)
    turns = {"bottom": 0, "left": 90, "top": 180, "right": 270}
    walls = (
        _spine(artist, net.panels[wall].box, text, turn + 180 * (not is_lid))
        for wall, turn in turns.items()
    )
    face = _cover(edition, artist, base) if is_lid else _coats_of_arms(artist, base)
    return _printed(edition, net, (*face, *walls))


def sleeve_half(edition: Edition, net: Net, is_front: bool) -> Picture:
    artist, face = artist_for(edition, _PEN), net.panels["face"].box
    art = _cover(edition, artist, face) if is_front else _sleeve_back(edition, artist, face)
    spine = _spine(artist, net.panels["spine"].box, game_title(edition), 90)
    return _printed(edition, net, (*art, spine))


def board_label(edition: Edition, width: float, height: float) -> Picture:
    net = Net("face", width, height)
    return _printed(edition, net, _cover(edition, artist_for(edition, _PEN), net.box))


def _printed(edition: Edition, net: Net, art: Iterable[Shape]) -> Picture:
    """The art, with the net's lines and a word on each flap to be glued."""
    artist, glue = artist_for(edition, _PEN), edition.words.say("piece.glue")
    shapes = list(art)
    for panel in net.panels.values():
        if panel.is_glued:
            word = caption(glue, (0, 0), SMALLEST, face="text")
            shapes.append(Path(polygon(panel.corners), artist.paint("bone")))
            shapes.append(Group((word,), *middle(panel.box), turn=-90))
    shapes.append(Path(" ".join(map(polyline, net.folds())), _FOLD))
    shapes.append(Path(" ".join(map(polyline, net.cuts())), CUT))
    x, y, width, height = net.box
    return Picture(width, height, (Group(tuple(shapes), -x, -y),))


def _cover(edition: Edition, artist: Artist, box: Box) -> Iterator[Shape]:
    x, y, width, height = inset(box, 2)
    yield Rect(box, artist.paint(_TRIM))
    yield Group(cover_picture(edition, width, height).shapes, x, y)


def _card_box_back(edition: Edition, artist: Artist, box: Box) -> Iterator[Shape]:
    x, y, width, height = box
    yield Rect(box, artist.paint(_TRIM))
    yield plaque(artist, inset(box, 2))
    for at, pile in enumerate(PILES):
        centre = (x + width * (0.37 + 0.26 * at), y + height * (0.23 + 0.19 * at))
        yield artist.draw("medallion", *centre, width / 400, seat=pile)
    yield from _tagline(edition, artist, Box(x + 4, y + height * 0.57, width - 8, height * 0.36))


def _sleeve_back(edition: Edition, artist: Artist, box: Box) -> Iterator[Shape]:
    x, y, width, height = inset(box, 6)
    yield from _coats_of_arms(artist, box, 0.3)
    yield from _tagline(
        edition, artist, around((x + width / 2, y + height * 0.65), min(width, 110), height * 0.3)
    )
    name = edition.words.say("first.plan", name=edition.spec.name)
    yield from fit_name(name, Box(x, y + height * 0.82, width, 9), 10, artist.theme.colour("ink"))


def _coats_of_arms(artist: Artist, box: Box, level: float = 0.5) -> Iterator[Shape]:
    step = box.width / (len(SEATS) + 1)
    scale = min(step / 46, box.height / 150)
    yield Rect(box, artist.paint(_TRIM))
    yield plaque(artist, inset(box, 2))
    for at, seat in enumerate(SEATS, 1):
        yield artist.draw("arms", box.x + at * step, box.y + box.height * level, scale, seat=seat)


def _tagline(edition: Edition, artist: Artist, box: Box) -> tuple[Text, ...]:
    text, ink = edition.words.say("first.tagline"), artist.theme.colour("ink")
    return fit_text(text, box, 11, piece=text, face="title", colour=ink, leading=1.1)


def _spine(artist: Artist, box: Box, text: str, turn: float) -> Group:
    """A narrow panel, with its text along it if there is room for all of it."""
    length, depth = (box.height, box.width) if turn % 180 else (box.width, box.height)
    shapes: list[Shape] = [Rect(around((0, 0), length, depth), artist.paint(_TRIM))]
    room = around((0, 0), length - 6, min(depth - 2, 7))
    if name_height(text, room.width) <= room.height:
        shapes += fit_name(text, room, 18, artist.theme.lettering(_TRIM))
    return Group(tuple(shapes), *middle(box), turn=turn)
