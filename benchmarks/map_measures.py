"""Fits the weights in `referee/simulation/improve/ranking.py`, and says by how much they miss.

python -m benchmarks.map_measures

It takes 220 random labyrinths, opens and closes walls until their gates are about equally far
from the centre, and lets four racers play 240 games on each, with `start=cards` and
`carrier=must-move`. The weights are those of least squares. Boards on which a seat wins under 8%
are left out. It needs numpy, and about five minutes of one core.
"""

from collections.abc import Sequence
from math import inf, log
from random import Random

import numpy as np

from benchmarks.lopsided import OUTLINES, lopsided
from referee.simulation import Setup, Trial
from referee.simulation.improve.plans import Outline, Plan
from referee.simulation.improve.ranking import measure
from referee.simulation.workers import run_trial
from referee.spec import SEATS, HouseRules, Spec

BOARDS = 220
GAMES = 240
STEPS = 2000
RULES = HouseRules(start="cards", carrier="must-move")
Sample = tuple[Spec, Sequence[float], Sequence[float], float]
"""A board, its shares by seat and by turn order, and its median turns."""


def levelled(spec: Spec, slack: int, rng: Random) -> Spec:
    outline = Outline(spec)

    def cost(plan: Plan) -> float:
        if not (measures := measure(outline, plan)):
            return inf
        depths = sorted(round(np.exp(terms[0])) for terms in measures.seats.values())
        misfit = sum(abs(depth - depths[2]) for depth in depths)
        return 4 * max(0, misfit - slack) + 0.7 * outline.count_changes(plan)

    plan, least = outline.original, cost(outline.original)
    for step in range(STEPS):
        other = outline.varied(plan, rng)
        if (price := cost(other)) < least - (0.65 - 0.6 * step / STEPS) * log(rng.random()):
            plan, least = other, price
    return outline.build(plan)


def sample(number: int) -> Sample:
    spec = lopsided(list(OUTLINES)[number % len(OUTLINES)], 1000 + number)
    spec = levelled(
        spec._replace(rules=RULES), 0 if number // len(OUTLINES) % 3 else 2, Random(number)
    )
    setup = Setup(spec, RULES, dict.fromkeys(SEATS, "racer"))
    figures = run_trial(Trial((setup,), GAMES, number, turn_cap=400)).runs[0].figures
    seats, order = ([e.value for e in figures[g].values()] for g in ("seat_wins", "order_wins"))
    return spec, seats, order, figures["game"]["median_turns"].value


def fit(name: str, terms: np.ndarray, found: np.ndarray, noise: float) -> None:
    weights = np.linalg.lstsq(terms, found)[0]
    left = np.sqrt(max(0, np.mean((terms @ weights - found) ** 2) - noise))
    print(f"{name}_WEIGHTS = {tuple(weights.round(2).tolist())}  # misses by {left:.2f}")


def fit_all(samples: Sequence[Sample]) -> None:
    specs, *figures = zip(*(one for one in samples if min(one[1]) > 0.08), strict=True)
    seats, order, turns = map(np.array, figures)
    measured = [m for outline in map(Outline, specs) if (m := measure(outline, outline.original))]
    terms, odds = np.array([list(m.seats.values()) for m in measured]), np.log(seats)
    terms, odds = (part - part.mean(1, keepdims=True) for part in (terms, odds))
    fit("SEAT", terms.reshape(seats.size, -1), odds.ravel(), 3 / GAMES)
    first_edge = 100 * order @ (0.45, 0.15, -0.15, -0.45)
    fit("ORDER", np.array([m.order for m in measured]), first_edge, 1125 / GAMES)
    fit("TURN", np.array([m.length for m in measured]), turns, 0)


if __name__ == "__main__":
    fit_all([sample(number) for number in range(BOARDS)])
