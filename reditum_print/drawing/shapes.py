"""The shapes that every picture is made of: millimetres, x to the right, y downwards."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

Colour: TypeAlias = str
"""`#rrggbb`. Nothing is transparent."""

Face: TypeAlias = Literal["text", "bold", "title"]

POINT = 25.4 / 72


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Paint(NamedTuple):
    """Lines have round joins. `width` and `dash` scale with the group that they are in."""

    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0.3
    dash: tuple[float, ...] = ()
    round_caps: bool = True


class Path(NamedTuple):
    """SVG path data with the absolute commands M, L, H, V, C, Q and Z."""

    data: str
    paint: Paint


class Rect(NamedTuple):
    box: Box
    paint: Paint
    radius: float = 0


class Ellipse(NamedTuple):
    x: float
    y: float
    rx: float
    ry: float
    paint: Paint


class Text(NamedTuple):
    """One line of plain text on the baseline `y`; `size` is in points."""

    x: float
    y: float
    text: str
    size: float
    face: Face = "text"
    colour: Colour = "#000000"
    anchor: Literal["start", "middle", "end"] = "start"


class Bitmap(NamedTuple):
    """An RGB JPEG file without metadata, and its size in pixels."""

    width: int
    height: int
    jpeg: bytes


class Image(NamedTuple):
    """A bitmap, stretched to fill `box`. A file stores equal bitmaps once."""

    box: Box
    bitmap: Bitmap


class Group(NamedTuple):
    """Shapes that are clipped, then mirrored left to right, scaled, turned clockwise and moved.

    Groups with the same `name` hold the same shapes, which a file then stores once.
    """

    shapes: "tuple[Shape, ...]"
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0
    mirror: bool = False
    clip: Box | str | None = None
    """A box, or path data, in the coordinates of `shapes`."""
    name: str | None = None


Shape: TypeAlias = Path | Rect | Ellipse | Text | Image | Group


class Picture(NamedTuple):
    """A piece or a page, with its top left corner at (0, 0)."""

    width: float
    height: float
    shapes: tuple[Shape, ...]


Rasteriser: TypeAlias = Callable[[Picture, float, bool], bytes]
"""Makes a PNG file of a picture, at so many pixels per millimetre, on a clear ground if true."""
