"""How fast the table session answers, and how little it asks a table to type."""

import io
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable

from rich.console import Console

from benchmarks.typist import simulated, typed_lines
from referee.record import Record
from referee.rules import view
from referee.spec import shipped_boards
from referee.table.chronicle import turns
from referee.table.display.screen import Screen
from referee.table.display.terminal import Prompt, Terminal
from referee.table.match import Match
from referee.table.session import Session
from referee.words import Words

GAMES = 100
REPEATS = 41
_EMPTY_COMMAND = "import typer; typer.run(lambda: None)"
_DO = "import sys; from referee.commands import main; sys.exit(main())"


class Stopwatch(Terminal):
    """Draws in colour as a real terminal does, and times each line until the next prompt."""

    redraws = True

    def __init__(self, lines: Iterable[str]) -> None:
        super().__init__(Console(file=io.StringIO(), force_terminal=True, width=80, height=24))
        self._script = iter(lines)
        self._since: float | None = None
        self.keystrokes = 0
        self.seconds: list[float] = []

    def read(self, prompt: Prompt) -> str:
        prompt.hint("")
        if self._since is not None:
            self.seconds.append(time.process_time() - self._since)
        line = next(self._script, None)
        if line is None:
            raise EOFError
        self.keystrokes += len(line) + 1
        self._since = time.process_time()
        prompt.mask(line)
        return line


def fed(record: Record, lines: Iterable[str], language: str = "en") -> tuple[Match, Stopwatch]:
    match, terminal = Match(record), Stopwatch(lines)
    Session(match, Screen(terminal, Words(language))).run()
    return match, terminal


def idle_game(length: int) -> Record:
    """Knights who stay outside, and dragons that go out and back."""
    places = ("F3-M", "F3-M", "M", "M")
    rounds = (f"roll 1; knight stay; dragon {places[turn % 4]}\n" for turn in range(length))
    return Record.parse("reditum 1\nboard standard\nplayers red violet\n" + "".join(rounds))


def latency() -> None:
    for name, line in (("a whole turn", "4 e1f1 f3m"), ("a roll, with the board drawn", "6")):
        for length in (0, 500):
            record = idle_game(length)
            runs = [fed(record, [line])[1].seconds[0] for _ in range(REPEATS)]
            median = statistics.median(runs) * 1000
            print(f"{name}, after {length} turns: {median:.1f} ms (target 20)")


def keystrokes() -> None:
    for board in shipped_boards():
        for language in ("en", "de"):
            typed = played = 0
            slowest = 0.0
            for seed in range(GAMES):
                game = simulated(seed, board)
                lines = typed_lines(game, Words(language))
                match, terminal = fed(Record.new(game.header), lines, language)
                if match.position._replace(game=game.position.game) != view(game.position):
                    raise SystemExit(f"{board} game {seed} was entered as another game")
                typed, played = typed + terminal.keystrokes, played + len(turns(game))
                slowest += max(terminal.seconds) * 1000 / GAMES
            print(
                f"{board}, {language}: {typed / played:.1f} keystrokes a turn (target 15) over "
                f"{played} turns; a game's slowest answer takes {slowest:.1f} ms on average"
            )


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
