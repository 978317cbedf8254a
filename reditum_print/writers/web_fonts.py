"""Fonts cut down to some letters, for an SVG file or the page."""

import base64
import io
from collections.abc import Iterable
from functools import lru_cache

from reditum_print.drawing.fonts import font
from reditum_print.drawing.shapes import Face

_WINDOWS_ENGLISH = (3, 1, 0x409)
"""The platform, encoding and language of a name."""
_LAYOUT_TABLES = ["GSUB", "GPOS", "GDEF", "kern", "FFTM", "Silt"]
"""Text is set letter by letter, as in the PDF. The subsetter is slow even to drop these."""


def family_name(face: Face) -> str:
    """The fonts' licence forbids their own names on a changed copy, such as a subset."""
    return f"Reditum-{face}"


def font_url(face: Face, used: Iterable[str]) -> str:
    return f"data:font/ttf;base64,{base64.b64encode(_subset(face, frozenset(used))).decode()}"


@lru_cache(maxsize=128)
def _subset(face: Face, letters: frozenset[str]) -> bytes:
    """Each call reads a font of its own, so that threads share none."""
    from fontTools import subset, ttLib

    options = subset.Options(name_IDs=[], hinting=False, prune_unicode_ranges=False)
    subsetter, file = subset.Subsetter(options), io.BytesIO()
    subsetter.populate(text="".join(letters))
    with ttLib.TTFont(font(face).path, lazy=True, recalcBBoxes=False, recalcTimestamp=False) as cut:
        for table in set(cut.keys()).intersection(_LAYOUT_TABLES):
            del cut[table]
        subsetter.subset(cut)
        family, style = family_name(face), "Regular" if face == "text" else "Bold"
        names = {1: family, 2: style, 3: family, 4: family, 6: family, 13: font(face).licence()}
        for number, name in names.items():
            cut["name"].setName(name, number, *_WINDOWS_ENGLISH)
        cut.save(file)
    return file.getvalue()
