import pytest
from PIL import ImageOps

from reditum_print.kit import token_pages
from reditum_print.pieces.boxes import folding_die
from reditum_print.pieces.figures import counters, standing_figures
from reditum_print.sheets.printer import Printer
from reditum_print.writers.pdf import pdf_bytes
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition, kit


def test_sheet_has_every_figure_at_full_size_with_a_picture_on_both_sides():
    figures, sheet = standing_figures(edition()), pdfs.render(kit()["tokens.pdf"])
    kinds = [name.split("-")[0] for name in figures]
    assert kinds == ["knight"] * 4 + ["dragon"] * 4 + ["wizard", "chest"]
    folds = [line for line in pdfs.strokes(kit()["tokens.pdf"]) if line.dotted]
    left, top = min(line.x0 for line in folds), min(line.y0 for line in folds) - 12
    for at, alone in enumerate(pdfs.renders(pdf_bytes(list(figures.values())))):
        printed = pdfs.cut_out(sheet, 4, left + 18 * at, top, 18, alone.height / 4)
        assert pdfs.difference(ImageOps.crop(printed, 2), ImageOps.crop(alone, 2)) < 30
        sides = ImageOps.crop(printed, (2, 50 if alone.height > 200 else 2))
        assert pdfs.difference(sides, sides.rotate(180), blur=8) < 60


def groups(shapes, x=0, y=0):
    for group in (shape for shape in shapes if hasattr(shape, "shapes")):
        yield group.shapes, x + group.x, y + group.y
        yield from groups(group.shapes, x + group.x, y + group.y)


@pytest.mark.parametrize("printer", [Printer(), Printer("letter", 20)])
def test_no_piece_is_left_out_or_cut_off(printer):
    pages = token_pages(edition(), printer)
    width, height = printer.printable
    placed = [one for page in pages for one in groups(page.shapes[0].shapes[0].shapes)]
    pieces = (*standing_figures(edition()).items(), *counters(edition()).items())
    for name, piece in (*pieces, ("die", folding_die(edition()))):
        x, y = next((x, y) for shapes, x, y in placed if shapes == piece.shapes)
        assert (x + piece.width < width, y + piece.height < height - 8) == (True, True), name
