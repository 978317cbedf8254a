"""Plays the games, fits the network and replaces the shipped weights. Needs numpy.

python -m benchmarks.training [GAMES] [FILE]
"""

import json
import sys
from pathlib import Path

import numpy as np

from benchmarks.training.fitting import Fit
from benchmarks.training.games import Turns, play_turns
from referee.bots.strong.network import WEIGHTS

GAMES = 34_000
EARLY_SHARE = 12 / 17
PASSES = 8


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else GAMES
    early = play_turns(range(round(games * EARLY_SHARE)))
    fit = Fit(early, seed=1)
    print(f"log loss after the first fit: {fit.learn(early, PASSES, rate=0.003, trace=0.5):.3f}")
    late = play_turns(range(round(games * EARLY_SHARE), games))
    turns = Turns(*map(np.concatenate, zip(early, late, strict=True)))
    print(f"log loss after the second: {fit.learn(turns, PASSES, rate=0.002, trace=0.6):.3f}")
    lines = (
        f"{json.dumps(name)}:{json.dumps(rows, separators=(',', ':'))}"
        for name, rows in fit.rounded().items()
    )
    file = Path(sys.argv[2]) if sys.argv[2:] else WEIGHTS
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
