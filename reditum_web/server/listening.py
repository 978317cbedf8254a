"""Opens the port, and runs the server on it."""

import asyncio
import errno
import socket
import sys
from contextlib import suppress

import uvicorn

from reditum_web.app import App
from reditum_web.server.network import LOOPBACK
from reditum_web.server.routes import Routes
from reditum_web.server.running import Runner, Streams
from referee.errors import Problem

MAX_CONNECTIONS = 128
EVERYWHERE = "0.0.0.0"
_IDLE_SECONDS = 30
_IS_MACOS = sys.platform == "darwin"
_SWITCH_SECONDS = 0.0002
"""A request waits this long for a thinking thread at each of its many system calls."""


def open_port(port: int, lan: bool) -> socket.socket:
    """Listen on every address with `lan`, and else on loopback alone."""
    address, other = (EVERYWHERE, LOOPBACK) if lan else (LOOPBACK, EVERYWHERE)
    try:
        # macOS refuses a port only to a second socket on the very same address.
        if port and _IS_MACOS:
            _bound(other, port).close()
        listener = _bound(address, port)
        _notice_lost_peers(listener)
        listener.listen()
    except OSError as error:
        cause = "in-use" if error.errno == errno.EADDRINUSE else "refused"
        raise Problem(f"web.port.{cause}", port=port, detail=error.strerror) from error
    return listener


def _notice_lost_peers(listener: socket.socket) -> None:
    """A phone that connects and leaves the network would count against the limit for ever."""
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    if sys.platform == "darwin":
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPALIVE, _IDLE_SECONDS)
    else:
        with suppress(OSError):  # Not every Windows takes this, and then probes after two hours.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPIDLE, _IDLE_SECONDS)


def _bound(address: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if sys.platform == "win32":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
    else:
        # A killed server's connections would block the port for a minute.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((address, port))
    except OSError:
        listener.close()
        raise
    return listener


class Server(uvicorn.Server):
    """Serves an app, and runs its jobs."""

    def __init__(self, app: App) -> None:
        self._runner, self._streams = Runner(app), Streams()
        app.room.listeners.append(self._streams.wake)
        config = uvicorn.Config(
            Routes(self._runner, self._streams).guarded(self._hosts),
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
            ticking = group.create_task(self._runner.tick())
            await super().main_loop()
            ticking.cancel()
        # The shutdown would wait for open streams.
        self._streams.close()

    def _hosts(self) -> set[str]:
        network = self._runner.app.room.network
        return {LOOPBACK, "localhost", *(network.addresses() if network else ())}
