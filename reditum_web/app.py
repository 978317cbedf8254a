"""The whole page with no transport: the server and a Web Worker call the same methods."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module
from typing import Any

from htpy import p, progress

from reditum_web.art import Asset
from reditum_web.controls import ACTIONS, DIALOGS, Handler
from reditum_web.jobs import Job
from reditum_web.room import Device, Room
from reditum_web.screens.story import rule_link
from reditum_web.screens.view import Views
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
    """Call it from one thread. Only `asset` and a job's `step` may run in others."""

    def __init__(self, room: Room, handlers: Mapping[str, Handler] | None = None) -> None:
        """`handlers` adds a transport's own, by names such as `dialog/backup`."""
        self.room = room
        self._handlers: dict[str, Handler] = {
            **{f"do/{name}": handler for name, handler in ACTIONS.items()},
            **{f"dialog/{name}": handler for name, handler in DIALOGS.items()},
            "do/upload": _upload,
            **(handlers or {}),
        }
        self._views = Views(room, lambda visit: _workshop().screen(visit))
        self._downloads: dict[str, tuple[Device, Asset]] = {}
        self._live_values: list[object] = []
        room.boards.editions = self._editions

    def view(self, device: Device) -> dict[str, object]:
        """All that this device shows, as `page/screen.js` takes it."""
        self.room.greet(device)
        return self._views.of(device)

    def request(self, device: Device, name: str, fields: Fields) -> dict[str, object]:
        """Answer `do/NAME` or `dialog/NAME`. A change has been saved when this returns."""
        kind, _, name = name.partition("/")
        visit = Visit.of(self.room, device, fields, name)
        remembered = dict(visit.memory)
        try:
            reply = self._reply(visit, kind)
            if visit.memory != remembered:
                with suppress(Problem):
                    self.room.saved.save()
        except Waiting as waiting:
            reply = _progress(visit, waiting.job)
        except Problem as problem:
            self.room.reload()
            reply = {"failed": True, "notice": _notice(visit, problem)}
        return reply | {"state": self.room.table.state}

    def asset(self, device: Device, name: str) -> Asset:
        """A picture, a style sheet or a download, by the name that a view or a reply gave it."""
        owner, asset = self._downloads.get(name, (None, None))
        if name.startswith(_WORKSHOP) and device.is_host:
            asset = _workshop().asset(name)
        elif owner != device:
            asset = self.room.gallery.asset(name)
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

    def _reply(self, visit: Visit, kind: str) -> dict[str, object]:
        if (kind, visit.asked) == ("do", "language"):
            return {"language": visit.one_of("language", languages())}
        answer = self._handler(visit, kind)(visit)
        if kind == "do" and visit.asked.startswith(_WORKSHOP):
            self.room.tell_screens()
        if isinstance(answer, Download):
            return {"download": self._keep(visit.device, answer), "name": answer.name}
        return {"dialog": answer.html(visit), "again": answer.again} if answer else {}

    def _handler(self, visit: Visit, kind: str) -> Handler:
        handler = self._handlers.get(f"{kind}/{visit.asked}")
        if kind in ("do", "dialog") and visit.asked.startswith(_WORKSHOP):
            visit.require_host()
            handler = _workshop().handler(visit.asked.removeprefix(_WORKSHOP))
        if handler is None:
            raise Unknown(visit.asked)
        return handler

    def _editions(self) -> Mapping[str, Spec]:
        if not self.room.store.listing("editions"):
            return {}
        from reditum_web.workshop.drafts import Drafts

        return Drafts(self.room).playable()

    def _keep(self, device: Device, download: Download) -> str:
        """Make a download an asset for this device, and return the asset's name."""
        name = f"download/{hashlib.sha256(download.data).hexdigest()[:16]}"
        self._downloads.pop(name, None)
        self._downloads[name] = device, Asset(download.data, download.type)
        if len(self._downloads) > _MOST_DOWNLOADS:
            del self._downloads[next(iter(self._downloads))]
        return name


def _workshop() -> Any:
    """Imported at first need, since it brings the print kit's writers with it."""
    return import_module("reditum_web.workshop.routes")


def _upload(visit: Visit) -> Dialog:
    visit.require_host()
    form: Dialog = _workshop().upload(visit)
    return form


def _progress(visit: Visit, job: Job[Any]) -> dict[str, object]:
    title = visit.say("working")
    bar = progress(value=round(100 * job.progress) or None, max=100, aria_label=title)
    return {"dialog": Dialog(title, bar).html(visit), "again": _POLL_MS, "waiting": True}


def _notice(visit: Visit, problem: Problem) -> str:
    rule = problem.rule and rule_link(problem.rule, visit.say("read-rule", rule=problem.rule))
    # Only an upload's line is told: a file's path is the host's own affair.
    is_upload = visit.asked == "upload" and problem.line
    where = is_upload and visit.say("line", line=problem.line)
    return str(p[problem.cause(visit.words), " ", where or None, rule])
