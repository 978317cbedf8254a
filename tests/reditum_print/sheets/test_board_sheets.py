"""Cuts the tiles out of the PDF, glues them together, and measures the board that results."""

import re
from functools import cache

import pypdfium2
import pytest
from PIL import Image, ImageStat

from reditum_print.pieces.board import board_picture
from reditum_print.pieces.layout import board_layout
from reditum_print.sheets.printer import Printer
from reditum_print.sheets.tiling import poster_page, tile_pages, tiled_board
from reditum_print.writers.pdf import pdf_bytes
from referee.spec import CENTRE
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition, spec_text
from tests.reditum_print.pieces.mazes import bases_on

PER_MM = 3
BOARDS = {
    "standard": "standard",
    "quick": "quick",
    "lair": "lair",
    "wide": spec_text(9, 3, [(4, 1)], holes=[(0, 0), (8, 2)]),
}
CASES = [("standard", "a4"), ("standard", "letter"), ("quick", "a4"), ("wide", "a3")]


@cache
def tiles(board, paper):
    chosen = edition(BOARDS[board])
    picture, tiling = tiled_board(chosen, Printer(paper))
    return pdf_bytes(tile_pages(chosen, picture, tiling)), tiling


@cache
def glued(board, paper):
    """Each tile is cut at its left and top lines, and laid 10 mm over its neighbours."""
    data, tiling = tiles(board, paper)
    layout = board_layout(edition(BOARDS[board]).spec)
    across, down = (layout.width - 10) / tiling.columns, (layout.height - 10) / tiling.rows
    whole = Image.new("RGB", (round(layout.width * PER_MM), round(layout.height * PER_MM)))
    for page in range(pdfs.page_count(data)):
        image, cuts = pdfs.render(data, page, PER_MM), pdfs.strokes(data, page)
        left, top = pdfs.upright(cuts)[0] + 0.07, pdfs.level(cuts)[0] + 0.07
        if tiling.sheet.turned:
            left, top = image.height / PER_MM - pdfs.level(cuts)[-1] + 0.07, left
            image = image.transpose(Image.Transpose.ROTATE_270)
        x, y = page % tiling.columns * across * PER_MM, page // tiling.columns * down * PER_MM
        left, top = left + (int(x) + 2 - x) / PER_MM, top + (int(y) + 2 - y) / PER_MM
        whole.paste(
            pdfs.cut_out(image, PER_MM, left, top, across + 9, down + 9), (int(x) + 2, int(y) + 2)
        )
    return whole


def ground(image, x, y, width, height):
    """Planks are light and warm, and stone is grey."""
    red, green, blue = ImageStat.Stat(pdfs.cut_out(image, PER_MM, x, y, width, height)).median
    if red > 190 and red - blue > 35:
        return "planks"
    return "stone" if red < 190 and max(red, green, blue) - min(red, green, blue) < 35 else "other"


@pytest.mark.parametrize(
    ("board", "paper", "sheets"),
    [
        (board, paper, sheets)
        for board, sheets in (("standard", 6), ("lair", 6), ("quick", 4))
        for paper in ("a4", "letter")
    ],
)
def test_sheets_for_the_shipped_boards(board, paper, sheets):
    assert pdfs.page_count(tiles(board, paper)[0]) == sheets


@pytest.mark.parametrize(("board", "paper"), CASES)
def test_glued_tiles_give_back_the_whole_board(board, paper):
    picture, _ = tiled_board(edition(BOARDS[board]), Printer(paper))
    original = pdfs.render(pdf_bytes([picture]), 0, PER_MM)
    inside = (PER_MM, PER_MM, original.width - 2 * PER_MM, original.height - 2 * PER_MM)
    # Patches of 8 mm forgive the alignment marks, but neither a flap's label nor a slip of 2 mm.
    assert pdfs.difference(glued(board, paper).crop(inside), original.crop(inside), 8 * PER_MM) < 32


@pytest.mark.parametrize(("board", "paper"), CASES)
def test_printed_passages_are_those_that_the_referee_knows(board, paper):
    spec, image = edition(BOARDS[board]).spec, glued(board, paper)
    layout, printed = board_layout(spec), set()
    for (column, row), field in spec.board.cells.items():
        x, y, width, height = layout.cell((column, row))
        for right, down in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            beyond = spec.board.cells.get((column + right, row + down))
            middle = x + width * (1 + right) / 2, y + height * (1 + down) / 2
            if beyond != field and ground(image, middle[0] - 9, middle[1] - 9, 18, 18) == "planks":
                printed.add(frozenset((field, beyond)))
    known = {frozenset(passage.split("-")) for passage in spec.board.passages}
    gates = {frozenset((field, None)) for field in spec.board.entrances.values()}
    assert printed - gates == known


