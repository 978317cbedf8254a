"""Running text as pictures, with the signs for our rulings and for house rules."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from reditum_print.art.theme import WHITE
from reditum_print.drawing.outlines import polyline
from reditum_print.drawing.shapes import INK, POINT, Box, Face, Group, Paint, Path, Picture, Rect
from reditum_print.drawing.type import caption, text_width
from reditum_print.rulebook.blocks import row, stack

SMALL = 8.5
ACCENT = "#b3262e"
FAINT = "#655a4e"

_GUTTER = 5.0
"""The room for a sign beside a text."""
_COLOURS = {"author": INK, "offer": INK, "ours": "#1f3f82", "house": "#7a3d0c"}
_LEADING = 1.26
_WORD = re.compile(r"(?:\d )?[^ \n]+")
"""A count stays on one line with what it counts."""
_VANE = Path(
    "M0.9 2.7 C0.7 1.3 2 0.3 3.7 0.1 C3.6 0.8 3.3 1.3 2.6 1.7 L3.1 1.8 C2.6 2.5 1.8 2.8 0.9 2.7Z",
    Paint("#c9d9f5", _COLOURS["ours"], 0.25),
)
_SHAFT = Path("M0.2 3.6 Q1.2 1.9 2.7 0.9", Paint(None, _COLOURS["ours"], 0.3))
_HOUSE = "M0.1 1.9 L1.9 0.2 L3.7 1.9 L3.2 1.9 L3.2 3.5 L0.6 3.5 L0.6 1.9Z"
_DOOR = Rect(Box(1.45, 2.1, 0.9, 1.4), Paint(WHITE))
_TICK_BOX = Rect(Box(0.5, 0.4, 2.8, 2.8), Paint(None, INK, 0.25), 0.5)
_SIGNS = {
    "author": Group(()),
    "offer": Group((_TICK_BOX,)),
    "ours": Group((_VANE, _SHAFT), name="mark-ours"),
    "house": Group((Path(_HOUSE, Paint(_COLOURS["house"])), _DOOR), name="mark-house"),
}
_SIGN_HEIGHT = 3.8


class Run(NamedTuple):
    text: str
    face: Face = "text"
    colour: str = INK


def label(text: str, size: float, face: Face = "text", colour: str = INK) -> Picture:
    """One line, as wide as its text."""
    pitch = size * _LEADING * POINT
    line = caption(text, (0, pitch / 2), size, colour, face, "start")
    return Picture(text_width(text, size, face), pitch, (line,))


def paragraph(runs: Iterable[Run], width: float, size: float) -> Picture:
    """Ragged on the right, with a blank between one run and the next."""
    pitch = size * _LEADING * POINT
    x, y = 0.0, pitch / 2
    texts = []
    for text, face, colour in runs:
        blank, start = text_width(" ", size, face), x
        words: list[str] = []
        for word, length in _words(text, width, size, face):
            if x and x + length > width:
                texts.append(caption(" ".join(words), (start, y), size, colour, face, "start"))
                x, y, start, words = 0, y + pitch, 0, []
            words.append(word)
            x += length + blank
        texts.append(caption(" ".join(words), (start, y), size, colour, face, "start"))
    return Picture(width, y + pitch / 2, tuple(text for text in texts if text.text))


def plain(text: str, width: float, size: float, face: Face = "text", colour: str = INK) -> Picture:
    """A paragraph in one face for each line of the text."""
    return stack(paragraph((Run(line, face, colour),), width, size) for line in text.split("\n"))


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


def _marked(source: str, text: Picture) -> Picture:
    """Ours has a quill, a house rule a house, and one on offer a box to tick."""
    gutter = Picture(_GUTTER, 0, (_SIGNS[source],))
    if source in ("ours", "house") and text.height > 1.5 * _SIGN_HEIGHT:
        line = polyline(((1.9, _SIGN_HEIGHT + 0.8), (1.9, text.height - 0.6)))
        gutter = gutter.plus(Path(line, Paint(None, _COLOURS[source], 0.3)))
    return row((gutter, text))


def legend(source: str, text: str) -> Picture:
    """A mark with what it means."""
    return _marked(source, label(text, 8, colour=_COLOURS[source]))


def rule_text(parts: Iterable[tuple[str, str]], width: float, size: float, *lead: Run) -> Picture:
    """Each source and text starts a line, with its mark beside it; `lead` runs into the first."""
    blocks = []
    for source, text in parts:
        runs = (*lead, Run(text, "text", _COLOURS[source]))
        blocks.append(_marked(source, paragraph(runs, width - _GUTTER, size)))
        lead = ()
    return stack(blocks)
