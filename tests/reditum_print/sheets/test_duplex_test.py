import pypdfium2
import pytest

from reditum_print.edition import kit_words
from reditum_print.sheets.duplex_test import duplex_test_pages
from reditum_print.sheets.printer import PAPERS, Printer
from reditum_print.writers.pdf import pdf_bytes
from tests.reditum_print import pdfs


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("flip", ["long", "short"])
def test_numbers_read_against_the_light_undo_the_drift(paper, flip):
    right, down = 3.5, -2
    data = pdf_bytes(duplex_test_pages(Printer(paper), kit_words("de")))
    (width, height), _ = pdfs.page_sizes(data)
    front, back = pdfs.strokes(data, 0), pdfs.strokes(data, 1)
    (x,), (y,) = pdfs.upright(front), pdfs.level(front)
    x, y = (width - x, y) if flip == "long" else (x, height - y)
    (on_x,) = (line for line in back if line.x0 == line.x1 and abs(line.x0 + right - x) < 0.1)
    (on_y,) = (line for line in back if line.y0 == line.y1 and abs(line.y0 + down - y) < 0.1)
    text = pypdfium2.PdfDocument(data)[1].get_textpage()

    def number_in(left, top, far, low):
        edges = (left, height - low, far, height - top)
        return float(text.get_text_bounded(*(edge * pdfs.MM for edge in edges)))

    assert number_in(on_x.x0, on_x.y0 + 1, on_x.x0 + 9, on_x.y1 - 0.5) == -right
    assert number_in(on_y.x0, on_y.y0, on_y.x1, on_y.y0 + 5) == -down
