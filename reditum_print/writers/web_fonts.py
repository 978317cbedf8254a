"""Fonts cut down for an SVG file, in the form that browsers accept."""

import base64
import io
import struct
from collections.abc import Iterable
from typing import Any

from reportlab.pdfbase.ttfonts import TTFontMaker, TTFontParser

from reditum_print.drawing.fonts import font
from reditum_print.drawing.shapes import Face

_LAST_CODE = 0xFFFF
_GLYPHS_START = 22
"""Where the glyph numbers begin in the character map of reportlab's subsets."""


def font_url(face: Face, used: Iterable[str]) -> str:
    letters = "".join(sorted(letter for letter in used if ord(letter) < _LAST_CODE))
    subset: Any = TTFontParser(io.BytesIO(font(face).subset(letters)))
    glyphs = struct.unpack_from(f">{len(letters)}H", subset.get_table("cmap"), _GLYPHS_START)
    maker = TTFontMaker()
    for tag in subset.table:
        maker.add(tag, _unicode_map(letters, glyphs) if tag == "cmap" else subset.get_table(tag))
    return f"data:font/ttf;base64,{base64.b64encode(maker.makeStream()).decode('ascii')}"


def _unicode_map(letters: str, glyphs: Iterable[int]) -> bytes:
    """A `cmap` table of format 4, with one segment for each letter."""
    codes = [*map(ord, letters), _LAST_CODE]
    deltas = [(glyph - code) % 0x10000 for code, glyph in zip(codes, (*glyphs, 0), strict=True)]
    count = len(codes)
    depth = count.bit_length() - 1
    head = (4, 16 + 8 * count, 0, 2 * count, 2 << depth, depth, 2 * count - (2 << depth))
    words = (*head, *codes, 0, *codes, *deltas, *[0] * count)
    return struct.pack(f">4HL{len(words)}H", 0, 1, 3, 1, 12, *words)
