"""Turns sketches into coloured shapes, with outlines of one width whatever their size."""

import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import ceil, log
from typing import NamedTuple

from reditum_print.art.sketchbook import PLACINGS, Part, has_seat, sketch
from reditum_print.art.theme import BLACK, WHITE, Theme
from reditum_print.drawing.outlines import bounds, polylines
from reditum_print.drawing.shapes import Colour, Group, Paint, Path, Shape

_SILHOUETTE = 2.0
_SHADE_DEPTH = 0.15
_PEN_STEP = 1.3
_FEWEST_TO_STORE = 9
"""A drawing of fewer shapes takes less room in a file each time than a reference to it does."""
_SPACING = 6
"""Of a pattern, in pens."""
_SLANTS = {"red": (1,), "green": (0,), "violet": (1, -1)}
"""In line art, red is striped, green dotted and violet chequered. White stays plain."""


@lru_cache(maxsize=4096)
def label(subject: str, *inputs: object) -> str:
    """A group's name, which differs whenever anything that went into it does."""
    return f"{subject.replace('.', '-')}-{zlib.crc32(repr(inputs).encode()):08x}"


class Style(NamedTuple):
    """How one sketch is drawn, with widths in its own units."""

    theme: Theme
    seat: str
    pen: float
    ghost: bool = False

    def for_sketch(self, name: str, scale: float) -> "tuple[Style, str]":
        """Pens come in steps, and needless seats are dropped, so more drawings are stored once."""
        name = name.replace("seat", self.seat)
        pen = _PEN_STEP ** round(log(self.pen / scale, _PEN_STEP))
        return self._replace(seat=self.seat if has_seat(name) else "", pen=pen), name

    def colour(self, name: str) -> Colour:
        return self.theme.colour(self.meant(name))

    def meant(self, name: str) -> str:
        if self.ghost:
            return "robe.shade" if name == "ink" else "dusk.light"
        return name.replace("seat", self.seat)

    def line(self, colour: str = "ink", pens: float = 1, extra: float = 0) -> Paint:
        if self.ghost:
            pens *= 0.5
        return Paint(None, self.theme.stroke(self.meant(colour)), self.pen * pens + extra)


@lru_cache(maxsize=4096)
def inked(style: Style, name: str) -> tuple[Shape, ...]:
    drawing = sketch(name)
    behind = silhouette(style, drawing.parts) if drawing.bold else ()
    return (*behind, *_parts(style, drawing.parts))


def _parts(style: Style, parts: Iterable[Part]) -> Iterator[Shape]:
    for part in parts:
        if part.style in PLACINGS:
            inner, name, placing = _placed(style, part)
            shapes = inked(inner, name)
            is_worth_storing = len(shapes) >= _FEWEST_TO_STORE
            yield placing._replace(
                shapes=shapes, name=label(name, inner) if is_worth_storing else None
            )
        elif part.style == "line":
            yield Path(part.form, style.line(part.subject, part.width))
        elif part.style == "stripe" and style.theme.line_art and part.subject != "ink":
            if style.line(part.subject).stroke != WHITE:
                yield Path(part.form, style.line())
        elif part.style == "stripe":
            yield Path(part.form, style.line(part.subject, 0, part.width))
        elif part.style == "limb":
            yield Path(part.form, style.line(pens=2, extra=part.width))
            yield Path(part.form, Paint(None, style.colour(part.subject), part.width))
        else:
            yield from _filled(style, part)


def _filled(style: Style, part: Part) -> Iterator[Shape]:
    """A shade is what the form leaves bare when it slides towards the light."""
    fill = style.colour(part.subject)
    outline = None if part.style == "patch" else style.line(pens=part.width)
    inside = tuple(_parts(style, part.inside))
    if style.theme.line_art:
        inside = (*pattern(style.meant(part.subject), part.form, style.pen), *inside)
    if part.style == "solid" and not (style.theme.low_ink or style.ghost):
        depth = _SHADE_DEPTH * min(bounds(part.form)[2:])
        inside = (Group((Path(part.form, Paint(fill)),), -depth, -0.7 * depth), *inside)
        fill = style.colour(_shade_of(part.subject))
    if not inside:
        yield Path(part.form, (outline or Paint())._replace(fill=fill))
        return
    yield Path(part.form, Paint(fill))
    yield Group(inside, clip=part.form)
    if outline:
        yield Path(part.form, outline)


def _shade_of(colour: str) -> str:
    base, _, tone = colour.partition(".")
    darker = {"pale": ".light", "light": "", "": ".shade"}
    return base + darker.get(tone, ".deep")


def silhouette(style: Style, parts: Iterable[Part], colour: str = "ink") -> Iterator[Shape]:
    edge = style.line(colour, _SILHOUETTE)
    if style.ghost:
        edge = edge._replace(width=3 * edge.width, dash=(4 * edge.width,), round_caps=False)
    forms = []
    for part in parts:
        if part.style in ("solid", "flat"):
            forms.append(part.form)
        elif part.style == "limb":
            yield Path(part.form, edge._replace(width=part.width + style.pen + edge.width))
        elif part.style in PLACINGS:
            inner, name, placing = _placed(style, part)
            yield placing._replace(shapes=tuple(silhouette(inner, sketch(name).parts, colour)))
    if forms:
        yield Path(" ".join(forms), edge)


def _placed(style: Style, part: Part) -> tuple[Style, str, Group]:
    name, _, seat = part.subject.partition("@")
    x, y, *rest = map(float, part.form.split())
    scale, turn = rest + [1.0, 0.0][len(rest) :]
    ghost = style.ghost or part.style == "ghost"
    inner, name = style._replace(seat=seat or style.seat, ghost=ghost).for_sketch(name, scale)
    return inner, name, Group((), x, y, scale, turn, part.style == "flip")


def pattern(colour: str, form: str, pen: float) -> tuple[Shape, ...]:
    """What fills the path `form` in place of a colour of the theme. Only seats have a pattern."""
    seat, _, tone = colour.partition(".")
    if seat not in _SLANTS or tone not in ("", "shade"):
        return ()
    x, y, width, height = bounds(form)
    step = _SPACING * pen
    paint = Paint(None, BLACK, 0.7 * pen)
    if seat == "green":
        paint = Paint(None, BLACK, 2.2 * pen, (0.01 * pen, step))
    starts = [x - height + number * step for number in range(ceil((width + 2 * height) / step))]
    lines = (((x, y), (x + slant * height, y + height)) for slant in _SLANTS[seat] for x in starts)
    return (Group((Path(polylines(lines), paint),), clip=form),)
