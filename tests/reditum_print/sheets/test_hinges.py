"""Folds the taped panels, one hinge after another, as stiff card would."""

from itertools import product
from typing import NamedTuple

import pytest

from reditum_print.sheets.printer import Printer
from reditum_print.sheets.tiling import tile_board, tile_pages, tiled_board
from reditum_print.writers.pdf import pdf_bytes
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition

HINGED = Printer(join="hinge")


class Layer(NamedTuple):
    number: int
    face_up: bool


def folded(tiling, plan):
    """The piles left on the table, each from the bottom up. A fold that would tear fails."""
    piles = {(tile.column, tile.row): [Layer(tile.number, True)] for tile in tiling.tiles}
    for at, (one, other, side) in enumerate(plan):
        start, end = (one.column, one.row), (other.column, other.row)
        assert abs(start[0] - end[0]) + abs(start[1] - end[1]) == 1, "no edge in common"
        moving = {layer.number for layer in piles[start]}
        held = [h for h in plan[at + 1 :] if (h[0].number in moving) != (h[1].number in moving)]
        assert not held, "another hinge holds the pile down"
        turned = [Layer(number, not face_up) for number, face_up in reversed(piles.pop(start))]
        taped = Layer(one.number, False), Layer(other.number, True)
        if side == "front":
            assert (turned[0], piles[end][-1]) == taped, "the tape would wrap round a panel"
            piles[end] = piles[end] + turned
        else:
            assert (turned[-1], piles[end][0]) == taped, "the tape would wrap round a panel"
            piles[end] = turned + piles[end]
    return list(piles.values())


@pytest.mark.parametrize(("width", "height"), list(product((150, 385, 510, 800, 1394), repeat=2)))
def test_board_folds_to_one_panel(width, height):
    for paper in ("a4", "letter", "a3"):
        tiling = tile_board(width, height, HINGED._replace(paper=paper))
        (pile,) = folded(tiling, tiling.hinges)
        assert len(pile) == len(tiling.tiles)
        assert tiling.width * tiling.columns == pytest.approx(width)
        assert tiling.height * tiling.rows == pytest.approx(height)


def test_plan_with_any_tape_on_the_wrong_side_does_not_fold():
    tiling = tile_board(510, 510, HINGED)
    for at, (one, other, side) in enumerate(tiling.hinges):
        plan = tiling.hinges
        plan[at] = one, other, "front" if side == "back" else "back"
        with pytest.raises(AssertionError, match="wrap round"):
            folded(tiling, plan)


def test_panels_are_cut_on_all_sides_and_name_their_hinges():
    chosen = edition()
    data = pdf_bytes(tile_pages(chosen, *tiled_board(chosen, HINGED)))
    texts = pdfs.texts(data)
    assert len(texts) == 6
    assert "to 1 on the back and to 3 on the front" in texts[1]
    for page, text in enumerate(texts):
        cuts = pdfs.strokes(data, page)
        (left, right), (top, bottom) = pdfs.upright(cuts), pdfs.level(cuts)
        assert (right - left, bottom - top) == pytest.approx((170, 255), abs=0.2)
        assert "Glue sheet" not in text
