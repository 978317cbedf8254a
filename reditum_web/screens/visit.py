"""One device's request, with all that its answer is made from."""

import base64
import re
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar, cast
from urllib.parse import parse_qs, urlencode

from reditum_web import WORDS_FOLDER
from reditum_web.jobs import Job, Steps
from reditum_web.room import Device, Room
from reditum_web.screens.widgets import Screen
from referee.errors import Problem
from referee.rules import Position
from referee.spec import load_spec
from referee.table import USUAL_BOARD, View, Viewer
from referee.table.commands import Command
from referee.words import Words

T = TypeVar("T")


class Fields(dict[str, list[str]]):
    """A request's values by name. A form may give one name several values."""

    @classmethod
    def parse(cls, query: str) -> "Fields":
        return cls(parse_qs(query, keep_blank_values=True))

    def getlist(self, name: str) -> list[str]:
        return self.get(name, [])


@dataclass
class Waiting(Exception):
    """A request cannot be answered until its job is done."""

    progress: float


@dataclass
class Visit(Screen):
    room: Room
    device: Device
    fields: Fields
    asked: str = ""
    """The name of the action or dialog."""

    @classmethod
    def of(
        cls, room: Room, device: Device, fields: Fields | None = None, asked: str = ""
    ) -> "Visit":
        words = Words(device.language, folder=WORDS_FOLDER)
        art = room.gallery.art(room.printed_spec(), device.language)
        visit = cls(words, art, room, device, fields or Fields(), asked)
        if room.table.has_game:
            visit.words = visit.view.header.words(words)
        return visit

    def without_game(self) -> "Visit":
        """With the usual names and pictures, for a dialog about other games."""
        language = self.device.language
        art = self.room.gallery.art(load_spec(USUAL_BOARD), language)
        return replace(self, words=Words(language, folder=WORDS_FOLDER), art=art)

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.device.name, self.device.is_host)

    @cached_property
    def view(self) -> View:
        """The open game as this device may know it, as it was when the visit began."""
        return self.room.table.view(self.viewer)

    def may_look(self, seat: str) -> bool:
        """A player without a phone looks at dealt cards on a shared screen."""
        view = self.view
        return seat == view.shown_seat or (view.header.deals and seat in view.own_seats)

    def handle(self, command: Command) -> None:
        """Give a command that means the same in any state, and needs no confirmation."""
        self.room.handle(self.viewer, command)

    def again(self, **more: object) -> str:
        """The target of this same request, with more values."""
        fields = {name: values for name, values in self.fields.items() if name != "state"}
        return f"{self.asked}?{urlencode(fields, doseq=True)}&{urlencode(more)}"

    def number(self, name: str) -> int:
        self.require(re.fullmatch("[0-9]{1,9}", self.text(name)), "unreadable")
        return int(self.text(name))

    def text(self, name: str) -> str:
        return self.fields.get(name, [""])[-1]

    def file(self, name: str) -> bytes:
        """The bytes of an uploaded file."""
        try:
            data = base64.urlsafe_b64decode(self.text(name) + "==")
        except ValueError:
            raise Problem("web.refused.unreadable") from None
        self.require(data, "no-file")
        return data

    @property
    def memory(self) -> dict[str, str]:
        """What is remembered for this device. `App` saves it when a request has changed it."""
        return self.room.saved.memory_of(f"{self.device.is_host:d}{self.device.name}")

    @property
    def screen(self) -> str:
        """One of `home`, `play`, `print` and `make`."""
        screen = self.memory.get("screen", "play")
        return "home" if screen == "play" and not self.room.table.has_game else screen

    def show(self, screen: str) -> None:
        self.memory["screen"] = screen
        self.room.tell_screens()

    def job(
        self, slot: str, key: Hashable, make_steps: Callable[[], Steps[T]], live: bool = False
    ) -> Job[T]:
        """This device's job in this slot. `key` must name all that its result depends on."""
        job = self.room.jobs.get((self.viewer, slot), (slot, key), make_steps)
        job.is_live |= live
        return job

    def stop_job(self, slot: str) -> None:
        self.room.jobs.stop((self.viewer, slot))

    def result(self, slot: str, key: Hashable, make_steps: Callable[[], Steps[T]]) -> T:
        """That job's result. Until there is one, the page shows its progress and asks again."""
        job = self.job(slot, key, make_steps)
        if not job.is_done:
            raise Waiting(job.progress)
        if job.problem:
            self.stop_job(slot)
            raise job.problem
        return cast(T, job.result)

    @property
    def public_position(self) -> Position | None:
        """As the whole table knows it; None while no game is open."""
        return self.view.public_position if self.room.table.has_game else None

    @property
    def own_seat(self) -> str | None:
        return self.view.shown_seat if self.room.table.has_game else None

    def one_of(self, name: str, accepted: Collection[str]) -> str:
        self.require(self.text(name) in accepted, "unreadable")
        return self.text(name)

    def seat(self) -> str:
        return self.one_of("seat", self.view.header.seats)

    def require(self, allowed: object, reason: str, **facts: object) -> None:
        if not allowed:
            raise Problem(f"web.refused.{reason}", None, **facts)
