"""One line a turn: what it means, and what happens when part of it is wrong."""

import pytest

from benchmarks.typist import simulated, typed_lines
from referee.record import Record
from referee.record.loading import load_record
from referee.rules import view
from referee.words import Words
from tests.referee.games import SCENARIOS, actions_of
from tests.referee.terminal.sitting import sit

TURN = "roll 4; knight E1 E1-F1; dragon F3-M"
DUEL = "set knight violet E1"


@pytest.mark.parametrize(
    "lines",
    [
        ["4 e1f1 f3m"],
        ["4 F1-E1 MF3"],
        ["4, e1f1, f3m"],
        ["４ e1f1 f3m"],
        ["4 e1 e1f1 f3m"],
        ["4", "e1f1", "f3m"],
        ["4", "4", "3"],
        ["4 knight e1f1 f3m"],
        ["4 e1f1 dragon to f3m"],
        [TURN],
        ["Wurf 4; Ritter nach e1f1; Drache f3m"],
    ],
)
def test_every_way_to_enter_a_turn_makes_the_same_record(lines):
    assert sit("", *lines).moves == TURN


def test_a_draw_in_mid_line_is_asked_about_and_the_line_goes_on():
    sitting = sit("", "6 f1 f3m", "y")
    assert "Does Red draw a blue card?" in sitting.screen
    assert sitting.moves == "roll 6; knight E1 E1-F1 F1; draw; dragon F3-M"


@pytest.mark.parametrize("lines", [["1 e1 f3m", "5", "3"], ["1 e1 f3m", "5 3"], ["1 e1 5 3 f3m"]])
def test_a_duel_in_mid_line_takes_its_dice_and_the_line_goes_on(lines):
    assert sit(DUEL, *lines).moves == "roll 1; knight E1; roll 5; roll 3; dragon F3-M"


def test_the_next_turn_typed_too_soon_is_no_saving_roll_and_waits():
    scene = "set knight violet F3; set dragon red F3-M"
    sitting = sit(scene, "1 - f3", "2 e3f3 d7m", "6")
    assert sitting.moves.endswith("dragon F3; roll 6; roll 2; knight E3-F3; dragon D7-M")


def test_the_next_turn_typed_too_soon_is_no_choice_of_the_dragon():
    sitting = sit("", "1 e1", "2 e9 d7m", "n")
    assert "Not entered: 2 e9 d7m" in sitting.screen
    assert sitting.moves == "roll 1; knight E1"


@pytest.mark.parametrize(
    ("lines", "moves"),
    [(["4 2"], ""), (["4", "9"], "roll 4"), (["7"], ""), (["6 f1", "1"], None)],
)
def test_a_number_is_a_choice_only_alone_and_from_a_list(lines, moves):
    assert sit("", *lines).moves == ("roll 6; knight E1 E1-F1 F1" if moves is None else moves)


@pytest.mark.parametrize(
    ("answer", "move"), [("1", "dragon F3"), ("2", "wizard F3"), ("zauberer", "wizard F3")]
)
def test_dragon_or_wizard_is_asked(answer, move):
    assert sit("set dragon red F3-M", "6 - f3", answer).moves == f"roll 6; knight stay; {move}"


def test_a_cancelled_question_enters_nothing():
    assert sit("set dragon red F3-M", "6 - f3", "").moves == "roll 6; knight stay"


def test_over_the_treasure_or_not_is_asked():
    scene = "set knight red F3"
    outcomes = {sit(scene, "6 f3m", answer).position.carrier for answer in "12"}
    assert outcomes == {None, 0}
    assert "F3-M (takes the treasure)" in sit(scene, "6 f3m").screen


def test_staying_or_walking_back_onto_a_dot_is_asked():
    scene = "set knight red F1"
    assert [sit(scene, "4 f1", answer).position.awaits for answer in "12"] == ["monster", "draw"]
    assert sit(scene, "4 -").position.awaits == "monster"
    assert sit(scene, "1 f1").moves == "roll 1; knight stay"


def test_a_second_place_that_only_the_knight_can_reach_is_asked_about():
    assert sit("", "4 e1 e1f1", "y").moves == "roll 4; knight E1 E1-F1"


