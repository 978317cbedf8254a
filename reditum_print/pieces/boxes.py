"""What is folded from a net: a tuck box, a tray, a sleeve for the board, and a die.

A net is made of flat panels that hang on one another by folds.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from typing import NamedTuple, Self, TypeAlias

from reditum_print.art.artist import artist_for
from reditum_print.drawing.outlines import oval, polygon, polylines
from reditum_print.drawing.shapes import Box, Group, Paint, Path, Picture, Point, Rect, Shape
from reditum_print.drawing.type import SMALLEST, caption, fit_name, fit_text, name_height
from reditum_print.edition import Edition
from reditum_print.pieces.figures import CUT, DIE, FIGURE_PEN, FOLD
from reditum_print.pieces.layout import FACING
from reditum_print.pieces.vignettes import cover_picture
from referee.spec import SEATS
from referee.spec.board import OUTWARD
from referee.spec.deck import PILES

Edge: TypeAlias = tuple[Point, Point]

_TONGUE = 14.0
_GLUE_FLAP = 10.0
_DIE_TAB = 5.0
_PEN = 0.24
_STRONG_FOLD = FOLD._replace(width=0.45, dash=(0.01, 1.2))
"""It shows on the trim."""
_TRIM = "ruby"
"""The colour of every panel that shows but has no picture."""
_ENDS, _SIDES = ("top", "bottom"), ("left", "right")
_CORNERS = {"left": (0, 3), "right": (1, 2), "top": (0, 1), "bottom": (3, 2)}
"""Those of a box that each of its sides joins."""


class Panel(NamedTuple):
    corners: tuple[Point, ...]
    """The first two are the ends of the fold by which it hangs on its parent."""
    parent: str | None = None
    is_glued: bool = False

    @property
    def box(self) -> Box:
        return Box.holding(self.corners)


class Net:
    def __init__(self, name: str, width: float, height: float) -> None:
        self.panels = {name: Panel(Box(0, 0, width, height).corners)}

    def add(
        self, name: str, parent: str, side: str, depth: float, taper: float = 0, glue: bool = False
    ) -> Self:
        """A panel along one whole side of another. A flap narrows by `taper` at each end."""
        start, end = (self.panels[parent].box.corners[at] for at in _CORNERS[side])
        out_x, out_y = OUTWARD[side]
        far = (
            (x + out_x * depth + abs(out_y) * inward, y + out_y * depth + abs(out_x) * inward)
            for (x, y), inward in ((end, -taper), (start, taper))
        )
        self.panels[name] = Panel(_rounded((start, end, *far)), parent, glue)
        return self

    def folds(self) -> list[Edge]:
        return [(one.corners[0], one.corners[1]) for one in self.panels.values() if one.parent]

    def cuts(self) -> Iterator[Edge]:
        folds = list(map(set, self.folds()))
        for corners, _, _ in self.panels.values():
            edges = pairwise(_rounded((*corners, corners[0])))
            yield from (edge for edge in edges if set(edge) not in folds)

    def picture(self, art: Iterable[Shape], fold: Paint) -> Picture:
        x, y, width, height = Box.spanning(*(panel.box for panel in self.panels.values()))
        lines = Path(polylines(self.folds()), fold), Path(polylines(self.cuts()), CUT)
        return Picture(width, height, (Group((*art, *lines), -x, -y),))


def _rounded(points: Iterable[Point]) -> tuple[Point, ...]:
    """So that the corners that two panels share are equal."""
    return tuple((round(x, 3), round(y, 3)) for x, y in points)


def tuck_box_net(width: float, height: float, depth: float) -> Net:
    """One seam is glued; the lid and the floor tuck in behind the front."""
    net = Net("back", width, height)
    net.add("right", "back", "left", depth).add("left", "back", "right", depth)
    net.add("front", "right", "left", width)
    net.add("seam", "front", "left", min(_GLUE_FLAP, depth - 1), 3, glue=True)
    for end in _ENDS:
        net.add(end, "back", end, depth).add(f"{end} tongue", end, end, _TONGUE, 3)
        for side in _SIDES:
            net.add(f"{end} {side} flap", side, end, _TONGUE, 1.5)
    return net


def tray_net(width: float, height: float, depth: float) -> Net:
    """Open on one side, with a glued flap in each corner."""
    net = Net("base", width, height)
    for wall in (*_SIDES, *_ENDS):
        net.add(wall, "base", wall, depth)
    for end, side in product(_ENDS, _SIDES):
        net.add(f"{end} {side} flap", end, side, _GLUE_FLAP, 2, glue=True)
    return net


def sleeve_half_net(width: float, height: float, depth: float) -> Net:
    """Two of them make a band, each with its flap glued behind the other's face."""
    net = Net("face", width, height).add("spine", "face", "right", depth)
    return net.add("seam", "spine", "right", _GLUE_FLAP, 3, glue=True)


