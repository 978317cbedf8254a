"""A page as an area for pieces, and a band along one edge for the label and the ruler.

Every page is upright, since printers treat mixed jobs differently; its area may lie sideways.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from reditum_print.drawing.shapes import Box, Group, Picture, Shape
from reditum_print.sheets.printer import Flip, Printer

Edge: TypeAlias = Literal["bottom", "right", "top", "left"]

BAND = 8.0

_FLIPPED: dict[tuple[Flip, Edge], Edge] = {("long", "right"): "left", ("short", "bottom"): "top"}


class Sheet(NamedTuple):
    size: tuple[float, float]
    margin: float
    edge: Edge = "bottom"
    turned: bool = False
    """Whether the top of the pieces is at the left of the page."""
    band: float = BAND

    @property
    def area(self) -> Box:
        """On the upright page."""
        x = y = self.margin
        width, height = (side - 2 * self.margin for side in self.size)
        if self.sideband:
            return Box(x + self.band * (self.edge == "left"), y, width - self.band, height)
        return Box(x, y + self.band * (self.edge == "top"), width, height - self.band)

    @property
    def sideband(self) -> bool:
        return self.edge in ("left", "right")

    @property
    def width(self) -> float:
        return self.area.height if self.turned else self.area.width

    @property
    def height(self) -> float:
        return self.area.width if self.turned else self.area.height

    @property
    def band_length(self) -> float:
        return self.area.height if self.sideband else self.area.width

    def reverse(self, flip: Flip) -> "Sheet":
        """The other side of the paper, whose area lies behind this one's."""
        return self._replace(edge=_FLIPPED.get((flip, self.edge), self.edge))

    def page(
        self, pieces: Iterable[Shape], band: Iterable[Shape], shift: tuple[float, float] = (0, 0)
    ) -> Picture:
        """Whatever the pieces draw beyond the area, such as bleed, is left out."""
        area = self.area
        top = area.y + area.height * self.turned
        placed = Group(tuple(pieces), area.x + shift[0], top + shift[1], turn=-90 * self.turned)
        return Picture(*self.size, (Group((placed,), clip=area), self._band(tuple(band))))

    def _band(self, shapes: tuple[Shape, ...]) -> Group:
        x, y, width, height = self.area
        if self.sideband:
            left = x + width if self.edge == "right" else self.margin
            return Group(shapes, left, y + height, turn=-90)
        return Group(shapes, x, y + height if self.edge == "bottom" else self.margin)


def arrangements(printer: Printer, band: float = BAND) -> list[Sheet]:
    """The ways to use a page, the most natural first."""
    ways: tuple[tuple[Edge, bool], ...] = (
        ("bottom", False),
        ("right", False),
        ("right", True),
        ("bottom", True),
    )
    return [Sheet(printer.size, printer.margin, edge, turned, band) for edge, turned in ways]
