"""The table, with all that its screens share: pictures, jobs, and the news of a change."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from reditum_web.art import Gallery
from reditum_web.jobs import Jobs, in_one_step
from reditum_web.room.boards import Boards
from reditum_web.room.saved_table import find_table
from referee.errors import Problem
from referee.spec import Spec, load_spec
from referee.table import HOST, USUAL_BOARD, Store, Table, Viewer
from referee.table import commands as do

BOT_SECONDS = 0.8
_RETRY_SECONDS = 3
_MOST_GUESTS = 99
_MAX_GAME_BYTES = 2**20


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


class Room:
    """`file` names the game to open, or where the first new one goes."""

    def __init__(self, store: Store, network: Network | None = None, file: str | None = None):
        self.store, self.network = store, network
        self.saved = find_table(store, file)
        self.table = Table(store, self.saved)
        self.boards, self.gallery, self.jobs = Boards(store), Gallery(), Jobs()
        self.guests: set[str] = set()
        self.listeners: list[Callable[[], None]] = []
        self.bot_seconds = BOT_SECONDS
        """The pause before each of a bot's actions, so that people can follow."""
        self.bot_problem: Problem | None = None
        """Why a bot's last move could not be saved."""
        self.free_name: str | None = None
        """Where the next new game goes."""
        if file and store.load(file, _MAX_GAME_BYTES) is None:
            self.free_name = file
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
            self.free_name = None
            for memory in self.saved.memories.values():
                if isinstance(command, do.Open) or memory.get("screen") == "home":
                    memory.pop("screen", None)
        if isinstance(outcome, do.Done):
            self.bot_problem = None
            self.tell_screens()
        return outcome

    def reload(self) -> None:
        if self.table.refresh():
            self.tell_screens()

    def let_bots_play(self) -> None:
        """Start the thinking of the bot that is due, or enter the move that it has found."""
        due = self.table.next_job()
        if due is None:
            return self.jobs.stop("bot")
        pause = _RETRY_SECONDS if self.bot_problem else due.pauses * self.bot_seconds
        key = ("bot", self.saved.game, self.table.state)
        job = self.jobs.get("bot", key, lambda: in_one_step(due.think), pause=pause)
        if job.is_done and job.result:
            self.jobs.stop("bot")
            try:
                self.handle(HOST, job.result)
            except Problem as problem:
                self.bot_problem = problem
                self.tell_screens()
            self.let_bots_play()

    def printed_spec(self) -> Spec:
        """What the pictures show: the open game's board and house rules, with all of its look."""
        if not self.table.has_game:
            return load_spec(USUAL_BOARD)
        view = self.table.view(HOST)
        look = self.boards.look_of(str(view.name), view.header.spec)
        return view.header.spec._replace(rules=view.position.game.rules, look=look)

    def tell_screens(self) -> None:
        for listener in self.listeners:
            listener()

    def greet(self, device: Device) -> None:
        is_new = not device.is_host and device.name not in self.guests
        if is_new and len(self.guests) < _MOST_GUESTS:
            self.guests.add(device.name)
            self.tell_screens()

    def address(self, ip: str, is_host: bool = False) -> str:
        assert self.network
        key = self.saved.host_key if is_host else self.saved.guest_key
        return f"http://{ip}:{self.network.port}/{key}/"
