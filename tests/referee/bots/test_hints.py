"""Hints rank every choice, say why, and keep the table's secrets."""

import pytest

from referee.bots import choices
from referee.bots.hints import MOST_MOVES, hints, hints_json, shown_hints, tell_hints
from referee.rules import view
from referee.words import Words, languages
from tests.referee.bots.positions import open_board, some_positions, with_other_cards
from tests.referee.games import after

ENGLISH = Words("en")
DUEL = "set knight violet G2; set treasure violet; set knight red G1; {}; roll 4; knight G2"
ATTACK = "set knight violet G2; set dragon red G1-G2; {}; roll 1; knight stay; dragon G2; roll 1"


def whys(statements):
    return {hint["move"]: hint["why"] for hint in hints_json(after(statements), ENGLISH)}


@pytest.mark.parametrize("language", languages())
def test_every_choice_is_ranked_once_with_a_chance_and_a_line(language):
    for position in some_positions()[language == "de" :: 2]:
        found = hints_json(position, Words(language))
        legal = choices(view(position, position.actor))
        moves = [hint["move"] for hint in found]
        assert sorted(moves) == sorted(move for move in map(str, legal) if move in moves)
        assert len(moves) == len(legal) or len(moves) >= MOST_MOVES
        wins = [hint["win"] for hint in found]
        assert wins == sorted(wins, reverse=True)
        assert all(0 <= hint["win"] <= 1 and hint["margin"] >= 0 for hint in found)
        assert all(hint["why"] and "\n" not in hint["why"] for hint in found)


def test_no_named_card_shows_through_on_the_screen():
    for position in some_positions()[::3]:
        assert tell_hints(position, ENGLISH) == tell_hints(with_other_cards(position), ENGLISH)


def test_json_knows_the_players_own_cards_and_no_others():
    for position in some_positions()[1::3]:
        other = with_other_cards(position, keep=position.actor)
        assert hints_json(position, ENGLISH) == hints_json(other, ENGLISH)
    assert list(whys(DUEL.format("set hand red strength"))) == ["play strength", "roll"]


def test_a_win_comes_first_and_is_certain():
    best = hints(after("set knight red F1; set treasure red; roll 6"))[0]
    assert (str(best.move), best.win, best.margin) == ("knight E1-F1 E1 outside", 1, 0)


def test_a_step_into_a_dragons_reach_comes_last_and_says_so():
    found = whys("set knight red G1-G2; set dragon violet G2-G3; roll 1")
    assert list(found)[-1] == "knight G2"
    assert found["knight G2"] == "the dragon of Violet can strike; 6 steps to the treasure"


def test_a_dragon_leaves_a_sixth_of_the_chance_but_little_to_fear_with_a_shield():
    def gamble(hand):
        start = f"set knight red G1-G2; set dragon violet G2-G3; set hand red {hand}; roll 1"
        wins = {str(hint.move): hint.win for hint in hints(after(start))}
        return wins["knight G2"] / wins["knight stay"]

    assert 0.1 < gamble("blank") < 0.3
    assert gamble("shield") > 0.8


def test_moves_that_do_the_same_are_told_apart_by_lesser_facts():
    found = whys("set knight red M; set knight violet C7; roll 1")
    assert found["knight D7-M"] == "14 steps to get out; safe in a passage; 3 steps from Violet"
    assert found["knight G6-M"] == "14 steps to get out; safe in a passage; 5 steps from Violet"


def test_an_unnamed_card_is_advised_only_if_he_holds_it():
    found = whys(DUEL.format("set hand red yellow"))
    assert next(iter(found.items())) == (
        "play strength",
        "if you hold it: raises your chance in the duel to 81%",
    )


def test_a_card_that_does_nothing_never_comes_first():
    for statements in ("set hand red yellow blue", "set hand red blank strength exit; roll 1"):
        assert not next(iter(whys(statements))).startswith("play")


def test_a_defence_is_better_than_going_out():
    defence, blow = hints_json(after(ATTACK.format("set hand violet yellow")), ENGLISH)
    assert (defence["move"], blow["move"], blow["win"]) == ("play shield", "pass", 0)
    assert defence["win"] > 0.2


def test_a_finished_game_has_no_hints():
    position = after("set knight red E1; set treasure red; roll 1; knight outside")
    assert hints_json(position, ENGLISH) == []
    assert tell_hints(position, ENGLISH) == ["Red has won."]


def test_on_the_largest_board_the_best_move_leads_towards_the_treasure():
    position = open_board(("set knight red E5", "roll 4"))
    away = position.game.board.distances("M")
    assert away[hints(position)[0].move.args[-1]] == away["E5"] - 2


def test_the_screen_leaves_out_cards_that_could_do_nothing():
    screen = "\n".join(tell_hints(after("set hand red yellow blue; roll 1"), ENGLISH, limit=20))
    assert screen.count("play ") == screen.count("play speed") == 1


def test_a_players_own_hints_use_his_cards_and_another_viewers_do_not():
    def labels(card, viewer):
        position = after(DUEL.format(f"set hand red {card}"))
        return [(hint.label, hint.why) for hint in shown_hints(position, ENGLISH, viewer)]

    assert labels("strength", 0)[0] == ("play strength", "raises your chance in the duel to 81%")
    assert [label for label, _ in labels("blank", 0)] == ["roll"]
    assert labels("strength", 1) == labels("blank", 1) == labels("blank", None)
    assert "your cards" in tell_hints(after("roll 1"), ENGLISH, viewer=0)[-1]
