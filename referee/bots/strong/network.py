"""Two small fitted networks: each player's winning chance, and whether he plays casually.

Every player's measures pass through the same first layer. The second sees his result and the sum
of everyone's, and gives a score; the chances are the softmax of the scores. All but that last
step is done in whole numbers, so a position is judged alike on every machine.
"""

import json
from collections.abc import Collection, Sequence
from functools import cache
from itertools import compress
from math import exp
from operator import getitem, mul
from pathlib import Path
from struct import Struct
from typing import TypeAlias

from referee.bots.strong.measures import OF_GAME, OF_PLAYER, Measures, measure
from referee.rules import Position

Chances: TypeAlias = tuple[float, ...]
"""By player."""

WEIGHTS = Path(__file__).with_name("weights.json")
STYLE_WEIGHTS = WEIGHTS.with_name("style_weights.json")
UNIT = 1000
"""A weight of 1 in the file."""
_BITS = 32


class Network:
    def __init__(self, file: Path = WEIGHTS) -> None:
        weights = json.loads(file.read_bytes())
        self._first, self._second = _Layer(len(weights["own"])), _Layer(len(weights["score"]))
        self._of_game, self._of_player = (
            [_Rows(steps, list(map(_pack, weights[name]))) for name, steps in group.items()]
            for group in (OF_GAME, OF_PLAYER)
        )
        self._own = list(map(_pack, weights["own"]))
        self._all = list(map(_pack, weights["all"]))
        self._bias = _pack(weights["bias"]) * UNIT
        self._score = weights["score"]

    def chances(self, position: Position, casual: Collection[int] = ()) -> Chances:
        """At the start of a turn, if all but the `casual` players play on as racers."""
        odds = [0.0] * len(position.knights)
        for player, score in self.scores(position, casual).items():
            odds[player] = exp(score)
        total = sum(odds)
        return tuple([part / total for part in odds])

    def scores(self, position: Position, casual: Collection[int] = ()) -> dict[int, float]:
        """The output for each player who is still in."""
        of_game, of_players = measure(position, casual)
        shared = sum(map(getitem, self._of_game, of_game))
        firsts = [
            self._first.activate(sum(map(getitem, self._of_player, measures), shared))
            for measures in of_players.values()
        ]
        pooled = _weigh(list(map(sum, zip(*firsts, strict=True))), self._all, self._bias)
        scores = {}
        for player, first in zip(of_players, firsts, strict=True):
            second = self._second.activate(_weigh(first, self._own, pooled))
            scores[player] = sum(map(mul, second, self._score)) / UNIT**3
        return scores


shipped_network = cache(Network)


def casual_rivals(position: Position) -> frozenset[int]:
    """The actor's rivals whose figures and cards suggest a casual player rather than a racer."""
    scores = shipped_network(STYLE_WEIGHTS).scores(position)
    return frozenset(one for one, score in scores.items() if score > 0 and one != position.actor)


def _pack(row: Sequence[int]) -> int:
    """A row as one long integer, so that it is added or scaled in a single operation."""
    return sum(weight << (_BITS * index) for index, weight in enumerate(row))


def _weigh(values: Sequence[int], rows: Sequence[int], start: int) -> int:
    """`start` plus each row times its value. Skipping the many zeros halves the time."""
    total: int = sum(map(mul, filter(None, values), compress(rows, values)), start)
    return total


class _Layer:
    def __init__(self, size: int) -> None:
        self._lanes = Struct(f"<{size}i")
        self._signs = _pack([1 << (_BITS - 1)] * size)

    def activate(self, packed: int) -> list[int]:
        """Unpack, and cut off below zero. Adding the sign bits first undoes the borrowing."""
        lanes = ((packed + self._signs) ^ self._signs).to_bytes(self._lanes.size, "little")
        return [value if value > 0 else 0 for value in self._lanes.unpack(lanes)]


class _Rows(dict[int, int]):
    """For each value of a measure, the sum of the rows of all the steps that it reaches."""

    def __init__(self, steps: Measures, rows: Sequence[int]) -> None:
        self._steps = tuple(zip(steps, rows, strict=True))

    def __missing__(self, value: int) -> int:
        self[value] = sum(row for step, row in self._steps if value >= step)
        return self[value]
