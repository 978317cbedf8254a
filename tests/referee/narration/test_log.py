from referee.narration.events import game_log, tell_game
from referee.words import Words
from tests.referee.games import record_of

ENGLISH = Words("en")
GAME = record_of(
    "set hand red shield\n"
    "roll 1; knight E1; dragon F3-M\n"
    "set knight red G1; set wizard F3\n"
    "roll 2; knight E9; dragon D7-M\n"
    "roll 4"
)


def test_corrections_are_the_tables_and_not_part_of_a_turn():
    parts = [(part.turn, part.seat) for part in game_log(GAME.entries)]
    assert parts == [(0, None), (1, "red"), (1, None), (2, "violet"), (3, "red")]
    assert "At the table, after turn 1" in tell_game(GAME, ENGLISH)


def test_a_range_of_turns_is_told_without_the_opening():
    lines = list(tell_game(GAME, ENGLISH, range(2, 3)))
    assert lines[0] == "Turn 2: Violet"
    assert len(lines) == 4


def test_the_log_names_no_hidden_card():
    assert game_log(GAME.entries)[0].events[0].cards == ("yellow",)
