"""The three typefaces that ship with the kit."""

import os
import unicodedata
from functools import cache

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from reditum_print.drawing.shapes import Face
from reditum_print.edition import kit_words
from referee.errors import Problem
from referee.typed_text import excerpt

_FOLDER = os.path.join(os.path.dirname(__file__), "..", "fonts")
_FILES = {"text": "Andika-Regular", "bold": "Andika-Bold", "title": "Berenika-Bold"}
_BORROWED = "ZzŹźŻżŽžYÝŸ"
"""The title font draws Z like a 2 and Y like a V, so titles take these from the bold font."""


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
        text = unicodedata.normalize("NFC", text).replace("\u00ad", "")
    letters = set(text)
    if letters <= font(face).widths.keys():
        return text, face
    if face == "title":
        return typeset(text, "bold")
    missing = next(letter for letter in text if letter not in font(face).widths)
    code = f"U+{ord(missing):04X}"
    raise Unprintable("type.no-glyph", character=missing, code=code, text=excerpt(text))
