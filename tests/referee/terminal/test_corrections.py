"""The table is right: undo, redo, set, fix and leave."""

import random

import pytest

from benchmarks.typist import simulated
from referee.record import Record
from tests.referee.games import actions_of
from tests.referee.terminal.sitting import sit

FIRST = "roll 4; knight E1 E1-F1; dragon F3-M"
SECOND = "roll 1; knight E9; dragon D7-M"
THIRD = "roll 1; knight F1; draw; dragon F3"
FOURTH = "roll 2; knight D9-E9; dragon D7"
GAME = "\n".join((FIRST, f"{SECOND}  # careful", THIRD, FOURTH))


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        (["undo"], 12),
        (["undo 3"], 10),
        (["undo turn"], 10),
        (["zurück 2 züge"], 6),
        (["undo 99"], 0),
        (["undo turn", "undo turn", "redo"], 7),
        (["undo 9", "redo turn"], 6),
        (["undo 9", "redo 99"], 13),
        (["undo sideways"], 13),
    ],
)
def test_undo_and_redo_go_by_entry_or_by_turn(lines, left):
    assert len(sit(GAME, *lines).record.entries) == left


def test_undo_says_what_to_put_back_and_redo_restores_the_very_text():
    sitting = sit(GAME, "undo 3 turns", "redo 3 turns")
    assert "Move the red knight from F1 " in sitting.screen
    assert "Taken back: Violet rolls a 1: 1 step. The knight goes to E9." in sitting.screen
    assert "roll 1;" not in sitting.screen
    assert sitting.text.endswith(f"{GAME}\n")


def test_a_new_entry_ends_the_redo():
    sitting = sit(GAME, "undo", "m", "redo")
    assert "nothing to enter again" in sitting.screen
    assert sitting.moves.endswith("dragon M")


def test_a_correction_shows_in_the_log_and_takes_a_players_name():
    sitting = sit(f'name red "Anna"\n{FIRST}', "set knight anna g1", "log")
    assert sitting.screen.count("Correction: the knight of Anna (Red) stands on G1.") == 2


def test_a_correction_may_begin_with_the_player():
    for lines in (["set red dragon c4"], ["set red c4", "dragon"]):
        assert sit(FIRST, *lines).moves == f"{FIRST}; set dragon red C4"


def test_fix_takes_a_whole_turn_in_place_of_an_entry():
    assert sit(GAME, "fix 4", "4 d9 m", "n", "y").moves.endswith("D9-E9 D9; pass; dragon M")


def test_a_correction_in_mid_turn_can_go_before_the_turn_and_keep_it():
    sitting = sit(FIRST, "1 e9", "set wizard f3")
    assert sitting.moves == f"{FIRST}; set wizard F3; roll 1; knight E9"


def test_a_correction_in_mid_turn_asks_before_it_ends_the_turn():
    lines = ("1 e9", "set knight violet a5")
    assert sit(FIRST, *lines, "n").moves == f"{FIRST}; roll 1; knight E9"
    assert sit(FIRST, *lines, "y").moves == f"{FIRST}; set knight violet A5"


def test_a_correction_that_the_turn_makes_impossible_does_not_hang():
    scene = 'name green "Ben"; set knight green G2; set dragon red F2-G2'
    lines = ("1", "set treasure ben", "2", "- g2 3", "status")
    assert "> status" in sit(scene, *lines, players="red green violet").screen


ATTACK = "set knight violet F3; set dragon red F3-M; set hand violet blue"


@pytest.mark.parametrize(("language", "word"), [("en", "mercy"), ("de", "gnade")])
def test_one_word_after_a_knock_out_brings_the_knight_back_for_good(language, word):
    assert sit(ATTACK, "1 - f3 2").position.knights[1] is None
    sitting = sit(ATTACK, "1 - f3 2", word, language=language)
    assert word in sitting.screen.partition(f"> {word}")[0]
    position = sitting.position
    assert (position.knights[1], position.hands[1]) == ("E9", ("blue",))
    assert (position.game.rules.dragon_victim, position.turn) == ("home", 1)


def test_mercy_needs_a_knock_out():
    assert sit(FIRST, "mercy").moves == FIRST


