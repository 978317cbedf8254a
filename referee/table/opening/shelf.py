"""The folder that holds a user's games."""

import os
from contextlib import suppress
from datetime import date, datetime
from itertools import count
from typing import NamedTuple

from platformdirs import user_data_dir

from referee.errors import Problem
from referee.record import Record
from referee.safe_files import reporting
from referee.table.saving import SavedGame

VARIABLE = "REDITUM_GAMES"
_ENDING = ".reditum"
_LOOKED_AT = 30
_OFFERED = 5


class Shelved(NamedTuple):
    path: str
    record: Record
    saved: datetime
    bad_line: int | None


def games_folder() -> str:
    default = os.path.join(user_data_dir("reditum", appauthor=False), "games")
    return os.path.abspath(os.path.expanduser(os.environ.get(VARIABLE) or default))


def unfinished_games() -> list[Shelved]:
    """The latest first."""
    files = []
    with suppress(OSError), os.scandir(games_folder()) as found:
        for file in found:
            with suppress(OSError):
                if file.name.lower().endswith(_ENDING) and file.is_file():
                    files.append((file.stat().st_mtime, file.path))
    games = []
    for saved, path in sorted(files, reverse=True)[:_LOOKED_AT]:
        with suppress(Problem):
            game = SavedGame(path)
            record = game.read()
            bad_line = game.damage.problem.line if game.damage else None
            if record.position.winner is None:
                games.append(Shelved(path, record, datetime.fromtimestamp(saved), bad_line))
    return games[:_OFFERED]


def new_path() -> str:
    folder = games_folder()
    with reporting(folder):
        os.makedirs(folder, exist_ok=True)
    names = (f"{date.today()}-{number}{_ENDING}" for number in count(1))
    return next(path for name in names if not os.path.lexists(path := os.path.join(folder, name)))