@pytest.mark.parametrize(
    "lines",
    [
        ["4 g1 f3m", "e1f1"],
        ["4 g1 d7m", "e1f1 f3m"],
        ["4 g1 f3m", "4 e1f1 f3m"],
        ["4 e1f1 f3", "4 e1f1 f3m"],
        ["5 e1f1 f3m", "4 e1f1 f3m", "y"],
        ["e1f1 f3m", "4"],
    ],
)
def test_a_half_wrong_line_loses_nothing(lines):
    assert sit("", *lines).moves == TURN


@pytest.mark.parametrize("line", ["4 e1f9 f3m", "44 e1f1 f3m", "4 sped e1f1 f3m", "4 e1f1 f3m 6"])
def test_a_line_with_a_typo_enters_nothing(line):
    assert sit("", line, "").moves == ""


def test_a_card_after_a_refused_move_is_not_played_twice():
    sitting = sit("set hand red blue blue", "1 e1f1 speed", "speed e1f1")
    assert sitting.moves == "roll 1; play speed; knight E1 E1-F1"


def test_what_follows_a_mistake_is_not_entered_unasked():
    assert sit("", "4 g1 f3m").moves == "roll 4"


@pytest.mark.parametrize(
    ("line", "meant"),
    [("udno", "undo"), ("4 e1f11", "E1-F1"), ("sped", "speed"), ("hilf", "hilfe")],
)
def test_a_typo_gets_a_suggestion(line, meant):
    screen = sit("", line, language="de" if meant == "hilfe" else "en").screen
    assert f" {meant}?" in screen


def test_a_question_in_plain_words_gets_its_rule():
    screen = sit("", "what does escape do?", "yes").screen
    assert "> what does escape do?" in screen
    assert "8.7 " in screen
    assert "No question is open" in screen


def test_cards_are_played_by_name_or_from_a_list():
    scene = "set hand red blue"
    assert sit(scene, "1 speed e1f1 f3m").moves.startswith("roll 1; play speed; knight E1 E1-F1;")
    assert sit(scene, "play", "2").moves == "play escape"


def test_exit_is_asked_about_only_where_it_could_be_the_card():
    assert sit("", "exit", "4").moves == ""
    assert sit("set hand red yellow", "exit", "1").moves == "play exit"


def test_a_comment_is_kept_and_an_endless_line_refused():
    sitting = sit("", "4 e1f1 f3m # bold", "1 " * 2000)
    assert sitting.record.text.splitlines()[-1] == f"{TURN}  # bold"
    assert "longer than the limit" in sitting.screen


def test_why_gives_the_rule_of_a_refusal_or_of_the_fight_within_a_turn():
    assert "3.2 " in sit("", "1 g1", "why").screen.partition("why")[2]
    assert "4.1 " in sit(DUEL, "1 e1 5 3 f3m", "why").screen.partition("why")[2]


def test_why_gives_the_rules_of_a_question_that_was_just_answered():
    told = sit("", "set rule speed 3", "can I get to e2?", "why").screen.rpartition("> why")[2]
    assert "3.2 " in told
    assert "10.5 " not in told


def test_a_command_that_drops_the_waiting_part_of_a_line_says_so():
    sitting = sit(TURN, "1 a5 d7m", "fix 1", "1", "6", "y")
    assert "Not entered: d7m" in sitting.screen


def test_rules_odds_status_and_log_change_nothing():
    sitting = sit(TURN, "rules dragon", "odds", "status", "log", "help", "board", "")
    for told in ("5.2 ", "1/2", "Red: knight in E1-F1", "Turn 1: Red", "undo, redo", "$ treasure"):
        assert told in sitting.screen
    assert sitting.moves == TURN


@pytest.mark.parametrize("path", sorted(SCENARIOS.glob("game-*")), ids=lambda path: path.stem)
def test_a_records_own_lines_can_be_typed_in(path):
    game = load_record(path)
    lines = game.text[game.entries[0].start :].splitlines()
    assert actions_of(sit(Record.new(game.header), *lines).record) == actions_of(game)


@pytest.mark.parametrize("seed", range(4))
def test_simulated_games_come_out_the_same_in_short_lines(seed):
    game = simulated(seed, players=2 + seed % 3)
    position = sit(Record.new(game.header), *typed_lines(game, Words("en"))).position
    assert position[1:] == view(game.position)[1:]
