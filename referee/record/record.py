"""A record's text together with its replay. Changes touch statements only, never comments."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from referee.errors import Problem, Unreadable
from referee.record.header import FORMAT_3, KEYWORDS, Header, HeaderReader, check_format
from referee.record.statements import VERBS, Statement, parse_action, split_line
from referee.record.vocabulary import expect_keyword, keyword, to_keywords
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
"""The referee's own comments after the last entry. Any change of the entries ends them."""
NOTE = re.compile(f"\n((?:{'|'.join(NOTES)}).*)")
STAND_IN = "#stand-in"
"""In the header, it says that a person has left a seat to a bot."""
_SEPARATORS = re.compile(r"[; \t]*\n?")


class Entry(NamedTuple):
    """One statement of play, and where it stands: `text[start:end]`."""

    before: Position
    ruling: Ruling
    turn: int
    """From 1. A correction has the number of the turn before it, or 0."""
    start: int = 0
    end: int = 0

    @property
    def action(self) -> Action:
        return self.ruling.action

    @property
    def ends_turn(self) -> bool:
        """Or is a correction, which stands between turns."""
        if self.ruling.position.awaits != "roll":
            return False
        return self.before.awaits != "roll" or self.action.verb == "set"


class Record(NamedTuple):
    header: Header
    start: Position
    text: str
    """It ends with a line break."""
    entries: tuple[Entry, ...] = ()

    @classmethod
    def new(cls, header: Header) -> "Record":
        return cls(header, header.game().start(), "\n".join(header.lines()) + "\n\n")

    @staticmethod
    def parse(text: str) -> "Record":
        return _replay(text.removesuffix("\n") + "\n")

    @property
    def position(self) -> Position:
        return self.entries[-1].ruling.position if self.entries else self.start

    @property
    def turn(self) -> int:
        """The number of the latest turn that has begun; 0 during the set-up."""
        return self.entries[-1].turn if self.entries else 0

    @property
    def next_line(self) -> int:
        """The number of the line that the next statement goes on."""
        played, tail = self.parts(notes=False)
        return (played if _shares_line(self.entries, tail) else played + tail).count("\n") + 1

    def parts(self, notes: bool = True) -> tuple[str, str]:
        """The text up to the end of the last entry, and the rest, with or without `NOTES`."""
        end = self.entries[-1].end if self.entries else 0
        tail = self.text[end:]
        return self.text[:end], tail if notes else NOTE.sub(_players_comment, tail)

    def has_note(self, kind: str) -> bool:
        return f"\n{kind}" in self.parts()[1]

    def indexes_of(self, turn: int) -> range:
        """Of that turn's entries, and the corrections after it."""
        by_turn = attrgetter("turn")
        start = bisect_left(self.entries, turn, key=by_turn)
        return range(start, bisect_right(self.entries, turn, key=by_turn))

    def after_turn(self, number: int) -> "Record":
        """The game after that many turns, to look at but not to save; 0 is the set-up."""
        if not 0 <= number <= self.turn:
            raise Unreadable("record.no-such-turn", count=self.turn)
        return self._replace(text="", entries=self.entries[: self.indexes_of(number).stop])

    def extended(self, actions: Iterable[Action]) -> "Record":
        """With all of these actions; a refusal of one raises, and leaves no trace of any."""
        actions, entries, position = list(actions), list(self.entries), self.position
        text, tail = self.parts(notes=not actions)
        for action in actions:
            ruling = apply(position, action)
            gap, tail = ("; ", tail) if _shares_line(entries, tail) else (tail, "\n")
            start = len(text) + len(gap)
            text += f"{gap}{ruling.action}"
            entries.append(Entry(position, ruling, _turn_of(action, entries), start, len(text)))
            position = ruling.position
        return self._replace(text=_numbered(text + tail, actions), entries=tuple(entries))

    def commented(self, comment: str) -> "Record":
        """With a `# comment` on the last entry's line."""
        played, tail = self.parts()
        if comment and played:
            return self._replace(text=played + tail.replace("\n", f"  {comment}\n", 1))
        return self

    def truncated(self, count: int) -> "Record":
        """With only the first `count` entries."""
        text = self._rewritten(dict.fromkeys(range(count, len(self.entries)), ()))
        return self._replace(text=text, entries=self.entries[:count])

    def edited(self, changes: Mapping[int, Sequence[Action]]) -> "Record":
        """With other actions, or none, in place of the entries at these indexes."""
        return _replay(_numbered(self._rewritten(changes), chain(*changes.values())))

    def _rewritten(self, changes: Mapping[int, Sequence[Action]]) -> str:
        new = {self.entries[at][3:]: "; ".join(map(str, changes[at])) for at in changes}
        return rewritten("".join(self.parts(notes=not changes)), new)


