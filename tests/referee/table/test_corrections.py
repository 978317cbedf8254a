"""The table is right: corrections, catching up, `fix`, house rules and the named winner."""

import pytest

from referee.errors import Problem, Refusal
from referee.rules import PASS
from referee.table import HOST
from referee.table import commands as do
from tests.referee.table.tables import (
    FIRST,
    SECOND,
    actions,
    chores,
    enter,
    phone,
    saved,
    table_of,
    text_of,
    written,
)

FALL = "set knight violet F3; set dragon red F3-M; set hand violet blue\n"
FALL += "roll 1; knight stay; dragon F3; roll 2"


def correct(table, statement, sure=False):
    return table.handle(HOST, do.Enter(*actions(table, statement)), sure=sure)


@pytest.mark.parametrize(
    ("game", "changes", "result"),
    [
        ("", "set knight red F3; set knight violet outside", "set knight red F3"),
        ("roll 1; knight E1", "set turn violet", "set knight red E1; set turn violet"),
        (
            "set knight red E1; set treasure red",
            "set knight red outside; set treasure F3",
            "set treasure F3; set knight red outside",
        ),
        ("", "set knight red M; set treasure M", "set knight red M"),
        ("set hand red speed", "set hand red blue blue", "set hand red blue speed"),
        ("set hand red speed escape", "set hand red blue", "set hand red blue"),
        ("set hand red speed", "set knight red out; set turn red", "set knight red out"),
    ],
)
def test_catching_up_writes_only_what_differs_in_an_order_that_works(game, changes, result):
    table = table_of(game)
    table.handle(HOST, do.CatchUp(actions(table, changes)))
    kept = [game] if game.startswith("set") else []
    assert written(table) == "; ".join([*kept, result])


@pytest.mark.parametrize("change", ["set knight red outside", "set knight white E1"])
def test_catching_up_to_an_impossible_position_is_refused(change):
    table = table_of("set knight red E1; set treasure red")
    with pytest.raises(Refusal):
        table.handle(HOST, do.CatchUp(actions(table, change)))


def test_in_mid_turn_a_correction_goes_before_the_turn():
    table = table_of("roll 4; knight E1")
    assert [event.kind for event in correct(table, "set wizard F3").events] == ["set-wizard"]
    assert written(table) == "set wizard F3; roll 4; knight E1"


def test_a_correction_that_the_turn_would_undo_ends_the_turn_once_the_table_agrees():
    table = table_of("roll 4; knight E1")
    assert correct(table, "set knight red F1").question.key == "confirm.ends-turn"
    assert written(table) == "roll 4; knight E1"
    correct(table, "set knight red F1", sure=True)
    assert written(table) == "set knight red F1"


def test_a_fix_asks_what_the_old_game_never_saw_and_keeps_the_rest():
    table = table_of(f"roll 6; knight E1; dragon F3-M  # tea\n{SECOND}")
    assert [one.events[0].kind for one in table.view(HOST).fixable(1)] == [
        "rolled",
        "walked",
        "dragon",
    ]
    first = table.handle(HOST, do.Fix(1, 1))
    gap = table.handle(HOST, first.command.answering(*actions(table, "knight F1")))
    assert (first.view.question.awaits, gap.view.question.awaits) == ("knight", "draw")
    asked = table.handle(HOST, gap.command.answering(PASS))
    assert (asked.lost, chores(asked)) == ((), ["Move the red knight from E1 to F1."])
    table.handle(HOST, asked.command, asked.state, sure=True)
    assert f"knight E1 E1-F1 F1; pass; dragon F3-M  # tea\n{SECOND}" in text_of(table)


def test_a_fix_lists_what_is_lost_under_its_turn():
    table = table_of(f"{FIRST}\nroll 6; knight D9-E9")
    asked = table.handle(HOST, do.Fix(2, 0).answering(*actions(table, "roll 1")))
    assert [turn[:2] for turn in asked.lost] == [(2, "violet")]


