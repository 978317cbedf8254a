"""Draws sketches and ornaments in one theme and with one pen."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple, TypeVarTuple, cast

from reditum_print.art.inking import Style, inked, label, pattern, silhouette
from reditum_print.art.sketchbook import sketch
from reditum_print.art.theme import PEN, Theme
from reditum_print.drawing.outlines import mirrored, path, polygon, worn
from reditum_print.drawing.shapes import Box, Group, Paint, Path, Rect, Shape
from reditum_print.drawing.type import fit_name
from reditum_print.edition import Edition

STATURE = {"knight": 150, "dragon": 150, "wizard": 150, "chest": 90}
"""The height of each character in its sketch, where all are 100 units wide."""


_Arguments = TypeVarTuple("_Arguments")


class Artist(NamedTuple):
    theme: Theme
    pen: float = PEN

    def draw(
        self,
        name: str,
        x: float,
        y: float,
        scale: float = 1,
        *,
        seat: str = "red",
        turn: float = 0,
        mirror: bool = False,
    ) -> Group:
        """A sketch with its origin at (x, y), and `scale` millimetres to each of its units."""
        style, name = Style(self.theme, seat, self.weight()).for_sketch(name, scale)
        return Group(inked(style, name), x, y, scale, turn, mirror, name=label(name, style))

    def halo(self, name: str, figure: Group, seat: str = "red") -> Group:
        """A pale edge to go behind a figure from `draw`, which lifts it off a busy ground."""
        style, name = Style(self.theme, seat, self.weight(3)).for_sketch(name, figure.scale)
        shapes = tuple(silhouette(style, sketch(name).parts, "snow"))
        return figure._replace(shapes=shapes, name=label(f"halo.{name}", style))

    def paint(self, fill: str | None = None, line: str | None = None, pens: float = 1) -> Paint:
        """Theme colours by name."""
        theme = self.theme
        return Paint(fill and theme.colour(fill), line and theme.stroke(line), self.weight(pens))

    def area(self, form: str, colour: str, pens: float = 1) -> Group:
        """An outlined path in a colour, or in line art with the pattern of its seat."""
        hatching = pattern(colour, form, self.pen) if self.theme.line_art else ()
        return Group((Path(form, self.paint(colour, "ink", pens)), *hatching))

    def weight(self, pens: float = 1) -> float:
        return self.pen * pens * (0.7 if self.theme.ink == "low" else 1)

    def framed(self, shapes: Iterable[Shape], form: str, pens: float = 1) -> Group:
        """The shapes, clipped to a path and outlined by it."""
        edge = Path(form, self.paint(line="ink", pens=pens))
        return Group((Group(tuple(shapes), clip=form), edge))

    def banner(self, box: Box, colour: str, text: str, size: float, piece: str = "") -> Group:
        """A ribbon with text. Its tails reach up to half its height past each end of `box`."""
        half, high = box.width / 2, box.height
        unit = min(high, max(box.width / 4.5, 6))
        drop, tip, tuck = unit * 0.24, half + unit * 0.5, half - unit * 0.45
        notch = (tip - unit * 0.3, drop + high / 2)
        tail = polygon(((tuck, drop), (tip, drop), notch, (tip, high + drop), (tuck, high + drop)))
        fold = polygon(((tuck, high), (half, high), (tuck, high + drop)))
        bow = unit * 0.1
        front = path("MQLLZ", -half, 0, 0, -2 * bow, half, 0, half, high, -half, high)
        end, hem = half - 1, high - bow
        hems = path("MQML", -end, bow, 0, -bow, end, bow, -end, hem, end, hem)
        ribbon = (
            Path(f"{tail} {mirrored(tail)}", self.paint(f"{colour}.shade", "ink", 1.2)),
            Path(f"{fold} {mirrored(fold)}", self.paint(f"{colour}.deep", "ink", 1.2)),
            Path(front, self.paint(colour, "ink", 1.3)),
            Path(hems, self.paint(line=f"{colour}.light", pens=0.9)),
        )
        room = Box(box.x + 1, box.y + high * 0.07, box.width - 2, high * 0.86)
        lines = fit_name(text, room, size, self.theme.lettering(colour), piece)
        return Group((Group(ribbon, box.x + half, box.y), *lines))

    def plaque(self, box: Box, colour: str = "paper", trim: str = "gold.shade") -> Group:
        """A tablet with hollowed corners and a line inside its edge."""
        edge = Path(worn(box, 2.2, 2.2, 2.2, 2.2, hollow=2.2), self.paint(colour, "ink", 1.2))
        line = Path(worn(box.inset(1), 2, 2, 2, 2, hollow=2), self.paint(line=trim, pens=0.8))
        return Group((edge, line))

    def die(self, number: int, size: float) -> Group:
        """One face, round its origin."""
        face = Rect(Box.around((0, 0), size, size), self.paint("snow", "ink"), size * 0.2)
        pips = self.draw(f"pips.{number}", 0, 0, size / 100)._replace(name=None)
        return Group((face, pips), name=label("die", self, number, size))


def artist_for(edition: Edition, pen: float = PEN) -> Artist:
    return Artist(Theme.of(edition.spec.look.colours, edition.ink), pen)


def stored(draw: Callable[[*_Arguments], Iterable[Shape]]) -> Callable[[*_Arguments], Group]:
    """Gathers what a function yields in a named group, which is drawn once and stored once."""

    def group(*arguments: *_Arguments) -> Group:
        return Group(tuple(draw(*arguments)), name=label(draw.__name__, *arguments))

    return cast(Callable[[*_Arguments], Group], lru_cache(maxsize=64)(group))
