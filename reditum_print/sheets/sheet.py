"""A page as an area for pieces, with lines to cut and fold, and a band for its label and ruler.

Every page is upright, since printers treat mixed jobs differently; its area may lie sideways.
"""

import math
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, Self, TypeAlias

from reditum_print.art.theme import WHITE
from reditum_print.drawing.outlines import slab
from reditum_print.drawing.shapes import INK, Box, Group, Paint, Path, Picture, Rect, Shape, Text
from reditum_print.drawing.type import caption, fit_text, text_width
from reditum_print.edition import Edition
from reditum_print.rulebook.blocks import row, sideways, stack
from reditum_print.rulebook.prose import FAINT
from reditum_print.sheets.printer import Flip, Printer

Edge: TypeAlias = Literal["bottom", "right", "top", "left"]
Line: TypeAlias = tuple[float, float, float, float]

BAND = 8.0
KERF = 0.14
"""The width of a cut line. It lies beside a piece, never on it."""
CUT = Paint(stroke="#000000", width=KERF, round_caps=False)
FOLD = Paint(stroke="#000000", width=0.35, dash=(0.01, 1.2))
RULER = 100
TEXT_WIDTH = 166.0
"""It fits every paper at the widest margin."""

_FLIPPED: dict[tuple[Flip, Edge], Edge] = {("long", "right"): "left", ("short", "bottom"): "top"}
_GAP = 4.0
_HEADING = 8.0


class Sheet(NamedTuple):
    size: tuple[float, float]
    margin: float
    edge: Edge = "bottom"
    """Where the band is."""
    turned: bool = False
    """Whether the top of the pieces is at the left of the page."""
    band: float = BAND

    @property
    def area(self) -> Box:
        """On the upright page."""
        x, y, width, height = Box(0, 0, *self.size).inset(self.margin)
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

    def reverse(self, flip: Flip) -> "Sheet":
        """The other side of the paper, whose area lies behind this one's."""
        return self._replace(edge=_FLIPPED.get((flip, self.edge), self.edge))

    def page(
        self, pieces: Iterable[Shape], label: str, hint: str, badge: Group | None = None
    ) -> Picture:
        """What the pieces draw beyond the area is left out. A square `badge` starts the band."""
        area = self.area
        top = area.bottom if self.turned else area.y
        placed = Group(tuple(pieces), area.x, top, turn=-90 * self.turned)
        band = Group(tuple(self._band(label, hint, badge)))
        if self.sideband:
            band = band.at(area.right if self.edge == "right" else self.margin, area.bottom, -90)
        else:
            band = band.at(area.x, area.bottom if self.edge == "bottom" else self.margin)
        return Picture(*self.size, (Group((placed,), clip=area), band))

    def _band(self, label: str, hint: str, badge: Group | None) -> Iterator[Shape]:
        end = self.area.height if self.sideband else self.area.width
        top = (self.band - BAND) / 2 + 1
        left = 0.2
        if badge:
            yield badge
            left += self.band + 1.5
        yield ruler(end, top)
        start = left + text_width("Reditum", 10, "title") + 1.8
        if start + text_width(label, 9, "bold") < end - RULER - 13:
            yield Text(left, top + 3, "Reditum", 10, "title")
        else:
            start = left
        yield Text(start, top + 3, label, 9, "bold")
        box = Box(left, top + 4.1, end - left - 0.2, 2.6)
        yield from fit_text(hint, box, 7, piece=label, colour=FAINT, anchor="start")


def arrangements(printer: Printer, band: float = BAND) -> list[Sheet]:
    """The ways to use a page, the most natural first."""
    usual = Sheet(printer.size, printer.margin, band=band)
    beside = usual._replace(edge="right")
    return [usual, beside, beside._replace(turned=True), usual._replace(turned=True)]


def lines(ends: Iterable[Line], paint: Paint) -> Path:
    return Path("".join("M{:.3f} {:.3f}L{:.3f} {:.3f}".format(*line) for line in ends), paint)


def table_sign(table: str, x: float, y: float, size: float = 3.4) -> Group:
    """The letter of a class set's table, on a square plate round (x, y)."""
    plate = Rect(Box(-1.7, -1.7, 3.4, 3.4), Paint(INK, WHITE, 0.25), 0.6)
    return Group((plate, caption(table, (0, 0), 7.5, WHITE)), x, y, size / 3.4)


def ruler(right: float, top: float) -> Group:
    """A map's scale bar, 3 mm high."""
    steps = " ".join(slab(x, 1.5, 10, 1.4) for x in range(0, RULER, 20))
    ticks = ((x, 0.9 if x % 50 else 0, x, 1.5) for x in range(0, RULER + 1, 10))
    edge = CUT._replace(stroke=INK)
    shapes = (
        Path(steps, Paint(INK)),
        Rect(Box(0, 1.5, RULER, 1.4), edge),
        lines(ticks, edge),
        Text(-1.5, 3, f"{RULER} mm", 7, "bold", anchor="end"),
    )
    return Group(shapes, right - RULER - KERF, top, name="sheet ruler")


class Packer:
    """Puts loose pieces in rows, on as many sheets as they need."""

    def __init__(self, edition: Edition, printer: Printer) -> None:
        self._edition = edition
        self._sheet = Sheet(printer.size, printer.margin)
        self._room = self._sheet.area.inset(1)
        self.rows: list[Picture] = []

    def add(self, pieces: Iterable[Picture], heading: str = "", gap: float = _GAP) -> Self:
        """`heading` is a key. Rectangles need no `gap`: one cut then parts two of them."""
        rows: list[list[Picture]] = []
        for piece in pieces:
            if not rows or row([*rows[-1], piece], gap).width > self._room.width:
                rows.append([])
            rows[-1].append(piece)
        first, *others = (row(pieces, gap) for pieces in rows)
        # The heading is part of the first row, so that it is never left alone on a sheet.
        self.rows += (stack((self._heading(heading), first)) if heading else first, *others)
        return self

    def fitted(self, piece: Picture) -> Picture | None:
        """Upright or on its side, whichever way it fits a sheet under a heading."""
        for way in (piece, sideways(piece)):
            if way.width <= self._room.width and way.height + _HEADING <= self._room.height:
                return way
        return None

    def pages(self, label: str) -> list[Picture]:
        """`label` is a key."""
        left = (self._sheet.width - max(one.width for one in self.rows)) / 2
        pages: list[list[Shape]] = []
        y = math.inf
        for one in self.rows:
            if y + one.height > self._room.height:
                pages.append([])
                y = 0
            pages[-1].append(one.at(left, y + 1))
            y += one.height + _GAP
        say = self._edition.say
        return [
            self._sheet.page(page, say(label, number=number, total=len(pages)), say("sheet.lines"))
            for number, page in enumerate(pages, 1)
        ]

    def _heading(self, key: str) -> Picture:
        title = self._edition.say(key)
        note = self._edition.say(f"{key}-note")
        start = text_width(title, 13, "title") + 3
        box = Box(start, 0, TEXT_WIDTH - start, 7)
        texts = fit_text(note, box, 8, piece=title, colour=FAINT, anchor="start", leading=1.1)
        return Picture(TEXT_WIDTH, _HEADING, (Text(0, 4.6, title, 13, "title"), *texts))
