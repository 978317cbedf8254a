"""The signs that tell our rulings and the house rules from the author's rules."""

from functools import cache

from reditum_print.art.theme import INK, WHITE
from reditum_print.drawing.shapes import Box, Group, Paint, Path, Picture, Rect, Shape
from reditum_print.rulebook.blocks import placed

GUTTER = 5.0
ACCENT = "#b3262e"
COLOURS = {"author": INK, "ours": "#1f3f82", "house": "#7a3d0c"}

_VANE = (
    "M0.9 2.7 C0.7 1.3 2 0.3 3.7 0.1 C3.6 0.8 3.3 1.3 2.6 1.7 L3.1 1.8 C2.6 2.5 1.8 2.8 0.9 2.7Z"
)
_SHAFT = "M0.2 3.6 Q1.2 1.9 2.7 0.9"
_HOUSE = "M0.1 1.9 L1.9 0.2 L3.7 1.9 L3.2 1.9 L3.2 3.5 L0.6 3.5 L0.6 1.9Z"
_DOOR = Box(1.45, 2.1, 0.9, 1.4)
_SIGN_HEIGHT = 3.8


def marked(source: str, text: Picture) -> Picture:
    """Ours has a quill and a house rule a house, each with a line down the rest of the text."""
    shapes: list[Shape] = [placed(text, GUTTER, 0)]
    if source != "author":
        shapes.append(_sign(source))
        if text.height > 1.5 * _SIGN_HEIGHT:
            line = f"M1.9 {_SIGN_HEIGHT + 0.8} V{text.height - 0.6:.2f}"
            shapes.append(Path(line, Paint(None, COLOURS[source], 0.3)))
    return Picture(text.width + GUTTER, text.height, tuple(shapes))


def tick_box(text: Picture) -> Picture:
    box = Rect(Box(0.5, 0.4, 2.8, 2.8), Paint(None, INK, 0.25), 0.5)
    return Picture(text.width + GUTTER, text.height, (box, placed(text, GUTTER, 0)))


@cache
def _sign(source: str) -> Group:
    colour = COLOURS[source]
    if source == "house":
        return Group((Path(_HOUSE, Paint(colour)), Rect(_DOOR, Paint(WHITE))), name="mark-house")
    quill = (Path(_VANE, Paint("#c9d9f5", colour, 0.25)), Path(_SHAFT, Paint(None, colour, 0.3)))
    return Group(quill, name="mark-ours")
