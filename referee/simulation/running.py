"""Plays a trial in small batches, which a process pool, a thread or a Web Worker can run."""

from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial
from typing import TypeVar

from referee.simulation.report import Report
from referee.simulation.tally import SetupTally, sum_up, tally_games
from referee.simulation.trial import Trial

Job = TypeVar("Job")
Result = TypeVar("Result")


class Runner:
    """Does each job at once, in the caller's thread. `Workers` shares them out among the cores."""

    batch = 4
    """The games in one job."""

    def run(
        self, function: Callable[[Job], Result], jobs: Iterable[Job]
    ) -> Iterator[tuple[Job, Result]]:
        """Each job with its result, in any order."""
        return ((job, function(job)) for job in jobs)

    def batches(self, first: int, last: int) -> Iterator[range]:
        """The numbers of these games, one job at a time."""
        starts = range(first, last + 1, self.batch)
        return (range(start, min(start + self.batch, last + 1)) for start in starts)


class Simulation:
    """A trial in progress. Its final report is the same with every runner."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.games = 0
        """Those played so far."""
        self._totals = [SetupTally() for _ in trial.setups]

    def steps(self, runner: Runner | None = None) -> Generator[float, None, Report]:
        """Plays the games. Yields the share that is done after each batch."""
        trial, runner = self.trial, runner or Runner()
        batches = runner.batches(1, trial.games)
        if any("strong" in setup.bots.values() for setup in trial.setups):
            batches = (range(number, number + 1) for number in range(1, trial.games + 1))
        for numbers, tallies in runner.run(partial(tally_games, trial), batches):
            for total, tally in zip(self._totals, tallies, strict=True):
                total.add(tally)
            self.games += len(numbers)
            yield self.games / trial.games
        return self.report()

    def report(self) -> Report:
        """Of the games so far, after at least one step."""
        return sum_up(self.trial._replace(games=self.games), self._totals)