def test_a_bot_answers_for_itself_in_a_fix_and_its_entries_cannot_be_fixed():
    game = "bot violet racer; seed 1; set knight violet E1-F1; set knight violet F1"
    table = table_of(f"{game}\nroll 6; knight E1; dragon F3-M\nroll 1; knight stay; dragon D7-M")
    fix = do.Fix(1, 1).answering(*actions(table, "knight F1; roll 6"))
    question = table.handle(HOST, fix).view.question
    assert (question.seat, question.awaits) == ("red", "draw")
    with pytest.raises(Refusal, match="bot"):
        table.handle(HOST, do.Fix(2, 0))


def test_a_house_rule_holds_from_then_on_and_raises_the_format():
    table = table_of(f"set hand violet speed\n{FIRST}")
    assert enter(table, "setze regel Schnelligkeit 3") == ["set-rule"]
    assert text_of(table).startswith("reditum 3\n")
    assert text_of(table).endswith("set rule speed 3\n")
    game = saved(table)
    assert (game.header.rules.speed, game.position.game.rules.speed) == (2, 3)
    table.handle(HOST, do.Undo())
    assert table.view(HOST).position.game.rules.speed == 2


def test_the_starting_cards_cannot_be_changed_and_no_rule_changes_a_turn_that_has_begun():
    with pytest.raises(Refusal, match=r"set-up alone.*10\.5"):
        correct(table_of(), "set rule start cards")
    table = table_of("set dragon red F3-G3; roll 1; knight stay; dragon G3")
    with pytest.raises(Refusal, match="between turns"):
        correct(table, "set rule draws knight")
    correct(table, "set rule speed 1")
    assert text_of(table).startswith("reditum 3")


def test_a_knight_who_is_out_stays_out_under_a_new_rule():
    table = table_of(FALL)
    enter(table, "set rule dragon-victim home")
    assert (table.view(HOST).position.knights[1], table.view(HOST).fallen) == (None, None)


@pytest.mark.parametrize("rules", ["", "rule last-knight wins; "])
def test_one_command_says_that_nobody_is_out_and_brings_him_back_with_his_cards(rules):
    table = table_of(rules + FALL, phones=("red", "violet"))
    assert table.view(HOST).fallen == "violet"
    assert not table.view(phone("violet")).may(do.BringBack())
    done = table.handle(phone("red"), do.BringBack())
    position = table.view(HOST).position
    assert (position.knights[1], position.hands[1], position.turn) == ("E9", ("blue",), 1)
    assert position.game.rules.dragon_victim == "home"
    assert chores(done)[0] == "Put the violet knight back, on E9."
    with pytest.raises(Problem, match="No dragon"):
        table.handle(HOST, do.BringBack())


@pytest.mark.parametrize("later", ["roll 2; knight stay; dragon G3-F3", "roll 2"])
def test_after_later_moves_he_comes_back_with_an_empty_hand_and_no_move_is_lost(later):
    table = table_of(f"{FALL}\n{later}")
    count = len(saved(table).entries)
    table.handle(HOST, do.BringBack())
    game = saved(table)
    assert (game.position.knights[1], game.position.hands[1]) == ("E9", ())
    assert (game.position.game.rules.dragon_victim, len(game.entries)) == ("home", count + 2)


@pytest.mark.parametrize("game", ["", FIRST, "roll 4; knight E1", FALL.replace("blue", "blank")])
def test_the_winner_can_be_named_at_any_point_and_counts(game):
    table = table_of(game)
    assert correct(table, "set winner red").question.key == "confirm.winner"
    correct(table, "set winner red", sure=True)
    assert [one.winner for one in table.games()] == ["red"]
    assert text_of(table).startswith("reditum 3")
    with pytest.raises(Refusal, match="over"):
        correct(table, "set winner violet", sure=True)
    table.handle(HOST, do.Undo())
    assert table.view(HOST).winner is None


def test_giving_the_turn_to_the_player_on_turn_starts_it_afresh():
    table = table_of("roll 1; knight E1")
    assert correct(table, "set turn red").question.key == "confirm.ends-turn"
    correct(table, "set turn red", sure=True)
    assert (table.view(HOST).question.awaits, written(table)) == ("roll", "set knight red E1")


def test_a_player_who_leaves_is_taken_off_the_board():
    done = correct(table_of(FIRST), "set knight red out", sure=True)
    assert chores(done) == ["Take the red knight off the board, with any cards that he has."]
