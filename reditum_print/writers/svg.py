"""A picture as an SVG file. Only this module knows svgwrite, which is no longer maintained."""

import base64
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any
from xml.etree.ElementTree import tostring

import svgwrite

from reditum_print.drawing.fonts import drawn_in, typeset
from reditum_print.drawing.shapes import (
    POINT,
    Bitmap,
    Box,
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
from reditum_print.drawing.type import left_edge, text_width
from reditum_print.writers.web_fonts import family_name, font_url
from referee.words import printable

_SURPLUS_DIGITS = re.compile(r"\.(\d{3})\d+(?![\deE])")
_TEXT_STYLE = "text{font-kerning:none;white-space:pre;text-rendering:geometricPrecision}"
_FALLBACKS = {
    "text": "Andika,Arial,Helvetica,sans-serif",
    "bold": "Andika,Arial,Helvetica,sans-serif",
    "title": f"{family_name('bold')},Berenika,Georgia,serif",
}
"""For a title's borrowed letters, and for drawing programs, which ignore embedded fonts."""


def svg_bytes(picture: Picture, title: str = "Reditum", ground: str | None = "#ffffff") -> bytes:
    """Without a `ground`, whatever lies behind the picture shows through."""
    return _Svg(picture, ground).write(title)


class _Svg:
    def __init__(self, picture: Picture, ground: str | None) -> None:
        width, height = _number(picture.width), _number(picture.height)
        self._svg = svgwrite.Drawing(
            size=(f"{width}mm", f"{height}mm"),
            viewBox=f"0 0 {width} {height}",
            stroke_linejoin="round",
            stroke_linecap="round",
            debug=False,
        )
        self._svg["xml:space"] = "preserve"
        self._ids: dict[str | Box | Bitmap, str] = {}
        self._letters: dict[Face, set[str]] = {}
        if ground:
            self._svg.add(self._svg.rect(size=(width, height), fill=ground))
        self._fill(self._svg, picture.shapes)

    def write(self, title: str) -> bytes:
        self._svg.set_desc(title=printable(title))
        styles = (_font_style(face, letters) for face, letters in self._letters.items())
        self._svg.embed_stylesheet(_TEXT_STYLE + "".join(styles))
        text = tostring(self._svg.get_xml(), encoding="unicode")
        return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode()

    def _fill(self, parent: Any, shapes: Iterable[Shape]) -> Any:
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
        if isinstance(shape, Path):
            element = self._path(shape.data)
        elif isinstance(shape, Rect):
            element = self._rect(shape.box)
            if shape.radius:
                element["rx"] = _number(
                    min(shape.radius, shape.box.width / 2, shape.box.height / 2)
                )
        else:
            x, y, rx, ry = map(_number, shape[:4])
            element = self._svg.ellipse((x, y), (rx, ry))
        element.attribs.update(_paint(shape.paint))
        return element

    def _path(self, data: str) -> Any:
        return self._svg.path(_compact(data))

    def _rect(self, box: Box) -> Any:
        x, y, width, height = map(_number, box)
        return self._svg.rect((x, y), (width, height))

    def _group(self, group: Group) -> Any:
        if group.name is None:
            element = self._fill(self._svg.g(), group.shapes)
        else:
            if group.name not in self._ids:
                self._define(group.name, self._fill(self._svg.g(), group.shapes))
            element = self._svg.use(f"#{self._ids[group.name]}")
        if group.clip:
            element["clip-path"] = f"url(#{self._clip(group.clip)})"
        if transform := _transform(group):
            element["transform"] = transform
        return element

    def _image(self, image: Image) -> Any:
        box, bitmap = image
        if bitmap not in self._ids:
            address = f"data:image/jpeg;base64,{base64.b64encode(bitmap.jpeg).decode()}"
            self._define(bitmap, self._svg.image(address, size=(bitmap.width, bitmap.height)))
        scale = f"scale({box.width / bitmap.width:.5g} {box.height / bitmap.height:.5g})"
        transform = f"translate({_number(box.x)} {_number(box.y)}) {scale}"
        return self._svg.use(f"#{self._ids[bitmap]}", transform=transform)

    def _clip(self, clip: Box | str) -> str:
        if clip not in self._ids:
            outline = self._path(clip) if isinstance(clip, str) else self._rect(clip)
            self._define(clip, self._svg.clipPath()).add(outline)
        return self._ids[clip]

    def _define(self, key: str | Box | Bitmap, element: Any) -> Any:
        element["id"] = self._ids[key] = f"d{len(self._ids)}"
        return self._svg.defs.add(element)

    def _text(self, text: Text) -> Any:
        """`textLength` keeps the line in place where another font stands in."""
        letters, face = typeset(text.text, text.face)
        self._letters.setdefault(face, set())
        for letter in letters:
            self._letters.setdefault(drawn_in(letter, face), set()).add(letter)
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


def _font_style(face: Face, letters: set[str]) -> str:
    family = family_name(face)
    weight = f"font-weight:{'normal' if face == 'text' else 'bold'}"
    use = f".{face}{{font-family:{family},{_FALLBACKS[face]};{weight}}}"
    if not letters:
        return use
    return f"@font-face{{font-family:{family};{weight};src:url({font_url(face, letters)})}}{use}"


def _transform(group: Group) -> str:
    steps = []
    if group.x or group.y:
        steps.append(f"translate({_number(group.x)} {_number(group.y)})")
    if group.turn:
        steps.append(f"rotate({_number(group.turn)})")
    if group.mirror or group.scale != 1:
        steps.append(
            f"scale({-group.scale if group.mirror else group.scale:.5g} {group.scale:.5g})"
        )
    return " ".join(steps)


@lru_cache(maxsize=1024)
def _compact(data: str) -> str:
    return _SURPLUS_DIGITS.sub(r".\1", data) or "M0 0"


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
