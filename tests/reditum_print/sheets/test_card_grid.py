import itertools

import pytest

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
    assert len(card_grid(Printer(paper, backs=backs)).deal(deck(4))) == sheets


@pytest.mark.parametrize(("paper", "backs"), list(itertools.product(PAPERS, BACKS)))
def test_every_card_and_back_is_on_the_sheet_at_any_margin(paper, backs):
    for margin, players, flip in itertools.product(range(6, 21), (2, 3, 4), ("long", "short")):
        grid = card_grid(Printer(paper, margin, backs, flip))
        fronts = [strip for sheet in grid.deal(deck(players)) for strip in sheet]
        room = 6 if backs == "duplex" else 1
        assert tuple(card for strip in fronts for card in strip.cards) == deck(players)
        for strip in (*fronts, *map(grid.behind, fronts)):
            assert len({CARDS[card] for card in strip.cards}) == 1
            assert room <= strip.x <= grid.sheet.width - strip.width - room + 1e-9
            assert room - 1e-9 <= strip.y <= grid.sheet.height - 88 - room + 1e-9


@pytest.mark.parametrize("paper", PAPERS)
def test_duplex_back_may_drift_by_nearly_4_mm_before_the_next_strip_shows(paper):
    assert card_grid(Printer(paper, backs="duplex")).gutter / 2 >= 3.9
