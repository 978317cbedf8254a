"""Changes a record's lines of text, and leaves the players' comments as they are."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from referee.errors import Problem
from referee.record.tokens import split_line

UNDONE = "#undone: "
"""Starts a line that was taken back, and that `redo` can bring back."""
NO_DEFENCE = "#no-defence"
"""Says that the knight who was attacked last has been asked for his defence."""
REMATCH = "#rematch: "
"""Starts a line with the file name of the game's rematch."""
NOTES = (UNDONE, NO_DEFENCE, REMATCH)
STAND_IN = "#stand-in"
"""In the header, it says that a person has left a seat to a bot."""
_SEPARATORS = re.compile(r"[; \t]*")


class Span(NamedTuple):
    """`text` is to stand in place of the statement at `lines[line - 1][start:end]`."""

    line: int
    start: int
    end: int
    text: str = ""


def rewritten(lines: Sequence[str], spans: Iterable[Span]) -> list[str]:
    """A statement without new text goes with its semicolon, and so does a line left empty."""
    changed = {
        number: _rewritten_line(lines[number - 1], within)
        for number, within in groupby(sorted(spans), lambda span: span.line)
    }
    return [
        changed.get(number, line)
        for number, line in enumerate(lines, 1)
        if changed.get(number, "kept").strip()
    ]


def without_notes(lines: Iterable[str]) -> list[str]:
    """Of a line that was taken back, the players' comment stays."""
    kept = []
    for line in lines:
        if not line.startswith(NOTES):
            kept.append(line)
            continue
        with suppress(Problem):
            comment = split_line(line.removeprefix(UNDONE))[1]
            if comment and not comment.startswith(NOTES):
                kept.append(comment)
    return kept


def _rewritten_line(line: str, spans: Iterable[Span]) -> str:
    parts, done, begun = [], 0, False
    for _, start, end, text in spans:
        before, done = line[done:start], end
        begun = begun or bool(text or before.strip())
        if text or not begun:
            parts += [before, text]
        else:
            parts.append(before.rstrip().removesuffix(";"))
        if not begun and (separators := _SEPARATORS.match(line, end)):
            done = separators.end()
    return "".join([*parts, line[done:]])
