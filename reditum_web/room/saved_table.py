"""What a restart needs for every screen to carry on: the keys, the game and the seats."""

import json
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import InitVar, asdict, dataclass, field

from referee.errors import Problem
from referee.table import Seating, Store

FOLDER = "web"
_DAY = 24 * 3600
RESUMED_WITHIN = _DAY / 2
KEPT_FOR = 30 * _DAY
_MAX_BYTES = 2**22
_MOST_MEMORIES = 99


@dataclass(kw_only=True)
class SavedTable(Seating):
    store: InitVar[Store]
    name: str = field(default_factory=lambda: secrets.token_hex(4))
    host_key: str = field(default_factory=lambda: secrets.token_hex(12))
    guest_key: str = field(default_factory=lambda: secrets.token_hex(12))
    memories: dict[str, dict[str, str]] = field(default_factory=dict)
    """What is remembered for each device, such as its screen."""

    def __post_init__(self, store: Store) -> None:
        self._store = store

    def memory_of(self, device: str) -> dict[str, str]:
        if device not in self.memories and len(self.memories) >= _MOST_MEMORIES:
            del self.memories[min(self.memories, key=lambda one: len(self.memories[one]))]
        return self.memories.setdefault(device, {})

    def save(self) -> None:
        replace(
            self._store, self._store.name(f"{self.name}.json", FOLDER), json.dumps(asdict(self))
        )


def replace(store: Store, name: str, text: str) -> None:
    """Save it for the owner's eyes alone, whatever is there."""
    store.save(name, text.encode(), store.load(name, _MAX_BYTES), private=True)


def find_table(store: Store, game: str | None) -> SavedTable:
    """The table at which this game was played, or without one this evening's; or a new one."""
    for age, table in sorted(_tables(store), key=lambda pair: pair[0]):
        if game in table.seats if game else age < RESUMED_WITHIN:
            return table
    return SavedTable(store=store)


def _tables(store: Store) -> Iterator[tuple[float, SavedTable]]:
    """Each with the seconds since it was used. Old ones are deleted, and their keys with them."""
    for name, _, saved in store.listing(FOLDER):
        with suppress(Problem, ValueError, TypeError):
            table = SavedTable(store=store, **json.loads(store.load(name, _MAX_BYTES) or b""))
            age = time.time() - max(saved, _last_move(store, table.game))
            if age > KEPT_FOR:
                store.remove(name)
            else:
                yield age, table


def _last_move(store: Store, game: str | None) -> float:
    """A game's name outside the store's own place is a path, and its folder is listed."""
    beside = (*store.listing(), *store.listing(os.path.dirname(game or "")))
    return max((one.saved for one in beside if one.name == game), default=0)
