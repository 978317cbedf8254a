"""Shows how far a trial has come."""

import time
from math import ceil
from typing import TextIO

from referee.words import Words


class Progress:
    """One line that a terminal rewrites; a file or a pipe gets a line for each tenth."""

    def __init__(self, games: int, words: Words, stream: TextIO) -> None:
        self._games = games
        self._words = words
        self._stream = stream
        self._live = stream.isatty()
        self._started = time.monotonic()
        self._step = -1
        self._width = 0

    def show(self, done: int) -> None:
        step = done * (1000 if self._live else 10) // self._games
        if step == self._step:
            return
        self._step = step
        line = self._words.say("simulation.progress", done=done, games=self._games)
        if 0 < done < self._games:
            left = (time.monotonic() - self._started) * (self._games - done) / done
            minutes, seconds = divmod(ceil(left), 60)
            line += self._words.say("simulation.time-left", time=f"{minutes}:{seconds:02}")
        self._width = max(self._width, len(line))
        self._write(f"\r{line.ljust(self._width)}" if self._live else f"{line}\n")

    def close(self) -> None:
        if self._live:
            self._write(f"\r{' ' * self._width}\r")

    def _write(self, text: str) -> None:
        print(text, end="", file=self._stream, flush=True)
