"""The strong bot against racers, in every seat and every place in the turn order.

python -m benchmarks.strong_trial [--games N] [--seed S] [--board B] [--players N] [--rule R=V]
"""

import argparse
import sys
import time
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from referee.bots import make_bot, play_game
from referee.rules import Game
from referee.simulation.estimates import share
from referee.spec import load_spec
from referee.spec.board import default_seats

WANTED_SHARE, WANTED_LOW_END, WANTED_MINUTES = 0.40, 0.35, 15


@cache
def game_of(board: str, players: int, rules: tuple[str, ...], starter: int) -> Game:
    spec, seats = load_spec(board), default_seats(players)
    return Game(spec.board, seats[starter:] + seats[:starter], spec.rules.with_options(rules))


def play(options: argparse.Namespace, number: int) -> tuple[bool | None, float]:
    """Whether the strong bot won, or `None` at the turn cap; and the seconds of CPU."""
    start, players = time.process_time(), options.players
    game = game_of(options.board, players, tuple(options.rule), number // players % players)
    bots = [make_bot("racer")] * players
    bots[number % players] = make_bot("strong")
    (last,) = deque(play_game(game, bots, f"trial {options.seed} {number}"), maxlen=1)
    winner = last.position.winner
    return None if winner is None else winner == number % players, time.process_time() - start


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--board", default="standard")
    parser.add_argument("--players", type=int, default=4, choices=(2, 3, 4))
    parser.add_argument("--rule", action="append", default=[])
    options = parser.parse_args()
    start = time.perf_counter()
    with ProcessPoolExecutor(2) as pool:
        games = list(pool.map(partial(play, options), range(options.games), chunksize=16))
    minutes = (time.perf_counter() - start) / 60
    results = [result for result, _ in games]
    won = share(results.count(True), len(games))
    print(f"strong won {results.count(True)} of {len(games)}; {results.count(None)} hit the cap")
    print(f"{won.value:.1%}, with a 95% interval of {won.low:.1%} to {won.high:.1%}")
    print(f"{minutes:.1f} minutes on two cores, {sum(cpu for _, cpu in games) / 60:.1f} of CPU")
    return won.value < WANTED_SHARE or won.low <= WANTED_LOW_END or minutes > WANTED_MINUTES


if __name__ == "__main__":
    sys.exit(main())
