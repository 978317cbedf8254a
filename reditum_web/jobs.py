"""Work that takes time, as generators of small steps that a thread or a Web Worker can run."""

from collections.abc import Callable, Generator, Hashable
from typing import Any, Generic, TypeAlias, TypeVar

from referee.errors import Problem

T = TypeVar("T")
Steps: TypeAlias = Generator[Any, None, T]
"""Yields its progress from 0 to 1, or any value that a screen can show, and returns its result."""

_MOST_KEPT = 64


class Job(Generic[T]):
    """The transport calls `step` until it returns False, and then hands the job to `App.finish`."""

    def __init__(self, steps: Steps[T], key: Hashable, is_live: bool, pause: float) -> None:
        self._steps = steps
        self.key = key
        self.is_live = is_live
        """Whether screens are drawn anew while it runs."""
        self.pause = pause
        """It is not to be finished before so many seconds have passed."""
        self.latest: Any = None
        self.progress = 0.0
        self.result: T | None = None
        self.problem: Problem | None = None
        self.is_done = self.is_stopped = False

    def step(self) -> bool:
        """Do a little, and say whether there is more. It may be called in another thread."""
        if self.is_stopped:
            self._steps.close()
            return False
        try:
            self.latest = next(self._steps)
        except StopIteration as end:
            self.result = end.value
            return False
        except Problem as problem:
            self.problem = problem
            return False
        except Exception:
            self.problem = Problem("web.refused.failed")
            raise
        if isinstance(self.latest, int | float):
            self.progress = self.latest
        return True


class Jobs:
    """Holds one job in each slot. Slots that ask for the same key share a job."""

    def __init__(self) -> None:
        self.slots: dict[Hashable, Job[Any]] = {}
        self.unstarted: list[Job[Any]] = []

    def get(
        self,
        slot: Hashable,
        key: Hashable,
        make_steps: Callable[[], Steps[T]],
        live: bool = False,
        pause: float = 0,
    ) -> Job[T]:
        """The job for this key, which is started if there is none. It replaces the slot's last."""
        job = next((job for job in self.slots.values() if job.key == key), None)
        if job is None:
            job = Job(make_steps(), key, live, pause)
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
