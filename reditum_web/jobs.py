"""Work that takes time, as generators of small steps that a thread or a Web Worker can run."""

import time
import traceback
from collections.abc import Callable, Generator, Hashable
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from referee.errors import Problem

T = TypeVar("T")
Steps: TypeAlias = Generator[Any, None, T]
"""Yields its progress from 0 to 1, or any value that a screen can show, and returns its result."""

_MOST_KEPT = 64


@dataclass(eq=False)
class Job(Generic[T]):
    """The transport calls `run` until it returns False, and then hands the job to `App.finish`."""

    steps: Steps[T]
    key: Hashable
    is_live: bool = False
    """Whether screens are drawn anew while it runs."""
    pause: float = 0
    """It is not to be finished before so many seconds have passed."""
    latest: Any = None
    result: T | None = None
    problem: Problem | None = None
    is_done: bool = False
    is_stopped: bool = False

    @property
    def progress(self) -> float:
        return self.latest if isinstance(self.latest, int | float) else 0

    def step(self) -> bool:
        """Do a little, and say whether there is more. It may be called in another thread."""
        try:
            if not self.is_stopped:
                self.latest = next(self.steps)
                return True
            self.steps.close()
        except StopIteration as end:
            self.result = end.value
        except Problem as problem:
            self.problem = problem
        return False

    def run(self, seconds: float) -> bool:
        """Like `step`, for about so long. A job that fails tells its screen, and stops no other."""
        end = time.monotonic() + seconds
        try:
            while self.step():
                if time.monotonic() >= end:
                    return True
        except Exception:
            self.problem = Problem("web.refused.failed")
            traceback.print_exc()
        return False


class Jobs:
    """Holds one job in each slot. Slots that ask for the same key share a job."""

    def __init__(self) -> None:
        self.slots: dict[Hashable, Job[Any]] = {}
        self.unstarted: list[Job[Any]] = []

    def get(self, slot: Hashable, key: Hashable, make_steps: Callable[[], Steps[T]]) -> Job[T]:
        """The job for this key, which is started if there is none. It replaces the slot's last."""
        job = next((job for job in self.slots.values() if job.key == key), None)
        if job is None:
            job = Job(make_steps(), key)
            self.unstarted.append(job)
        if self.slots.get(slot) is not job:
            self.stop(slot)
            self.slots[slot] = job
        if len(self.slots) > _MOST_KEPT:
            self.stop(next(iter(self.slots)))
        return job

    def stop(self, slot: Hashable) -> None:
        job = self.slots.pop(slot, None)
        if job and job not in self.slots.values():
            job.is_stopped = True


def in_one_step(work: Callable[..., T], *arguments: Any) -> Steps[T]:
    """For work that is too short to split, and too long to keep every screen waiting."""
    yield 0
    return work(*arguments)
