import itertools

import pytest

from reditum_print.pieces.cards import CLASS, FULL, POCKET
from reditum_print.sheets.card_sheets import card_grid
from reditum_print.sheets.printer import PAPERS, Printer
from referee.spec.deck import CARDS, deck

BACKS = ("fold", "duplex", "separate", "none")


@pytest.mark.parametrize(
    ("paper", "backs", "sheets"),
    [
        ("a4", "fold", 8),
        ("letter", "fold", 8),
        ("a3", "fold", 4),
        ("a4", "duplex", 4),
        ("letter", "duplex", 4),
        ("a3", "duplex", 2),
    ],
)
def test_sheets_for_the_whole_deck(paper, backs, sheets):
    assert len(card_grid(Printer(paper, backs=backs), FULL).deal(deck(4))) == sheets


@pytest.mark.parametrize("size", [FULL, POCKET, CLASS], ids=["full", "pocket", "class"])
@pytest.mark.parametrize(("paper", "backs"), list(itertools.product(PAPERS, BACKS)))
def test_every_card_and_back_is_on_the_sheet_at_any_margin(paper, backs, size):
    for margin, players, flip in itertools.product(range(6, 21), (2, 3, 4), ("long", "short")):
        printer = Printer(paper, margin, backs, flip)
        grid, cards = card_grid(printer, size), deck(players) * (1 if size == FULL else 3)
        fronts = [block for sheet in grid.deal(cards) for block in sheet]
        room = 6 if backs == "duplex" else 1 if size == FULL else 0.5
        assert tuple(card for block in fronts for row in block.rows for card in row) == cards
        for rows, box in fronts:
            assert size != FULL or len({CARDS[card] for card in rows[0]}) == 1
            for side in (box, grid.behind(box, printer)[0]):
                rims = (
                    side.x,
                    side.y,
                    grid.sheet.width - side.right,
                    grid.sheet.height - side.bottom,
                )
                assert min(rims) >= room - 1e-9


@pytest.mark.parametrize("paper", PAPERS)
def test_duplex_back_may_drift_by_nearly_4_mm_before_the_next_strip_shows(paper):
    assert card_grid(Printer(paper, backs="duplex"), FULL).gutter / 2 >= 3.9
