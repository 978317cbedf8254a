"""Old names, until their last users have moved to `drawing`."""

from reditum_print.drawing.outlines import (
    billow,
    bounds,
    mirrored,
    oval,
    path,
    polygon,
    polyline,
    slab,
    worn,
)
from reditum_print.drawing.shapes import Box, Point

__all__ = [
    "Point",
    "around",
    "billow",
    "bounds",
    "inset",
    "middle",
    "mirrored",
    "oval",
    "path",
    "polygon",
    "polyline",
    "slab",
    "worn",
]


def inset(box: Box, by: float) -> Box:
    return Box(box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by)


def middle(box: Box) -> Point:
    return box.x + box.width / 2, box.y + box.height / 2


def around(point: Point, width: float, height: float) -> Box:
    return Box(point[0] - width / 2, point[1] - height / 2, width, height)
