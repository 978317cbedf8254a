import pytest

from reditum_print.kit import Kit
from reditum_print.rulebook import player_aids
from reditum_print.sheets.printer import Printer
from reditum_print.writers.pdf import pdf_bytes
from referee.spec.deck import CARDS
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition, small_spec
from tests.reditum_print.rulebook.boards import EVERY_HOUSE_RULE, WORDY
from tests.reditum_print.rulebook.layouts import collisions, prose, strays


def test_each_seat_in_the_game_gets_an_aid_with_its_own_gate():
    aids = player_aids(edition(players=2))
    assert list(aids) == ["red", "violet"]
    assert "gate at E1" in prose(aids["red"])
    assert "gate at E9" in prose(aids["violet"])


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("extra", ["", EVERY_HOUSE_RULE, WORDY], ids=["usual", "changed", "wordy"])
def test_an_aid_names_every_card_legibly_and_keeps_clear_of_the_cut(language, extra):
    made = edition(small_spec(extra), language)
    aid = player_aids(made)["white"]
    assert strays(aid, edge=3) == []
    assert collisions(aid) == []
    assert pdfs.finest(pdf_bytes([aid]))[0][1] >= 7
    if extra != WORDY:
        assert aid.height <= 126.5
        assert all(made.words.say(f"card.{card}.name") in prose(aid) for card in CARDS)


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_longest_aids_of_a_shipped_board_share_one_sheet_of_letter(language):
    assert len(Kit(edition("lair", language), Printer("letter")).parts["rules"]) == 4 + 1


def test_an_aid_follows_the_house_rules():
    usual, changed = (
        prose(player_aids(edition(small_spec(extra)))["red"]) for extra in ("", EVERY_HOUSE_RULE)
    )
    phrases = (
        "and play Shield too",
        "knight on a star",
        "You may move your dragon",
        "returns to the centre",
        "wins without it",
        "he must move on",
        "All start with Shield",
        "+1 step this",
        "+6 on your duel rolls",
    )
    assert [phrase for phrase in phrases if phrase in usual or phrase not in changed] == []
    assert "you are out" in usual
    assert "you are out" not in changed
