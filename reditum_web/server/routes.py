"""The routes. All of them lie under a key, and pass the guard first."""

import asyncio
import hashlib
import json
import os
import secrets
from collections.abc import Callable, Collection
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp

from reditum_web import PAGE_FOLDER
from reditum_web.app import App, Unknown
from reditum_web.room import Device
from reditum_web.screens.visit import Fields
from reditum_web.server.guard import Denied, Guard, language_of, refusal
from reditum_web.server.running import Runner, Streams

MAX_FIELDS = 256
_YEAR = 365 * 24 * 3600
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
"""Windows' registry may call a script plain text, so `mimetypes` is not asked."""
_ASSET_HEADERS = {
    "Cache-Control": "private, max-age=86400",
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:; sandbox"
    ),
}


class Routes:
    def __init__(self, runner: Runner, streams: Streams) -> None:
        self._runner = runner
        self._app: App = runner.app
        self._streams = streams

    def guarded(self, hosts: Callable[[], Collection[str]]) -> ASGIApp:
        """`hosts` lists the names under which this machine may be addressed."""
        routes = [
            Route("/{key}", _with_slash),
            Route("/{key}/", _index),
            Route("/{key}/page/{name}", _page_file),
            Route("/{key}/stream", self._stream),
            Route("/{key}/{name:path}", self._asset),
            Route("/{key}/{name:path}", self._request, methods=["POST"]),
        ]
        served = Starlette(routes=routes, exception_handlers={Denied: refusal, Unknown: _unknown})
        return Guard(GZipMiddleware(served, compresslevel=6), self._app.room.saved, hosts)

    async def _stream(self, request: Request) -> Response:
        device = _device(request)

        def view() -> str:
            shown = json.dumps(self._app.view(device))
            self._runner.start_jobs()
            return shown

        tab = (device.name, request.query_params.get("tab") or object())
        return StreamingResponse(self._streams.open(tab, view), media_type="text/event-stream")

    async def _asset(self, request: Request) -> Response:
        name = request.path_params["name"]
        asset = await asyncio.to_thread(self._app.asset, _device(request), name)
        return Response(asset.data, headers=_ASSET_HEADERS, media_type=asset.type)

    async def _request(self, request: Request) -> Response:
        query = request.scope["query_string"] + b"&" + request.state.body
        if query.count(b"&") > MAX_FIELDS:
            raise Denied(413, "size")
        fields = Fields.parse(query.decode(errors="replace"))
        reply = self._app.request(_device(request), request.path_params["name"], fields)
        self._runner.start_jobs()
        response = Response(json.dumps(reply), media_type="application/json")
        if "language" in reply:
            response.set_cookie("reditum-language", str(reply["language"]), _YEAR, httponly=True)
        return response


def _device(request: Request) -> Device:
    """Only a digest of the cookie is kept, so the saved seats give nobody a way in."""
    cookie = request.cookies.get("reditum-device")
    name = hashlib.sha256(cookie.encode()).hexdigest() if cookie else ""
    return Device(name, request.state.is_host, language_of(request))


async def _with_slash(request: Request) -> Response:
    return RedirectResponse(f"/{request.path_params['key']}/")


async def _index(request: Request) -> Response:
    response = _file("index.html")
    if "reditum-device" not in request.cookies:
        cookie, path = secrets.token_urlsafe(16), f"/{request.path_params['key']}/"
        response.set_cookie("reditum-device", cookie, _YEAR, path=path, httponly=True)
    return response


async def _page_file(request: Request) -> Response:
    return _file(request.path_params["name"])


def _file(name: str) -> Response:
    if name not in os.listdir(PAGE_FOLDER):
        raise Unknown(name)
    path = Path(PAGE_FOLDER, name)
    return Response(path.read_bytes(), media_type=_TYPES.get(path.suffix))


async def _unknown(request: Request, _: Exception) -> Response:
    return await refusal(request, Denied(404, "unknown"))
