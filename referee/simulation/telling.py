"""A report as text for a terminal of 80 columns."""

import textwrap
from collections.abc import Iterator, Sequence

from referee.simulation.report import WINS, Report
from referee.simulation.wording import (
    RUN_LETTERS,
    figure_label,
    show_estimate,
    tell_fairness,
    tell_setup,
    tell_trial,
)
from referee.words import Words

WIDTH = 79


def tell_report(report: Report, words: Words) -> list[str]:
    runs, compared = report.runs, len(report.runs) > 1
    marks = [f"{letter}: " for letter in RUN_LETTERS] if compared else [""]
    lines = _wrapped(tell_trial(report, words))
    for mark, run in zip(marks, runs, strict=True):
        lines += _wrapped(tell_setup(run, words), mark)
    lines += _table(report, words)
    for mark, run in zip(marks, runs, strict=True):
        verdicts = (tell_fairness(run, group, report.games, words) for group in WINS)
        examples = words.say("simulation.examples", **run.examples)
        lines += ["", *_wrapped(" ".join((*dict.fromkeys(verdicts), examples)), mark)]
    key = words.say("simulation.key-compared" if compared else "simulation.key")
    return [*lines, "", *_wrapped(key)]


def _table(report: Report, words: Words) -> Iterator[str]:
    groups = {
        group: [_row(report, group, name, words) for name in names]
        for group, names in report.runs[0].figures.items()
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
    shown = [show_estimate(group, name, run.figures[group][name], words) for run in report.runs]
    if len(shown) == 1:
        return [label, *shown[0], ""]
    change = report.runs[1].differences[group][name]
    values = [value for value, _ in shown]
    star = "*" if change.excludes_zero else ""
    return [label, *values, *show_estimate(group, name, change, words, signed=True), star]


def _line(row: Sequence[str], widths: Sequence[int]) -> str:
    label, *numbers, star = row
    columns = (cell.rjust(width + 2) for cell, width in zip(numbers, widths[1:], strict=False))
    return f" {label.ljust(widths[0])}{''.join(columns)}{star}".rstrip()


def _wrapped(text: str, mark: str = "") -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent=mark, subsequent_indent=" " * len(mark))
