"""Any valid spec prints well, not just ours."""

from xml.etree import ElementTree

import pytest

from reditum_print.pieces.board import board_picture
from reditum_print.sheets.printer import Printer
from reditum_print.sheets.tiling import tile_board, tile_pages
from reditum_print.writers.pdf import pdf_bytes
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition, kit, small_spec, spec_text

CORNERS = [(x, y) for x in range(13) for y in range(13) if x != 6 and y != 6]
LONG_TITLE = "Die unglaublich lange Reise der tapferen Ritter von Groß-Łódź durch das Labyrinth"
SHAPES = {
    "smallest": small_spec(f"[print]\ncell = 49\ntitle = '{LONG_TITLE}'", name="W" * 80),
    "roomy": small_spec("[print]\ncell = 80\ncolours = { floor = '#202020', wall = '#f0f0f0' }"),
    "tall": spec_text(3, 12, [(1, 5), (1, 6)]),
    "cross": spec_text(13, 13, [(6, 6)], holes=CORNERS),
    "largest": spec_text(26, 26, [(x, y) for x in range(11, 15) for y in range(11, 15)]),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_kit_keeps_its_page_size_margin_type_and_lines(shape):
    data = kit(SHAPES[shape], "de", paper="letter")["kit.pdf"]
    last = pdfs.page_count(data) - 1
    assert set(pdfs.page_sizes(data)) == {(215.9, 279.4)}
    assert len(data) < 2_000_000
    assert all(line >= 0.25 and size >= 6.99 for line, size in pdfs.finest(data))
    for page in (0, 1, last - 4):
        left, top, right, bottom = pdfs.ink_box(pdfs.render(data, page, 2), 2)
        assert min(left, top, 215.9 - right, 279.4 - bottom) >= 5.4


def test_no_tile_is_blank_even_with_low_ink_and_wide_gardens():
    chosen = edition(SHAPES["cross"], ink="low")
    board = board_picture(chosen)
    pages = tile_pages(chosen, board, tile_board(board.width, board.height, Printer()))
    for image in pdfs.renders(pdf_bytes(pages), per_mm=1):
        assert pdfs.darkness(pdfs.cut_out(image, 1, 40, 40, 130, 200)) > 0.001


def test_a_specs_text_stays_text():
    markup = "<b>R&D</b> (\\)"
    wording = f"""[print]
title = '{markup}'
[print.cards.exit]
title = 'Größe Łucja'
text = '<img src="x"/> {{count}}'"""
    files = kit(small_spec(wording, name=markup))
    assert markup in pdfs.texts(files["kit.pdf"])[0]
    assert markup in "".join(ElementTree.fromstring(files["board.svg"]).itertext())
    cards = " ".join(pdfs.texts(files["cards.pdf"]))
    assert (cards.count("Größe Łucja"), cards.count('<img src="x"/> {count}')) == (4, 4)
    with pdfs.structure(files["kit.pdf"]) as pdf:
        assert markup in str(pdf.docinfo.Title)


def test_a_specs_colours_are_printed():
    files = kit(small_spec("[print.colours]\nred = '#00c8c8'"))
    colours = pdfs.render(files["tokens.pdf"]).getcolors(10**6)
    assert sum(count for count, colour in colours if colour == (0, 200, 200)) > 1000
    assert b"#00c8c8" in files["board.svg"]
