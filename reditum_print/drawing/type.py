"""The kit's three typefaces, and text measured, wrapped and fitted. Sizes are in points."""

import math
import os
import re
import unicodedata
from functools import cache, lru_cache, partial
from typing import Literal

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from reditum_print.drawing.shapes import INK, POINT, Box, Colour, Face, Point, Text
from reditum_print.drawing.shapes import Anchor as Anchor
from reditum_print.edition import kit_words
from referee.errors import Problem
from referee.typed_text import excerpt

SMALLEST = 7.0
LEADING = 1.25
CAP_HEIGHT = 0.73
"""Of all three faces, as a share of the size."""

_FOLDER = os.path.join(os.path.dirname(__file__), "..", "fonts")
_FILES = {"text": "Andika-Regular", "bold": "Andika-Bold", "title": "Berenika-Bold"}
_BORROWED = "ZzŹźŻżŽžYÝŸ"
"""The title font draws Z like a 2 and Y like a V, so titles take these from the bold font."""
_SOFT_HYPHEN = "\u00ad"
_SYLLABLES = re.compile(r"(?:[^ \u00ad-]+|(?<![^\W\d])-)*(?:-+|\u00ad)? *")
"""Only a hyphen after a letter allows a break, which keeps `G6-M` and `--flip` whole."""
_INSIDE_WORDS = re.compile(r"(?<=\S\S)(?=\S\S)")
_SHARE = {"start": 0.0, "top": 0.0, "middle": 0.5, "end": 1.0, "bottom": 1.0}


class Unprintable(Problem):
    """A text, given as the fact `text`, that is too long or has a character that no font has."""

    def __str__(self) -> str:
        return self.located(self.cause(kit_words("en")))


class Font:
    def __init__(self, face: Face) -> None:
        self.name = _FILES[face]
        self.path = os.path.join(_FOLDER, f"{self.name}.ttf")
        loaded = TTFont(self.name, self.path, shapable=False)
        registerFont(loaded)
        self.widths: dict[str, float] = {
            chr(code): width / 1000
            for code, width in loaded.face.charWidths.items()
            if code >= ord(" ") and loaded.face.charToGlyph[code]
        }
        """In ems, for each character that the font has."""
        if face == "title":
            self.widths |= {letter: font("bold").widths[letter] for letter in _BORROWED}

    def licence(self) -> str:
        """The copyright notice and the licence's text."""
        family = self.name.partition("-")[0]
        with open(os.path.join(_FOLDER, f"{family}-OFL.txt"), encoding="utf-8") as file:
            return file.read()


@cache
def font(face: Face) -> Font:
    return Font(face)


def drawn_in(letter: str, face: Face) -> Face:
    """The face whose font supplies this letter of a line."""
    return "bold" if face == "title" and letter in _BORROWED else face


def typeset(text: str, face: Face) -> tuple[str, Face]:
    """The characters and the face that a line is printed with.

    The title face has only Latin letters, so a Cyrillic title is set in bold.
    """
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).replace(_SOFT_HYPHEN, "")
    letters = set(text)
    if letters <= font(face).widths.keys():
        return text, face
    if face == "title":
        return typeset(text, "bold")
    missing = next(letter for letter in text if letter not in font(face).widths)
    code = f"U+{ord(missing):04X}"
    raise Unprintable("type.no-glyph", character=missing, code=code, text=excerpt(text))


def text_width(text: str, size: float, face: Face = "text") -> float:
    return _ems(text, face) * size * POINT


def left_edge(text: Text) -> float:
    return text.x - _SHARE[text.anchor] * text_width(text.text, text.size, text.face)


def centred_baseline(middle: float, size: float) -> float:
    """The baseline that centres capitals and digits on `middle`."""
    return middle + CAP_HEIGHT * size * POINT / 2


def caption(
    text: str,
    point: Point,
    size: float,
    colour: Colour = INK,
    face: Face = "bold",
    anchor: Anchor = "middle",
) -> Text:
    """One short line whose capitals are level with a point."""
    return Text(point[0], centred_baseline(point[1], size), text, size, face, colour, anchor)


def shortened(text: str, width: float, size: float, face: Face = "text") -> str:
    """As much of `text` as fits on one line."""
    while text not in ("", "…") and text_width(text, size, face) > width:
        text = text.removesuffix("…")[:-1] + "…"
    return text


def wrap(text: str, width: float, size: float, face: Face = "text") -> list[str]:
    """Breaks at blanks, hyphens, soft hyphens and line ends. A word too long overflows."""
    room = width / (size * POINT)
    lines = []
    for paragraph in text.split("\n"):
        line, used = "", 0.0
        for syllable in filter(None, _SYLLABLES.findall(paragraph)):
            if line and used + _ems(_line_end(syllable), face) > room:
                lines.append(_line_end(line))
                line, used = "", 0.0
            line += syllable
            used += _ems(syllable, face)
        lines.append(_line_end(line))
    return lines


def fit_text(
    text: str,
    box: Box,
    size: float,
    *,
    piece: str = "",
    face: Face = "text",
    colour: Colour = INK,
    anchor: Anchor = "middle",
    align: Literal["top", "middle", "bottom"] = "middle",
    leading: float = LEADING,
) -> tuple[Text, ...]:
    """The lines of `text` in `box`, at `size` or as much smaller as it takes.

    `piece` names the card or field, in the reader's language, for when even 7 pt is too large.
    Without it, the text names itself.
    """
    size = max(size, SMALLEST)
    while True:
        lines = wrap(text, box.width, size, face)
        pitch = size * leading * POINT
        spare = box.height - pitch * (len(lines) - 1) - size * POINT
        if spare >= 0 and all(text_width(line, size, face) <= box.width for line in lines):
            break
        if size == SMALLEST:
            piece = piece or text
            raise Unprintable("type.too-long", piece=piece, text=excerpt(text), size=int(SMALLEST))
        size = max(SMALLEST, size - (0.5 if size <= 14 else 1))
    x = box.x + _SHARE[anchor] * box.width
    first = box.y + _SHARE[align] * spare + 0.8 * size * POINT
    return tuple(
        Text(x, first + number * pitch, line, size, face, colour, anchor)
        for number, line in enumerate(lines)
        if line
    )


def fit_name(
    text: str, box: Box, size: float, colour: Colour = INK, piece: str = ""
) -> tuple[Text, ...]:
    """A name or title, as large as fits. Where 7 pt is too large, its long words are broken."""
    fitted = partial(fit_text, piece=piece, face="title", colour=colour, leading=1.02)
    try:
        return fitted(text, box, size)
    except Unprintable as too_long:
        try:
            return fitted(_INSIDE_WORDS.sub(_SOFT_HYPHEN, text), box, SMALLEST)
        except Unprintable:
            raise too_long from None


def name_height(text: str, width: float) -> float:
    """The least height in which `fit_name` sets this text."""
    lines = wrap(_INSIDE_WORDS.sub(_SOFT_HYPHEN, text), width, SMALLEST, "title")
    return len(lines) * SMALLEST * POINT * 1.03


@lru_cache(maxsize=8192)
def _ems(text: str, face: Face) -> float:
    text, face = typeset(text, face)
    return math.fsum(map(font(face).widths.__getitem__, text))


def _line_end(line: str) -> str:
    hyphen = "-" if line.endswith(_SOFT_HYPHEN) else ""
    return line.rstrip(" ").replace(_SOFT_HYPHEN, "") + hyphen
