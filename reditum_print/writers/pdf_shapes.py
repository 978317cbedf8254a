"""Draws shapes on a reportlab canvas. A named group becomes a form, which the file stores once."""

import hashlib
import io
import math
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, TypeAlias

from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas  # type: ignore[attr-defined]
from reportlab.pdfgen.pathobject import PDFPathObject

from reditum_print.drawing.fonts import drawn_in, font, typeset
from reditum_print.drawing.shapes import (
    POINT,
    Colour,
    Ellipse,
    Group,
    Image,
    Paint,
    Path,
    Picture,
    Rect,
    Shape,
    Text,
)
from reditum_print.drawing.type import left_edge

THINNEST = 0.26 * POINT
"""Printers drop thinner lines, so a picture that is scaled down keeps this width."""
_WIDTH_STEP = 1.2
"""Copies of a group that are reduced by about as much share one form."""
_FORM_BOX = (-9999, -9999, 9999, 9999)
"""A form is clipped to its box, and a group's shapes may lie on any side of its origin."""
_COMMAND = re.compile(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)")
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_NUMBERS_PER_SEGMENT = {"M": 2, "L": 2, "H": 1, "V": 1, "Q": 4, "C": 6}

_State: TypeAlias = dict[object, object]
"""The last value that each setter of the canvas was given. Setting one again is slow."""


class Painter:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._named: dict[str, tuple[tuple[Shape, ...], float]] = {}
        """The shapes of each named group, and the width of its thinnest line."""
        self._forms: dict[tuple[str, float], str] = {}
        self._undrawn: list[tuple[str, float]] = []

    def page(self, picture: Picture) -> None:
        """Draw a page, and then the forms that it is the first to use."""
        canvas = self._canvas
        canvas.transform(1 / POINT, 0, 0, -1 / POINT, 0, picture.height / POINT)
        canvas.setLineJoin(1)
        self._draw(picture.shapes, THINNEST, {})
        canvas.showPage()
        while self._undrawn:
            name, floor = self._undrawn.pop()
            canvas.beginForm(self._forms[name, floor], *_FORM_BOX)
            canvas.setLineJoin(1)
            self._draw(self._named[name][0], floor, {})
            canvas.endForm()

    def _draw(self, shapes: Iterable[Shape], floor: float, state: _State) -> None:
        """No line is thinner than `floor`, in the units of these shapes."""
        canvas = self._canvas
        for shape in shapes:
            if isinstance(shape, Group):
                self._group(shape, floor / shape.scale, state)
            elif isinstance(shape, Text):
                _set(canvas.setFillColor, _rgb(shape.colour), state)
                self._text(shape)
            elif isinstance(shape, Image):
                self._image(shape)
            elif not isinstance(shape, Path) or shape.data:
                fill, stroke, width, dash, round_caps = shape.paint
                if fill:
                    _set(canvas.setFillColor, _rgb(fill), state)
                if stroke:
                    _set(canvas.setStrokeColor, _rgb(stroke), state)
                    _set(canvas.setLineWidth, max(width, floor), state)
                    _set(canvas.setLineCap, int(round_caps), state)
                    _set(canvas.setDash, dash, state)
                outline = (
                    _path_outline(shape.data) if isinstance(shape, Path) else _basic_outline(shape)
                )
                canvas.drawPath(outline, bool(stroke), bool(fill), FILL_NON_ZERO)

    def _group(self, group: Group, floor: float, state: _State) -> None:
        canvas, turn = self._canvas, math.radians(group.turn)
        cos, sin = group.scale * math.cos(turn), group.scale * math.sin(turn)
        side = -1 if group.mirror else 1
        canvas.saveState()
        canvas.transform(side * cos, side * sin, -sin, cos, group.x, group.y)
        if clip := group.clip:
            outline = (
                _path_outline(clip)
                if isinstance(clip, str)
                else _basic_outline(Rect(clip, Paint()))
            )
            canvas.clipPath(outline, stroke=0, fillMode=FILL_NON_ZERO)
        if group.name is None:
            self._draw(group.shapes, floor, state.copy())
        else:
            is_too_thin = self._thinnest_in(group) < floor
            floor = _WIDTH_STEP ** math.ceil(math.log(floor, _WIDTH_STEP)) if is_too_thin else 0
            if (group.name, floor) not in self._forms:
                self._forms[group.name, floor] = f"X{len(self._forms)}"
                self._undrawn.append((group.name, floor))
            canvas.doForm(self._forms[group.name, floor])
        canvas.restoreState()

    def _thinnest_in(self, group: Group) -> float:
        if group.name in self._named:
            shapes, thinnest = self._named[group.name]
            if shapes is not group.shapes and shapes != group.shapes:
                raise ValueError(f"two different groups are named {group.name!r}")
            return thinnest
        thinnest = math.inf
        for shape in group.shapes:
            if isinstance(shape, Group):
                thinnest = min(thinnest, self._thinnest_in(shape) * shape.scale)
            elif not isinstance(shape, Text | Image) and shape.paint.stroke:
                thinnest = min(thinnest, shape.paint.width)
        if group.name is not None:
            self._named[group.name] = group.shapes, thinnest
        return thinnest

    def _image(self, image: Image) -> None:
        x, y, width, height = image.box
        self._canvas.saveState()
        self._canvas.transform(width, 0, 0, -height, x, y + height)
        self._canvas.drawImage(_JpegFile(image.bitmap.jpeg), 0, 0, 1, 1)
        self._canvas.restoreState()

    def _text(self, text: Text) -> None:
        letters, face = typeset(text.text, text.face)
        line = self._canvas.beginText()
        line.setTextTransform(1, 0, 0, -1, left_edge(text), text.y)
        for supplier, run in groupby(letters, lambda letter: drawn_in(letter, face)):
            line.setFont(font(supplier).name, text.size * POINT)
            line.textOut("".join(run))
        self._canvas.drawText(line)


