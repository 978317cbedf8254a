"""The colours and the lettering that all charts share."""

from collections.abc import Iterator

from reditum_print.art.outlines import polyline
from reditum_print.art.theme import INK, Theme
from reditum_print.drawing.shapes import Box, Colour, Face, Paint, Path, Shape, Text
from reditum_print.drawing.type import Anchor, centred_baseline, text_width

THEME = Theme()
QUIET = "#6b5f66"
RULE = "#d9d3d6"
SERIES = (THEME.colour("robe"), THEME.colour("flame"))
"""For A and B: dark and light, so that a grey print tells them apart too."""
SMALL = 7.0
HEADING = 7.0
"""The height of a panel's heading, in millimetres."""
_TITLE = 10.0


def label(
    x: float,
    middle: float,
    text: str,
    anchor: Anchor = "start",
    colour: Colour = INK,
    face: Face = "text",
    size: float = SMALL,
) -> Text:
    return Text(x, centred_baseline(middle, size), text, size, face, colour, anchor)


def line(
    *points: tuple[float, float], colour: Colour = INK, width: float = 0.25, dashed: bool = False
) -> Path:
    dash = (0.8, 0.6) if dashed else ()
    return Path(polyline(points), Paint(None, colour, width, dash, round_caps=False))


def heading(box: Box, title: str, room: float | None = None) -> Iterator[Shape]:
    size = min(_TITLE, (room or box.width) / text_width(title, 1, "title"))
    yield label(box.x, box.y + 2.5, title, face="title", size=max(SMALL, size))
    yield line((box.x, box.y + 5.6), (box.x + box.width, box.y + 5.6))


def below_heading(box: Box) -> Box:
    return Box(box.x, box.y + HEADING, box.width, box.height - HEADING)
