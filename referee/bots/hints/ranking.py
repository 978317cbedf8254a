"""Ranks the choices by the strong bot's search, made wider, for players who are all alike."""

from math import sqrt
from random import Random
from typing import NamedTuple

from referee.bots.dealer import choices
from referee.bots.racer import Racer
from referee.bots.strong.estimates import (
    Effort,
    estimate_wins,
    is_fitted_size,
    racer_costs,
    refine_wins,
)
from referee.bots.strong.network import shipped_network
from referee.bots.strong.search import Breadth, Search, cheapest, holding, is_of_use
from referee.rules import Action, Position

MOST_MOVES = 60
"""Only several speed cards on an open board allow more; the racer's worst are then left out."""
_BREADTH = Breadth(knight=6, monster=2)
_EFFORT = Effort(choices=8, batches=5, only_close=False)
_ERROR, _LARGE_BOARD_ERROR = 0.29, 0.5
"""The error of a chance p, in units of the square root of p(1 - p).

The first is measured by `benchmarks.hint_calibration`; the second is a cautious guess.
"""


class Hint(NamedTuple):
    move: Action
    win: float
    margin: float
    """The usual (root mean square) distance of `win` from the chance with all cards known."""
    if_held: bool
    """The move plays a card that the player may hold, but is not known to."""


def hints(position: Position) -> list[Hint]:
    """Best first, from a `view`. Playouts are seeded, so the same position gets the same hints."""
    if position.winner is not None:
        return []
    search = Search(shipped_network(), _BREADTH)
    legal = choices(position)
    plays = [choice for choice in legal if choice.verb == "play"]
    moves = cheapest(racer_costs(position), MOST_MOVES) or [c for c in legal if c not in plays]
    wins = _wins(search, position, moves)
    best = max(wins.values())
    for play in plays:
        wins[play] = _win_after_play(search, position, play, moves, best)
    known = [play for play in plays if _is_known_use(position, play)]
    playable = {choice: wins[choice] for choice in moves + known}
    further = refine_wins(search, position, playable, Random(0), _EFFORT)
    shift = max(further[move] for move in moves) - best
    wins = {choice: min(1, max(0, win + shift)) for choice, win in wins.items()} | further
    # Among equals, the racer's order stands, and a card is kept unless it is a defence.
    order = plays + moves if position.awaits == "defence" else moves + plays
    ranked = sorted(order, key=lambda choice: -round(wins[choice], 4))
    error = _ERROR if is_fitted_size(position.game.board) else _LARGE_BOARD_ERROR
    return [_hint(position, choice, round(wins[choice], 4), error) for choice in ranked]


def _is_known_use(position: Position, play: Action) -> bool:
    return holding(position, play.args) == position and is_of_use(position, play.args[0])


def _hint(position: Position, choice: Action, win: float, error: float) -> Hint:
    unsure = choice.verb == "play" and holding(position, choice.args) != position
    return Hint(choice, win, round(error * sqrt(win * (1 - win)), 4), unsure)


def _wins(search: Search, position: Position, options: list[Action]) -> dict[Action, float]:
    wins = estimate_wins(search, position, options, Racer().choose(position, Random(0)))
    if position.awaits == "draw":
        draw, decline = options
        # A card never harms its holder, whatever the network makes of it.
        wins[decline] = min(wins[decline], wins[draw])
    return wins


def _win_after_play(
    search: Search, position: Position, play: Action, moves: list[Action], best: float
) -> float:
    """The chance after playing a card, less what merely holding it would add to any move."""
    held = holding(position, play.args)
    win = _wins(search, held, [play])[play]
    if position.awaits == "defence":
        return max(win, best)
    if not is_of_use(held, play.args[0]):
        return min(win, best)
    if held == position or win == 1:
        return win
    kept = max(_wins(search, held, moves[: _BREADTH.knight]).values())
    return min(max(0, best + win - kept), max(win, best))
