"""The shapes that every picture is made of: millimetres, x to the right, y downwards."""

import math
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, TypeAlias

Colour: TypeAlias = str
"""`#rrggbb`. Nothing is transparent."""

Face: TypeAlias = Literal["text", "bold", "title"]
Anchor: TypeAlias = Literal["start", "middle", "end"]
Point: TypeAlias = tuple[float, float]

POINT = 25.4 / 72
"""A typographic point in millimetres."""
INK = "#33222b"
"""The colour of type and outlines."""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def around(point: Point, width: float, height: float) -> "Box":
        return Box(point[0] - width / 2, point[1] - height / 2, width, height)

    @staticmethod
    def holding(points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @staticmethod
    def spanning(*boxes: "Box") -> "Box":
        return Box.holding(corner for box in boxes for corner in box.corners)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        """Clockwise from the top left."""
        x, y, right, bottom = self.x, self.y, self.right, self.bottom
        return (x, y), (right, y), (right, bottom), (x, bottom)

    def inset(self, by: float, down: float | None = None) -> "Box":
        """Smaller on each side; at the top and the bottom by `down`, if that is given."""
        down = by if down is None else down
        return Box(self.x + by, self.y + down, self.width - 2 * by, self.height - 2 * down)

    def scaled(self, by: float) -> "Box":
        return Box(*(length * by for length in self))

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] <= self.right and self.y <= point[1] <= self.bottom

    def overlaps(self, other: "Box") -> bool:
        """Boxes that only touch do not, in spite of rounding errors."""
        across = min(self.right - other.x, other.right - self.x)
        down = min(self.bottom - other.y, other.bottom - self.y)
        return min(across, down) > 1e-6


class Paint(NamedTuple):
    """Lines have round joins. `width` and `dash` scale with the group that they are in."""

    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0.3
    dash: tuple[float, ...] = ()
    round_caps: bool = True


class Path(NamedTuple):
    """SVG path data of absolute M, L, C, Q and Z segments, each with its letter."""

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

    @property
    def box(self) -> Box:
        return Box.around((self.x, self.y), 2 * self.rx, 2 * self.ry)


class Text(NamedTuple):
    """One line of plain text on the baseline `y`; `size` is in points."""

    x: float
    y: float
    text: str
    size: float
    face: Face = "text"
    colour: Colour = INK
    anchor: Anchor = "start"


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

    def at(self, x: float, y: float, turn: float = 0) -> "Group":
        return self._replace(x=x, y=y, turn=turn)

    @property
    def matrix(self) -> tuple[float, float, float, float, float, float]:
        """Its transformation, in the order of SVG and PDF."""
        turn, side = math.radians(self.turn), -1 if self.mirror else 1
        cos, sin = self.scale * math.cos(turn), self.scale * math.sin(turn)
        return side * cos, side * sin, -sin, cos, self.x, self.y


Shape: TypeAlias = Path | Rect | Ellipse | Text | Image | Group


class Picture(NamedTuple):
    """A piece or a page, with its top left corner at (0, 0)."""

    width: float
    height: float
    shapes: tuple[Shape, ...]

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Group:
        return Group(self.shapes, x, y, scale, turn)

    def centred_on(self, point: Point, scale: float = 1) -> Group:
        box = Box.around(point, self.width * scale, self.height * scale)
        return self.at(box.x, box.y, scale)

    def plus(self, *shapes: Shape) -> "Picture":
        """With these shapes on top."""
        return self._replace(shapes=(*self.shapes, *shapes))

    def on_page(self, width: float, height: float) -> "Picture":
        """In the middle and at its own size. What it draws past its edges shows, as bleed."""
        return Picture(width, height, (self.centred_on((width / 2, height / 2)),))


Rasteriser: TypeAlias = Callable[[Picture, float, bool], bytes]
"""Makes a PNG file of a picture, at so many pixels per millimetre, on a clear ground if true."""
