"""Rebuilds the kits in `output/` and their pictures in `docs/`: `python -m tools.ready_kits`."""

import io
import os
from collections.abc import Iterator
from itertools import product

from reditum_print.drawing.shapes import Picture
from reditum_print.printing import Choices, lay_out
from reditum_print.sheets.printer import Paper
from reditum_print.writers.pdf import pdf_file
from reditum_print.writers.png import raster
from referee.safe_files import write_together
from referee.spec import load_spec
from referee.words import languages
from tools.kit_pictures import sheets_picture, table_picture

ROOT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
PAPERS: tuple[Paper, ...] = ("a4", "letter")

_PIXELS = 1500


def ready_kits() -> Iterator[Choices]:
    standard, pocket = load_spec("standard"), load_spec("pocket")
    kinds = (
        Choices(standard),
        Choices(standard, ink="low"),
        Choices(load_spec("lair")),
        Choices(pocket, young_children=True),
        Choices(pocket, size="pocket"),
        Choices(pocket, size="pocket", players=2),
    )
    for kind, language, paper in product(kinds, languages(), PAPERS):
        yield kind._replace(language=language, paper=paper)


def kept_files(choices: Choices) -> dict[str, bytes]:
    """Only the plain standard kit is kept in parts too, which would double the others' size."""
    if (choices.spec.name, choices.ink) == ("standard", "full"):
        return lay_out(choices).files()
    return {"kit.pdf": pdf_file(lay_out(choices).document)}


def _small_png(picture: Picture) -> bytes:
    """pdfium thickens fine lines to a whole pixel, so draw large and reduce."""
    image = raster(picture, 4 * _PIXELS / picture.width).convert("RGB").reduce(4)
    file = io.BytesIO()
    image.quantize(192, kmeans=2, dither=0).save(file, "PNG", optimize=True)
    return file.getvalue()


def main() -> None:
    files = {
        os.path.join(ROOT, "output", choices.name, name): data
        for choices in ready_kits()
        for name, data in kept_files(choices).items()
    }
    standard = Choices(load_spec("standard"), "en").edition
    for name, draw in (("kit.png", table_picture), ("sheets.png", sheets_picture)):
        files[os.path.join(ROOT, "docs", name)] = _small_png(draw(standard))
    for path in files:
        os.makedirs(os.path.dirname(path), exist_ok=True)
    write_together(files)


if __name__ == "__main__":
    main()
