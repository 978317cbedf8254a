"""A record's text together with its replay. Changes touch statements only, never comments."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, groupby
from typing import NamedTuple

from referee.errors import Problem, Unreadable
from referee.record.header import FORMAT_3, KEYWORDS, Header, HeaderReader, check_format
from referee.record.own_words import to_keywords
from referee.record.statements import VERBS, Statement, parse_action, split_line
from referee.record.vocabulary import expect_keyword, keyword
from referee.rules import Action, Position, Ruling, apply
from referee.spec.names import spoken_and_typed

MAX_BYTES = 1024 * 1024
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


class Entry(NamedTuple):
    """One statement of play, and where it stands: `lines[line - 1][start:end]`."""

    before: Position
    ruling: Ruling
    turn: int
    """From 1. A correction has the number of the turn before it, or 0."""
    line: int = 0
    start: int = 0
    end: int = 0

    @property
    def action(self) -> Action:
        return self.ruling.action

    @property
    def ends_turn(self) -> bool:
        """Or is a correction, which stands between turns."""
        is_step = self.before.awaits != "roll" or self.action.verb == "set"
        return is_step and self.ruling.position.awaits == "roll"


class Record(NamedTuple):
    header: Header
    start: Position
    lines: tuple[str, ...]
    entries: tuple[Entry, ...] = ()

    @classmethod
    def new(cls, header: Header) -> "Record":
        return cls(header, header.game().start(), (*header.lines(), ""))

    @classmethod
    def parse(cls, text: str) -> "Record":
        return _replay(text.removesuffix("\n").split("\n"))

    @property
    def position(self) -> Position:
        return self.entries[-1].ruling.position if self.entries else self.start

    @property
    def text(self) -> str:
        return "\n".join(self.lines) + "\n"

    @property
    def turn(self) -> int:
        """The number of the latest turn that has begun; 0 during the set-up."""
        return self.entries[-1].turn if self.entries else 0

    @property
    def last_line(self) -> int:
        """The number of the last entry's line, or 0."""
        return self.entries[-1].line if self.entries else 0

    @property
    def next_line(self) -> int:
        """The number of the line that the next statement goes on: one turn, one line."""
        lines = self._without_notes()
        has_more = "".join(lines[self.last_line :]).strip()
        if self.entries and not self.entries[-1].ends_turn and not has_more:
            return self.last_line
        return len(lines) + 1

    def note(self, kind: str) -> str | None:
        """One of the referee's `NOTES` after the last entry. Any change of entries ends them."""
        return next((line for line in self.lines[self.last_line :] if line.startswith(kind)), None)

    def start_of(self, turn: int) -> int:
        """How many entries precede that turn."""
        return bisect_left(self.entries, turn, key=lambda entry: entry.turn)

    def opens_turn(self, index: int) -> bool:
        return self.entries[index].turn > (self.entries[index - 1].turn if index else 0)

    def after_turn(self, number: int) -> "Record":
        """The game after that many turns, to look at but not to save; 0 is the set-up."""
        if not 0 <= number <= self.turn:
            raise Unreadable("record.no-such-turn", count=self.turn)
        return self._replace(lines=(), entries=self.entries[: self.start_of(number + 1)])

    def extended(self, actions: Iterable[Action]) -> "Record":
        """With all of these actions; a refusal of one raises, and leaves no trace of any."""
        actions, entries = list(actions), list(self.entries)
        lines = self._without_notes() if actions else list(self.lines)
        position, line = self.position, self.next_line
        for action in actions:
            ruling = apply(position, action)
            statement = str(ruling.action)
            if line > len(lines):
                start = 0
                lines.append(statement)
            else:
                text, end = lines[line - 1], entries[-1].end
                start = end + 2
                lines[line - 1] = f"{text[:end]}; {statement}{text[end:]}"
            turn = _turn_of(action, entries)
            entries.append(Entry(position, ruling, turn, line, start, start + len(statement)))
            position = ruling.position
            if entries[-1].ends_turn:
                line = len(lines) + 1
        return self._replace(lines=_numbered(lines, actions), entries=tuple(entries))

    def commented(self, comment: str) -> "Record":
        """With a `# comment` on the last entry's line."""
        lines = list(self.lines)
        if comment and self.entries:
            lines[self.last_line - 1] += f"  {comment}"
        return self._replace(lines=tuple(lines))

    def truncated(self, count: int) -> "Record":
        """With only the first `count` entries."""
        lines = self._rewritten(dict.fromkeys(range(count, len(self.entries)), ()))
        return self._replace(lines=tuple(lines), entries=self.entries[:count])

    def edited(self, changes: Mapping[int, Sequence[Action]]) -> "Record":
        """With other actions, or none, in place of the entries at these indexes."""
        return _replay(_numbered(self._rewritten(changes), chain(*changes.values())))

    def _rewritten(self, changes: Mapping[int, Sequence[Action]]) -> list[str]:
        spans = (Span(*self.entries[at][3:], "; ".join(map(str, changes[at]))) for at in changes)
        return rewritten(self._without_notes() if changes else self.lines, spans)

    def _without_notes(self) -> list[str]:
        """Of a line that was taken back, the players' comment stays."""
        kept = list(self.lines[: self.last_line])
        for line in self.lines[self.last_line :]:
            if not line.startswith(NOTES):
                kept.append(line)
                continue
            with suppress(Problem):
                comment = split_line(line.removeprefix(UNDONE))[1]
                if comment and not comment.startswith(NOTES):
                    kept.append(comment)
        return kept


