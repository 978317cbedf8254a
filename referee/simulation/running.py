"""Plays a trial in small batches, which any runner can take, and sums them up to a report."""

import gc
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import product
from math import sqrt
from operator import mul
from typing import TypeAlias, TypeVar

from referee.simulation.estimates import Estimate, difference, median, rate, share
from referee.simulation.figures import Figure, Outcome, figure_names, is_share
from referee.simulation.trial import Report, Run, Setup, Trial
from referee.steps import Steps

Job = TypeVar("Job")
Result = TypeVar("Result")
_Columns: TypeAlias = list[tuple[int, ...]]
"""A figure's two counts, each for all games of a batch."""


class Runner:
    """Does each job at once, in the caller's thread. `Workers` shares them out among the cores."""

    batch = 4
    """The games in one job."""

    def run(self, function: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        """The results, in any order."""
        return map(function, jobs)


class Tally:
    """Sums over the games of a setup. They are whole, so their order cannot change a figure."""

    def __init__(self) -> None:
        self.examples: dict[int, int] = {}
        """The first game of each length."""
        self.lengths: Counter[int] = Counter()
        self.visits: Counter[str] = Counter()
        self.reached: Counter[str] = Counter()
        self.fights: Counter[str] = Counter()
        self.games: Counter[Figure] = Counter()
        """Those that each figure is about, such as the games with a loss."""
        self.sums: Counter[tuple[Figure, int]] = Counter()
        """Of each figure's two counts."""
        self.products: Counter[tuple[Figure, int, int]] = Counter()
        """Of the two counts with each other, which gives the spread."""
        self.shared: Counter[tuple[Figure, int, int]] = Counter()
        """Of the two counts with those of the first setup, which tells what luck both had."""

    def sum_up(self, figure: Figure, columns: _Columns, of_first: _Columns) -> None:
        self.games[figure] = sum(map(bool, columns[1]))
        for one, column in enumerate(columns):
            self.sums[figure, one] = sum(column)
            for other in range(len(columns)):
                self.products[figure, one, other] = sum(map(mul, column, columns[other]))
                if of_first is not columns:
                    self.shared[figure, one, other] = sum(map(mul, column, of_first[other]))

    def add(self, other: "Tally") -> None:
        for name, counts in vars(other).items():
            if isinstance(counts, Counter):
                getattr(self, name).update(counts)
        for turns, number in other.examples.items():
            self.examples[turns] = min(number, self.examples.get(turns, number))

    def estimate(self, figure: Figure, turn_cap: int) -> Estimate | None:
        count, per = self.sums[figure, 0], self.sums[figure, 1]
        if figure == ("game", "median_turns"):
            return median(self.lengths, turn_cap)
        if is_share(*figure):
            return share(count, per)
        if not per:
            return None
        return rate(count, per, self._co_spread(figure, self), self.games[figure])

    def correlation(self, figure: Figure, first: "Tally") -> float:
        """With the first setup. Both played the same dice, which narrows a difference."""
        spreads = first._co_spread(figure, first) * self._co_spread(figure, self)
        shared = self._co_spread(figure, first)
        if shared > 0:
            # Newcombe's correction: games that never differed yet do not show that none can.
            shared = max(0, shared - 0.5)
        return shared / sqrt(spreads) if spreads else 0

    def _co_spread(self, figure: Figure, other: "Tally") -> float:
        """Over all games, the product of how far the counts of each side miss that side's rate."""
        left, right = ((side.sums[figure, 1], -side.sums[figure, 0]) for side in (self, other))
        products = self.products if other is self else self.shared
        pairs = product((0, 1), repeat=2)
        total = sum(left[a] * right[b] * products[figure, a, b] for a, b in pairs)
        return total / (left[0] * right[0]) if total else 0


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Games make no reference cycles, and looking for some takes a twentieth of their time."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


@_collector_paused()
def tally_games(trial: Trial, numbers: range) -> list[Tally]:
    """Play these games in every setup."""
    tallies = [Tally() for _ in trial.setups]
    of_first: dict[Figure, _Columns] = {}
    for setup, tally in zip(trial.setups, tallies, strict=True):
        rows = []
        for number in numbers:
            outcome = Outcome(setup.header(number).seats, trial.play(setup, number))
            tally.lengths[outcome.turns] += 1
            tally.examples.setdefault(outcome.turns, number)
            tally.visits.update(outcome.visits)
            tally.reached.update(set(outcome.visits))
            tally.fights.update(outcome.fights)
            rows.append(outcome.counts())
        for group, names in rows[0].items():
            for name in names:
                columns = list(zip(*(row[group][name] for row in rows), strict=True))
                figure = group, name
                tally.sum_up(figure, columns, of_first.setdefault(figure, columns))
    return tallies


class Simulation:
    """A trial in progress. Its final report is the same with every runner."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.games = 0
        """Those played so far."""
        self._totals = [Tally() for _ in trial.setups]

    def steps(self, runner: Runner | None = None) -> Steps[Report]:
        trial, runner = self.trial, runner or Runner()
        is_slow = any("strong" in setup.bots.values() for setup in trial.setups)
        size = 1 if is_slow else runner.batch
        numbers = range(1, trial.games + 1)
        batches = (numbers[start : start + size] for start in range(0, trial.games, size))
        for tallies in runner.run(partial(tally_games, trial), batches):
            for total, tally in zip(self._totals, tallies, strict=True):
                total.add(tally)
            self.games += tallies[0].lengths.total()
            yield self.games / trial.games
        return self.report()

    def report(self) -> Report:
        """Of the games so far, after at least one step."""
        runs = tuple(map(self._run, self.trial.setups, self._totals))
        return Report(self.games, self.trial.seed, self.trial.turn_cap, runs)

    def _run(self, setup: Setup, tally: Tally) -> Run:
        first = self._totals[0]
        turn_cap = self.trial.turn_cap
        board = setup.spec.board
        figures: dict[str, dict[str, Estimate]] = {}
        differences: dict[str, dict[str, Estimate]] = {}
        for group, names in figure_names(setup.bots).items():
            for name in names:
                if not (found := tally.estimate((group, name), turn_cap)):
                    continue
                figures.setdefault(group, {})[name] = found
                if tally is not first and (before := first.estimate((group, name), turn_cap)):
                    change = difference(before, found, tally.correlation((group, name), first))
                    differences.setdefault(group, {})[name] = change
        middle = figures["game"]["median_turns"].value
        lengths = dict(sorted(tally.lengths.items()))
        typical = min(lengths, key=lambda turns: abs(turns - middle))
        examples = {"shortest": min(lengths), "typical": typical, "longest": max(lengths)}
        return Run(
            setup.spec.name,
            board,
            setup.rules,
            setup.bots,
            figures,
            differences,
            lengths,
            {kind: tally.examples[turns] for kind, turns in examples.items()},
            {place: tally.visits[place] for place in sorted(board.steps)},
            {field: tally.fights[field] for field in sorted(board.fields)},
            {field: tally.reached[field] for field in sorted(board.fields)},
            setup.spec.look.names,
        )
