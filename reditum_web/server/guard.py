"""Every request passes here first: its rate, Host, Origin, key and size are checked."""

import asyncio
import secrets
import time
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from reditum_web import WORDS_FOLDER
from reditum_web.art import Recent
from reditum_web.room import Room
from reditum_web.server.network import LOOPBACK
from referee.words import Words, languages, system_language

MAX_BODY = 192 * 1024
MAX_HOST_BODY = 44 * 1024 * 1024
"""A shared screen uploads photos and editions of up to 32 MiB, in Base64."""
BODY_SECONDS = 10
"""For a body to arrive, and as long again for each MiB of it."""
REQUESTS_A_SECOND = 50
BURST = 300
_MOST_CLIENTS = 1024

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
        "font-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@dataclass
class Denied(Exception):
    """A request that is not served."""

    status: int
    reason: str
    """A key under `web.denied`."""


class Guard:
    """A request that passes has its `is_host` and `body` in `request.state`."""

    def __init__(self, app: ASGIApp, room: Room) -> None:
        self._app, self._room = app, room
        self._hosts = {LOOPBACK, "localhost"}
        self._allowances = Recent[tuple[float, float]](_MOST_CLIENTS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in _HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        request = Request(scope, receive)
        try:
            self._check_rate(request.client.host if request.client else "")
            self._check_source(request)
            request.state.is_host = self._check_key(scope["path"])
            request.state.body = await _body(request)
            answer = self._app
        except Denied as denied:
            answer = refusal(request, denied)
        await answer(scope, receive, send_with_headers)

    def _check_rate(self, client: str) -> None:
        now = time.monotonic()
        left, then = self._allowances.get(client, (BURST, now))
        left = min(BURST, left + (now - then) * REQUESTS_A_SECOND)
        self._allowances.put(client, (left - (left >= 1), now))
        if left < 1:
            raise Denied(429, "rate")

    def _check_source(self, request: Request) -> None:
        """Another site's page may neither post here nor point its own name at this machine."""
        host = request.headers.get("host", "").lower()
        name = host.partition(":")[0]
        if name not in self._hosts and self._room.network:
            # The machine may have joined another network.
            self._hosts = {LOOPBACK, "localhost", *self._room.network.addresses()}
        if name not in self._hosts:
            raise Denied(421, "host")
        origin = request.headers.get("origin")
        if origin != f"http://{host}" and (origin or request.method not in ("GET", "HEAD")):
            raise Denied(403, "origin")

    def _check_key(self, path: str) -> bool:
        """Whether the key is the host's."""
        key = path.removeprefix("/").partition("/")[0].encode(errors="replace")
        if secrets.compare_digest(key, self._room.saved.host_key.encode()):
            return True
        if secrets.compare_digest(key, self._room.saved.guest_key.encode()):
            return False
        raise Denied(403, "key")


def language_of(request: Request) -> str:
    """The one chosen on this device, or else its browser's, or else the host's."""
    accepted = request.headers.get("accept-language", "").lower().split(",")
    wishes = [request.cookies.get("reditum-language"), *(tag.strip()[:2] for tag in accepted)]
    return next((wish for wish in wishes if wish and wish in languages()), system_language())


def refusal(request: Request, error: Exception) -> PlainTextResponse:
    """For a `Denied`, or else for the app's `Unknown`."""
    denied = error if isinstance(error, Denied) else Denied(404, "unknown")
    text = Words(language_of(request), folder=WORDS_FOLDER).say(f"web.denied.{denied.reason}")
    return PlainTextResponse(text, denied.status, {"Connection": "close"})


async def _body(request: Request) -> bytes:
    limit = MAX_HOST_BODY if request.state.is_host else MAX_BODY
    length = int(request.headers.get("content-length", 0))
    if length > limit:
        raise Denied(413, "size")
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS * (1 + length / 2**20)):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise Denied(413, "size")
    except (TimeoutError, ClientDisconnect):
        raise Denied(408, "slow") from None
    return bytes(body)
