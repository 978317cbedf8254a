"""What pypdfium2 makes of our PDF files: pictures as PNG, and some pages as a file of their own."""

import io
import threading
from typing import Any

import pypdfium2

from reditum_print.drawing.shapes import POINT, Picture
from reditum_print.writers.pdf import Document, pdf_bytes, pdf_file, with_content_id
from referee.own_files import MARK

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
    from PIL.PngImagePlugin import PngInfo

    image, file, texts = raster(picture, pixels_per_mm, see_through), io.BytesIO(), PngInfo()
    texts.add_text("Software", MARK)
    resolution = (pixels_per_mm * _MM_PER_INCH,) * 2
    image.save(file, "PNG", dpi=resolution, compress_level=4, pnginfo=texts)
    return file.getvalue()


def pdf_part(whole: bytes, pages: range, settings: Document) -> bytes:
    """Some pages of a PDF file, with the title and the print settings of this document."""
    # pdfium cannot set these, so the pages go into a blank file that has them.
    blank, file = pdf_file(settings._replace(pages=[Picture(1, 1, ())])), io.BytesIO()
    with _PDFIUM, pypdfium2.PdfDocument(whole) as source, pypdfium2.PdfDocument(blank) as target:
        target.import_pages(source, list(pages))
        target.del_page(0)
        target.save(file)
    return with_content_id(file.getvalue())
