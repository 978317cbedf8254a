"""What `page/worker.js` calls: the app, its jobs, and a copy of the browser's storage."""

import json
import time
from typing import Any, Literal

from reditum_web.app import App
from reditum_web.art import Asset
from reditum_web.jobs import Job
from reditum_web.room import Device, Room
from reditum_web.screens.visit import Fields, Visit
from reditum_web.standalone import backups
from referee.table import MemoryStore

Trouble = Literal["refused", "full"]
_TICK_SECONDS = 0.5
_SLICE_SECONDS = 0.02
"""Jobs run for so long before the worker looks for a tap."""


class Runner:
    """The worker calls `take` before a change and `unsaved` after it, all in one transaction."""

    def __init__(self, language: str) -> None:
        self.store = MemoryStore()
        self.device = Device("browser", True, language)
        self.trouble: Trouble | None = None
        self._saved: dict[str, tuple[bytes, float]] = {}
        """What the browser's storage holds."""
        self._next_tick, self._has_changed = 0.0, True

    def start(self) -> None:
        """Open the table anew from the store."""
        self.app = App(Room(self.store), backups.HANDLERS)
        self.app.room.listeners.append(self._note_change)
        self._running: list[tuple[Job[Any], float]] = []
        self._finishing: list[tuple[Job[Any], float]] = []
        """Each with the time before which it must not be finished."""
        self._note_change()

    def request(self, name: str, fields: str) -> str:
        """The reply as JSON. `fields` is a list of names and values, as JSON."""
        values = Fields()
        for key, value in json.loads(fields):
            values.setdefault(key, []).append(value)
        reply = self.app.request(self.device, name, values)
        if "language" in reply:
            self.device = self.device._replace(language=str(reply["language"]))
        return json.dumps(reply)

    def asset(self, name: str) -> Asset:
        return self.app.asset(self.device, name)

    def view(self, is_wanted: bool = False) -> str | None:
        """The view as JSON, if it has changed or is wanted anyway."""
        if not (is_wanted or self._has_changed):
            return None
        self._has_changed = False
        view: dict[str, Any] = self.app.view(self.device)
        view["parts"]["keeping"] = backups.reminder(self._visit(), self.trouble)
        return json.dumps(view)

    def say(self, key: str) -> str:
        return self._visit().say(key)

    def work(self) -> float:
        """Advance the jobs a little. Returns the seconds that may pass until the next call."""
        now = time.monotonic()
        self._running += ((job, now + job.pause) for job in self.app.new_jobs())
        while self._running and time.monotonic() < now + _SLICE_SECONDS:
            turn = self._running.pop(0)
            (self._running if turn[0].run(0) else self._finishing).append(turn)
        return 0 if self._running else max(0, self._due() - time.monotonic())

    def is_tick_due(self) -> bool:
        return time.monotonic() >= self._due()

    def tick(self) -> None:
        """Finish the jobs that are done, which may enter a bot's move."""
        now = time.monotonic()
        if now >= self._next_tick:
            self._next_tick = now + _TICK_SECONDS
            self.app.tick()
        for turn in [turn for turn in self._finishing if turn[1] <= now]:
            self._finishing.remove(turn)
            self.app.finish(turn[0])

    def take(self, name: str, data: memoryview | None, saved: float) -> None:
        """Copy what was stored earlier or by another tab. Without data, it was removed."""
        for items in (self.store.items, self._saved):
            items.pop(name, None)
        if data is not None:
            self.store.items[name] = self._saved[name] = bytes(data), saved

    def refresh(self) -> None:
        self.app.room.reload()
        self.app.room.tell_screens()

    def unsaved(self) -> list[tuple[str, bytes | None, float]]:
        """The changes that the browser's storage lacks, in the form that `take` takes."""
        items = self.store.items
        names = (name for name in items | self._saved if items.get(name) != self._saved.get(name))
        return [(name, *items[name]) if name in items else (name, None, 0) for name in names]

    def note_saved(self) -> None:
        if self.trouble == "full" and self._has_unsaved_work():
            self.warn(None)
        self._saved = dict(self.store.items)

    def take_back(self) -> bool:
        """After a failed save, go back to what is stored. Returns whether anything was undone.

        Which screen is open need not be saved, so that a backup can still be made.
        """
        self.warn("full")
        if is_undone := self._has_unsaved_work():
            self.store.items = dict(self._saved)
            self.start()
        return is_undone

    def warn(self, trouble: Trouble | None) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            self._note_change()

    def _has_unsaved_work(self) -> bool:
        return any(backups.is_work(name) for name, _, _ in self.unsaved())

    def _due(self) -> float:
        return min([self._next_tick, *(not_before for _, not_before in self._finishing)])

    def _note_change(self) -> None:
        self._has_changed = True

    def _visit(self) -> Visit:
        return Visit.of(self.app.room, self.device)
