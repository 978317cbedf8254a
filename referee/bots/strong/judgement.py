"""Second opinions on the search. Always taking what the network likes best takes its errors too.

So a choice that the racer dislikes must win by a margin, and close choices are played out.
"""

from collections.abc import Iterable, Mapping
from math import sqrt
from random import Random

from referee.bots.racer.knight import knight_costs
from referee.bots.racer.monsters import monster_costs
from referee.bots.routes import rivals
from referee.bots.strong.futures import futures
from referee.bots.strong.search import Search
from referee.rules import Action, Position
from referee.rules.knights import knight_moves
from referee.spec import Board

_DOUBT = 0.03
"""In log odds, for each step that a choice is worse by the racer's reckoning."""
_MOST_STEPS = 4
_FAMILIAR_SIZE = 15
"""The network has seen no board of more cells a side."""
_STRANGE_BOARD = 8
_ERRORS = {"knight": 0.08, "monster": 0.035}
"""The network's usual error between two choices, in units of the square root of p(1 - p)."""
_NEGLIGIBLE = 0.012
_CANDIDATES, _BATCHES, _ROUNDS = 4, 5, 2


def racer_costs(position: Position) -> dict[Action, float]:
    """Of each move of a figure, if one is due."""
    if position.awaits == "knight":
        return knight_costs(position, knight_moves(position))
    return monster_costs(position) if position.awaits == "monster" else {}


def is_familiar(board: Board) -> bool:
    return max(board.columns, board.rows) <= _FAMILIAR_SIZE


def weigh(
    search: Search, position: Position, options: Iterable[Action], habit: Action
) -> dict[Action, float]:
    """The actor's winning chance after each option; `habit` is what the racer would do."""
    costs = racer_costs(position)
    least = min(costs.values(), default=0)
    doubt = _DOUBT if is_familiar(position.game.board) else _DOUBT * _STRANGE_BOARD
    wins = {}
    for option in options:
        win = search.chances_after(position, option)[position.actor]
        worse = (
            0 if option == habit else min(_MOST_STEPS, 0.5 + costs.get(option, least + 1) - least)
        )
        wins[option] = win - doubt * worse * win * (1 - win)
    return wins


def look_further(
    search: Search,
    position: Position,
    wins: Mapping[Action, float],
    rng: Random,
    wide: bool = False,
) -> dict[Action, float]:
    """`wins`, with the gaps between the best few corrected by batches of futures.

    A choice drops out once its gap to the best other exceeds the error that is left. A bot needs
    only the best choice, but hints show the figures of the others too, and so look `wide`.
    """
    ranked = sorted(wins, key=lambda option: -wins[option])
    first, *others = ranked[: 2 * _CANDIDATES if wide else _CANDIDATES]
    error = _ERRORS.get(position.awaits, 0) * sqrt(max(0, wins[first] * (1 - wins[first])))
    better = dict(wins)
    if error < _NEGLIGIBLE or not is_familiar(position.game.board):
        return better
    close = [option for option in others if wide or wins[option] > wins[first] - 2 * error]
    lines = {option: search.line(position, option) for option in (first, *close)}
    gaps: dict[Action, list[float]] = {option: [] for option in close}
    turns = _ROUNDS * (len(rivals(position, position.actor)) + 1)
    for _ in range(_BATCHES):
        for future in futures(position, turns, rng) if close else ():
            base = future.win(search.network, position, lines[first])
            for option in close:
                gaps[option].append(future.win(search.network, position, lines[option]) - base)
        left = {}
        for option in close:
            gap, left[option] = _combine(wins[option] - wins[first], error, gaps[option])
            better[option] = min(1, max(0, wins[first] + gap))
        close = [one for one in close if _is_open(better, one, left[one])]
    return better


def _is_open(wins: Mapping[Action, float], option: Action, error: float) -> bool:
    """Whether it could still gain or lose the lead, and by enough to matter."""
    rival = max(win for other, win in wins.items() if other != option)
    return error > _NEGLIGIBLE / 2 and abs(wins[option] - rival) < 1.2 * error


def _combine(guess: float, error: float, samples: list[float]) -> tuple[float, float]:
    """The guess and the samples' mean, each by its precision; and the error of the result."""
    count = len(samples)
    mean = sum(samples) / count
    # A few samples often miss the one roll that matters, so their spread is never taken as nil.
    spread = (sum((sample - mean) ** 2 for sample in samples) + 2 * error**2) / (count - 1)
    # Now and then the network is far out, and then the samples show it.
    doubt = max(error**2, (mean - guess) ** 2 - 2 * spread / count)
    trust = doubt / (doubt + spread / count)
    return guess + trust * (mean - guess), sqrt(doubt * (1 - trust))
