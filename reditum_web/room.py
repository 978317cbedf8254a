"""What all screens share: the table, its keys and seats, the boards on offer, and the jobs."""

import hashlib
import json
import os
import secrets
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import InitVar, asdict, dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from reditum_web.art import Gallery, spec_key
from reditum_web.jobs import Jobs, in_one_step
from referee.errors import Problem
from referee.spec import Spec, load_spec, shipped_boards
from referee.table import HOST, USUAL_BOARD, Seating, Store, Table, Viewer
from referee.table import commands as do

FAIRER_BOARD = "lair"
RESUMED_WITHIN = 12 * 3600
KEPT_FOR = 30 * 24 * 3600
_RETRY_SECONDS = 3
_MOST_DEVICES = 99
_MOST_SPEC_FILES = 12
_MOST_EDITIONS = 32
_MAX_BYTES = 2**22


class Device(NamedTuple):
    name: str
    """Empty for a browser that keeps no cookies; it cannot take a seat."""
    is_host: bool
    """A shared screen, as opposed to a guest's phone."""
    language: str


class Network(NamedTuple):
    """How other devices reach the server."""

    port: int
    is_open: bool
    """Whether it listens beyond this machine."""
    addresses: Callable[[], Mapping[str, str]]
    """Each with its adapter's name, the likeliest first."""
    as_launched: Callable[[str], str] = str
    """Fits the command in a sentence to the way in which the server was started."""


@dataclass(kw_only=True)
class SavedTable(Seating):
    """What a restart needs for every screen to carry on: the keys, the game and the seats."""

    store: InitVar[Store]
    name: str = field(default_factory=lambda: secrets.token_hex(4))
    host_key: str = field(default_factory=lambda: secrets.token_hex(12))
    guest_key: str = field(default_factory=lambda: secrets.token_hex(12))
    memories: dict[str, dict[str, str]] = field(default_factory=dict)
    """What is remembered for each device, such as its screen."""

    def __post_init__(self, store: Store) -> None:
        self._store = store

    def memory_of(self, device: str) -> dict[str, str]:
        if device not in self.memories and len(self.memories) >= _MOST_DEVICES:
            del self.memories[min(self.memories, key=lambda one: len(self.memories[one]))]
        return self.memories.setdefault(device, {})

    def save(self) -> None:
        name = self._store.name(f"{self.name}.json", "web")
        _replace(self._store, name, json.dumps(asdict(self)))


