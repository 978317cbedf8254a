"""What a map alone tells about its games, at a tenth of the cost of playing one.

The weights are those that `benchmarks/map_measures.py` fits to games between racers.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import exp, inf, log
from typing import NamedTuple

from referee.simulation.improve.plans import Outline, Plan
from referee.spec import CENTRE
from referee.spec.deck import BLUE

SEAT_WEIGHTS = (-3.24, 0.09, 0.11, 0.05, -0.17, 0.06, -0.13, -0.41)
ORDER_WEIGHTS = (5.48, -1.24, 0.2, -0.39, 0.32)
TURN_WEIGHTS = (7.98, 3.34)
_WITHOUT_CARDS = 4.5
"""The points that the starter gains at least, if nobody starts with cards."""
_NEAR = 2
"""Dragons fetch their cards from dots that are at most so many fields from the centre."""
_DETOUR = 5
"""A cautious carrier waits rather than go so many fields round a rival."""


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

    def seat_edges(self, seats: Sequence[str]) -> list[float]:
        """The points by which each of these seats should miss an even share."""
        odds = [exp(_weighed(self.seats[seat], SEAT_WEIGHTS)) for seat in seats]
        return [100 * part / sum(odds) - 100 / len(seats) for part in odds]

    def order_edges(self, players: int, start: str) -> list[float]:
        """The same for each place in the turn order."""
        first = _weighed(self.order, ORDER_WEIGHTS)
        if start == "empty":
            first = max(0, first) + _WITHOUT_CARDS
        return [first * (1 - 2 * place / (players - 1)) for place in range(players)]

    def turns(self, players: int) -> float:
        return _weighed(self.length, TURN_WEIGHTS) * players / 4


def measure(outline: Outline, plan: Plan) -> Measures | None:
    """`None` if a field is cut off."""
    board = outline.board
    beyond: dict[str, list[str]] = {field: [] for field in board.fields}
    for one, other in plan.doors:
        beyond[board.cells[one]].append(board.cells[other])
        beyond[board.cells[other]].append(board.cells[one])
    depth = _distances(beyond, CENTRE)
    if len(depth) < len(beyond):
        return None
    gates = list(board.entrances.values())
    away = {gate: _distances(beyond, gate) for gate in gates}
    ways = {gate: _way(beyond, gate, depth) - {CENTRE} for gate in gates}
    dots = {board.cells[cell]: pile for cell, pile in plan.dots}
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
    busy = set().union(*ways.values(), *(_way(beyond, one, away[other]) for one, other in pairs))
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
    for field in watched & set().union(*ways.values()) - set(gates):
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


def _way(beyond: Mapping[str, list[str]], start: str, to_goal: Mapping[str, int]) -> set[str]:
    """The fields of every shortest way from the start to the goal."""
    found, queue = {start}, [start]
    for field in queue:
        for other in beyond[field]:
            if to_goal[other] < to_goal[field] and other not in found:
                found.add(other)
                queue.append(other)
    return found


def _weighed(terms: Sequence[float], weights: Sequence[float]) -> float:
    return sum(term * weight for term, weight in zip(terms, weights, strict=True))
