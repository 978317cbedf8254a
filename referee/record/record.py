"""A record's text together with its replay. Changes touch statements only, never comments."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from referee.errors import Problem, Unreadable
from referee.record.header import FORMAT_3, KEYWORDS, Header, HeaderReader, check_format
from referee.record.lines import NOTES, Span, rewritten, without_notes
from referee.record.own_words import to_keywords
from referee.record.statements import VERBS, parse_action
from referee.record.tokens import Statement, split_line
from referee.record.vocabulary import expect_keyword, keyword
from referee.rules import Action, Position, Ruling, apply
from referee.spec.names import spoken_and_typed

MAX_BYTES = 1024 * 1024


class Entry(NamedTuple):
    """One statement of play, and where it stands: `lines[line - 1][start:end]`."""

    before: Position
    ruling: Ruling
    line: int
    start: int
    end: int

    @property
    def ends_turn(self) -> bool:
        """Or is a correction, which stands between turns."""
        return self.ruling.position.awaits == "roll" and (
            self.before.awaits != "roll" or self.ruling.action.verb == "set"
        )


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
    def last_line(self) -> int:
        """The number of the last entry's line, or 0."""
        return self.entries[-1].line if self.entries else 0

    @property
    def notes(self) -> list[str]:
        """The referee's own comments after the last entry. Any change of the entries ends them."""
        return [line for line in self.lines[self.last_line :] if line.startswith(NOTES)]

    @property
    def next_line(self) -> int:
        """The number of the line that the next statement goes on: one turn, one line."""
        following = without_notes(self.lines[self.last_line :])
        if self.entries and not self.entries[-1].ends_turn and not "".join(following).strip():
            return self.last_line
        return self.last_line + len(following) + 1

    def opens_turn(self, index: int) -> bool:
        between = index == 0 or self.entries[index - 1].ends_turn
        return between and self.entries[index].ruling.action.verb != "set"

    def extended(self, actions: Iterable[Action], comment: str = "") -> "Record":
        """With all of these actions; a refusal of one raises, and leaves no trace of any."""
        actions, entries = list(actions), list(self.entries)
        lines = self._own_lines() if actions else list(self.lines)
        position, line = self.position, self.next_line
        for action in actions:
            try:
                ruling = apply(position, action)
            except Problem as problem:
                problem.own_names = spoken_and_typed(self.header.spec.look.names)
                raise problem.at(line=line) from None
            statement = str(ruling.action)
            if line > len(lines):
                start = 0
                lines.append(statement)
            else:
                text, end = lines[line - 1], entries[-1].end
                start = end + 2
                lines[line - 1] = f"{text[:end]}; {statement}{text[end:]}"
            entries.append(Entry(position, ruling, line, start, start + len(statement)))
            position = ruling.position
            if entries[-1].ends_turn:
                line = len(lines) + 1
        if comment and entries:
            lines[entries[-1].line - 1] += f"  {comment}"
        return self._replace(lines=_numbered(lines, actions), entries=tuple(entries))

    def truncated(self, count: int) -> "Record":
        """With only the first `count` entries."""
        lines = self._rewritten(dict.fromkeys(range(count, len(self.entries)), ()))
        return self._replace(lines=tuple(lines), entries=self.entries[:count])

    def edited(self, changes: Mapping[int, Sequence[Action]]) -> "Record":
        """With other actions, or none, in place of the entries at these indexes."""
        return _replay(_numbered(self._rewritten(changes), chain(*changes.values())))

    def _rewritten(self, changes: Mapping[int, Sequence[Action]]) -> list[str]:
        spans = (Span(*self.entries[at][2:], "; ".join(map(str, changes[at]))) for at in changes)
        return rewritten(self._own_lines() if changes else self.lines, spans)

    def _own_lines(self) -> list[str]:
        return [*self.lines[: self.last_line], *without_notes(self.lines[self.last_line :])]


def encoded(record: Record, crlf: bool = False) -> bytes:
    text = record.text.replace("\n", "\r\n") if crlf else record.text
    data = text.encode("utf-8", errors="replace")
    if len(data) > MAX_BYTES:
        raise Problem("record.full", limit=MAX_BYTES // 1024)
    return data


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
                entries.append(Entry(position, ruling, number, start, end))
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
