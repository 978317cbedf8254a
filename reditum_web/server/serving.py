"""The app over HTTP: its routes, a stream of views for each screen, and its jobs in threads."""

import asyncio
import hashlib
import json
import os
import secrets
import socket
import sys
import time
from collections.abc import AsyncIterator, Hashable
from contextlib import suppress
from pathlib import Path
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from reditum_web import PAGE_FOLDER
from reditum_web.app import App, Unknown
from reditum_web.jobs import Job
from reditum_web.room import Device
from reditum_web.screens.visit import Fields
from reditum_web.server.guard import Denied, Guard, language_of, refusal

MAX_CONNECTIONS = 128
MAX_STREAMS = 48
MAX_FIELDS = 256
_ALIVE_SECONDS = 4
_TICK_SECONDS = 0.5
_SLICE_SECONDS = 0.05
"""After so long a job gives up its thread, so that no job waits for another to end."""
_SWITCH_SECONDS = 0.0002
"""A request waits this long for a thinking thread at each of its many system calls."""
_YEAR = 365 * 24 * 3600
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
"""Windows' registry may call a script plain text, so `mimetypes` is not asked."""
_ASSET_HEADERS = {
    "Cache-Control": "private, max-age=86400",
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:; sandbox"
    ),
}


class Server(uvicorn.Server):
    """All routes lie under a key, and pass the guard first."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._tasks: set[asyncio.Task[None]] = set()
        self._streams: dict[Hashable, asyncio.Event] = {}
        """For each browser tab, the event that says that its view has changed."""
        app.room.listeners.append(self._wake_streams)
        routes = [
            Route("/{key}/", _index),
            Route("/{key}/page/{name}", _page_file),
            Route("/{key}/stream", self._stream),
            Route("/{key}/{name:path}", self._asset),
            Route("/{key}/{name:path}", self._request, methods=["POST"]),
        ]
        served = Starlette(routes=routes, exception_handlers={Denied: refusal, Unknown: refusal})
        config = uvicorn.Config(
            Guard(GZipMiddleware(served, compresslevel=6), app.room),
            http="h11",
            ws="none",
            lifespan="off",
            log_level="error",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            limit_concurrency=MAX_CONNECTIONS,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        """Windows' usual loop stops listening after one failed accept (cpython issue 93821)."""
        sys.setswitchinterval(_SWITCH_SECONDS)
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self.serve(sockets))

    async def main_loop(self) -> None:
        async with asyncio.TaskGroup() as group:
            ticking = group.create_task(self._tick())
            await super().main_loop()
            ticking.cancel()
        # The shutdown would wait for open streams.
        self._wake_streams()
        self._streams.clear()

    async def _request(self, request: Request) -> Response:
        query = request.scope["query_string"] + b"&" + request.state.body
        if query.count(b"&") > MAX_FIELDS:
            raise Denied(413, "size")
        fields = Fields.parse(query.decode(errors="replace"))
        reply = self.app.request(_device(request), request.path_params["name"], fields)
        self._start_jobs()
        response = Response(json.dumps(reply), media_type="application/json")
        if "language" in reply:
            response.set_cookie("reditum-language", str(reply["language"]), _YEAR, httponly=True)
        return response

    async def _asset(self, request: Request) -> Response:
        name = request.path_params["name"]
        asset = await asyncio.to_thread(self.app.asset, _device(request), name)
        return Response(asset.data, headers=_ASSET_HEADERS, media_type=asset.type)

    async def _stream(self, request: Request) -> Response:
        device = _device(request)
        tab = (device.name, request.query_params.get("tab") or object())
        if tab not in self._streams and len(self._streams) >= MAX_STREAMS:
            raise Denied(503, "screens")
        return StreamingResponse(self._events(tab, device), media_type="text/event-stream")

    async def _events(self, tab: Hashable, device: Device) -> AsyncIterator[str]:
        """Server-sent events: the whole view, at once and after every change.

        A tab's new stream ends its old one, which may be dead without anyone knowing.
        """
        if earlier := self._streams.get(tab):
            earlier.set()
        self._streams[tab] = changed = asyncio.Event()
        changed.set()
        try:
            while self._streams.get(tab) is changed:
                if changed.is_set():
                    changed.clear()
                    view = self.app.view(device)
                    self._start_jobs()
                    yield f"data: {json.dumps(view)}\n\n"
                else:
                    yield "event: alive\ndata:\n\n"
                with suppress(TimeoutError):
                    async with asyncio.timeout(_ALIVE_SECONDS):
                        await changed.wait()
        finally:
            if self._streams.get(tab) is changed:
                del self._streams[tab]

    def _wake_streams(self) -> None:
        for changed in self._streams.values():
            changed.set()

    async def _tick(self) -> None:
        while True:
            self._start_jobs()
            await asyncio.sleep(_TICK_SECONDS)
            self.app.tick()

    def _start_jobs(self) -> None:
        for job in self.app.new_jobs():
            task = asyncio.create_task(self._run_job(job))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _run_job(self, job: Job[Any]) -> None:
        due = time.monotonic() + job.pause
        while await asyncio.to_thread(job.run, _SLICE_SECONDS):
            pass
        await asyncio.sleep(due - time.monotonic())
        self.app.finish(job)
        self._start_jobs()


def _device(request: Request) -> Device:
    """Only a digest of the cookie is kept, so the saved seats give nobody a way in."""
    cookie = request.cookies.get("reditum-device")
    name = hashlib.sha256(cookie.encode()).hexdigest() if cookie else ""
    return Device(name, request.state.is_host, language_of(request))


async def _index(request: Request) -> Response:
    response = await _page_file(request)
    if "reditum-device" not in request.cookies:
        cookie, path = secrets.token_urlsafe(16), f"/{request.path_params['key']}/"
        response.set_cookie("reditum-device", cookie, _YEAR, path=path, httponly=True)
    return response


async def _page_file(request: Request) -> Response:
    name = request.path_params.get("name", "index.html")
    if name not in os.listdir(PAGE_FOLDER):
        raise Unknown(name)
    path = Path(PAGE_FOLDER, name)
    return Response(path.read_bytes(), media_type=_TYPES.get(path.suffix))
