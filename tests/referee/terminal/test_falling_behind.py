"""Lines out of order, another player's lines, `catch-up`, questions, and looking back."""

import pytest

from tests.referee.terminal.sitting import sit

TURN = "roll 4; knight E1 E1-F1; dragon F3-M"
THEIRS = "roll 1; knight E9; dragon D7-M"
NAMES = 'name red "Mary Ann"; name violet "İlker"'


@pytest.mark.parametrize(
    "lines",
    [
        ["4 f3m e1f1"],
        ["4 dragon f3m e1f1"],
        ["4; dragon f3m; knight e1f1"],
        ["4", "dragon f3m", "e1f1"],
        ["f3m e1f1", "4"],
        ["f3m 4 e1f1"],
        ["dragon f3m 4 e1f1"],
        ["e1f1 4 f3m"],
        ["knight e1f1 dragon f3m", "four"],
        ["vier e1f1 f3m"],
        ["mary ann 4 e1f1 f3m"],
        ["Mary Ann: 4 e1f1 f3m"],
        ["red 4", "red e1f1 f3m"],
    ],
)
def test_a_turn_may_come_in_any_order_and_with_its_players_name(lines):
    assert sit(NAMES, *lines).moves == TURN


def test_the_dragon_named_first_waits_for_the_knights_draw():
    assert sit("", "6 f3m f1 y").moves == "roll 6; knight E1 E1-F1 F1; draw; dragon F3-M"


def test_a_forgotten_roll_is_asked_for():
    screen = sit("", "e1f1 f3m").screen
    assert "What did Red roll?" in screen
    assert "rule 3.1" not in screen


@pytest.mark.parametrize(
    "lines",
    [
        ["1 e9 d7m", "y"],
        ["1", "e9 d7m", "y"],
        ["e9 d7m", "y", "1"],
        ["ilker 1 e9 d7m"],
        ["1", "ILKER e9 d7m"],
    ],
)
def test_another_players_line_gives_him_the_turn(lines):
    sitting = sit(NAMES, *lines)
    assert sitting.text.endswith(f"set turn violet\n{THEIRS}\n")
    assert sitting.moves == THEIRS


@pytest.mark.parametrize("rest", ["goes to bed", "4 e1f1 f3m", "e1f1", "7", "y"])
@pytest.mark.parametrize("before", [[], ["4"], ["4 e1f1"]])
def test_a_name_before_what_is_no_move_of_his_enters_nothing(before, rest):
    sitting = sit(NAMES, *before, f"ilker {rest}")
    assert sitting.text == sit(NAMES, *before).record.text
    assert "nothing was entered" in " ".join(sitting.screen.split())


@pytest.mark.parametrize(
    "lines", [["ilker 1", "e9 d7m"], ["ilker roll 1 e9 d7m"], ["ilker 1 e9 f9", "d7m"]]
)
def test_a_name_gives_the_turn_for_a_roll_alone_or_a_half_wrong_line(lines):
    assert sit(NAMES, *lines).moves == THEIRS


def test_without_an_answer_the_line_is_a_mistake_like_any_other():
    assert sit("", "4 e9 f3m", "e1f1").moves == TURN


@pytest.mark.parametrize("look", ["board", "status", "log 1", "may I turn round?"])
def test_a_look_before_the_answer_enters_nothing(look):
    assert sit("", "1 e9 d7m", look, "y").moves == THEIRS
    assert sit("", "1 e9 d7m", look, "n").moves == ""


@pytest.mark.parametrize("word", ["cancel", "undo", "quit"])
def test_backing_out_of_the_question_enters_nothing(word):
    assert sit(f"{TURN}; {THEIRS}", "1 e9f9 d7", word).moves == f"{TURN}; {THEIRS}"


def test_a_no_enters_nothing_and_so_keeps_what_was_undone():
    sitting = sit(TURN, "undo turn", "1 e9 d7m", "n", "redo turn")
    assert "Not entered: 1 e9 d7m" in sitting.screen
    assert sitting.moves == TURN


def test_a_line_that_had_to_wait_is_asked_about_too():
    sitting = sit("", "6 f1", "1 e9 d7m", "n", "f3m", "y", players="red green violet")
    assert sitting.moves.endswith(f"set turn violet; {THEIRS}")


def test_the_next_players_line_waits_for_an_unfinished_turn():
    assert sit("", "4 e1f1", "1 e9 d7m", "y", "f3m").moves == f"{TURN}; {THEIRS}"


def test_a_name_before_a_fights_die_changes_no_turn():
    moves = sit("set knight violet E1", "1 e1", "red 5", "violet 3").moves
    assert moves == "roll 1; knight E1; roll 5; roll 3"


def test_enter_takes_the_only_move_and_no_other():
    assert sit("set dragon red D3", "1 -", "").moves == "roll 1; knight stay; dragon D3-E3"
    assert sit("", "1 -", "").moves == "roll 1; knight stay"


def test_a_far_word_gets_no_suggestion():
    assert "Did you mean" not in sit("", "sieben", "hallo", "bier").screen