@pytest.mark.parametrize(
    "lines",
    [
        ["set rule dragon-move may"],
        ["setze hausregel drachenzug darf"],
        ["house-rules", "3"],
        ["hausregeln", "drachenzug=darf"],
    ],
)
def test_a_house_rule_can_be_changed_in_mid_game(lines):
    sitting = sit(FIRST, *lines, "1 e9 -")
    assert sitting.moves == f"{FIRST}; set rule dragon-move may; roll 1; knight E9; dragon stay"
    assert "House rule, unlike" in sit(sitting.record).screen


def test_a_rules_name_is_not_taken_for_a_secret():
    assert "> set rule draws any-figure\n" in sit(FIRST, "set rule draws any-figure").screen
    assert sit(FIRST, "set rule speed 3").position.game.rules.speed == 3


@pytest.mark.parametrize("lines", [["winner ben"], ["sieger", "2"], ["set winner violet"]])
def test_the_winner_can_be_named_in_mid_turn(lines):
    game = f'name violet "Ben"\n{FIRST}\nroll 1'
    assert sit(game, *lines, "n").position.winner is None
    assert sit(game, *lines, "y").position.winner == 1


def test_a_player_who_leaves_in_his_own_turn_passes_nothing_on():
    sitting = sit(FIRST, "1", "leave green", "y", players="red green violet")
    assert sitting.moves == f"{FIRST}; set knight green out"
    assert (sitting.position.turn, sitting.position.awaits) == (2, "roll")


def test_fix_keeps_later_entries_and_comments():
    sitting = sit(GAME, "fix", "2", "1", "3", "y")
    assert "Every later entry is kept." in sitting.screen
    assert sitting.text.endswith(GAME.replace("roll 1; knight E9", "roll 3; knight E9") + "\n")


def test_fix_shows_the_loss_first_and_no_leaves_all_as_it_was():
    sitting = sit(GAME, "fix 1", "3", "c4m", "", "n")
    assert (
        "Turn 3, Red: The dragon goes to F3.\n  Turn 4, Violet: Violet rolls a 2" in sitting.screen
    )
    assert sitting.text.endswith(f"{GAME}\n")


def test_fix_keeps_what_follows_an_entry_that_has_become_illegal():
    sitting = sit(GAME, "fix 1", "3", "c4m", "c4", "y")
    assert "This would be lost" in sitting.screen
    assert sitting.text.endswith(GAME.replace("F3-M", "C4-M").replace("F3", "C4") + "\n")


def test_fix_drops_a_draw_that_no_longer_happens():
    sitting = sit(GAME, "fix 3", "2", "e1", "y")
    assert sitting.moves.endswith(f"roll 1; knight E1; dragon F3; {FOURTH}")


def test_fix_asks_about_a_draw_that_happens_only_now():
    sitting = sit(
        f"{FIRST}\n{SECOND}\nroll 1; knight E1; dragon F3\n{FOURTH}", "fix 3", "2", "f1", "y", "y"
    )
    assert sitting.moves.endswith(f"{THIRD}; {FOURTH}")


def test_fix_never_gives_an_entry_to_another_turn():
    sitting = sit(GAME, "fix 2", "2", "delete", "", "y")
    assert sitting.moves == f"{FIRST}; roll 1"


def test_fix_finds_a_later_knight_another_way_to_the_same_place():
    game = f"roll 1; knight E1; dragon F3-M\n{SECOND}\nroll 6; knight D1-E1 D1; dragon M"
    sitting = sit(game, "fix 1", "1", "4 e1f1", "y")
    assert sitting.moves.endswith("roll 6; knight E1 D1-E1 D1; dragon M")


def test_fix_can_bring_a_knight_back_and_asks_for_the_turn_he_missed():
    game = (
        "set knight violet F3; set dragon red F3-M\n"
        "roll 1; knight stay; dragon F3; roll 2\nroll 1; knight E1; dragon F3-M"
    )
    sitting = sit(game, "fix 1", "4", "6", "1 - d7m", "y")
    assert sitting.moves.endswith(
        "roll 6; roll 1; knight stay; dragon D7-M; roll 1; knight E1; dragon F3-M"
    )


@pytest.mark.parametrize("seed", range(6))
def test_fixing_an_entry_to_what_it_was_changes_nothing(seed):
    game = simulated(seed, "quick")
    turn = random.Random(seed).randint(1, game.turn)
    same = str(game.entries[game.indexes_of(turn)[0]].ruling.action)
    sitting = sit(game, f"fix {turn}", "1", same, "y")
    assert "has been corrected." in sitting.screen
    assert actions_of(Record.parse(sitting.text)) == actions_of(game)
