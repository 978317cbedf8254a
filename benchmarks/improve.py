"""`improve` on ten lopsided boards of 7 to 11 cells: how fair each ends, and how long it takes.

python -m benchmarks.improve [--cores N] [--seed N] [BOARD...]

The boards are those of `benchmarks.lopsided`. The measures of the map were fitted on other
labyrinths in the same outlines. Each gets the command's own search, with its usual budget, and
is timed with the start of the workers and the final check. It is then judged apart from the
search's own claim, on 6000 games of four racers with a seed of their own, which give a share to
about 1.1 points either way. The edge is the widest gap between an even share and that of a seat
or a place in the turn order. Wanted: at least nine edges within 3 points, each in at most
3 minutes on two cores. Windows does not report the workers' CPU time.
"""

import argparse
import os
import sys
import time
from contextlib import closing
from functools import partial
from itertools import count

from benchmarks.lopsided import OUTLINES, lopsided
from referee.simulation import Run, Trial
from referee.simulation.figures import WINS
from referee.simulation.improve import Search
from referee.simulation.trial import racers
from referee.simulation.workers import Workers, run_trial
from referee.spec import Spec

JUDGE_GAMES, JUDGE_SEED = 6000, 90_210
WANTED_EDGE, WANTED_SECONDS = 3, 180
HEADS = (
    "Board",
    "Edge before",
    "Claimed",
    "Judged",
    "Changes",
    "Turns",
    "Idle fields",
    "Stand-offs",
    "CPU, s",
    "Clock, s",
)


def edge(run: Run) -> float:
    return max(abs(100 * one.value - 25) for group in WINS for one in run.figures[group].values())


def unfair(name: str, seed: int) -> Spec:
    """The first labyrinth from this seed on in which two gates differ by six steps or more."""
    for spec in map(partial(lopsided, name), count(seed)):
        steps = spec.board.steps_to_centre().values()
        if max(steps) - min(steps) >= 6:
            break
    return spec


def improved(name: str, seed: int, cores: int) -> bool:
    """Prints the board's row, and returns whether it meets both targets."""
    search, cpu, clock = (
        Search(unfair(name, seed), seed=seed),
        sum(os.times()[:4]),
        time.monotonic(),
    )
    with closing(Workers(cores)) as workers:
        for _ in search.steps(workers):
            pass
    cpu, clock = sum(os.times()[:4]) - cpu, time.monotonic() - clock
    spec, changes, before, after = search.best()
    assert before and after
    setup = racers(spec)
    (new,), (old,) = run_trial(Trial((setup,), JUDGE_GAMES, JUDGE_SEED), cores).runs, before.runs
    row = (
        f"{name}, {spec.board.columns} × {spec.board.rows}",
        *(f"{edge(run):.1f}" for run in (old, after.runs[0], new)),
        str(len(changes)),
        " to ".join(f"{run.figures['game']['median_turns'].value:.0f}" for run in (old, new)),
        " to ".join(str(len(run.idle_fields())) for run in (old, new)) + f" of {len(new.reached)}",
        f"{after.stand_offs} of {after.cautious_games}",
        f"{cpu:.0f}",
        f"{clock:.0f}",
    )
    print(f"| {' | '.join(row)} |", flush=True)
    return edge(new) <= WANTED_EDGE and clock <= WANTED_SECONDS


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("boards", nargs="*", metavar="BOARD", help=", ".join(OUTLINES))
    parser.add_argument("--cores", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print(f"| {' | '.join(HEADS)} |\n{'|---' * len(HEADS)}|")
    met = [improved(name, options.seed, options.cores) for name in options.boards or OUTLINES]
    print(f"{sum(met)} of {len(met)} within {WANTED_EDGE} points and {WANTED_SECONDS} seconds")
    return met.count(False) > 1 or not any(met)


if __name__ == "__main__":
    sys.exit(main())
