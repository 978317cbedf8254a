import pytest

from reditum_print.drawing.shapes import Group, Picture
from reditum_print.rulebook import player_aids, rulebook_pages, teach_page
from reditum_print.rulebook.estimates import age_and_time, playing_minutes
from reditum_print.writers.pdf import pdf_bytes
from referee.spec.deck import CARDS
from referee.spec.house_rules import CHOICES
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition
from tests.reditum_print.rulebook.boards import CROSS, EVERY_HOUSE_RULE, ODD, WORDY
from tests.reditum_print.rulebook.layouts import collisions, prose, strays

A4, SMALLEST_AREA = (198, 285), (176, 233)
WORDIEST = CROSS + EVERY_HOUSE_RULE.replace('dragon-victim = "home"', "")
"""Every house rule, and the advice for children as well."""


def with_rule(made, name):
    rules = made.spec.rules.with_rule(name, CHOICES[name][-1])
    return made._replace(spec=made.spec._replace(rules=rules))


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("board", ["standard", "lair", WORDIEST], ids=len)
def test_the_rulebook_opens_with_at_most_650_words_that_name_every_card(board, language):
    made = edition(board, language)
    printed = prose(rulebook_pages(made, *A4, crafting=80)[0])
    assert len(printed.split()) <= 650
    assert all(made.words.say(f"card.{card}.name") in printed for card in CARDS)
    assert age_and_time(made) in printed
    assert made.words.say("teach.crafting", minutes=80) in printed


@pytest.mark.parametrize(
    "answer",
    [
        "the lower roll loses",
        "a field (a room) to a passage (the planks)",
        "you must move your dragon",
        "The gate is a step too",
        "before or after your roll",
        "If all your rivals are out, you still have to",
        "Entrance field Passage Field",
    ],
)
def test_the_page_answers_what_newcomers_ask(answer):
    assert answer in prose(teach_page(edition("quick", size="pocket"), *A4))


@pytest.mark.parametrize("name", CHOICES)
def test_every_house_rule_shows_on_the_first_page_and_on_the_aids(name):
    usual = edition(CROSS)
    changed = with_rule(usual, name)
    assert prose(teach_page(changed, *A4)) != prose(teach_page(usual, *A4))
    assert prose(player_aids(changed)["red"]) != prose(player_aids(usual)["red"])


@pytest.mark.parametrize(
    "board",
    ["lair", *ODD.values(), CROSS + EVERY_HOUSE_RULE + WORDY],
    ids=["lair", *ODD, "wordy"],
)
def test_the_page_fits_between_the_widest_margins(board):
    width, height = SMALLEST_AREA
    page = teach_page(edition(board, "de"), width, height, crafting=80)
    assert strays(page) == collisions(page) == []
    data = pdf_bytes([Picture(width + 20, height + 20, (Group(page.shapes, 10, 10),))])
    assert pdfs.finest(data)[0][1] >= 6.99
    left, top, right, bottom = pdfs.ink_box(pdfs.renders(data, 2)[0], 2)
    assert min(left, top, width + 20 - right, height + 20 - bottom) >= 10


def test_young_children_are_advised_to_put_nobody_out_unless_that_is_the_rule():
    usual = edition()
    assert "let nobody drop out" in prose(teach_page(usual, *A4))
    assert "let nobody drop out" not in prose(teach_page(with_rule(usual, "dragon-victim"), *A4))


def test_the_piles_lie_beside_a_board_that_has_no_room_for_them():
    assert "beside the board" not in prose(teach_page(edition(), *A4))
    assert "beside the board" in prose(teach_page(edition(CROSS), *A4))


def test_the_playing_time_grows_with_the_board_and_the_players():
    assert [playing_minutes(edition(board), 4) for board in ("quick", "standard", "long")] == [
        30,
        45,
        55,
    ]
    assert "20–45 minutes" in age_and_time(edition())
    assert "about 20 minutes" in age_and_time(edition(players=2))


def test_a_game_in_which_nobody_is_put_out_takes_longer():
    assert playing_minutes(with_rule(edition(), "dragon-victim"), 4) == 50


def test_two_players_are_told_only_of_their_own_starting_cards():
    printed = prose(teach_page(edition("lair", players=2), *A4))
    assert "The other player draws 3 yellow cards." in printed
    assert "the third" not in printed
