"""What pypdfium2 makes of our PDF files: pictures as PNG, and some pages as a file of their own."""

import io
import threading
from typing import Any

import pypdfium2

from reditum_print.drawing.shapes import POINT, Picture
from reditum_print.writers.pdf import Document, pdf_bytes, pdf_file, with_content_id

_MM_PER_INCH = 25.4
_PDFIUM = threading.Lock()
"""pdfium must not be called from two threads at once, even for different files."""


def raster(picture: Picture, pixels_per_mm: float, see_through: bool = False) -> Any:
    """A Pillow image. `see_through` leaves the paper out."""
    pdf = pdf_bytes([picture])
    # pdfium rounds the size up, and the page's size in points is itself rounded.
    scale = pixels_per_mm * POINT * (1 - 1e-5)
    paper = (255, 255, 255, 0 if see_through else 255)
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return document[0].render(scale=scale, fill_color=paper).to_pil().copy()


def png_bytes(picture: Picture, pixels_per_mm: float, see_through: bool = False) -> bytes:
    file = io.BytesIO()
    resolution = (pixels_per_mm * _MM_PER_INCH,) * 2
    raster(picture, pixels_per_mm, see_through).save(file, "PNG", dpi=resolution, compress_level=4)
    return file.getvalue()


def pdf_part(whole: bytes, first: int, part: Document) -> bytes:
    """The file of `part`, whose pages `whole` already holds from the page `first` on."""
    # pdfium cannot set a title or print settings, so the pages go into a blank file that has them.
    blank, file = pdf_file(part._replace(pages=[Picture(1, 1, ())])), io.BytesIO()
    with _PDFIUM, pypdfium2.PdfDocument(whole) as source, pypdfium2.PdfDocument(blank) as target:
        target.import_pages(source, list(range(first, first + len(part.pages))))
        target.del_page(0)
        target.save(file)
    return with_content_id(file.getvalue())
