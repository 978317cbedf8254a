"""What a sheet shows besides its pieces: lines to cut and fold, its label and the ruler."""

from collections.abc import Iterable
from typing import TypeAlias

from reditum_print.drawing.shapes import Box, Group, Paint, Path, Rect, Shape, Text
from reditum_print.drawing.type import fit_text, text_width
from reditum_print.sheets.sheet import BAND, Sheet

Line: TypeAlias = tuple[float, float, float, float]

INK = "#2b2118"
FAINT = "#655a4e"
WHITE = "#ffffff"

KERF = 0.14
"""The width of a cut line. It lies beside a piece, never on it."""
CUT = Paint(stroke="#000000", width=KERF, round_caps=False)
FOLD = Paint(stroke="#000000", width=0.35, dash=(0.01, 1.2))

RULER = 100
_RULER_ROOM = RULER + 13


def lines(ends: Iterable[Line], paint: Paint) -> Path:
    return Path("".join("M{:.3f} {:.3f}L{:.3f} {:.3f}".format(*line) for line in ends), paint)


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
