import random

import pytest

from reditum_print.sheets.printer import PAPERS, Printer
from reditum_print.sheets.tiling import tile_board


@pytest.mark.parametrize("seed", range(40))
def test_tiles_fit_their_sheet_overlap_by_10_mm_and_cover_the_board(seed):
    chance = random.Random(seed)
    width, height = chance.uniform(90, 2200), chance.uniform(90, 2200)
    tiling = tile_board(width, height, Printer(chance.choice(list(PAPERS)), chance.uniform(6, 20)))
    boxes = {(tile.column, tile.row): tile.box for tile in tiling.tiles}
    assert tiling.width < tiling.sheet.width
    assert tiling.height < tiling.sheet.height
    for (column, row), box in boxes.items():
        right, below = boxes.get((column + 1, row)), boxes.get((column, row + 1))
        assert box.x + box.width == pytest.approx(right.x + 10 if right else width)
        assert box.y + box.height == pytest.approx(below.y + 10 if below else height)
    assert boxes[0, 0][:2] == (0, 0)


def test_wide_board_lies_sideways_to_save_paper():
    tiling = tile_board(270, 190, Printer())
    assert (len(tiling.tiles), tiling.sheet.turned) == (1, True)
