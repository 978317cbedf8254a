"""A picture as an SVG file. Only this module knows svgwrite, which is no longer maintained."""

import base64
import io
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any
from xml.etree.ElementTree import tostring

import svgwrite

from reditum_print.drawing.shapes import (
    POINT,
    Bitmap,
    Box,
    Ellipse,
    Face,
    Group,
    Image,
    Paint,
    Path,
    Picture,
    Rect,
    Shape,
    Text,
)
from reditum_print.drawing.type import drawn_in, font, left_edge, text_width, typeset
from referee.words import printable

_TEXT_STYLE = "text{font-kerning:none;white-space:pre;text-rendering:geometricPrecision}"
_SANS = "Andika,Arial,Helvetica,sans-serif"
_FALLBACKS = {"text": _SANS, "bold": _SANS, "title": "Reditum-bold,Berenika,Georgia,serif"}
"""For a title's borrowed letters, and for drawing programs, which ignore embedded fonts."""
_WINDOWS_ENGLISH = (3, 1, 0x409)
"""The platform, encoding and language of a name."""
_LAYOUT_TABLES = ["GSUB", "GPOS", "GDEF", "kern", "FFTM", "Silt"]
"""Text is set letter by letter, as in the PDF. The subsetter is slow even to drop these."""


def svg_bytes(picture: Picture, title: str = "Reditum", ground: str | None = "#ffffff") -> bytes:
    """Without a `ground`, whatever lies behind the picture shows through."""
    width, height = _number(picture.width), _number(picture.height)
    svg = svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), debug=False)
    svg.update({"viewBox": f"0 0 {width} {height}", "xml:space": "preserve"})
    svg.stroke(linejoin="round", linecap="round")
    svg.set_desc(title=printable(title))
    elements = _Elements(svg)
    paper = [Rect(picture.box, Paint(ground))] if ground else []
    elements.fill(svg, (*paper, *picture.shapes))
    styles = (_font_style(face, letters) for face, letters in elements.letters.items())
    svg.embed_stylesheet(_TEXT_STYLE + "".join(styles))
    text = tostring(svg.get_xml(), encoding="unicode")
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode()


class _Elements:
    """Makes the elements of one drawing. Named groups, clips and bitmaps are defined once."""

    def __init__(self, svg: Any) -> None:
        self._svg = svg
        self._ids: dict[str | Box | Bitmap, str] = {}
        self.letters: dict[Face, set[str]] = {}

    def fill(self, parent: Any, shapes: Iterable[Shape]) -> Any:
        for shape in shapes:
            parent.add(self._element(shape))
        return parent

    def _element(self, shape: Shape) -> Any:
        if isinstance(shape, Group):
            return self._group(shape)
        if isinstance(shape, Text):
            return self._text(shape)
        if isinstance(shape, Image):
            return self._image(shape)
        element = self._outline(shape.data if isinstance(shape, Path) else shape.box)
        if isinstance(shape, Rect) and shape.radius:
            element["rx"] = _number(min(shape.radius, shape.box.width / 2, shape.box.height / 2))
        elif isinstance(shape, Ellipse):
            element["rx"], element["ry"] = _number(shape.rx), _number(shape.ry)
        element.attribs.update(_paint(shape.paint))
        return element

    def _outline(self, form: str | Box) -> Any:
        if isinstance(form, str):
            return self._svg.path(form or "M0 0")
        x, y, width, height = map(_number, form)
        return self._svg.rect((x, y), (width, height))

    def _group(self, group: Group) -> Any:
        if group.name is None:
            element = self.fill(self._svg.g(), group.shapes)
        else:
            if group.name not in self._ids:
                self._define(group.name, self.fill(self._svg.g(), group.shapes))
            element = self._svg.use(f"#{self._ids[group.name]}")
        if group.clip:
            if group.clip not in self._ids:
                self._define(group.clip, self._svg.clipPath()).add(self._outline(group.clip))
            element["clip-path"] = f"url(#{self._ids[group.clip]})"
        element["transform"] = _transform(group.matrix)
        return element

    def _image(self, image: Image) -> Any:
        (x, y, width, height), bitmap = image
        if bitmap not in self._ids:
            address = f"data:image/jpeg;base64,{base64.b64encode(bitmap.jpeg).decode()}"
            self._define(bitmap, self._svg.image(address, size=(bitmap.width, bitmap.height)))
        matrix = width / bitmap.width, 0, 0, height / bitmap.height, x, y
        return self._svg.use(f"#{self._ids[bitmap]}", transform=_transform(matrix))

    def _define(self, key: str | Box | Bitmap, element: Any) -> Any:
        element["id"] = self._ids[key] = f"d{len(self._ids)}"
        return self._svg.defs.add(element)

    def _text(self, text: Text) -> Any:
        """`textLength` keeps the line in place where another font stands in."""
        letters, face = typeset(text.text, text.face)
        self.letters.setdefault(face, set())
        for letter in letters:
            self.letters.setdefault(drawn_in(letter, face), set()).add(letter)
        return self._svg.text(
            letters,
            insert=(_number(left_edge(text)), _number(text.y)),
            class_=face,
            fill=text.colour,
            font_size=_number(text.size * POINT),
            textLength=_number(text_width(letters, text.size, face)),
            lengthAdjust="spacingAndGlyphs",
        )


def _number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


def _transform(matrix: tuple[float, ...]) -> str:
    numbers = (f"{round(part, 6) or 0:g}" for part in matrix)
    return f"matrix({' '.join(numbers)})"


@cache
def _paint(paint: Paint) -> dict[str, str]:
    attributes = {"fill": paint.fill or "none"}
    if paint.stroke:
        attributes |= {"stroke": paint.stroke, "stroke-width": _number(paint.width)}
        if paint.dash:
            attributes["stroke-dasharray"] = " ".join(map(_number, paint.dash))
        if not paint.round_caps:
            attributes["stroke-linecap"] = "butt"
    return attributes


def _font_style(face: Face, letters: set[str]) -> str:
    family = family_name(face)
    weight = f"font-weight:{'normal' if face == 'text' else 'bold'}"
    use = f".{face}{{font-family:{family},{_FALLBACKS[face]};{weight}}}"
    if not letters:
        return use
    return f"@font-face{{font-family:{family};{weight};src:url({font_url(face, letters)})}}{use}"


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