class Room:
    """`file` names the game to open, or where the first new one goes."""

    def __init__(self, store: Store, network: Network | None = None, file: str | None = None):
        self.store, self.network = store, network
        self.saved = _find_table(store, file)
        self.table = Table(store, self.saved)
        self.gallery, self.jobs = Gallery(_MOST_EDITIONS), Jobs()
        self.guests: set[str] = set()
        self.shared_views: dict[str, Any] = {}
        """What is the same on every device until the next change, by the id of its pictures."""
        self.listeners: list[Callable[[], None]] = [self.shared_views.clear]
        self.bot_seconds = 0.8
        """The pause before each of a bot's actions, so that people can follow."""
        self.bot_problem: Problem | None = None
        """Why a bot's last move could not be saved."""
        self.editions: Callable[[], Mapping[str, Spec]] = dict
        """Lists those of the workshop."""
        self._edition: Spec | None = None
        self._edition_game: str | None = None
        """The game that is played on that edition."""
        self._free_name = None
        if file and store.load(file, _MAX_BYTES) is None:
            self._free_name = file
            self.saved.seats[file] = {}
        elif file:
            self.handle(HOST, do.Open(file, follow=True))
        elif self.saved.game:
            with suppress(Problem):
                self.table.handle(HOST, do.Open(self.saved.game, follow=True))
        self.saved.save()

    def handle(
        self, viewer: Viewer, command: do.Command, state: str | None = None, sure: bool = False
    ) -> do.Outcome:
        outcome = self.table.handle(viewer, command, state, sure)
        if isinstance(command, do.Start | do.Open):
            self._free_name = None
            for memory in self.saved.memories.values():
                if isinstance(command, do.Open) or memory.get("screen") == "home":
                    memory.pop("screen", None)
        if isinstance(outcome, do.Done):
            self.bot_problem = None
            self.tell_screens()
        return outcome

    def start(self, viewer: Viewer, setup: do.Setup) -> None:
        self.handle(viewer, do.Start(setup, self._free_name))
        if setup.spec:
            self._note_edition(setup.spec)

    def reload(self) -> None:
        if self.table.refresh():
            self.tell_screens()

    def let_bots_play(self) -> None:
        """Start the thinking of the bot that is due, or enter the move that it has found."""
        due = self.table.next_job()
        if due is None:
            return self.jobs.stop("bot")
        key = ("bot", self.saved.game, self.table.state)
        job = self.jobs.get("bot", key, lambda: in_one_step(due.think))
        job.pause = _RETRY_SECONDS if self.bot_problem else due.pauses * self.bot_seconds
        if job.is_done and job.result:
            self.jobs.stop("bot")
            try:
                self.handle(HOST, job.result)
            except Problem as problem:
                self.bot_problem = problem
                self.tell_screens()
            self.let_bots_play()

    def tell_screens(self) -> None:
        for listener in self.listeners:
            listener()

    def greet(self, device: Device) -> None:
        is_new = not device.is_host and device.name not in self.guests
        if is_new and len(self.guests) < _MOST_DEVICES:
            self.guests.add(device.name)
            self.tell_screens()

    def address(self, ip: str, is_host: bool = False) -> str:
        assert self.network
        key = self.saved.host_key if is_host else self.saved.guest_key
        return f"http://{ip}:{self.network.port}/{key}/"

    def boards(self) -> dict[str, Spec]:
        """The shipped ones, the newest specs in the current folder, and the editions.

        A screen names one by its key here, and never by a path.
        """
        found = {name: load_spec(name) for name in (USUAL_BOARD, FAIRER_BOARD, *shipped_boards())}
        paths = [str(path) for path in Path.cwd().glob("*.[tT][oO][mM][lL]")]
        paths += (one.name for one in self.store.listing("web/boards"))
        newest = sorted(filter(os.path.isfile, paths), key=os.path.getmtime, reverse=True)
        for path in newest[:_MOST_SPEC_FILES]:
            with suppress(Problem):
                found[key_of(path)] = load_spec(path)
        return {**found, **self.editions()}

    def printed_spec(self) -> Spec:
        """What the pictures show: the open game's board and house rules, with all of its look."""
        if not self.table.has_game:
            return load_spec(USUAL_BOARD)
        view = self.table.view(HOST)
        recorded = view.header.spec._replace(rules=view.position.game.rules)
        # A record keeps an own board's map, but not all of its look; that is in its edition.
        if self._edition_game != view.name and not recorded.shipped:
            self._note_edition(self._likeliest_edition(recorded))
        if self._edition and self._edition_game == view.name:
            return recorded._replace(look=self._edition.look)
        return recorded

    def _likeliest_edition(self, recorded: Spec) -> Spec:
        boards, key = self.boards(), b""
        with suppress(Problem):
            key = self.store.load(self._edition_note(), 1024) or b""
        # A rematch has no note yet, and keeps the edition of the game before it.
        noted = boards.get(key.decode(errors="replace"))
        for one in (noted, self._edition, *boards.values()):
            if one and one.name == recorded.name and one.board.drawing == recorded.board.drawing:
                return one
        return recorded

    def _note_edition(self, spec: Spec) -> None:
        """Note which edition the open game is played on: several may share a name and a map."""
        self._edition, self._edition_game = spec, self.saved.game
        for key, one in self.boards().items() if not spec.shipped else ():
            if spec_key(one._replace(rules=spec.rules)) == spec_key(spec):
                with suppress(Problem):
                    _replace(self.store, self._edition_note(), key)

    def _edition_note(self) -> str:
        return self.store.name(key_of(str(self.saved.game)), "web/looks")


def key_of(path: str) -> str:
    """Stands for a path on the page."""
    return hashlib.sha256(os.fsencode(path)).hexdigest()[:16]


def _replace(store: Store, name: str, text: str) -> None:
    """Save it for the owner's eyes alone, whatever is there."""
    store.save(name, text.encode(), store.load(name, _MAX_BYTES), private=True)


def _find_table(store: Store, game: str | None) -> SavedTable:
    """The table at which this game was played, or without one this evening's; or a new one.

    Old ones are deleted, and their keys with them.
    """
    fitting = {}
    for name, _, saved in store.listing("web"):
        with suppress(Problem, ValueError, TypeError):
            table = SavedTable(store=store, **json.loads(store.load(name, _MAX_BYTES) or b""))
            # A game's name outside the store's own place is a path, and its folder is listed.
            games = (*store.listing(), *store.listing(os.path.dirname(table.game or "")))
            last_move = max((one.saved for one in games if one.name == table.game), default=0)
            age = time.time() - max(saved, last_move)
            if age > KEPT_FOR:
                store.remove(name)
            elif game in table.seats if game else age < RESUMED_WITHIN:
                fitting[age] = table
    return fitting[min(fitting)] if fitting else SavedTable(store=store)