def encoded(record: Record, crlf: bool = False) -> bytes:
    text = record.text.replace("\n", "\r\n") if crlf else record.text
    data = text.encode("utf-8", errors="replace")
    if len(data) > MAX_BYTES:
        raise Problem("record.full", limit=MAX_BYTES // 1024)
    return data


def rewritten(text: str, statements: Mapping[tuple[int, int], str]) -> str:
    """With new text from each start to its end. An empty one takes its `;` or line along."""
    parts, done = [], 0
    for (start, end), new in sorted(statements.items()):
        before, done = text[done:start], end
        on_its_line = before.rpartition("\n")[2]
        if not new and on_its_line.strip():
            before = before.rstrip().removesuffix(";")
        elif not new and (separators := _SEPARATORS.match(text, end)):
            before, done = before.removesuffix(on_its_line), separators.end()
        parts += [before, new]
    return "".join([*parts, text[done:]])


def statements_in(text: str) -> Iterator[tuple[int, int, Statement]]:
    """Each with its line's number, and where that line starts in the text."""
    offset = 0
    for number, line in enumerate(text.split("\n"), 1):
        try:
            statements = split_line(line)[0]
        except Problem as problem:
            raise problem.at(line=number) from None
        for statement in statements:
            yield number, offset, statement
        offset += len(line) + 1


def _players_comment(note: re.Match[str]) -> str:
    """It stays when a line that was taken back is dropped."""
    with suppress(Problem):
        comment = split_line(note[1].removeprefix(UNDONE))[1]
        if comment and not comment.startswith(NOTES):
            return f"\n{comment}"
    return ""


def _shares_line(earlier: Sequence[Entry], tail: str) -> bool:
    """One turn, one line, unless a comment stands below it."""
    return bool(earlier) and not earlier[-1].ends_turn and not tail.partition("\n")[2].strip()


def _turn_of(action: Action, earlier: Sequence[Entry]) -> int:
    if not earlier:
        return int(action.verb != "set")
    return earlier[-1].turn + (action.verb != "set" and earlier[-1].ends_turn)


def _numbered(text: str, added: Iterable[Action]) -> str:
    """The text, with the format's number raised if the added actions need that."""
    if any(action.verb == "set" and action.args[:1] in FORMAT_3 for action in added):
        _, offset, first = next(statements_in(text))
        return f"{text[: offset + first.end - 1]}3{text[offset + first.end :]}"
    return text


def _replay(text: str) -> Record:
    statements, reader = statements_in(text), HeaderReader()
    record: Record | None = None
    entries: list[Entry] = []
    line, _, first = next(statements, (1, 0, None))
    try:
        check_format(first.words if first else ())
        for line, offset, (words, start, end) in statements:
            if keyword(words[0]) in KEYWORDS:
                if record:
                    raise Unreadable("record.late-header", word=words[0])
                reader.read(words, line, end - len(words[-1]) + 2)
                continue
            if record is None:
                expect_keyword(words[0], (*KEYWORDS, *VERBS))
                record = Record.new(reader.header())
            position = entries[-1].ruling.position if entries else record.start
            if record.header.spec.look.names:
                words = tuple(to_keywords(" ".join(words), record.header.spec).split())
            ruling = apply(position, parse_action(words, position.game.board))
            turn = _turn_of(ruling.action, entries)
            entries.append(Entry(position, ruling, turn, offset + start, offset + end))
        record = record or Record.new(reader.header())
    except Problem as problem:
        if record:
            problem.own_names = spoken_and_typed(record.header.spec.look.names)
        raise problem.at(line=line) from None
    return record._replace(text=text, entries=tuple(entries))
