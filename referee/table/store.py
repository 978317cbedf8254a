"""Where games, drafts and editions are kept: named bytes, in files or in a browser's storage."""

import time
from typing import NamedTuple, Protocol

from referee.errors import Problem, Unreadable


class Changed(Problem):
    """Someone else has saved under this name since it was loaded."""


class Stored(NamedTuple):
    name: str
    """As `load` takes it."""
    title: str
    """The last part of the name."""
    saved: float
    """In seconds since 1970."""


class Store(Protocol):
    def name(self, title: str, folder: str = "") -> str:
        """The name of something in the store's own place, or in one of its folders."""

    def load(self, name: str, limit: int) -> bytes | None:
        """`None` if there is nothing. More than `limit` bytes are refused."""

    def save(self, name: str, data: bytes, expected: bytes | None, private: bool = False) -> None:
        """Save all or nothing, unless something other than `expected` is there: then `Changed`.

        What is `private` is kept from the machine's other users.
        """

    def listing(self, folder: str = "") -> list[Stored]:
        """In no order, and without the folders within."""

    def remove(self, name: str) -> None: ...


class MemoryStore:
    """A store that lasts as long as the program, for a trial or beneath a browser's storage."""

    def __init__(self) -> None:
        self.items: dict[str, tuple[bytes, float]] = {}
        """The bytes and the time of saving, by name."""

    def name(self, title: str, folder: str = "") -> str:
        return f"{folder}/{title}" if folder else title

    def load(self, name: str, limit: int) -> bytes | None:
        data = self.items[name][0] if name in self.items else None
        if data and len(data) > limit:
            raise Unreadable("file.too-large", limit=limit // 1024).at(name)
        return data

    def save(self, name: str, data: bytes, expected: bytes | None, private: bool = False) -> None:
        if name in self.items and self.items[name][0] != expected:
            raise changed(name, expected)
        self.items[name] = data, time.time()

    def listing(self, folder: str = "") -> list[Stored]:
        return [
            Stored(name, name.rpartition("/")[2], saved)
            for name, (_, saved) in self.items.items()
            if name.rpartition("/")[0] == folder
        ]

    def remove(self, name: str) -> None:
        self.items.pop(name, None)


def changed(name: str, expected: bytes | None) -> Changed:
    """The refusal to replace what is stored under this name."""
    return Changed("file.exists" if expected is None else "record.edited").at(name)