class _JpegFile(io.BytesIO):
    """reportlab embeds a file named `.jpg` as it is, without Pillow, and each name only once."""

    def __fspath__(self) -> str:
        return f"{hashlib.sha256(self.getvalue()).hexdigest()}.jpg"

    __str__ = __fspath__


def _set(setter: Callable[[Any], None], value: object, state: _State) -> None:
    if state.get(setter) != value:
        state[setter] = value
        setter(value)


@lru_cache(maxsize=2048)
def _basic_outline(shape: Rect | Ellipse) -> PDFPathObject:
    outline = PDFPathObject()
    if isinstance(shape, Ellipse):
        outline.ellipse(shape.x - shape.rx, shape.y - shape.ry, 2 * shape.rx, 2 * shape.ry)
    elif shape.radius:
        outline.roundRect(*shape.box, min(shape.radius, shape.box.width / 2, shape.box.height / 2))
    else:
        outline.rect(*shape.box)
    return outline


@lru_cache(maxsize=2048)
def _path_outline(data: str) -> PDFPathObject:
    outline = PDFPathObject()
    start = x, y = 0.0, 0.0
    for command, numbers in _segments(data):
        if command == "M":
            start = x, y = numbers[0], numbers[1]
            outline.moveTo(x, y)
        elif command == "Z":
            x, y = start
            outline.close()
        elif command in "CQ":
            if command == "Q":
                pull_x, pull_y, end_x, end_y = 2 * numbers[0], 2 * numbers[1], *numbers[2:]
                controls = (x + pull_x, y + pull_y, end_x + pull_x, end_y + pull_y)
                numbers = [*(control / 3 for control in controls), end_x, end_y]
            x, y = numbers[4:]
            outline.curveTo(*numbers)
        else:
            x, y = (x if command == "V" else numbers[0]), (y if command == "H" else numbers[-1])
            outline.lineTo(x, y)
    return outline


def _segments(data: str) -> Iterator[tuple[str, list[float]]]:
    """Each segment of SVG path data, with its command."""
    for command, rest in _COMMAND.findall(data):
        if command == "Z":
            yield command, []
            continue
        numbers, count = list(map(float, _NUMBER.findall(rest))), _NUMBERS_PER_SEGMENT[command]
        for at in range(0, len(numbers), count):
            yield "L" if command == "M" and at else command, numbers[at : at + count]


@cache
def _rgb(colour: Colour) -> tuple[float, float, float]:
    red, green, blue = (round(part / 255, 3) for part in bytes.fromhex(colour[1:]))
    return red, green, blue
