"""A report, and the progress towards it, as text for a terminal of 80 columns."""

import sys
import textwrap
import time
from collections.abc import Iterator, Sequence
from math import ceil

from referee.simulation.report import Report, figure_names
from referee.simulation.verdict import tell_comparison, tell_verdict
from referee.simulation.wording import (
    RUN_LETTERS,
    figure_label,
    show_estimate,
    tell_setup,
    tell_trial,
)
from referee.words import Words

WIDTH = 79
_NO_FIGURE = ("-", "")


def tell_report(report: Report, words: Words) -> list[str]:
    runs, compared, words = report.runs, len(report.runs) > 1, report.words(words)
    marks = [f"{letter}: " for letter in RUN_LETTERS] if compared else [""]
    lines = wrapped(tell_trial(report, words))
    for mark, run in zip(marks, runs, strict=True):
        lines += wrapped(tell_setup(run, words), mark)
    if compared:
        lines += ["", *wrapped(tell_comparison(runs[1], words))]
    lines += _table(report, words)
    lines.append("")
    for mark, run in zip(marks, runs, strict=True):
        lines += wrapped(words.say("simulation.examples", **run.examples), mark)
    lines += wrapped(words.say("simulation.key-compared" if compared else "simulation.key"))
    for mark, run in zip(marks, runs, strict=True):
        lines += ["", mark + words.say("simulation.verdict.title")]
        for sentence in tell_verdict(run, report.games, words):
            lines += wrapped(sentence, " - ")
    return lines


def _table(report: Report, words: Words) -> Iterator[str]:
    groups = {
        group: [_row(report, group, name, words) for name in names]
        for group, names in figure_names(report.runs[0].bots).items()
    }
    heads = (*RUN_LETTERS, " - ".join(RUN_LETTERS[::-1])) if len(report.runs) > 1 else ("",)
    head = ["", *heads, words.say("simulation.interval-head"), ""]
    cells = [head, *(row for rows in groups.values() for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for group, rows in groups.items():
        title = words.say(f"simulation.group.{group}")
        yield ""
        yield title + _line(head, widths)[len(title) :]
        yield from (_line(row, widths) for row in rows)


def _row(report: Report, group: str, name: str, words: Words) -> list[str]:
    label = figure_label(group, name, words)
    estimates = (run.figures[group].get(name) for run in report.runs)
    shown = [show_estimate(group, name, one, words) if one else _NO_FIGURE for one in estimates]
    if len(shown) == 1:
        return [label, *shown[0], ""]
    values = [value for value, _ in shown]
    if not (change := report.runs[1].differences[group].get(name)):
        return [label, *values, *_NO_FIGURE, ""]
    star = "*" if change.excludes_zero else ""
    return [label, *values, *show_estimate(group, name, change, words, signed=True), star]


def _line(row: Sequence[str], widths: Sequence[int]) -> str:
    label, *numbers, star = row
    columns = (cell.rjust(width + 2) for cell, width in zip(numbers, widths[1:], strict=False))
    return f" {label.ljust(widths[0])}{''.join(columns)}{star}".rstrip()


def wrapped(text: str, mark: str = "") -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent=mark, subsequent_indent=" " * len(mark))


class Progress:
    """One line on stderr that a terminal rewrites; a file or a pipe gets a line for each tenth."""

    def __init__(self, games: int, words: Words) -> None:
        self._games = games
        self._words = words
        self._live = sys.stderr.isatty()
        self._started = time.monotonic()
        self._step = -1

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
        shown = f"\r{line:{WIDTH}}" if self._live else f"{line}\n"
        print(shown, end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._live:
            print(f"\r{'':{WIDTH}}\r", end="", file=sys.stderr, flush=True)
