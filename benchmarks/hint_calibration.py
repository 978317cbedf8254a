"""Checks the winning chances of hints against games that racers play on from there.

python -m benchmarks.hint_calibration [POSITIONS] [BOARD] [PLAYERS]

By default it takes the best knight's move of the text hints in 400 positions of four-player games
on `standard`, and lets racers finish each game 20 times. It prints the mean chance and the games
won for each band of chances, and the error of a single chance (root mean square, hidden cards
included): 10 points against a stated margin of 11, and with `150 long 3`, 13 against 12.
"""

import sys
from collections import deque
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import mean
from typing import NamedTuple

from referee.bots import make_bot, play_game, play_on
from referee.bots.hints import hints
from referee.rules import Game, apply, view
from referee.spec import load_spec
from referee.spec.board import default_seats

PLAYOUTS = 20
BANDS = (0, 0.1, 0.2, 0.3, 0.5, 0.7, 1.01)


class Check(NamedTuple):
    said: float
    margin: float
    won: float

    @property
    def squared_error(self) -> float:
        """Less what the luck of so few playouts adds to it."""
        return (self.said - self.won) ** 2 - self.won * (1 - self.won) / (PLAYOUTS - 1)


def check(game: Game, number: int) -> Check:
    """The best knight's move in the table's hints, at some turn of a fresh game."""
    racers, seed = [make_bot("racer")] * len(game.seats), f"calibration {number}"
    positions = [ruling.position for ruling in play_game(game, racers, seed)]
    position = Random(seed).choice([one for one in positions if one.awaits == "knight"])
    hint = next(hint for hint in hints(view(position)) if hint.move.verb == "knight")
    after, wins = apply(position, hint.move), 0
    for playout in range(PLAYOUTS):
        (last,) = deque(play_on(after.position, racers, f"{seed} {playout}"), maxlen=1) or [after]
        wins += last.position.winner == position.actor
    return Check(hint.win, hint.margin, wins / PLAYOUTS)


def main() -> None:
    count, board, players = [*sys.argv[1:], *("400", "standard", "4")[len(sys.argv) - 1 :]]
    game = Game(load_spec(board).board, default_seats(int(players)))
    checks = [check(game, number) for number in range(int(count))]
    print("positions   said    won")
    for low, high in pairwise(BANDS):
        if band := [one for one in checks if low <= one.said < high]:
            said, won = mean(one.said for one in band), mean(one.won for one in band)
            print(f"{len(band):9} {said:6.1%} {won:6.1%}")
    error = sqrt(max(0, mean(one.squared_error for one in checks)))
    margin = sqrt(mean(one.margin**2 for one in checks))
    print(f"root mean square of the error: {error:.1%}; of the stated margin: {margin:.1%}")


if __name__ == "__main__":
    main()
