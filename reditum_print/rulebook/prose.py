"""Sets running text that changes its face or colour within a line."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from reditum_print.art.theme import INK
from reditum_print.drawing.shapes import POINT, Colour, Face, Picture, Text
from reditum_print.drawing.type import centred_baseline, text_width

BODY = 9.5
SMALL = 8.5
LEADING = 1.26

_WORD = re.compile(r"(?:\d )?\S+")
"""A count stays on one line with what it counts."""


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
