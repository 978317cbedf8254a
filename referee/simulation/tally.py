"""Sums over games, and the report that they give.

The sums are whole numbers, so the order of adding them cannot change a figure.
"""

import gc
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import product
from math import sqrt
from operator import mul

from referee.simulation.estimates import Estimate, difference, median, rate, share
from referee.simulation.outcome import Figure, Outcome
from referee.simulation.report import AFTER_A_LOSS, Figures, Report, Run, figure_names, is_share
from referee.simulation.trial import Setup, Trial

_MEDIAN = ("game", "median_turns")
_SOMEONE_OUT = ("dragons", "someone_out")


class SetupTally:
    """Its size depends on the board and the turn cap, never on the number of games."""

    def __init__(self) -> None:
        self.lengths: Counter[int] = Counter()
        self.examples: dict[int, int] = {}
        """The first game of each length."""
        self.visits: Counter[str] = Counter()
        self.reached: Counter[str] = Counter()
        """The games in which a knight stepped on each place."""
        self.fights: Counter[str] = Counter()
        self.sums: Counter[tuple[Figure, int]] = Counter()
        """Of each figure's two counts."""
        self.products: Counter[tuple[Figure, int, int]] = Counter()
        """Of the two counts with each other, which gives the spread."""
        self.shared: Counter[tuple[Figure, int, int]] = Counter()
        """Of the two counts with those of the first setup, which tells what luck both had."""

    def add(self, other: "SetupTally") -> None:
        for name, counts in vars(other).items():
            if isinstance(counts, Counter):
                getattr(self, name).update(counts)
        for turns, number in other.examples.items():
            self.examples[turns] = min(number, self.examples.get(turns, number))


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
def tally_games(trial: Trial, numbers: range) -> list[SetupTally]:
    """Play these games in every setup."""
    tallies = []
    first: dict[Figure, list[Sequence[int]]] = {}
    for setup in trial.setups:
        tally, rows = SetupTally(), []
        for number in numbers:
            outcome = Outcome(trial.play(setup, number))
            tally.lengths[outcome.turns] += 1
            tally.examples.setdefault(outcome.turns, number)
            tally.visits.update(outcome.visits)
            tally.reached.update(set(outcome.visits))
            tally.fights.update(outcome.fights)
            rows.append(outcome.counts())
        for figure in rows[0]:
            columns: list[Sequence[int]] = list(zip(*(row[figure] for row in rows), strict=True))
            _add_columns(tally, figure, columns, first.setdefault(figure, columns))
        tallies.append(tally)
    return tallies


def _add_columns(
    tally: SetupTally, figure: Figure, columns: list[Sequence[int]], first: list[Sequence[int]]
) -> None:
    for one, column in enumerate(columns):
        tally.sums[figure, one] = sum(column)
        for other in range(len(columns)):
            tally.products[figure, one, other] = sum(map(mul, column, columns[other]))
            tally.shared[figure, one, other] = sum(map(mul, column, first[other]))


def sum_up(trial: Trial, tallies: Sequence[SetupTally]) -> Report:
    pairs = zip(trial.setups, tallies, strict=True)
    runs = tuple(_run(trial, setup, tally, tallies[0]) for setup, tally in pairs)
    return Report(trial.games, trial.seed, trial.turn_cap, runs)


def _run(trial: Trial, setup: Setup, tally: SetupTally, first: SetupTally) -> Run:
    figures: Figures = {
        group: {name: _estimate(trial, tally, (group, name)) for name in names}
        for group, names in _measured(setup, tally).items()
    }
    differences: Figures = {
        group: {name: _difference(trial, first, tally, (group, name)) for name in names}
        for group, names in _measured(setup, tally, first).items()
        if tally is not first
    }
    middle = figures["game"]["median_turns"].value
    lengths = dict(sorted(tally.lengths.items()))
    typical = min(lengths, key=lambda turns: abs(turns - middle))
    examples = {"shortest": min(lengths), "typical": typical, "longest": max(lengths)}
    board = setup.spec.board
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


def _measured(setup: Setup, *tallies: SetupTally) -> dict[str, list[str]]:
    """The figures that each of these tallies gives, by group."""
    losses = all(tally.sums[_SOMEONE_OUT, 0] for tally in tallies)
    return {
        group: [name for name in names if losses or name not in AFTER_A_LOSS]
        for group, names in figure_names(setup.bots).items()
    }


def _estimate(trial: Trial, tally: SetupTally, figure: Figure) -> Estimate:
    if figure == _MEDIAN:
        return median(tally.lengths, trial.turn_cap)
    count, per = tally.sums[figure, 0], tally.sums[figure, 1]
    if is_share(*figure):
        return share(count, per)
    games = tally.sums[_SOMEONE_OUT, 0] if figure[1] in AFTER_A_LOSS else trial.games
    return rate(count, per, _co_spread(figure, tally, tally, tally.products), games)


def _difference(trial: Trial, first: SetupTally, tally: SetupTally, figure: Figure) -> Estimate:
    """Both played the same dice, and the luck that they share narrows the interval."""
    before, after = (_estimate(trial, side, figure) for side in (first, tally))
    spreads = [_co_spread(figure, side, side, side.products) for side in (first, tally)]
    if not all(spreads):
        return difference(before, after)
    shared = _co_spread(figure, tally, first, tally.shared)
    if shared > 0:
        # Newcombe's correction: games that never differed yet do not show that none can.
        shared = max(0, shared - 0.5)
    return difference(before, after, shared / sqrt(spreads[0] * spreads[1]))


def _co_spread(
    figure: Figure,
    one: SetupTally,
    other: SetupTally,
    products: Mapping[tuple[Figure, int, int], int],
) -> float:
    """Over all games, the product of how far the counts of each side miss that side's rate."""
    left, right = ((side.sums[figure, 1], -side.sums[figure, 0]) for side in (one, other))
    total = sum(left[a] * right[b] * products[figure, a, b] for a, b in product((0, 1), repeat=2))
    return total / (left[0] * right[0]) if total else 0
