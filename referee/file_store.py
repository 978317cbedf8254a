"""The store that keeps files: in the user's games folder, or wherever a path leads."""

import os
from contextlib import suppress

from referee.paths import given_path
from referee.safe_files import lock, reporting, write_new, write_together
from referee.table.store import Stored, changed
from referee.typed_text import read_bytes

VARIABLE = "REDITUM_GAMES"
_OWNER_ONLY = 0o700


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


class FileStore:
    """A name is a path. The games folder is made when something is first named in it."""

    def name(self, title: str, folder: str = "") -> str:
        place = os.path.join(games_folder(), *folder.split("/"))
        with suppress(OSError):  # Saving there gives the better message.
            os.makedirs(place, _OWNER_ONLY, exist_ok=True)
        return os.path.join(place, title)

    def load(self, name: str, limit: int) -> bytes | None:
        return read_bytes(name, limit) if os.path.lexists(name) else None

    def save(self, name: str, data: bytes, expected: bytes | None, private: bool = False) -> None:
        if not os.path.lexists(name):
            return write_new(name, data, private=private)
        if expected is None:
            raise changed(name, expected)
        with lock(name):
            with reporting(name), open(name, "rb") as file:
                if file.read(len(expected) + 1) != expected:
                    raise changed(name, expected)
            write_together({name: data}, locked=True, private=private)

    def listing(self, folder: str = "") -> list[Stored]:
        found = []
        with suppress(OSError), os.scandir(os.path.join(games_folder(), folder)) as files:
            for file in files:
                with suppress(OSError):
                    if file.is_file() and not file.name.startswith("."):
                        path = os.path.normpath(file.path)
                        found.append(Stored(path, file.name, file.stat().st_mtime))
        return found

    def remove(self, name: str) -> None:
        with reporting(name), suppress(FileNotFoundError):
            os.remove(name)
