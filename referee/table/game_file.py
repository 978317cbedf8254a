"""Games in a store, which others may edit, damage, copy or remove meanwhile."""

import re
import zlib
from contextlib import suppress
from datetime import date, datetime
from itertools import count
from typing import NamedTuple

from referee.errors import Problem, Unreadable
from referee.record import Header, Record
from referee.record.record import MAX_BYTES, REMATCH, encoded
from referee.record.vocabulary import keyword
from referee.session.state import Session, alike
from referee.spec.deck import CARDS
from referee.table.commands import Setup
from referee.table.starting import resumed
from referee.table.store import Changed, Store
from referee.typed_text import decode

_SECRET = "refused.secret-line"
_REMATCH_NOTE = re.compile(f"\n{REMATCH}(.+)")
ENDING = ".reditum"
_SURELY_SAME = 24
"""So many entries, about eight turns, are not the same in two games by chance."""
_OPENING = 6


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


class SavedGame(NamedTuple):
    name: str
    """As `Open` takes it."""
    title: str
    header: Header
    turn: int
    winner: str | None
    saved: datetime
    bad_line: int | None
    outdated: bool = False
    """A copy of a game that is won, or has come as far, in another file."""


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
        found = _REMATCH_NOTE.search(self.session.record.parts()[1])
        return found[1] if found else None

    def resume(self, setup: Setup) -> None:
        try:
            if (record := resumed(self.session.record, setup)) is not self.session.record:
                self.save(record)
        except Problem as problem:
            raise problem.at(self.name) from None

    def note_rematch(self, name: str) -> None:
        """The old game's text names the new one, so that other programs can follow."""
        record, title = self.session.record, re.split(r"[/\\]", name)[-1]
        text = _REMATCH_NOTE.sub("", record.text)
        if not self.damage:
            self.save(record._replace(text=f"{text}{REMATCH}{title}\n"))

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


def saved_games(store: Store) -> list[SavedGame]:
    """Every game that opens: the latest first, and outdated copies last."""
    found = []
    for name, title, saved in store.listing():
        with suppress(Problem):
            if title.lower().endswith(ENDING):
                file = GameFile.open(store, name)
                session, when = file.session, datetime.fromtimestamp(saved)
                header, turn = session.header._replace(seed=None), session.record.turn
                line = file.damage.problem.line if file.damage else None
                game = SavedGame(name, title, header, turn, session.winner, when, line)
                found.append((game, session))
    games, originals = [], dict[object, list[tuple[SavedGame, Session]]]()
    for game, session in sorted(found, key=_precedence):
        header = game.header
        rivals = originals.setdefault((header.spec.name, header.seats, *header.names.items()), [])
        outdated = any(_is_copy(game, session.record, one, other.record) for one, other in rivals)
        games.append(game._replace(outdated=outdated))
        rivals += [(game, session)] * (not outdated)
    games.sort(key=lambda game: (game.saved, game.name), reverse=True)
    return sorted(games, key=lambda game: game.outdated)


def new_title(store: Store) -> str:
    taken = {stored.title.lower() for stored in store.listing()}
    titles = (f"{date.today()}-{number}{ENDING}" for number in count(1))
    return next(title for title in titles if title not in taken)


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


def _precedence(found: tuple[SavedGame, Session]) -> tuple[bool, int, int, str]:
    """Of two copies the won one counts, then the longer, then the one with the shorter name."""
    game, session = found
    return not game.winner, -session.count, len(game.title), game.title


def _is_copy(game: SavedGame, record: Record, original: SavedGame, other: Record) -> bool:
    """Two copies may have parted, but begin alike. Few entries must be backed by text or name."""
    same = alike(record.entries, other.entries)
    if same >= _SURELY_SAME or (game.winner and record.text == other.text):
        return True
    shorter, longer = sorted((one.title[: -len(ENDING)] for one in (game, original)), key=len)
    # Sync programs name a copy by adding to the name, as in `NAME (conflicted copy)`.
    is_named_after = longer.startswith(shorter) and longer[len(shorter) :][:1] in tuple(" .-_(")
    return is_named_after and same >= min(_OPENING, len(record.entries), len(other.entries))
