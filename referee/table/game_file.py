"""The stored text of a game in progress, which others may edit, damage or remove meanwhile."""

import re
import zlib
from contextlib import suppress
from typing import NamedTuple

from referee.errors import Problem, Unreadable
from referee.record import Record
from referee.record.record import MAX_BYTES, REMATCH, encoded
from referee.record.vocabulary import keyword
from referee.session.state import Session
from referee.spec.deck import CARDS
from referee.table.commands import Setup
from referee.table.starting import resumed
from referee.table.store import Changed, Store
from referee.typed_text import decode

_SECRET = "refused.secret-line"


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
        return self._replace(problem=Unreadable(_SECRET).at(line=self.problem.line), copy="")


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
    def rematch(self) -> str | None:
        """The title of the game's rematch, if it has one."""
        return (self.session.record.note(REMATCH) or "").removeprefix(REMATCH) or None

    def resume(self, setup: Setup) -> None:
        try:
            if (record := resumed(self.session.record, setup)) is not self.session.record:
                self.save(record)
        except Problem as problem:
            raise problem.at(self.name) from None

    def note_rematch(self, name: str) -> None:
        """The old game's text names the new one, so that other programs can follow."""
        lines = (line for line in self.session.record.lines if not line.startswith(REMATCH))
        title = re.split(r"[/\\]", name)[-1]
        if not self.damage:
            self.save(self.session.record._replace(lines=(*lines, REMATCH + title)))

    def with_rematches(self) -> list["GameFile"]:
        """The game, its rematch, and so on. A note leads only to the store's own place."""
        stored = {one.title: one.name for one in self._store.listing()} if self.rematch else {}
        games = [self]
        with suppress(Problem):
            while name := stored.pop(games[-1].rematch or "", None):
                games.append(GameFile.open(self._store, name))
        return games

    def reload(self) -> bool:
        """Whether the text has changed. If it cannot be read just now, saving will tell."""
        with suppress(Problem):
            data = self._store.load(self.name, MAX_BYTES)
            if data is not None and data != self._data:
                record, self.damage = _read(self.name, data, last=self.session.record)
                self.session, self._data = Session(record), data
                return True
        return False

    def save(self, record: Record) -> None:
        """Raises `Changed` if someone else has saved since, and else `NotSaved`."""
        cards = sum(record.position.hands, ())
        has_secrets = record.header.deals or not CARDS.keys().isdisjoint(cards)
        try:
            data = encoded(record, crlf=b"\r\n" in (self._data or b""))
            if self.damage and self._data:
                with suppress(Changed):  # The copy is there already.
                    self._store.save(self.damage.copy, self._data, None, private=True)
            self._store.save(self.name, data, self._data, private=has_secrets)
        except Changed:
            raise
        except Problem as problem:
            failure = NotSaved(problem.key, None, **problem.facts)
            raise failure.at(problem.file or self.name) from None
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
        problem = Unreadable(_SECRET).at(name, problem.line)
    left_out = sum(bool(line.strip()) for line in lines[good:])
    return standing, Damage(problem, left_out, f"{name}.{zlib.crc32(data):08x}.bak", bool(record))
