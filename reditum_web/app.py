"""The whole page with no transport: the server and a Web Worker call the same methods."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module
from typing import Any

from htpy import p, progress

from reditum_web.art import Asset, Recent
from reditum_web.controls import FOR_ALL, FOR_HOSTS, Handler
from reditum_web.jobs import Job
from reditum_web.room import Device, Room
from reditum_web.screens.story import rule_link
from reditum_web.screens.view import view_of
from reditum_web.screens.visit import Fields, Visit, Waiting
from reditum_web.screens.widgets import Dialog, Download
from referee.errors import Problem
from referee.spec import Spec
from referee.words import languages

_WORKSHOP = "workshop/"
_POLL_MS = 100
_MOST_DOWNLOADS = 4


class Unknown(KeyError):
    """No request or asset has this name."""


class App:
    """Call it from one thread. Only `asset` and a job's `run` may run in others."""

    def __init__(self, room: Room, handlers: Mapping[str, Handler] | None = None) -> None:
        """`handlers` adds a transport's own for hosts, by names such as `dialog/backup`."""
        self.room = room
        self._handlers = {**FOR_ALL, **FOR_HOSTS, **(handlers or {})}
        self._handlers["do/upload"] = lambda visit: _workshop().upload(visit)
        self._downloads = Recent[Asset](_MOST_DOWNLOADS)
        self._live_values: list[object] = []
        room.editions = lambda: _editions(room)

    def view(self, device: Device) -> dict[str, object]:
        """All that this device shows."""
        self.room.greet(device)
        visit = Visit.of(self.room, device)
        is_workshop = visit.screen in ("print", "make")
        return view_of(visit, _workshop().screen(visit) if is_workshop else {})

    def request(self, device: Device, name: str, fields: Fields) -> dict[str, object]:
        """Answer `do/NAME` or `dialog/NAME`. A change has been saved when this returns."""
        visit = Visit.of(self.room, device, fields, name.partition("/")[2])
        remembered = dict(visit.memory)
        try:
            reply = self._reply(visit, name)
            if visit.memory != remembered:
                with suppress(Problem):
                    self.room.saved.save()
        except Waiting as waiting:
            title = visit.say("working")
            bar = progress(value=round(100 * waiting.progress) or None, max=100, aria_label=title)
            reply = {"dialog": Dialog(title, bar).html(visit), "again": _POLL_MS, "waiting": True}
        except Problem as problem:
            self.room.reload()
            reply = {"failed": True, "notice": _notice(visit, problem)}
        return reply | {"state": self.room.table.state}

    def asset(self, device: Device, name: str) -> Asset:
        """A picture, a style sheet or a download, by the name that a view or a reply gave it."""
        asset = self._downloads.get((device, name)) or self.room.gallery.asset(name)
        if name.startswith(_WORKSHOP) and device.is_host:
            asset = _workshop().asset(name)
        if asset is None:
            raise Unknown(name)
        return asset

    def new_jobs(self) -> list[Job[Any]]:
        """The jobs that wait to be run. Each is given out once."""
        self.room.let_bots_play()
        jobs, self.room.jobs.unstarted = self.room.jobs.unstarted, []
        return jobs

    def finish(self, job: Job[Any]) -> None:
        job.is_done = not job.is_stopped
        self.room.let_bots_play()
        if job.is_done and job.is_live:
            self.room.tell_screens()

    def tick(self) -> None:
        """Call it twice a second, to show other programs' changes and the live jobs' progress."""
        self.room.reload()
        jobs = self.room.jobs.slots.values()
        values = [job.latest for job in jobs if job.is_live and not job.is_done]
        if values and values != self._live_values:
            self.room.tell_screens()
        self._live_values = values

    def _reply(self, visit: Visit, name: str) -> dict[str, object]:
        if name == "do/language":
            return {"language": visit.one_of("language", languages())}
        if name == "do/start" and visit.text("spec"):
            name = "do/upload"  # A board's file was chosen, but not added yet.
        handler = self._handlers.get(name)
        is_workshop = name.startswith((f"do/{_WORKSHOP}", f"dialog/{_WORKSHOP}"))
        if (handler or is_workshop) and not (visit.device.is_host or name in FOR_ALL):
            raise Problem("refused.host-only")
        if is_workshop:
            handler = _workshop().handler(visit.asked.removeprefix(_WORKSHOP))
        if handler is None:
            raise Unknown(name)
        answer = handler(visit)
        if is_workshop and name.startswith("do/"):
            self.room.tell_screens()
        if isinstance(answer, Download):
            address = f"download/{hashlib.sha256(answer.data).hexdigest()[:16]}"
            self._downloads.put((visit.device, address), Asset(answer.data, answer.type))
            return {"download": address, "name": answer.name}
        return {"dialog": answer.html(visit), "again": answer.again} if answer else {}


def _workshop() -> Any:
    """Imported at first need, since it brings the print kit's writers with it."""
    return import_module("reditum_web.workshop.routes")


def _editions(room: Room) -> Mapping[str, Spec]:
    if not room.store.listing("editions"):
        return {}
    from reditum_web.workshop.drafts import Drafts

    return Drafts(room).playable()


def _notice(visit: Visit, problem: Problem) -> str:
    rule = problem.rule and rule_link(problem.rule, visit.say("read-rule", rule=problem.rule))
    # Only an upload's line is told: a file's path is the host's own affair.
    is_upload = visit.asked == "upload" and problem.line
    where = is_upload and visit.say("line", line=problem.line)
    return str(p[problem.cause(visit.words), " ", where or None, rule])
