"""Ranks plans without playing them: by their maps, and by the games on similar plans.

The measures of a map cost a tenth of a game; `benchmarks/map_measures.py` fits their weights.
An edge is the points by which a seat, or a place in the turn order, misses an even share. What
the measures of the map get wrong about the edges is learnt by Gaussian process regression.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from math import exp, inf, log, sqrt
from operator import mul
from typing import NamedTuple

from referee.simulation.figures import WINS
from referee.simulation.improve.plans import MUST_MOVE, START_CARDS, Outline, Plan
from referee.simulation.trial import TOLERANCE, Run
from referee.spec.board import CENTRE, default_seats
from referee.spec.deck import BLUE
from referee.spec.grid import DOTS, cell_of

SEAT_WEIGHTS = (-3.24, 0.09, 0.11, 0.05, -0.17, 0.06, -0.13, -0.41)
ORDER_WEIGHTS = (5.48, -1.24, 0.2, -0.39, 0.32)
TURN_WEIGHTS = (7.98, 3.34)
_WITHOUT_CARDS = 4.5
"""The points that the starter gains at least, if nobody starts with cards."""
_NEAR = 2
"""Dragons fetch their cards from dots that are at most so many fields from the centre."""
_DETOUR = 5
"""A cautious carrier waits rather than go so many fields round a rival."""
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


class Measures(NamedTuple):
    """Distances are counted in fields. A seat's way is every shortest way to the centre."""

    seats: Mapping[str, tuple[float, ...]]
    """For each seat, the terms that `SEAT_WEIGHTS` weigh."""
    order: tuple[float, ...]
    length: tuple[float, ...]
    idle: int
    """The fields on no shortest way between two gates, or from a gate to the centre."""
    barred: int
    """The seats whose way one knight can bar beside the dragons' dot, where stand-offs arise."""
    traits: frozenset[object]
    """Boards that share most of these play much alike."""


def measure(outline: Outline, plan: Plan) -> Measures | None:
    """`None` if a field is cut off."""
    board = outline.board
    beyond: dict[str, list[str]] = {field: [] for field in board.fields}
    for one, other in map(outline.sides.__getitem__, plan.doors):
        beyond[board.cells[one]].append(board.cells[other])
        beyond[board.cells[other]].append(board.cells[one])
    depth = _distances(beyond, CENTRE)
    if len(depth) < len(beyond):
        return None
    gates = list(board.entrances.values())
    away = {gate: _distances(beyond, gate) for gate in gates}
    ways = {gate: _way(away[gate], depth, CENTRE) - {CENTRE} for gate in gates}
    dots = {board.cells[cell_of(spot)]: DOTS[mark] for spot, mark in plan.dots}
    blue = {field for field, pile in dots.items() if pile == BLUE}
    yellow = dots.keys() - blue
    to_blue = min((depth[field] for field in blue), default=2 * _NEAR)
    nearest_blue = {field for field in blue if depth[field] == to_blue}

    seats = {}
    for seat, gate in board.entrances.items():
        way, rivals = ways[gate], [other for other in gates if other != gate]
        seats[seat] = (
            log(depth[gate]),
            len(way & blue),
            float(bool(way & blue)),
            sum(depth[field] > _NEAR for field in way & blue),
            len(way & nearest_blue) / max(1, len(nearest_blue)),
            len(way & yellow),
            sum(len(way & ways[rival]) for rival in rivals) / len(way),
            sum(exp(-min(away[gate][field] for field in ways[rival]) / 2) for rival in rivals),
        )
    pairs = list(combinations(gates, 2))
    mean_depth = sum(depth[gate] for gate in gates) / len(gates)
    order = (
        1,
        mean_depth,
        len(beyond[CENTRE]),
        sum(len(ways[one] & ways[other]) for one, other in pairs),
        sum(len(way & yellow) for way in ways.values()),
    )
    on_ways = set().union(*ways.values())
    busy = on_ways.union(*(_way(away[one], away[other], other) for one, other in pairs))
    traits = frozenset().union(
        plan.doors ^ outline.original.doors,
        ((gate, field) for gate in gates for field in ways[gate]),
        (dot for dot in dots.items() if dot[0] in busy or depth[dot[0]] <= _NEAR),
        nearest_blue,
        plan.rules,
    )
    length = (mean_depth, min(to_blue, 2 * _NEAR))
    barred = set()
    watched = {far for dot in nearest_blue for near in beyond[dot] for far in (near, *beyond[near])}
    for field in watched & on_ways - set(gates):
        around = _distances({**beyond, field: []}, CENTRE)
        barred |= {gate for gate in gates if around.get(gate, inf) > depth[gate] + _DETOUR}
    return Measures(seats, order, length, len(beyond) - len(busy | {CENTRE}), len(barred), traits)


