"""Shares work out among the cores. Nothing that must run in a browser imports this."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from typing import Any

from referee.errors import Problem
from referee.simulation.report import Report
from referee.simulation.running import Job, Result, Runner, Simulation
from referee.simulation.trial import Trial

CORES = (1, 60)
"""Windows cannot wait for many more processes at once."""


def all_cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(len(usable(0)) if usable else os.cpu_count() or 1, CORES[1])


def run_trial(
    trial: Trial, cores: int | None = None, progress: Callable[[int], None] | None = None
) -> Report:
    """`progress` is told how many games are done."""
    simulation = Simulation(trial)
    with closing(Workers(cores)) as workers:
        for _ in simulation.steps(workers):
            if progress:
                progress(simulation.games)
    return simulation.report()


class Workers(Runner):
    """Processes that start when they are first needed, and end with `close`.

    A `Pool` hangs when a worker is killed, and an executor cannot be stopped in mid-game.
    """

    batch = 12

    def __init__(self, cores: int | None = None) -> None:
        self._cores = cores or all_cores()
        self._workers: dict[Any, Any] = {}
        """Each process, by the line to it."""

    def run(
        self, function: Callable[[Job], Result], jobs: Iterable[Job]
    ) -> Iterator[tuple[Job, Result]]:
        """After a call that was not read to its end, the workers are good only for `close`."""
        if self._cores == 1:
            yield from super().run(function, jobs)
            return
        jobs = iter(jobs)
        first = list(islice(jobs, self._cores))
        try:
            while len(self._workers) < len(first):
                self._start_worker()
            busy = dict(zip(self._workers, first, strict=False))
            for fresh, job in busy.items():
                fresh.send((function, job))
            while busy:
                line: Any = wait(list(busy))[0]
                done = busy.pop(line), line.recv()
                for job in islice(jobs, 1):
                    line.send((None, job))
                    busy[line] = job
                yield done
        except (EOFError, OSError) as error:
            raise Problem("simulation.worker-lost") from error

    def close(self) -> None:
        for worker in self._workers.values():
            worker.terminate()
        while self._workers:
            self._workers.popitem()[1].join()

    def _start_worker(self) -> None:
        # Windows has only `spawn`, so it is used everywhere, and tested everywhere.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        worker = context.Process(target=_work, args=(theirs,), daemon=True)
        with _ctrl_c_held_back(), theirs:
            worker.start()
            self._workers[ours] = worker


def _work(line: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        function, job = line.recv()
        while True:
            line.send(function(job))
            # A function is sent only once, because the caches of the rules hang on its boards.
            new_function, job = line.recv()
            function = new_function or function


def _end_with_parent() -> None:
    """A killed main process cannot stop its workers, and a game of `strong` bots takes long."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker inherits this, and so prints no traceback if it is interrupted while it loads."""
    if sys.platform == "win32":
        yield
    else:
        # The first worker would start the tracker, whose start lets the signal through again.
        resource_tracker.ensure_running()
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
