import random
from collections import Counter
from itertools import combinations, product

import pytest

from reditum_print.drawing.shapes import Box
from reditum_print.pieces.board import Seams, board_picture, board_size, name_tags
from reditum_print.pieces.layout import BASE, board_layout
from reditum_print.sheets.printer import PAPERS, Printer
from reditum_print.sheets.tiling import tile_board
from reditum_print.writers.pdf import pdf_bytes
from referee.spec import CENTRE
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition, spec_text
from tests.reditum_print.pieces.mazes import random_edition

OWN = {"widest": spec_text(26, 11, [(12, 5)])}


def assert_readable(chosen, seams):
    layout = board_layout(chosen.spec)
    tags = list(name_tags(layout, seams))
    assert {(tag.name, tag.upside_down) for tag in tags} == set(
        product(chosen.spec.board.fields, (False, True))
    )
    for tag in tags:
        x, y, width, height = tag.box
        assert not [at for at in seams.upright if x - 0.5 < at < x + width + 0.5], tag
        assert not [at for at in seams.level if y - 0.5 < at < y + height + 0.5], tag
        field = layout.hoard if tag.name == CENTRE else layout.places[tag.name]
        assert not tag.box.overlaps(Box.around(field.middle, *BASE)), tag
        within_walls = field.inset(-10)
        assert Box.spanning(tag.box, within_walls) == pytest.approx(within_walls), tag
    assert not any(one.box.overlaps(other.box) for one, other in combinations(tags[:24], 2))


@pytest.mark.parametrize("board", ["standard", "quick", "long", "lair", "widest", *range(8)])
def test_no_seam_cuts_a_name_and_no_figure_stands_on_one(board):
    chosen = random_edition(board) if isinstance(board, int) else edition(OWN.get(board, board))
    for paper, margin, join in product(PAPERS, (6, 11, 20), ("overlap", "hinge")):
        tiling = tile_board(*board_size(chosen), Printer(paper, margin, join=join))
        assert_readable(chosen, tiling.seams)


@pytest.mark.parametrize("board", ["standard", "quick"])
def test_names_dodge_two_seams_wherever_they_cross(board):
    chosen, chance = edition(board), random.Random(1)
    for _ in range(150):
        assert_readable(chosen, Seams((chance.uniform(70, 260),), (chance.uniform(70, 260),)))


def test_each_name_is_printed_twice():
    chosen = edition("quick")
    printed = Counter(pdfs.texts(pdf_bytes([board_picture(chosen)]))[0].split())
    assert {printed[field] for field in chosen.spec.board.fields} == {2}
