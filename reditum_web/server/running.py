"""What goes on between requests: an app's jobs in threads, its tick, and the streams of views."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import suppress
from typing import Any

from reditum_web.app import App
from reditum_web.jobs import Job
from reditum_web.server.guard import Denied

MAX_STREAMS = 48
ALIVE_SECONDS = 4
TICK_SECONDS = 0.5
_SLICE_SECONDS = 0.05
"""After so long a job gives up its thread, so that no job waits for another to end."""


class Runner:
    def __init__(self, app: App) -> None:
        self.app = app
        self._tasks: set[asyncio.Task[None]] = set()

    def start_jobs(self) -> None:
        for job in self.app.new_jobs():
            task = asyncio.create_task(self._run(job))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def tick(self) -> None:
        while True:
            self.start_jobs()
            await asyncio.sleep(TICK_SECONDS)
            self.app.tick()

    async def _run(self, job: Job[Any]) -> None:
        due = time.monotonic() + job.pause
        try:
            while await asyncio.to_thread(_run_slice, job):
                pass
        except Exception:
            logging.exception("A job failed")
        await asyncio.sleep(due - time.monotonic())
        self.app.finish(job)
        self.start_jobs()


def _run_slice(job: Job[Any]) -> bool:
    """Whether there is more to do."""
    end = time.monotonic() + _SLICE_SECONDS
    while job.step():
        if time.monotonic() > end:
            return True
    return False


class Streams:
    """Server-sent events: each open screen gets its whole view, at once and after every change."""

    def __init__(self) -> None:
        self._wakers: dict[Hashable, asyncio.Event] = {}

    def wake(self) -> None:
        for waker in self._wakers.values():
            waker.set()

    def close(self) -> None:
        self.wake()
        self._wakers.clear()

    def open(self, tab: Hashable, view: Callable[[], str]) -> AsyncIterator[str]:
        """A tab's new stream ends its old one, which may be dead without anyone knowing."""
        if tab not in self._wakers and len(self._wakers) >= MAX_STREAMS:
            raise Denied(503, "screens")
        return self._events(tab, view)

    async def _events(self, tab: Hashable, view: Callable[[], str]) -> AsyncIterator[str]:
        if earlier := self._wakers.get(tab):
            earlier.set()
        self._wakers[tab] = waker = asyncio.Event()
        waker.set()
        try:
            while self._wakers.get(tab) is waker:
                if waker.is_set():
                    waker.clear()
                    yield f"data: {view()}\n\n"
                else:
                    yield "event: alive\ndata:\n\n"
                with suppress(TimeoutError):
                    async with asyncio.timeout(ALIVE_SECONDS):
                        await waker.wait()
        finally:
            if self._wakers.get(tab) is waker:
                del self._wakers[tab]
