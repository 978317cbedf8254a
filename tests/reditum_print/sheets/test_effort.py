"""The counts of cuts and folds, against the lines that the pages show."""

import pytest

from reditum_print.pieces.board import board_size
from reditum_print.sheets.card_sheets import card_pages, figure_places
from reditum_print.sheets.effort import crafting_effort
from reditum_print.sheets.printer import Printer
from reditum_print.sheets.tiling import tile_board, tile_pages, tiled_board
from reditum_print.writers.pdf import pdf_bytes
from referee.spec.deck import deck
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition
from tools.printing_manual import MANUAL, manual

FIGURES_AND_AIDS = (14 + 6, 28)


@pytest.mark.parametrize(
    ("size", "players", "printer"),
    [
        ("full", 4, Printer()),
        ("full", 3, Printer("letter", backs="none", join="hinge")),
        ("pocket", 2, Printer("letter")),
        ("pocket", 4, Printer(backs="duplex")),
    ],
)
def test_counts_are_those_of_the_printed_lines(size, players, printer):
    chosen = edition("quick", players=players, size=size)
    pages = tile_pages(chosen, *tiled_board(chosen, printer))
    pages += card_pages(chosen, printer, (*deck(players), *figure_places(chosen)))
    cuts, folds = (2 * players + 2,) * 2 if size == "pocket" else FIGURES_AND_AIDS
    data = pdf_bytes(pages)
    for page in range(pdfs.page_count(data)):
        strokes = pdfs.strokes(data, page)
        solid = [line for line in strokes if not line.dotted]
        cuts += len(pdfs.upright(solid)) + len(pdfs.level(solid))
        folds += len(strokes) - len(solid)
    effort = crafting_effort(chosen, printer, tile_board(*board_size(chosen), printer))
    assert (effort.cuts, effort.folds) == (cuts, folds)


def test_manual_has_the_counts_of_todays_layout():
    assert MANUAL.read_text("utf-8") == manual(), "run python -m tools.printing_manual"