@pytest.mark.parametrize("board", ["standard", "quick"])
def test_figures_have_room_on_open_ground(board):
    spec, image = edition(board).spec, glued(board, "a4")
    layout = board_layout(spec)
    for name in layout.places:
        bases = bases_on(layout, name)
        assert len(bases) >= (6 if name == CENTRE else 2 if "-" in name else 3), name
        assert all(ground(image, *base) != "stone" for base in bases), name


def test_standard_board_holds_both_piles_and_a_card_in_each_corner():
    layout = board_layout(edition().spec)
    assert (layout.width, layout.height) == (510, 510)
    boxes = [*layout.piles.values(), *(corner.box for corner in layout.corners.values())]
    assert len(boxes) == 6
    assert all(min(box[2:]) >= 63 and max(box[2:]) >= 88 for box in boxes)


@pytest.mark.parametrize("board", BOARDS)
def test_every_field_shows_its_name_in_letters_5_mm_high(board):
    chosen = edition(BOARDS[board])
    layout = board_layout(chosen.spec)
    text = pypdfium2.PdfDocument(pdf_bytes([board_picture(chosen)]))[0].get_textpage()
    letters = text.get_text_range()
    for field in chosen.spec.board.fields:
        found = re.search(rf"\b{field}\b", letters)
        left, bottom, _, top = (edge / pdfs.MM for edge in text.get_charbox(found.start()))
        x, y, width, height = layout.places[field].inset(-2)
        assert x < left < x + width
        assert y < layout.height - bottom < y + height
        assert top - bottom >= 5


def test_each_tile_has_a_label_a_map_and_flaps_for_its_neighbours():
    texts = pdfs.texts(tiles("standard", "a4")[0])
    flaps = [sorted(map(int, re.findall(r"Glue sheet (\d)", text))) for text in texts]
    assert flaps == [[2, 4], [3, 5], [6], [5], [6], []]
    for number, text in enumerate(texts, 1):
        assert f"Board {number}/6" in text
        assert "1 2 3 4 5 6" in text


def test_tile_holds_no_names_from_the_far_side_of_the_board():
    first, *_, last = pdfs.texts(tiles("standard", "a4")[0])
    assert ("A3" in first, "I7" in first, "A3" in last, "I7" in last) == (True, False, False, True)


def test_alignment_marks_of_neighbours_meet():
    image = glued("standard", "a4")
    original = pdfs.render(pdf_bytes([board_picture(edition())]), 0, PER_MM)
    seams = [(500 / 3, 16), (1000 / 3, 16), (16, 250), (500 / 3 + 16, 250)]
    for x, y in seams:
        mark, bare = (
            pdfs.cut_out(one, PER_MM, x - 1.5, y - 1.5, 3, 3) for one in (image, original)
        )
        assert pdfs.difference(mark, bare, blur=1) > 60


@pytest.mark.parametrize(
    ("board", "paper", "size"),
    [
        ("standard", "a4", (594, 841)),
        ("quick", "a4", (420, 594)),
        ("standard", "letter", (609.6, 914.4)),
    ],
)
def test_poster_has_the_board_at_full_size_on_a_stock_page(board, paper, size):
    picture = board_picture(edition(board))
    data = pdf_bytes([poster_page(edition(board), Printer(paper))])
    left, right = pdfs.upright(pdfs.strokes(data))
    assert pdfs.page_sizes(data) == [size]
    assert right - left == pytest.approx(picture.width, abs=0.2)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_tiles_of_the_default_kit_fit_boards_that_are_already_printed(paper):
    """The figures are those of the first release. One seam runs through the dots of row 5."""
    _, tiling = tiles("standard", paper)
    assert (tiling.width, tiling.height) == pytest.approx((176.667, 260), abs=0.001)
    assert tiling.seams.upright == pytest.approx((166.667, 333.333), abs=0.001)
    assert tiling.seams.level == (250,)
    for x in (99, 411):
        dot = pdfs.cut_out(glued("standard", paper), PER_MM, x - 12, 247, 24, 6)
        outline = dot.convert("L").point(lambda shade: 255 * (shade < 120))
        left, _, right, _ = outline.getbbox()
        assert (left / PER_MM, right / PER_MM) == pytest.approx((3.4, 20.6), abs=0.7)
