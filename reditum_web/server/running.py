"""Runs an app's jobs in threads, and its twice-a-second tick."""

import asyncio
import logging
import time
from typing import Any

from reditum_web.app import App
from reditum_web.jobs import Job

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
