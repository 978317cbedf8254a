"""Pictures as the pages of a PDF file."""

import hashlib
import io
import math
import re
import threading
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby, islice
from typing import Any, Literal, NamedTuple, TypeAlias

from reportlab import rl_config
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas  # type: ignore[attr-defined]
from reportlab.pdfgen.pathobject import PDFPathObject

from reditum_print.drawing.outlines import NUMBERS, parsed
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
from reditum_print.drawing.type import drawn_in, font, left_edge, typeset
from referee.steps import Steps, finished

_THINNEST = 0.26 * POINT
"""Printers drop thinner lines, so a picture that is scaled down keeps this width."""
_WIDTH_STEP = 1.2
"""Copies of a group that are reduced by about as much share one form."""
_FORM_BOX = (-9999, -9999, 9999, 9999)
"""A form is clipped to its box, and a group's shapes may lie on any side of its origin."""
_SIDES = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}
_ID = re.compile(rb"/ID\s*\[<\w+>\s*<\w+>\]")
_SUBSETTING = threading.Lock()
"""All canvases share reportlab's fonts, and each cuts them down when it is finished."""
_State: TypeAlias = dict[object, object]
"""The last value that each setter of the canvas was given. Setting one again is slow."""

rl_config.useA85 = 0


class Document(NamedTuple):
    pages: Sequence[Picture]
    title: str = "Reditum"
    language: str = "en"
    bookmarks: Sequence[tuple[str, int]] = ()
    """Headings with the pages that they lead to, counted from 0."""
    flip: Literal["long", "short"] | None = None
    """The print dialogue proposes two-sided printing over this edge, or else one-sided."""
    bleed: float = 0
    """How far inside each page its trim box lies, in millimetres."""


def pdf_bytes(pages: Sequence[Picture]) -> bytes:
    return pdf_file(Document(pages))


def pdf_file(document: Document) -> bytes:
    return finished(pdf_steps(document))


def pdf_steps(document: Document) -> Steps[bytes]:
    """A step for each page."""
    file = io.BytesIO()
    canvas = Canvas(
        file,
        invariant=1,
        pdfVersion=(1, 7),
        initialFontName=font("text").name,  # type: ignore[arg-type]
        lang=document.language,
    )
    canvas.setTitle(document.title)
    canvas.setCreator("Reditum")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setDateFormatter(lambda *_: "D:20000101000000Z")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _SIDES[document.flip])
    canvas.setViewerPreference("DisplayDocTitle", "true")
    painter = _Painter(canvas)
    for number, page in enumerate(document.pages):
        width, height, bleed = page.width / POINT, page.height / POINT, document.bleed / POINT
        canvas.setPageSize((width, height))
        if bleed:
            canvas.setBleedBox((0, 0, width, height))
            canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))
        for title in (title for title, at in document.bookmarks if at == number):
            canvas.bookmarkPage(f"page-{number}")
            canvas.addOutlineEntry(title, f"page-{number}")
        painter.page(page)
        yield (number + 1) / (len(document.pages) + 1)
    with _SUBSETTING:
        canvas.save()
    return with_content_id(file.getvalue())


def with_content_id(pdf: bytes) -> bytes:
    """With an ID that follows from the content, where the libraries take the time or chance."""
    body, word, trailer = pdf.rpartition(b"trailer")
    digest = hashlib.md5(body, usedforsecurity=False).hexdigest().encode()
    return body + word + _ID.sub(b"/ID [<%b><%b>]" % (digest, digest), trailer)


class _Painter:
    """Draws shapes on a canvas. A named group becomes a form, which the file stores once."""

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
        self._draw(picture.shapes, _THINNEST, {})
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

        def put(setter: Callable[[Any], None], value: object) -> None:
            if state.get(setter) != value:
                state[setter] = value
                setter(value)

        for shape in shapes:
            if isinstance(shape, Group):
                self._group(shape, floor / shape.scale, state)
            elif isinstance(shape, Text):
                put(canvas.setFillColor, _rgb(shape.colour))
                self._text(shape)
            elif isinstance(shape, Image):
                x, y, width, height = shape.box
                canvas.saveState()
                canvas.transform(width, 0, 0, -height, x, y + height)
                canvas.drawImage(_JpegFile(shape.bitmap.jpeg), 0, 0, 1, 1)
                canvas.restoreState()
            elif not isinstance(shape, Path) or shape.data:
                fill, stroke, width, dash, round_caps = shape.paint
                if fill:
                    put(canvas.setFillColor, _rgb(fill))
                if stroke:
                    put(canvas.setStrokeColor, _rgb(stroke))
                    put(canvas.setLineWidth, max(width, floor))
                    put(canvas.setLineCap, int(round_caps))
                    put(canvas.setDash, dash)
                outline = _outline(shape.data if isinstance(shape, Path) else shape)
                canvas.drawPath(outline, bool(stroke), bool(fill), FILL_NON_ZERO)

    def _group(self, group: Group, floor: float, state: _State) -> None:
        canvas = self._canvas
        canvas.saveState()
        if (matrix := group.matrix) != (1, 0, 0, 1, 0, 0):
            canvas.transform(*matrix)
        if clip := group.clip:
            outline = _outline(clip if isinstance(clip, str) else Rect(clip, Paint()))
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


@lru_cache(maxsize=4096)
def _outline(form: str | Rect | Ellipse) -> PDFPathObject:
    outline = PDFPathObject()
    if isinstance(form, str):
        _trace(outline, *parsed(form))
    elif isinstance(form, Ellipse):
        outline.ellipse(*form.box)
    elif form.radius:
        outline.roundRect(*form.box, min(form.radius, form.box.width / 2, form.box.height / 2))
    else:
        outline.rect(*form.box)
    return outline


def _trace(outline: PDFPathObject, commands: str, numbers: list[float]) -> None:
    remaining, here = iter(numbers), [0.0, 0.0]
    for command in commands:
        points = list(islice(remaining, NUMBERS[command]))
        if command == "Q":
            # PDF has only cubic curves, whose handles lie two thirds of the way to the one of Q.
            handles = zip(here + points[2:], points[:2] * 2, strict=True)
            points = [(end + 2 * handle) / 3 for end, handle in handles] + points[2:]
        if command == "M":
            outline.moveTo(*points)
        elif command == "L":
            outline.lineTo(*points)
        elif command == "Z":
            outline.close()
        else:
            outline.curveTo(*points)
        here = points[-2:]


@cache
def _rgb(colour: Colour) -> tuple[float, float, float]:
    red, green, blue = (round(part / 255, 3) for part in bytes.fromhex(colour[1:]))
    return red, green, blue
