"""Sets running text, with the signs that tell our rulings and house rules from the author's."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from reditum_print.art.theme import INK, WHITE
from reditum_print.drawing.shapes import (
    POINT,
    Box,
    Colour,
    Face,
    Group,
    Paint,
    Path,
    Picture,
    Rect,
    Shape,
    Text,
)
from reditum_print.drawing.type import centred_baseline, text_width
from reditum_print.rulebook.blocks import placed, stack

BODY = 9.5
SMALL = 8.5
LEADING = 1.26

_WORD = re.compile(r"(?:\d )?[^ \n]+")
"""A count stays on one line with what it counts."""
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


class Run(NamedTuple):
    text: str
    face: Face = "text"
    colour: Colour = INK


def line_height(size: float) -> float:
    return size * LEADING * POINT


def paragraph(runs: Iterable[Run], width: float, size: float = BODY) -> Picture:
    """Ragged on the right, with a blank between one run and the next."""
    pitch = line_height(size)
    x, y = 0.0, centred_baseline(pitch / 2, size)
    texts = []
    lines = 1
    for text, face, colour in runs:
        blank, start = text_width(" ", size, face), x
        words: list[str] = []
        for word, length in _words(text, width, size, face):
            if x and x + length > width:
                texts.append(Text(start, y, " ".join(words), size, face, colour))
                x, y, start, words, lines = 0, y + pitch, 0, [], lines + 1
            words.append(word)
            x += length + blank
        texts.append(Text(start, y, " ".join(words), size, face, colour))
    return Picture(width, lines * pitch, tuple(text for text in texts if text.text))


def plain(text: str, width: float, size: float = BODY, face: Face = "text") -> Picture:
    """A paragraph in one face for each line of the text."""
    return stack(paragraph((Run(line, face),), width, size) for line in text.split("\n"))


def label(run: Run, size: float = BODY) -> Picture:
    """One line, as wide as its text."""
    pitch = line_height(size)
    text = Text(0, centred_baseline(pitch / 2, size), run.text, size, run.face, run.colour)
    return Picture(text_width(run.text, size, run.face), pitch, (text,))


def _words(text: str, width: float, size: float, face: Face) -> Iterator[tuple[str, float]]:
    """A spec's own wording may hold a word that is wider than a column."""
    for word in _WORD.findall(text):
        length = text_width(word, size, face)
        if length <= width or len(word) == 1:
            yield word, length
        else:
            half = len(word) // 2
            for part in (word[:half], word[half:]):
                yield from _words(part, width, size, face)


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
