"""The stored text of a game in progress, which others may edit, damage or remove meanwhile."""

import zlib
from contextlib import suppress
from typing import NamedTuple

from referee.errors import Problem, Unreadable
from referee.record import Record
from referee.record.lines import REMATCH
from referee.record.record import MAX_BYTES, encoded
from referee.record.vocabulary import keyword
from referee.session.state import Session
from referee.spec.deck import CARDS
from referee.table.store import Changed, Store
from referee.typed_text import decode


class NotSaved(Problem):
    """The store refused a change, so the game stands as it did."""


class Damage(NamedTuple):
    problem: Problem
    """It has the line, and quotes no card."""
    lines_left_out: int
    copy: str
    """Where the whole text is kept before the next entry is saved."""
    opened: bool
    """Whether the lines above the bad one make a game; if not, the last good state stands."""

    def for_guests(self) -> "Damage":
        """With nothing but the line's number."""
        return self._replace(problem=_secret().at(line=self.problem.line), copy="")


class GameFile:
    """Opens up to a bad line, and never replaces text that it has not read or kept."""

    def __init__(self, store: Store, name: str, record: Record, data: bytes | None = None) -> None:
        self._store, self.name, self._data = store, name, data
        self.session = Session(record)
        self.damage: Damage | None = None

    @classmethod
    def open(cls, store: Store, name: str, strictly: bool = False) -> "GameFile":
        """`strictly` refuses a bad line, as a script needs it."""
        if (data := store.load(name, MAX_BYTES)) is None:
            raise Unreadable("file.missing").at(name)
        record, damage = _read(name, data, strictly)
        file = cls(store, name, record, data)
        file.damage = damage
        return file

    @property
    def record(self) -> Record:
        return self.session.record

    @property
    def rematch(self) -> str | None:
        """The title of the game's rematch, if it has one."""
        notes = (note for note in self.record.notes if note.startswith(REMATCH))
        return next(notes, "").removeprefix(REMATCH) or None

    def reload(self) -> bool:
        """Whether the text has changed. If it cannot be read just now, saving will tell."""
        with suppress(Problem):
            data = self._store.load(self.name, MAX_BYTES)
            if data is not None and data != self._data:
                record, self.damage = _read(self.name, data, last=self.record)
                self.session, self._data = Session(record), data
                return True
        return False

    def save(self, record: Record) -> None:
        """Raises `Changed` if someone else has saved since, and else `NotSaved`."""
        try:
            data = encoded(record, crlf=b"\r\n" in (self._data or b""))
            if self.damage and self._data:
                with suppress(Changed):  # The copy is there already.
                    self._store.save(self.damage.copy, self._data, None, private=True)
            self._store.save(self.name, data, self._data, private=_has_secrets(record))
        except Changed:
            raise
        except Problem as problem:
            raise NotSaved(problem.key, None, **problem.facts).at(
                problem.file or self.name
            ) from None
        self.session, self._data, self.damage = Session(record), data, None


def _read(
    name: str, data: bytes, strictly: bool = False, last: Record | None = None
) -> tuple[Record, Damage | None]:
    lines: list[str] = []
    try:
        lines = decode(data).split("\n")
        return Record.parse("\n".join(lines)), None
    except Problem as found:
        problem = found.at(name)
    if strictly:
        raise problem
    good, record = (problem.line or 1) - 1, None
    with suppress(Problem):
        record = Record.parse("\n".join(lines[:good]) + "\n")
    if not (standing := record or last):
        raise problem
    if {"draw", "hand"} & set(map(keyword, " ".join(lines[good : good + 1]).split())):
        problem = _secret().at(name, problem.line)
    left_out = sum(bool(line.strip()) for line in lines[good:])
    return standing, Damage(problem, left_out, f"{name}.{zlib.crc32(data):08x}.bak", bool(record))


def _secret() -> Problem:
    return Unreadable("refused.secret-line")


def _has_secrets(record: Record) -> bool:
    cards = (card for hand in record.position.hands for card in hand)
    return record.header.deals or not CARDS.keys().isdisjoint(cards)
