"""The strong bot and the racer in the same seats, against racers and against casual players.

python -m benchmarks.strong_trial [--games N] [--board B]... [--against LEVEL]... [--players N]

The games go round every seat and every place in the turn order. The racer's games are cheap, so it
plays five times as many. The seeds were not used for fitting or tuning. docs/bots.md has the
default 480 games, and for two players `--players 2 --games 120`. None reached the turn cap.
"""

import argparse
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import product
from math import hypot
from statistics import fmean, quantiles
from typing import NamedTuple

from referee.bots import make_bot, play_game
from referee.rules import Game
from referee.simulation.estimates import share
from referee.spec import load_spec
from referee.spec.board import default_seats

WANTED_LEAD, WANTED_SECONDS = 0.08, 0.25


class Table(NamedTuple):
    board: str
    against: str
    players: int
    seed: int


class Result(NamedTuple):
    won: bool
    capped: bool
    seconds: list[float]
    """Of CPU, for each turn of the bot that is tried."""


@cache
def game_of(board: str, players: int, starter: int) -> Game:
    spec, seats = load_spec(board), default_seats(players)
    return Game(spec.board, seats[starter:] + seats[:starter], spec.rules)


def play(table: Table, level: str, number: int) -> Result:
    starter, player = divmod(number, table.players)
    game = game_of(table.board, table.players, starter % table.players)
    bots = [make_bot(table.against)] * table.players
    bots[player] = make_bot(level)
    position, seconds, start = game.start(), [], time.process_time()
    for ruling in play_game(game, bots, f"trial {table.seed} {number}"):
        before, position = position, ruling.position
        if position.awaits in ("roll", "nothing") and before.awaits != "roll":
            if before.turn == player:
                seconds.append(time.process_time() - start)
            start = time.process_time()
    return Result(position.winner == player, position.winner is None, seconds)


def report(table: Table, strong: Sequence[Result], racer: Sequence[Result]) -> bool:
    """Prints one table's figures with 95% intervals, and says whether they meet the targets."""
    print(f"{table.board}, {table.players} players, against {table.against}")
    shares = []
    for level, results in (("strong", strong), ("racer", racer)):
        won = share(sum(one.won for one in results), len(results))
        capped = sum(one.capped for one in results)
        interval = f"{won.low:.1%} to {won.high:.1%}"
        print(f"  {level} won {won.value:.1%} ({interval}) of {len(results)}; {capped} at the cap")
        shares.append(won)
    ours, theirs = shares
    lead = ours.value - theirs.value
    # Newcombe's interval for the difference of two shares.
    low = lead - hypot(ours.value - ours.low, theirs.high - theirs.value)
    high = lead + hypot(ours.high - ours.value, theirs.value - theirs.low)
    print(f"  lead: {100 * lead:.1f} points ({100 * low:.1f} to {100 * high:.1f})")
    seconds = [turn for one in strong for turn in one.seconds]
    slow = quantiles(seconds, n=100)[-1]
    times = f"mean {fmean(seconds):.3f} s, 99% within {slow:.3f} s, slowest {max(seconds):.3f} s"
    print(f"  a turn: {times}; most in a game: {max(len(one.seconds) for one in strong)}")
    return lead >= WANTED_LEAD and slow < WANTED_SECONDS and not any(one.capped for one in strong)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=480)
    parser.add_argument("--board", action="append", help="default: standard and lair")
    parser.add_argument("--against", action="append", help="default: racer and casual")
    parser.add_argument("--players", type=int, default=4, choices=(2, 3, 4))
    parser.add_argument("--seed", type=int, default=3)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    boards, levels = options.board or ("standard", "lair"), options.against or ("racer", "casual")
    met = []
    with ProcessPoolExecutor(options.jobs) as pool:
        for board, against in product(boards, levels):
            table = Table(board, against, options.players, options.seed)
            strong, racer = (
                list(pool.map(partial(play, table, level), range(games), chunksize=16))
                for level, games in (("strong", options.games), ("racer", 5 * options.games))
            )
            met.append(report(table, strong, racer))
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