def test_catching_up_asks_for_everything_and_enter_leaves_it():
    red, violet = ["g3", "", "2 1"], ["", "nowhere", "c4", "undo", "c3", ""]
    sitting = sit(TURN, "1", "catch-up", *red, *violet, "", "red", "red", "log")
    assert sitting.moves.removeprefix(TURN) == (
        "; set knight red G3; set hand red blue yellow yellow; set dragon violet C3"
        "; set treasure red; set turn red"
    )
    assert "At the table, after turn 1" in sitting.screen


@pytest.mark.parametrize(
    ("typed", "hand"),
    [
        ("two one", "blue yellow yellow"),
        ("1 blue and 2 yellow cards", "blue yellow yellow"),
        ("zwei gelbe Karten und eine blaue", "blue yellow yellow"),
        ("blue blue", "blue blue"),
        ("null eins", "blue"),
        ("none", ""),
        ("keine", ""),
        ("2", "yellow"),
        ("blue 2", "yellow"),
        ("99 99", "yellow"),
    ],
)
def test_catching_up_takes_cards_in_words_and_no_doubtful_count(typed, hand):
    sitting = sit("set hand red yellow", "catch-up", "", "", typed, *[""] * 7)
    assert " ".join(sitting.position.hands[0]) == hand


@pytest.mark.parametrize("answers", [[""] * 9, ["g3", "cancel"]])
def test_catching_up_without_a_change_keeps_the_unfinished_turn(answers):
    assert sit("roll 1", "catch-up", *answers).moves == "roll 1"


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("4 e1f1 f3m?", "Yes, the rules allow that"),
        ("violet 1 e9 d7m?", "Yes, the rules allow that: Violet rolls"),
        ("violet 1 e1 d7m?", "So the answer is no"),
        ("4 g1?", "So the answer is no"),
        ("f1?", "3 steps"),
        ("way g1 f3 4 speed", "G1"),
        ("fight duel 3 4?", "defender wins"),
        ("may my dragon stay?", "5.1 "),
        ("status?", "Red: knight outside"),
        ("can I get to f1 with a 4?", "No: it is 3 steps"),
        ("kann ich mit einer 6 nach f1?", "Yes, a 6 will do"),
        ("can my dragon go to f3m?", "the dragon gets from"),
        ("can violet get to e9?", "It is 1 step"),
        ("Wer ist dran?", "Red: knight outside"),
        ("wo steht mein Drache?", "Red: knight outside"),
        ("wie viele Karten hat Papa?", "Red: knight outside"),
        ("who has to roll first in a duel?", "4."),
        ("darf ich eine Karte zweimal spielen?", "8."),
        ("fight 3 4", "defender wins"),
        ("rules umkehren", "3.3 "),
    ],
)
def test_a_question_is_answered_and_not_entered(line, told):
    sitting = sit("", line)
    assert told in sitting.screen.partition(line)[2]
    assert sitting.moves == ""


@pytest.mark.parametrize("line", ["can I get to G1?", "Komme ich nach G1?", "g1?"])
def test_a_question_counts_the_card_and_the_roll_of_this_turn(line):
    scene = "set knight red E1; set hand red blue; {} roll 4"
    with_card, without = (
        sit(scene.format(card), line).screen.partition(line)[2] for card in ("play speed;", "")
    )
    assert ("Yes" in with_card, "Yes" in without) == (True, False)


@pytest.mark.parametrize("line", ["undo?", "set wizard f3?", "quit?", "4?", "leave red?", "roll?"])
def test_no_command_with_a_question_mark_changes_the_game(line):
    assert sit(TURN, line, "1 e9 d7m").moves == f"{TURN}; {THEIRS}"


def test_earlier_turns_can_be_looked_at():
    game = f"{TURN}\n{THEIRS}\nroll 1; knight E1; dragon M"
    assert "Red: knight in E1-F1" in sit(game, "status 2").screen.partition("After turn 2")[2]
    log = sit(game, "log 1-2").screen.partition("log 1-2")[2]
    assert ("Turn 1: Red" in log, "Turn 2: Violet" in log, "Turn 3" in log) == (True, True, False)
    assert "Turn 2" not in sit(game, "log 1").screen.partition("log 1")[2]
    earlier = sit(game, "board 1").screen.partition("After turn 1:\n")[2]
    assert (
        earlier.splitlines()[:20]
        == sit(TURN, "board").screen.partition("> board\n")[2].splitlines()[:20]
    )
    assert "from 0, the set-up, to 3" in sit(game, "board 9").screen


def test_undone_turns_come_back_after_a_restart(tmp_path):
    path = tmp_path / "g"
    path.write_text(text := sit(f"{TURN}\n{THEIRS}").text)
    assert sit(path, "undo 2 turns").moves == ""
    assert "'redo' enters them again" in sit(path, "redo 2 turns").screen
    assert path.read_text() == text


@pytest.mark.parametrize("name", ["peter", "Mary Ann", '"mary ann"'])
def test_a_players_name_is_never_masked(name):
    sitting = sit('name red "Peter"; name violet "Mary Ann"', f"set knight {name} e1")
    assert f"> set knight {name} e1" in sitting.screen
    assert "E1" in sitting.position.knights


def test_a_player_may_be_called_like_a_colour_that_is_not_in_the_game():
    assert sit('name red "Green"', "set knight green e1").position.knights[0] == "E1"
