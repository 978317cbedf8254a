"""Ranks plans without playing them: by their maps, and by the games on similar plans.

An edge is the points by which a seat, or a place in the turn order, misses an even share. What
the measures of the map get wrong about the edges is learnt by Gaussian process regression.
"""

from collections.abc import Iterator, Sequence
from math import exp, inf, log, sqrt
from operator import mul
from random import Random

from referee.simulation.improve.measures import Measures, measure
from referee.simulation.improve.plans import MUST_MOVE, START_CARDS, Outline, Plan
from referee.simulation.report import WINS, Run
from referee.simulation.verdict import TOLERANCE
from referee.spec.board import default_seats

_MISS = 1.5
"""The points by which the measures usually miss an edge."""
_ALIKE = 25
"""Plans that differ in so many traits have a third of their misses in common."""
_NOISE = 2000
"""The variance of an edge that is measured with one game."""
# The prices are in changes: a change must save 1.25 squared points, or four idle fields.
_SQUARED_POINT, _IDLE_FIELD, _DOUBLE_LENGTH, _BARRED, _STAND_OFF = 0.8, 0.25, 6, 2, 20
_IDLE_SHARE = 0.3
"""So many of the fields may be idle at no price."""
_STEPS_A_YIELD = 25


class Ranking:
    def __init__(self, outline: Outline, players: Sequence[int], turns: float) -> None:
        """`turns` is the length to keep, for the first number of players."""
        self._outline, self._players, self._turns = outline, players, turns
        self._tried: list[tuple[frozenset[object], list[float]]] = []
        """The traits of each plan that was played, and its row of the Cholesky factor."""
        self._surprises: list[list[float]] = [[] for _ in range(2 * sum(players))]
        """For each edge and each plan played: how far it was off, in standard deviations."""
        self._stand_offs: list[frozenset[object]] = []
        self.needed: frozenset[str] = frozenset()
        """The house rules without which there were stand-offs."""

    def learn(self, plan: Plan, runs: Sequence[Run], stand_offs: int) -> None:
        measures = measure(self._outline, plan)
        assert measures
        row, (expected, variance) = self._row(measures), self._edges(plan, measures)
        # The measures are rough where they foresee a large edge.
        noise = _NOISE / sum(runs[0].lengths.values()) + (max(expected) / 4) ** 2
        spread = sqrt(variance + noise)
        found = (
            100 * (share.value - 1 / len(run.bots)) * self._may_differ(group, len(run.bots))
            for run in runs
            for group in WINS
            for share in run.figures[group].values()
        )
        for surprises, edge, guess in zip(self._surprises, found, expected, strict=True):
            surprises.append((edge - guess) / spread)
        self._tried.append((measures.traits, [*row, spread]))
        if stand_offs and self._outline.spec.rules.with_options(plan.rules).carrier == "may-wait":
            self.needed = frozenset([MUST_MOVE])
        elif stand_offs:
            self._stand_offs.append(measures.traits)

    def expects_fair(self, plan: Plan, margin: float) -> bool:
        """Whether every edge should be small enough, with so many standard deviations to spare."""
        measures = measure(self._outline, plan)
        assert measures
        edges, variance = self._edges(plan, measures)
        return max(map(abs, edges)) + margin * sqrt(variance) <= 100 * TOLERANCE

    def _edges(self, plan: Plan, measures: Measures) -> tuple[list[float], float]:
        """The edges to expect for each number of players, and the variance of each."""
        start = "cards" if START_CARDS in plan.rules else self._outline.spec.rules.start
        edges, row = [], self._row(measures)
        for count in self._players:
            edges += measures.seat_edges(default_seats(count)) + measures.order_edges(count, start)
        misses = (sum(map(mul, row, surprises)) for surprises in self._surprises)
        return list(map(sum, zip(edges, misses, strict=True))), _MISS**2 - sum(map(mul, row, row))

    def prices(self, plan: Plan, doubt: float = 1) -> tuple[float, float]:
        """Of its unfairness, and of all else. `doubt` weighs what is not yet known about it."""
        outline = self._outline
        if not (measures := measure(outline, plan)):
            return inf, inf
        edges, variance = self._edges(plan, measures)
        unfair = _SQUARED_POINT * sum(edge**2 + doubt * variance for edge in edges)
        idle = max(0, measures.idle - _IDLE_SHARE * len(outline.board.fields))
        stretch = abs(log(measures.turns(self._players[0]) / self._turns, 2))
        stuck = max((_alike(measures.traits, one) ** 3 for one in self._stand_offs), default=0)
        rest = _IDLE_FIELD * idle + _DOUBLE_LENGTH * stretch + _STAND_OFF * stuck
        rest += _BARRED * measures.barred + outline.count_changes(plan)
        # Rounded, so that the last digits of a platform's arithmetic decide nothing.
        return round(unfair, 6), round(rest, 6)

    def anneal(
        self, plan: Plan, steps: int, weight: float, doubt: float, rng: Random
    ) -> Iterator[Plan]:
        """Varies the plan at random, and now and then yields the cheapest so far.

        Unfairness weighs `weight` at first and 1 at last, so the walk keeps to few changes and
        can still cross unfair plans to reach fair ones.
        """
        best = plan
        unfair, rest = self.prices(plan, doubt)
        least = unfair + rest
        for step in range(steps):
            other = self._outline.varied(plan, rng)
            other_unfair, other_rest = self.prices(other, doubt)
            rise = weight ** (1 - step / steps) * (other_unfair - unfair) + other_rest - rest
            if other_unfair + other_rest < least:
                best, least = other, other_unfair + other_rest
            if rise < -0.4 * log(1 - rng.random()):
                plan, unfair, rest = other, other_unfair, other_rest
            if (steps - 1 - step) % _STEPS_A_YIELD == 0:
                yield best

    def _may_differ(self, group: str, players: int) -> bool:
        """On a symmetric board, only chance tells two or four seats apart."""
        return group == "order_wins" or players == 3 or not self._outline.is_symmetric

    def _row(self, measures: Measures) -> list[float]:
        row: list[float] = []
        for traits, earlier in self._tried:
            shared = _MISS**2 * (0.1 + 0.9 * _alike(measures.traits, traits))
            row.append((shared - sum(map(mul, row, earlier))) / earlier[-1])
        return row


def _alike(one: frozenset[object], other: frozenset[object]) -> float:
    return exp(-len(one ^ other) / _ALIKE)