def folding_die(edition: Edition) -> Picture:
    """A cross with tabs on its arms. Opposite faces add up to seven."""
    net = Net("2", DIE, DIE).add("3", "2", "top", DIE).add("4", "2", "bottom", DIE)
    net.add("1", "2", "left", DIE).add("6", "2", "right", DIE).add("5", "6", "right", DIE)
    artist = artist_for(edition, FIGURE_PEN)
    disc = artist.paint("glow", "gold.shade", 1.4)
    art: list[Shape] = []
    for number, face in net.panels.items():
        art.append(Path(oval(*face.box.middle, DIE * 0.46), disc))
        art.append(artist.draw(f"pips.{number}", *face.box.middle, DIE / 125))
    for arm, side in (*product("165", _ENDS), ("5", "right")):
        net.add(f"{arm} {side} tab", arm, side, _DIE_TAB, _DIE_TAB)
    return net.picture(art, FOLD)


def tuck_box(edition: Edition, net: Net) -> Picture:
    artist, back = artist_for(edition, _PEN), net.panels["back"].box
    x, y, width, height = back
    art = [*_cover(edition, net.panels["front"].box), *_plain_side(edition, back)]
    for at, pile in enumerate(PILES):
        centre = (x + width * (0.37 + 0.26 * at), y + height * (0.23 + 0.19 * at))
        art.append(artist.draw("medallion", *centre, width / 400, seat=pile))
    art += _tagline(edition, Box(x + 4, y + height * 0.57, width - 8, height * 0.36))
    art += _spines(edition, net, edition.title, {"left": 90, "right": -90})
    art += _spines(edition, net, edition.say("part.cards"), {"top": 180, "bottom": 0})
    return _printed(edition, net, art)


def tray(edition: Edition, net: Net, is_lid: bool) -> Picture:
    """The lid's walls hang down from its picture, and the tray's stand up from its base."""
    base = net.panels["base"].box
    if is_lid:
        art = *_cover(edition, base), *_spines(edition, net, edition.say("part.tokens"), FACING)
    else:
        turns = {wall: turn + 180 for wall, turn in FACING.items()}
        art = *_coats_of_arms(edition, base, 0.5), *_spines(edition, net, edition.title, turns)
    return _printed(edition, net, art)


def sleeve_half(edition: Edition, net: Net, is_front: bool) -> Picture:
    face = net.panels["face"].box
    art = _cover(edition, face) if is_front else _sleeve_back(edition, face)
    return _printed(edition, net, (*art, *_spines(edition, net, edition.title, {"spine": 90})))


def board_label(edition: Edition, width: float, height: float) -> Picture:
    return _printed(edition, Net("face", width, height), _cover(edition, Box(0, 0, width, height)))


def _printed(edition: Edition, net: Net, art: Iterable[Shape]) -> Picture:
    """The art, with the net's lines and a word on each flap to be glued."""
    shapes = list(art)
    word = caption(edition.say("piece.glue"), (0, 0), SMALLEST, face="text")
    for panel in net.panels.values():
        if panel.is_glued:
            shapes.append(Path(polygon(panel.corners), artist_for(edition, _PEN).paint("bone")))
            shapes.append(Group((word,), *panel.box.middle, turn=-90))
    return net.picture(shapes, _STRONG_FOLD)


def _cover(edition: Edition, box: Box) -> Iterator[Shape]:
    x, y, width, height = box.inset(2)
    yield Rect(box, artist_for(edition, _PEN).paint(_TRIM))
    yield cover_picture(edition, width, height).at(x, y)


def _plain_side(edition: Edition, box: Box) -> tuple[Shape, ...]:
    artist = artist_for(edition, _PEN)
    return Rect(box, artist.paint(_TRIM)), artist.plaque(box.inset(2))


def _sleeve_back(edition: Edition, box: Box) -> Iterator[Shape]:
    x, y, width, height = box.inset(6)
    yield from _coats_of_arms(edition, box, 0.3)
    middle = (x + width / 2, y + height * 0.65)
    yield from _tagline(edition, Box.around(middle, min(width, 110), height * 0.3))
    name = edition.say("first.plan", name=edition.spec.name)
    yield from fit_name(name, Box(x, y + height * 0.82, width, 9), 10)


def _coats_of_arms(edition: Edition, box: Box, level: float) -> Iterator[Shape]:
    artist, step = artist_for(edition, _PEN), box.width / (len(SEATS) + 1)
    scale = min(step / 46, box.height / 150)
    yield from _plain_side(edition, box)
    for at, seat in enumerate(SEATS, 1):
        yield artist.draw("arms", box.x + at * step, box.y + box.height * level, scale, seat=seat)


def _tagline(edition: Edition, box: Box) -> tuple[Shape, ...]:
    return fit_text(edition.say("first.tagline"), box, 11, face="title", leading=1.1)


def _spines(edition: Edition, net: Net, text: str, turns: dict[str, int]) -> Iterator[Shape]:
    """These narrow panels, each with the text along it if there is room for all of it."""
    artist = artist_for(edition, _PEN)
    for panel, turn in turns.items():
        box = net.panels[panel].box
        length, depth = (box.height, box.width) if turn % 180 else (box.width, box.height)
        room = Box.around((0, 0), length - 6, min(depth - 2, 7))
        yield Rect(box, artist.paint(_TRIM))
        if name_height(text, room.width) <= room.height:
            lines = fit_name(text, room, 18, artist.theme.lettering(_TRIM))
            yield Group(lines, *box.middle, turn=turn)
