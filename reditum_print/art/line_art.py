"""Line art: a pattern in place of each seat's colour, and pages in black and white alone."""

from math import ceil

from reditum_print.art.theme import BLACK, WHITE, lightness
from reditum_print.drawing.outlines import bounds, polyline
from reditum_print.drawing.shapes import Colour, Group, Image, Paint, Path, Picture, Shape, Text

_SPACING = 6
"""Of a pattern, in pens."""
_SLANTS = {"red": (1,), "green": (0,), "violet": (1, -1)}
"""Red is striped, green dotted and violet chequered. White stays plain."""
_DARK = 0.6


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
    strokes = (
        polyline(((start, y), (start + slant * height, y + height)))
        for slant in _SLANTS[seat]
        for start in starts
    )
    return (Group((Path(" ".join(strokes), paint),), clip=form),)


def in_black_and_white(picture: Picture) -> Picture:
    """Dark colours turn black and light ones white, so that a copier has no grey to smudge."""
    stored: dict[str, tuple[Shape, ...]] = {}

    def converted(shape: Shape) -> Shape:
        if isinstance(shape, Image):
            return shape
        if isinstance(shape, Text):
            return shape._replace(colour=_nearest(shape.colour))
        if not isinstance(shape, Group):
            fill, stroke = (colour and _nearest(colour) for colour in shape.paint[:2])
            return shape._replace(paint=shape.paint._replace(fill=fill, stroke=stroke))
        if not shape.name:
            return shape._replace(shapes=tuple(map(converted, shape.shapes)))
        if shape.name not in stored:
            stored[shape.name] = tuple(map(converted, shape.shapes))
        return shape._replace(shapes=stored[shape.name])

    return picture._replace(shapes=tuple(map(converted, picture.shapes)))


def _nearest(colour: Colour) -> Colour:
    return BLACK if lightness(colour) < _DARK else WHITE
