"""What a restarted server needs for every screen to carry on: its keys, game and seats."""

import json
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from glob import escape, glob

from referee.record.saved_games import games_folder
from referee.safe_files import reporting, write_together

_DAY = 24 * 3600
RESUMED_WITHIN = _DAY / 2
KEPT_FOR = 30 * _DAY


def _new_key() -> str:
    return secrets.token_hex(12)


@dataclass
class SavedTable:
    name: str = field(default_factory=lambda: secrets.token_hex(4))
    host_key: str = field(default_factory=_new_key)
    guest_key: str = field(default_factory=_new_key)
    game: str | None = None
    """The path of the open game."""
    seats: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each game that was opened here, the device on each seat."""

    def save(self) -> None:
        with reporting(web_folder()):
            os.makedirs(web_folder(), mode=0o700, exist_ok=True)
        path = os.path.join(web_folder(), f"{self.name}.json")
        write_together({path: json.dumps(asdict(self)).encode()})


def web_folder() -> str:
    return os.path.join(games_folder(), "web")


def find_table(game: str | None) -> SavedTable:
    """The table at which this game was played, or without one this evening's; or a new one."""
    for age, table in sorted(_tables(), key=lambda pair: pair[0]):
        if game in table.seats if game else age < RESUMED_WITHIN:
            return table
    return SavedTable()


def _tables() -> Iterator[tuple[float, SavedTable]]:
    """Each with the seconds since it was used. Old ones are deleted, and their keys with them."""
    for path in glob(os.path.join(escape(web_folder()), "*.json")):
        with suppress(OSError, ValueError, TypeError):
            with open(path, encoding="utf-8") as file:
                table = SavedTable(**json.load(file))
            files = filter(os.path.exists, (path, table.game or path))
            age = time.time() - max(map(os.path.getmtime, files))
            if age > KEPT_FOR:
                os.remove(path)
            else:
                yield age, table
