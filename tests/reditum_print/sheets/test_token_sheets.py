import pytest
from PIL import ImageOps

from reditum_print.pieces.figures import standing_figures
from reditum_print.sheets.printer import Printer
from reditum_print.sheets.token_sheets import loose_pieces, token_pages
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


@pytest.mark.parametrize("printer", [Printer(), Printer("letter", 20)])
def test_no_piece_is_left_out_or_cut_off(printer):
    pages = token_pages(edition(), printer)
    width, height = printer.printable
    placed = [
        (piece.shapes, row.x + piece.x, row.y + piece.y)
        for page in pages
        for row in page.shapes[0].shapes[0].shapes
        for piece in row.shapes
        if hasattr(piece, "shapes")
    ]
    for name, piece in loose_pieces(edition()).items():
        x, y = next((x, y) for shapes, x, y in placed if shapes == piece.shapes)
        assert (x + piece.width < width, y + piece.height < height - 8) == (True, True), name
