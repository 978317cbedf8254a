"""How fast `play` answers, and how little it asks a table to type.

Latency is the median CPU time from one prompt to the next in the real line editor, at 80 by 24.
Keystrokes, Enter included, are counted over simulated games of four racers that are typed a turn
a line, and each game must come out as it was played. `do` is timed by the clock, in turns with an
empty typer command.
"""

import io
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from itertools import pairwise

from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import PipeInput, create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output
from rich.console import Console

from benchmarks.typist import simulated, typed_lines
from referee.record import Record
from referee.rules import Position, view
from referee.spec import shipped_boards
from referee.table import HOST, MemoryStore, Table
from referee.table.commands import Open, Setup
from referee.terminal.display.line_editor import LineEditor
from referee.terminal.display.screen import Screen
from referee.terminal.display.terminal import Prompt, Terminal
from referee.terminal.game_loop import GameLoop
from referee.words import Words

GAMES = 100
REPEATS = 41
_EMPTY_COMMAND = "import typer; typer.run(lambda: None)"
_DO = "import sys; from referee.commands import main; sys.exit(main())"


def _console() -> Console:
    return Console(file=io.StringIO(), force_terminal=True, width=80, height=24)


class Tally(Terminal):
    """Counts what is typed, Enter included."""

    def __init__(self, lines: Iterable[str]) -> None:
        super().__init__(_console())
        self._script = iter(lines)
        self.keystrokes = 0

    def read(self, prompt: Prompt) -> str:
        for line in self._script:
            self.keystrokes += len(line) + 1
            return line
        raise EOFError


class Stopwatch(LineEditor):
    """The real line editor, timed from one prompt to the next: typing, ruling and drawing."""

    def __init__(self, keyboard: PipeInput, lines: Iterable[str]) -> None:
        super().__init__(Vt100_Output(io.StringIO(), lambda: Size(24, 80)))
        self.console = _console()
        self._keyboard, self._script = keyboard, iter(lines)
        self.moments: list[float] = []

    def read(self, prompt: Prompt) -> str:
        self.moments.append(time.process_time())
        self._keyboard.send_text(next(self._script, "quit") + "\r")
        return super().read(prompt)


def played(record: Record, terminal: Terminal, language: str = "en") -> Position:
    """In memory, so that the disk is left aside."""
    table = Table(MemoryStore())
    table.store.save("game", record.text.encode(), None)
    table.handle(HOST, Open("game"))
    GameLoop(table, Screen(terminal, Words(language)), Setup()).run()
    return table.view(HOST).public_position


def idle_game(length: int) -> Record:
    """Knights who stay outside, and dragons that go out and back."""
    places = ("F3-M", "F3-M", "M", "M")
    rounds = (f"roll 1; knight stay; dragon {places[turn % 4]}\n" for turn in range(length))
    return Record.parse("reditum 1\nboard standard\nplayers red violet\n" + "".join(rounds))


def latency() -> None:
    for name, line in (("a whole turn", "4 e1f1 f3m"), ("a roll, with the board drawn", "6")):
        for length in (0, 500):
            with create_pipe_input() as keyboard, create_app_session(keyboard):
                stopwatch = Stopwatch(keyboard, [line, "undo turn"] * REPEATS)
                played(idle_game(length), stopwatch)
            seconds = [end - start for start, end in pairwise(stopwatch.moments)]
            median = statistics.median(seconds[::2]) * 1000
            print(f"{name}, after {length} turns: {median:.1f} ms (target 20)")


def keystrokes() -> None:
    for board in shipped_boards():
        for language in ("en", "de"):
            typed = count = 0
            for seed in range(GAMES):
                game = simulated(seed, board)
                tally = Tally(typed_lines(game, Words(language)))
                if (
                    view(played(Record.new(game.header), tally, language))[1:]
                    != view(game.position)[1:]
                ):
                    raise SystemExit(f"{board} game {seed} was entered as another game")
                typed, count = typed + tally.keystrokes, count + game.turn
            mean = typed / count
            print(f"{board}, {language}: {mean:.1f} keystrokes a turn (target 15), {count} turns")


def one_shot() -> None:
    with tempfile.TemporaryDirectory() as folder:
        original, path = (os.path.join(folder, name) for name in ("original", "game.reditum"))
        with open(original, "w", encoding="utf-8") as file:
            file.write(idle_game(100).text)
        calls = ([_EMPTY_COMMAND], [_DO, "do", path, "roll 4; knight E1-F1; dragon F3-M"])
        seconds: tuple[list[float], list[float]] = ([], [])
        # Installed programs have their bytecode; the first round writes it, and is not counted.
        cached = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        for _ in range(1 + REPEATS):
            shutil.copy(original, path)
            for call, times in zip(calls, seconds, strict=True):
                start = time.perf_counter()
                command = [sys.executable, "-c", *call]
                subprocess.run(command, check=True, capture_output=True, env=cached)
                times.append(time.perf_counter() - start)
    empty, done = (statistics.median(times[1:]) for times in seconds)
    print(
        f"do on a 100-turn game: {done * 1000:.0f} ms, an empty typer command: "
        f"{empty * 1000:.0f} ms, {done / empty:.2f} times (target 1.3)"
    )


if __name__ == "__main__":
    latency()
    one_shot()
    keystrokes()
