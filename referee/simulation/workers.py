"""Runs long work on all cores. Nothing that must run in a browser imports this."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain, islice
from math import ceil
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from typing import Any

from referee.errors import Problem
from referee.simulation.running import Job, Result, Runner, Simulation
from referee.simulation.trial import Report, Trial
from referee.simulation.wording import WIDTH
from referee.steps import Steps, finished
from referee.words import Words

CORES = (1, 60)
"""Windows cannot wait for many more processes at once."""


def run_trial(trial: Trial, cores: int | None = None) -> Report:
    with closing(Workers(cores)) as workers:
        return finished(Simulation(trial).steps(workers))


def run_with_progress(
    steps: Callable[[Runner], Steps[object]], games: int, words: Words, cores: int | None
) -> None:
    """A terminal rewrites one line on stderr; a file or a pipe gets a line for each tenth."""
    is_live = sys.stderr.isatty()
    started = time.monotonic()
    shown = -1
    try:
        with closing(Workers(cores)) as workers:
            for share in chain([0], steps(workers)):
                done = round(share * games)
                step = done * (1000 if is_live else 10) // games
                if step == shown:
                    continue
                shown = step
                line = words.say("simulation.progress", done=done, games=games)
                if 0 < done < games:
                    left = (time.monotonic() - started) * (games - done) / done
                    minutes, seconds = divmod(ceil(left), 60)
                    line += words.say("simulation.time-left", time=f"{minutes}:{seconds:02}")
                line = f"\r{line:{WIDTH}}" if is_live else f"{line}\n"
                print(line, end="", file=sys.stderr, flush=True)
    finally:
        if is_live:
            print(f"\r{'':{WIDTH}}\r", end="", file=sys.stderr, flush=True)


class Workers(Runner):
    """Processes that start when they are first needed, and end with `close`.

    A `Pool` hangs when a worker is killed, and an executor cannot be stopped in mid-game.
    """

    batch = 12

    def __init__(self, cores: int | None = None) -> None:
        self._cores = cores or _all_cores()
        self._workers: dict[Any, Any] = {}
        """Each process, by the line to it."""

    def run(self, function: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        """After a call that was not read to its end, the workers are good only for `close`."""
        if self._cores == 1:
            yield from super().run(function, jobs)
            return
        jobs = iter(jobs)
        first = list(islice(jobs, self._cores))
        try:
            while len(self._workers) < len(first):
                self._start_worker()
            busy = list(self._workers)[: len(first)]
            for fresh, job in zip(busy, first, strict=True):
                fresh.send((function, job))
            while busy:
                line: Any = wait(busy)[0]
                result = line.recv()
                busy.remove(line)
                for job in islice(jobs, 1):
                    line.send((None, job))
                    busy.append(line)
                yield result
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


def _all_cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(len(usable(0)) if usable else os.cpu_count() or 1, CORES[1])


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
