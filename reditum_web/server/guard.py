"""Every request passes here first: its rate, Host, Origin, key and size are checked."""

import asyncio
import secrets
import time
from collections.abc import Callable, Collection

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from reditum_web import WORDS_FOLDER
from reditum_web.room.saved_table import SavedTable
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


class Denied(Exception):
    """A request that is not served; `reason` is a key under `web.denied`."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status
        self.reason = reason


class Guard:
    """A request that passes has its `is_host` and `body` in `request.state`."""

    def __init__(
        self, app: ASGIApp, keys: SavedTable, hosts: Callable[[], Collection[str]]
    ) -> None:
        self._app = app
        self._keys = keys
        self._list_hosts = hosts
        self._hosts = hosts()
        self._allowances: dict[str, tuple[float, float]] = {}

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
            answer = await refusal(request, denied)
        await answer(scope, receive, send_with_headers)

    def _check_rate(self, client: str) -> None:
        now = time.monotonic()
        left, then = self._allowances.pop(client, (BURST, now))
        left = min(BURST, left + (now - then) * REQUESTS_A_SECOND)
        self._allowances[client] = (left - (left >= 1), now)
        if len(self._allowances) > _MOST_CLIENTS:
            del self._allowances[next(iter(self._allowances))]
        if left < 1:
            raise Denied(429, "rate")

    def _check_source(self, request: Request) -> None:
        """Another site's page may neither post here nor point its own name at this machine."""
        host = request.headers.get("host", "").lower()
        name = host.partition(":")[0]
        if name not in self._hosts:
            # The machine may have joined another network.
            self._hosts = self._list_hosts()
        if name not in self._hosts:
            raise Denied(421, "host")
        origin = request.headers.get("origin")
        if origin != f"http://{host}" and (origin or request.method not in ("GET", "HEAD")):
            raise Denied(403, "origin")

    def _check_key(self, path: str) -> bool:
        """Whether the key is the host's."""
        key = path.removeprefix("/").partition("/")[0].encode(errors="replace")
        if secrets.compare_digest(key, self._keys.host_key.encode()):
            return True
        if secrets.compare_digest(key, self._keys.guest_key.encode()):
            return False
        raise Denied(403, "key")


def language_of(request: Request) -> str:
    """The one chosen on this device, or else its browser's, or else the host's."""
    accepted = request.headers.get("accept-language", "").lower().split(",")
    wishes = [request.cookies.get("reditum-language"), *(tag.strip()[:2] for tag in accepted)]
    return next((wish for wish in wishes if wish and wish in languages()), system_language())


async def refusal(request: Request, denied: Exception) -> PlainTextResponse:
    assert isinstance(denied, Denied)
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
