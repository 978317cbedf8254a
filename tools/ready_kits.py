"""Rebuilds the kits in `output/` and their pictures in `docs/`: `python -m tools.ready_kits`."""

import io
import os

from reditum_print.commands.saving import kit_folder, save, save_all
from reditum_print.drawing.shapes import Picture
from reditum_print.edition import Edition, kit_words
from reditum_print.kit import lay_out
from reditum_print.sheets.printer import Printer
from reditum_print.writers.png import raster
from referee.spec import load_spec
from referee.words import languages
from tools.kit_pictures import sheets_picture, table_picture

ROOT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
PRINTERS = (Printer("a4"), Printer("letter"))

_PIXELS = 1500


def standard(language: str) -> Edition:
    return Edition(load_spec("standard"), kit_words(language))


def _small_png(picture: Picture) -> bytes:
    """pdfium thickens fine lines to a whole pixel, so draw large and reduce."""
    image = raster(picture, 4 * _PIXELS / picture.width).convert("RGB").reduce(4)
    file = io.BytesIO()
    image.quantize(192, kmeans=2, dither=0).save(file, "PNG", optimize=True)
    return file.getvalue()


def main() -> None:
    for edition in map(standard, languages()):
        for printer in PRINTERS:
            folder = os.path.join(ROOT, kit_folder(edition, printer))
            save_all(folder, lay_out(edition, printer).files())
    for name, draw in (("kit.png", table_picture), ("sheets.png", sheets_picture)):
        save(os.path.join(ROOT, "docs", name), _small_png(draw(standard("en"))))


if __name__ == "__main__":
    main()
