"""How far shapes reach, so that a part of a large picture can leave out what it does not show."""

from collections.abc import Iterable

from reditum_print.drawing.outlines import bounds
from reditum_print.drawing.shapes import POINT, Box, Group, Image, Path, Shape, Text
from reditum_print.drawing.type import left_edge, text_width


class Cropper:
    def __init__(self, shapes: Iterable[Shape]) -> None:
        self._named: dict[str, Box] = {}
        self._shapes = [(shape, self._extent(shape)) for shape in shapes]

    def within(self, box: Box) -> Group:
        shown = (shape for shape, extent in self._shapes if extent.overlaps(box))
        return Group(tuple(shown), clip=box)

    def _extent(self, shape: Shape) -> Box:
        """It may be too large, but never too small."""
        if isinstance(shape, Group):
            a, b, c, d, left, top = shape.matrix
            corners = self._content(shape).corners
            return Box.holding((a * x + c * y + left, b * x + d * y + top) for x, y in corners)
        if isinstance(shape, Text):
            width, em = text_width(shape.text, shape.size, shape.face), shape.size * POINT
            return Box(left_edge(shape) - em / 4, shape.y - 1.3 * em, width + em / 2, 1.8 * em)
        box = bounds(shape.data) if isinstance(shape, Path) else shape.box
        return box if isinstance(shape, Image) else box.inset(-shape.paint.width)

    def _content(self, group: Group) -> Box:
        if group.clip:
            return bounds(group.clip) if isinstance(group.clip, str) else group.clip
        if group.name in self._named:
            return self._named[group.name]
        extent = Box.spanning(*map(self._extent, group.shapes)) if group.shapes else Box(0, 0, 0, 0)
        if group.name:
            self._named[group.name] = extent
        return extent
