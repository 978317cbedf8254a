"""Uniformly random play through the real rules, beside catanatron, on one core.

An action is listing the legal moves, picking one and applying it. The two take turns, so that
a busy machine slows both alike. catanatron comes with the `benchmark` extra.
"""

import importlib.util
import random
import statistics
import time
from collections.abc import Callable

from referee.api import Game, apply, legal_actions, load_spec
from referee.spec import SEATS

ACTION_CAP = 2000
ROUNDS = 7
SECONDS = 1.5


def reditum_game(rng: random.Random) -> int:
    position = Game(load_spec("standard").board, SEATS).start()
    for count in range(ACTION_CAP):
        actions = legal_actions(position)
        if not actions:
            return count
        position = apply(position, rng.choice(actions)).position
    return ACTION_CAP


def catanatron_game(rng: random.Random) -> int:
    import catanatron

    players = [catanatron.RandomPlayer(colour) for colour in catanatron.Color]
    game = catanatron.Game(players, seed=rng.randrange(1, 2**32))
    for count in range(ACTION_CAP):
        if game.winning_color() is not None:
            return count
        game.execute(rng.choice(game.state.playable_actions))
    return ACTION_CAP


def actions_a_second(play: Callable[[random.Random], int], rng: random.Random) -> float:
    start, actions = time.process_time(), 0
    while time.process_time() - start < SECONDS:
        actions += play(rng)
    return actions / (time.process_time() - start)


def main() -> None:
    games = {"reditum": reditum_game}
    if importlib.util.find_spec("catanatron"):
        games["catanatron"] = catanatron_game
    rng = random.Random(1)
    rounds = [[actions_a_second(play, rng) for play in games.values()] for _ in range(ROUNDS)]
    for name, rates in zip(games, zip(*rounds, strict=True), strict=True):
        print(f"{name}: {statistics.median(rates):,.0f} actions a second")
    if "catanatron" in games:
        ratios = [ours / theirs for ours, theirs in rounds]
        spread = f"{min(ratios):.1f} to {max(ratios):.1f}"
        print(f"ratio: {statistics.median(ratios):.1f} (median of {ROUNDS} rounds, {spread})")


if __name__ == "__main__":
    main()
