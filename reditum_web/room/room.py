"""The open game, who sits where, and what each device may see and do."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from reditum_web.art import Gallery
from reditum_web.jobs import Jobs, in_one_step
from reditum_web.room.boards import USUAL_BOARD, boards, printed_look
from reditum_web.room.saved_table import find_table
from referee.errors import Problem, Unreadable
from referee.record import Record
from referee.record.saved_games import new_path
from referee.review import Summary, sum_up
from referee.rules import Action
from referee.session import Session
from referee.spec import Spec, load_spec
from referee.spec.look import Look
from referee.table.store import Store

BOT_SECONDS = 0.8
_MOST_GUESTS = 99


_AFTER_A_SCENE, _AFTER_A_KNOCK_OUT = 3, 10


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
    restart_hint: Callable[[str], str] = str
    """Fits the command in a sentence to the way in which the server was started."""


class News(NamedTuple):
    """What every screen is told until the next entry."""

    key: str
    facts: Mapping[str, object] = {}
    actions: tuple[Action, ...] = ()
    """Those that were taken back, or entered again."""
    changes: tuple[Action, ...] = ()
    """What must be moved on the table, as `set` statements."""


class Room:
    """`file` is the game to open, or where the first new one goes."""

    def __init__(
        self, store: Store, network: Network | None = None, file: str | None = None
    ) -> None:
        self.store, self.network = store, network
        self.jobs = Jobs()
        self.editions: Callable[[], Mapping[str, Spec]] = dict
        self.offered: dict[str, Spec] = {}
        self.memories: dict[tuple[str, bool], dict[str, str]] = {}
        self.session: Session | None = None
        self._look = Look()
        self.gallery = Gallery()
        self.news: News | Problem | None = None
        self.guests: set[str] = set()
        self.listeners: list[Callable[[], None]] = []
        self.bot_seconds = BOT_SECONDS
        """The pause before each of a bot's actions, so that people can follow."""
        self._summary: tuple[Record, Summary] | None = None
        path = file and os.path.realpath(file)
        self._wished_path = path
        self.saved = find_table(path)
        if file and os.path.lexists(file):
            self.open(Session.open(file))
        elif path and not os.path.isdir(os.path.dirname(path)):
            raise Unreadable("file.missing").at(file)
        elif path:
            self.saved.seats[path] = {}
        elif self.saved.game:
            with suppress(Problem):
                self.open(Session.open(self.saved.game))
        self.saved.save()

    @property
    def game(self) -> Session:
        if self.session is None:
            raise Problem("web.refused.no-game")
        return self.session

    @property
    def state(self) -> str:
        return self.session.state() if self.session else "no-game"

    @property
    def seats(self) -> dict[str, str]:
        """The device on each seat that has one."""
        return self.saved.seats.get(self.saved.game or "", {}) if self.session else {}

    def printed_spec(self) -> Spec:
        """What the pictures show: the open game's board and house rules, with all of its look."""
        if self.session is None:
            return load_spec(USUAL_BOARD)
        header = self.session.header
        return header.spec._replace(rules=header.rules, look=self._look)

    def open(self, session: Session, seats: Mapping[str, str] | None = None) -> None:
        assert session.file is not None
        self.session, self._look = session, printed_look(session.header.spec)
        self.saved.game = os.path.realpath(session.file.path)
        self.saved.seats.setdefault(self.saved.game, {}).update(seats or {})
        self._wished_path = None
        for memory in self.memories.values():
            if memory.get("screen") == "home":
                del memory["screen"]
        self.saved.save()

    def start(self, record: Record, seats: Mapping[str, str] | None = None) -> None:
        self.open(Session.create(self._wished_path or new_path(), record), seats)
        if not seats:
            self._look = record.header.spec.look

    def boards(self) -> dict[str, Spec]:
        return {**boards(), **self.editions(), **self.offered}

    def reload(self) -> None:
        change = self.session.reload() if self.session else "same"
        if change != "same":
            self.changed(News("edited") if change == "game" else self.news)

    def let_bots_play(self) -> None:
        session = self.session
        if session is None or not session.pending().by_bot:
            return self.jobs.stop("bot")
        think = session.trial().bot_choice
        key = ("bot", session.record.text)
        job = self.jobs.get("bot", key, lambda: in_one_step(think), pause=self._pause(session))
        if job.is_done and job.result:
            self.jobs.stop("bot")
            try:
                session.submit(job.result)
                self.changed()
            except Problem as problem:
                self.changed(problem)

    def _pause(self, session: Session) -> float:
        entries = session.record.entries
        if entries and entries[-1].before.knights.count(None) < session.position().knights.count(
            None
        ):
            return self.bot_seconds * _AFTER_A_KNOCK_OUT
        is_verdict = entries and entries[-1].before.awaits in ("duel-roll", "save-roll", "defence")
        is_card = entries and entries[-1].ruling.action.verb == "play"
        return self.bot_seconds * (_AFTER_A_SCENE if is_verdict or is_card else 1)

    def changed(self, news: News | Problem | None = None) -> None:
        self.news = news
        self.tell_screens()

    def tell_screens(self) -> None:
        for listener in self.listeners:
            listener()

    def greet(self, device: Device) -> None:
        is_new = not device.is_host and device.name not in self.guests
        if is_new and len(self.guests) < _MOST_GUESTS:
            self.guests.add(device.name)
            self.tell_screens()

    def seat_of(self, device: Device) -> str | None:
        own = (seat for seat, name in self.seats.items() if name == device.name)
        return None if device.is_host else next(own, None)

    def viewer(self, device: Device) -> str | None:
        """The seat whose cards this device is shown."""
        lone = self.game.lone_seat
        return lone if device.is_host and lone not in self.seats else self.seat_of(device)

    def may_enter(self, device: Device, seat: str) -> bool:
        """A shared screen enters for everyone, since a phone may be asleep or flat."""
        is_person = seat not in self.game.header.bots
        return is_person and (device.is_host or self.may_play_cards(device, seat))

    def may_play_cards(self, device: Device, seat: str) -> bool:
        """Trying a card tells whether it is held, so only a seat's own phone may."""
        return seat not in self.seats or self.seat_of(device) == seat

    def may_peek(self, device: Device, seat: str) -> bool:
        """A player without a phone looks at dealt cards on a shared screen."""
        header = self.game.header
        return device.is_host and header.deals and seat not in (*self.seats, *header.bots)

    def seat(self, seat: str, device: Device | None) -> None:
        """Give the seat to a device, or free it."""
        before = dict(self.seats)
        if device:
            self.seats[seat] = device.name
        else:
            self.seats.pop(seat, None)
        try:
            self.saved.save()
        except Problem:
            self.saved.seats[self.saved.game or ""] = before
            raise

    def summary(self) -> Summary:
        if self._summary is None or self._summary[0] is not self.game.record:
            self._summary = self.game.record, sum_up(self.game.record)
        return self._summary[1]

    def address(self, ip: str, is_host: bool = False) -> str:
        key = self.saved.host_key if is_host else self.saved.guest_key
        assert self.network
        return f"http://{ip}:{self.network.port}/{key}/"