def encoded(record: Record, crlf: bool = False) -> bytes:
    text = record.text.replace("\n", "\r\n") if crlf else record.text
    data = text.encode("utf-8", errors="replace")
    if len(data) > MAX_BYTES:
        raise Problem("record.full", limit=MAX_BYTES // 1024)
    return data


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


def _turn_of(action: Action, earlier: Sequence[Entry]) -> int:
    if not earlier:
        return int(action.verb != "set")
    return earlier[-1].turn + (action.verb != "set" and earlier[-1].ends_turn)


def _numbered(lines: list[str], added: Iterable[Action]) -> tuple[str, ...]:
    """The lines, with the format's number raised if the added actions need that."""
    if any(action.verb == "set" and action.args[:1] in FORMAT_3 for action in added):
        number, (_, _, end) = next(_statements(lines))
        lines[number - 1] = f"{lines[number - 1][: end - 1]}3{lines[number - 1][end:]}"
    return tuple(lines)


def _replay(lines: Sequence[str]) -> Record:
    reader = HeaderReader()
    record: Record | None = None
    entries: list[Entry] = []
    number = 1
    try:
        for count, (number, (words, start, end)) in enumerate(_statements(lines)):
            if count == 0:
                check_format(words)
            elif keyword(words[0]) in KEYWORDS:
                if record:
                    raise Unreadable("record.late-header", word=words[0])
                reader.read(words, number, end - len(words[-1]) + 2)
            else:
                if record is None:
                    expect_keyword(words[0], (*KEYWORDS, *VERBS))
                    record = Record.new(reader.header())
                position = entries[-1].ruling.position if entries else record.start
                if record.header.spec.look.names:
                    words = tuple(to_keywords(" ".join(words), record.header.spec).split())
                ruling = apply(position, parse_action(words, position.game.board))
                turn = _turn_of(ruling.action, entries)
                entries.append(Entry(position, ruling, turn, number, start, end))
        record = record or Record.new(reader.header())
    except Problem as problem:
        if record:
            problem.own_names = spoken_and_typed(record.header.spec.look.names)
        raise problem.at(line=number) from None
    return record._replace(lines=tuple(lines), entries=tuple(entries))


def _statements(lines: Sequence[str]) -> Iterator[tuple[int, Statement]]:
    empty = True
    for number, line in enumerate(lines, 1):
        try:
            statements = split_line(line)[0]
        except Problem as problem:
            raise problem.at(line=number) from None
        for statement in statements:
            empty = False
            yield number, statement
    if empty:
        check_format(())
