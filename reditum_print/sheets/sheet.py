"""A page as an area for pieces, with lines to cut and fold, and a band for its label and ruler.

Every page is upright, since printers treat mixed jobs differently; its area may lie sideways.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from reditum_print.art.ornament import caption
from reditum_print.art.theme import INK, WHITE
from reditum_print.drawing.shapes import Box, Group, Paint, Path, Picture, Rect, Shape, Text
from reditum_print.drawing.type import fit_text, text_width
from reditum_print.sheets.printer import Flip, Printer
from referee.words import Words

Edge: TypeAlias = Literal["bottom", "right", "top", "left"]

BAND = 8.0

_FLIPPED: dict[tuple[Flip, Edge], Edge] = {("long", "right"): "left", ("short", "bottom"): "top"}
CardSheet: TypeAlias = tuple[Sequence[Shape], Sequence[Shape], str]
"""The fronts, the backs for the other side of the paper, and the key of the hint."""
Line: TypeAlias = tuple[float, float, float, float]

FAINT = "#655a4e"

KERF = 0.14
"""The width of a cut line. It lies beside a piece, never on it."""
CUT = Paint(stroke="#000000", width=KERF, round_caps=False)
FOLD = Paint(stroke="#000000", width=0.35, dash=(0.01, 1.2))

RULER = 100
_RULER_ROOM = RULER + 13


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


def lines(ends: Iterable[Line], paint: Paint) -> Path:
    return Path("".join("M{:.3f} {:.3f}L{:.3f} {:.3f}".format(*line) for line in ends), paint)


def table_sign(table: str, x: float, y: float, size: float = 3.4) -> Group:
    """The letter of a class set's table, on a square plate round (x, y)."""
    plate = Rect(Box(-1.7, -1.7, 3.4, 3.4), Paint(INK, WHITE, 0.25), 0.6)
    return Group((plate, caption(table, (0, 0), 7.5, WHITE)), x, y, size / 3.4)


def ruler(right: float, top: float) -> Group:
    """A map's scale bar, 3 mm high."""
    steps = "".join(f"M{x} 1.5H{x + 10}V2.9H{x}Z" for x in range(0, RULER, 20))
    ticks = ((x, 0.9 if x % 50 else 0, x, 1.5) for x in range(0, RULER + 1, 10))
    edge = Paint(stroke=INK, width=KERF, round_caps=False)
    shapes = (
        Path(steps, Paint(INK)),
        Rect(Box(0, 1.5, RULER, 1.4), edge),
        lines(ticks, edge),
        Text(-1.5, 3, f"{RULER} mm", 7, "bold", INK, "end"),
    )
    return Group(shapes, right - RULER - KERF, top, name="sheet ruler")


def card_sides(
    sheet: Sheet, printer: Printer, words: Words, sides: Sequence[CardSheet]
) -> list[Picture]:
    """The labelled pages of these sheets, in the order in which they are printed."""
    fronts, backs, reverse = [], [], sheet.reverse(printer.flip)
    for number, (front, back, hint) in enumerate(sides, 1):
        label = words.say("sheet.fronts", number=number, total=len(sides))
        fronts.append(sheet.page(front, band(sheet, label, words.say(f"sheet.cards.{hint}"))))
        if printer.backs in ("duplex", "separate"):
            label = words.say("sheet.backs", number=number, total=len(sides))
            marks = band(reverse, label, words.say(f"sheet.reverse.{printer.backs}"))
            backs.append(reverse.page(back, marks, printer.offset))
    if printer.backs == "duplex":
        return [page for pair in zip(fronts, backs, strict=True) for page in pair]
    return fronts + backs


def crop_marks(xs: Sequence[float], ys: Sequence[float], gap: float, reach: float) -> Path:
    """The ends of a grid's cuts, from `gap` to `reach` beside it. No line may mark a back."""
    ends: list[Line] = []
    for edge, way in ((0, -1), (-1, 1)):
        ends += ((x, ys[edge] + way * gap, x, ys[edge] + way * reach) for x in xs)
        ends += ((xs[edge] + way * gap, y, xs[edge] + way * reach, y) for y in ys)
    return lines(ends, CUT)


def band(sheet: Sheet, label: str, hint: str, indent: float = 0) -> list[Shape]:
    """`indent` leaves room at the start of the band."""
    top = (sheet.band - BAND) / 2 + 1
    length = sheet.band_length - indent
    name = "Reditum"
    start = text_width(name, 10, "title") + 2
    shapes: list[Shape] = [ruler(sheet.band_length, top)]
    if start + text_width(label, 9, "bold") < length - _RULER_ROOM:
        shapes.append(Text(indent + 0.2, top + 3, name, 10, "title", INK))
    else:
        start = 0.2
    shapes.append(Text(indent + start, top + 3, label, 9, "bold", INK))
    box = Box(indent + 0.2, top + 4.1, length - 0.4, 2.6)
    return [*shapes, *fit_text(hint, box, 7, piece=label, colour=FAINT, anchor="start")]