def _distances(beyond: Mapping[str, list[str]], start: str) -> dict[str, int]:
    found, queue = {start: 0}, [start]
    for field in queue:
        for other in beyond[field]:
            if other not in found:
                found[other] = found[field] + 1
                queue.append(other)
    return found


def _way(from_start: Mapping[str, int], to_goal: Mapping[str, int], goal: str) -> set[str]:
    """The fields of every shortest way from the start to the goal."""
    length = from_start[goal]
    return {field for field, gone in from_start.items() if gone + to_goal[field] == length}


def _weighed(terms: Sequence[float], weights: Sequence[float]) -> float:
    return sum(term * weight for term, weight in zip(terms, weights, strict=True))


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
        noise = _NOISE / runs[0].games + (max(expected) / 4) ** 2
        spread = sqrt(variance + noise)
        found = (edge for run in runs for group in WINS for edge in self._found_edges(run, group))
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
        first = _weighed(measures.order, ORDER_WEIGHTS)
        if START_CARDS not in plan.rules and self._outline.spec.rules.start == "empty":
            first = max(0, first) + _WITHOUT_CARDS
        edges, row = [], self._row(measures)
        for count in self._players:
            seats = default_seats(count)
            odds = [exp(_weighed(measures.seats[seat], SEAT_WEIGHTS)) for seat in seats]
            edges += [100 * part / sum(odds) - 100 / count for part in odds]
            edges += [first * (1 - 2 * place / (count - 1)) for place in range(count)]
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
        turns = _weighed(measures.length, TURN_WEIGHTS) * self._players[0] / 4
        stretch = abs(log(turns / self._turns, 2))
        stuck = max((_alike(measures.traits, one) ** 3 for one in self._stand_offs), default=0)
        rest = _IDLE_FIELD * idle + _DOUBLE_LENGTH * stretch + _STAND_OFF * stuck
        rest += _BARRED * measures.barred + outline.count_changes(plan)
        # Rounded, so that the last digits of a platform's arithmetic decide nothing.
        return round(unfair, 6), round(rest, 6)

    def cheapest(self, plans: Iterable[Plan], doubt: float = 1) -> Plan:
        return min(plans, key=lambda plan: sum(self.prices(plan, doubt)))

    def _found_edges(self, run: Run, group: str) -> list[float]:
        """On a symmetric board, only chance tells two or four seats apart."""
        players = len(run.bots)
        may_differ = group == "order_wins" or players == 3 or not self._outline.is_symmetric
        return [100 * (share - 1 / players) * may_differ for share in run.values(group).values()]

    def _row(self, measures: Measures) -> list[float]:
        row: list[float] = []
        for traits, earlier in self._tried:
            shared = _MISS**2 * (0.1 + 0.9 * _alike(measures.traits, traits))
            row.append((shared - sum(map(mul, row, earlier))) / earlier[-1])
        return row


def _alike(one: frozenset[object], other: frozenset[object]) -> float:
    return exp(-len(one ^ other) / _ALIKE)
