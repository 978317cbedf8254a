"""Racer games a second on one core and on two, the time to a first verdict, and memory.

python -m benchmarks.simulation_speed [GAMES]

Four racers play on `standard`. All times are by the clock, with the start of the workers. The first
estimate is that of 100 games in one thread on a new board, as the workshop shows it. The first
verdict is a whole `simulate` with no options, from the start of Python to its end. Nothing is kept
of single games, so memory grows only until the move caches are full.

The profile is flat. The racers' choices take about 55% of the time, the rules' `apply` 23%, and
hiding cards, dealing and counting the rest; no single function takes over 7%.
"""

import subprocess
import sys
import time
from contextlib import closing

from referee.simulation import Simulation, Trial
from referee.simulation.trial import racers
from referee.simulation.workers import Workers, run_trial
from referee.spec import load_spec

GAMES = 8000
WANTED_SPEED_UP = 1.7


def peak_megabytes() -> str:
    if sys.platform == "win32":
        return "not measured on Windows"
    else:
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return f"{peak / (1e6 if sys.platform == 'darwin' else 1e3):.1f} MB"


def games_a_second(trial: Trial, cores: int) -> float:
    """By the clock on the wall, with the start of the workers and the statistics."""
    marks = [trial.games // part for part in (1, 2, 4, 8)] if cores == 1 else []

    simulation, start = Simulation(trial), time.perf_counter()
    with closing(Workers(cores)) as workers:
        for _ in simulation.steps(workers):
            if marks and simulation.games >= marks[-1]:
                print(f"peak memory after {marks.pop():6} games: {peak_megabytes()}")
    return trial.games / (time.perf_counter() - start)


def main() -> int:
    spec = load_spec("standard")
    setup = racers(spec)
    trial = Trial((setup,), int(sys.argv[1]) if sys.argv[1:] else GAMES, seed=1)
    start = time.perf_counter()
    run_trial(trial._replace(games=100), cores=1)
    print(f"first estimate: {time.perf_counter() - start:.2f} s")
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "referee", "simulate"], capture_output=True, check=True)
    print(f"first verdict:  {time.perf_counter() - start:.1f} s")
    one, two = games_a_second(trial, 1), games_a_second(trial, 2)
    print(f"one core:  {one:.0f} four-player racer games a second")
    print(f"two cores: {two:.0f}, or {two / one:.2f} times as many (wanted: {WANTED_SPEED_UP})")
    return two / one < WANTED_SPEED_UP


if __name__ == "__main__":
    sys.exit(main())
