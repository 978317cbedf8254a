"""The folder that holds a user's games."""

import os
from contextlib import suppress
from datetime import date, datetime
from itertools import count
from typing import NamedTuple

from referee.errors import Problem
from referee.paths import given_path
from referee.record.open_game import OpenGame
from referee.record.record import Record
from referee.safe_files import writable_folder

VARIABLE = "REDITUM_GAMES"
_ENDING = ".reditum"


class SavedGame(NamedTuple):
    path: str
    record: Record
    saved: datetime
    bad_line: int | None
    outdated: bool = False
    """A sync program's copy of a game that has come further in another file."""

    @property
    def header(self):  # type: ignore[no-untyped-def]
        return self.record.header

    @property
    def winner(self) -> str | None:
        winner = self.record.position.winner
        return None if winner is None else self.header.seats[winner]


def games_folder() -> str:
    """Its real path: Python from the Microsoft Store keeps it elsewhere than it says."""
    if chosen := os.environ.get(VARIABLE):
        return os.path.realpath(given_path(chosen))
    from platformdirs import user_data_dir

    own_folder = user_data_dir("reditum", appauthor=False)
    # Only a folder that exists tells where it really is.
    with suppress(OSError):
        os.makedirs(own_folder, exist_ok=True)
    return os.path.realpath(os.path.join(own_folder, "games"))


def saved_games() -> list[SavedGame]:
    """Every game that opens: the latest first, and outdated copies last."""
    games = {}
    with suppress(OSError), os.scandir(games_folder()) as files:
        for file in files:
            with suppress(OSError, Problem):
                if file.name.lower().endswith(_ENDING) and file.is_file():
                    games[file.name[: -len(_ENDING)]] = _read(file)
    for name, copy in list(games.items()):
        for original in _originals(name) & games.keys():
            if _same_game(copy.record, games[original].record):
                behind = min(name, original, key=lambda key: len(games[key].record.entries))
                games[behind] = games[behind]._replace(outdated=True)
    latest = sorted(games.values(), key=lambda game: (game.saved, game.path), reverse=True)
    return sorted(latest, key=lambda game: game.outdated)


def new_path() -> str:
    writable_folder(games_folder())
    folder = games_folder()
    names = (f"{date.today()}-{number}{_ENDING}" for number in count(1))
    return next(path for name in names if not os.path.lexists(path := os.path.join(folder, name)))


def _read(file: os.DirEntry[str]) -> SavedGame:
    game = OpenGame(file.path)
    record, saved = game.read(), datetime.fromtimestamp(file.stat().st_mtime)
    return SavedGame(file.path, record, saved, game.damage.problem.line if game.damage else None)


def _originals(name: str) -> set[str]:
    """Sync programs name a copy by adding to the name, as in `NAME (conflicted copy)`."""
    return {name[:end] for end, letter in enumerate(name) if letter in " .-_("}


def _same_game(one: Record, other: Record) -> bool:
    """Two copies may have parted, but begin alike."""
    opening = zip(one.entries[:6], other.entries, strict=False)
    alike = all(ours.ruling.action == theirs.ruling.action for ours, theirs in opening)
    return alike and one.header.lines() == other.header.lines()
