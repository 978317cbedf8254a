"""Pictures as the pages of a PDF file."""

import hashlib
import io
import re
import threading
from collections.abc import Sequence
from typing import Literal, NamedTuple

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from reditum_print.drawing.fonts import font
from reditum_print.drawing.shapes import POINT, Picture
from reditum_print.writers.pdf_shapes import Painter
from referee.steps import Steps, finished

_SIDES = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}
_ID = re.compile(rb"/ID\s*\[<\w+>\s*<\w+>\]")
_SUBSETTING = threading.Lock()
"""All canvases share reportlab's fonts, and each cuts them down when it is finished."""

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
    canvas = _canvas(file, document)
    painter = Painter(canvas)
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


def _canvas(file: io.BytesIO, document: Document) -> Canvas:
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
    return canvas
