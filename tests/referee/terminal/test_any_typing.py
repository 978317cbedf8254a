"""Whatever is typed, the session goes on and its record replays to its position."""

import random

import pytest

from referee.record import Record
from referee.rules import legal_actions
from referee.table import HOST
from referee.table.commands import Setup
from referee.terminal.display.screen import Screen
from referee.terminal.game_loop import GameLoop
from referee.words import Words
from tests.referee.games import random_records
from tests.referee.terminal.sitting import Script, Sitting, table_with

WORDS = (
    'y n s 0 7 - ; # " ² xx e99 undo hand play pass draw roll delete why shield invisible speed '
    "strength escape knight dragon wizard set turn red violet outside yellow stay ? bot vier"
)
COMMANDS = ("fix", "fix 2", "undo", "redo", "undo turn", "redo turn", "leave", "log")
COMMANDS += ("catch-up", "cancel", "cancel", "join", "board 1", "log 1-2", "mercy", "house-rules")


def typing(table, rng):
    for _ in range(80):
        position = table.view(HOST).position
        seat, places = rng.choice(position.game.seats), sorted(position.game.board.steps)
        legal = [str(action) for action in legal_actions(position)] or ["undo"]
        pools = (WORDS.split(), [line.split()[-1] for line in legal], "123456")
        yield rng.choice(
            [
                rng.choice(legal),
                rng.choice(["1", "2", "3", "y", "n", ""]),
                rng.choice([*COMMANDS, f"set knight {seat} {rng.choice(places)}"]),
                " ".join(rng.choice(rng.choice(pools)) for _ in range(rng.randint(1, 4))),
            ]
        )


@pytest.mark.parametrize("seed", range(12))
def test_random_typing_breaks_nothing(seed):
    rng = random.Random(seed)
    *_, record = random_records(seed, 30)
    if seed % 3 == 0:
        bot = f"\nbot {record.header.seats[0]} racer; referee deals; seed 1\nplayers"
        record = Record.parse(record.text.replace("\nplayers", bot))
    table = table_with(record)
    script = Script(typing(table, rng))
    GameLoop(table, Screen(script, Words(rng.choice(["en", "de"]))), Setup()).run()
    saved = Sitting(table, script).record
    assert saved.text != record.text
    assert saved.position[1:] == table.exact_position()[1:]
