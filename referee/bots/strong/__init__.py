"""The strong bot: a search of fixed breadth over its turn, and playouts of the close choices."""

from collections.abc import Iterable
from random import Random

from referee.bots.dealer import ROLL
from referee.bots.racer import Racer
from referee.bots.routes import knight_place, steps_to
from referee.bots.strong.estimates import Effort, estimate_wins, racer_costs, refine_wins
from referee.bots.strong.network import casual_rivals, shipped_network
from referee.bots.strong.search import Breadth, Search, cheapest, useful_plays
from referee.rules import STAY, Action, Position
from referee.spec import OUTSIDE

_BREADTH = Breadth(knight=6, monster=1)
_FIRST_MOVES = 16
_EFFORT = Effort(choices=3, batches=2, only_close=True)
_WAITING, _LATE_WAITING = 0.002, 0.015
"""The winning chance that a carrier must gain for a step given up; late, with both piles empty."""
_RACER_SHARE, _STAYING_RACER_SHARE = 0.005, 0.08
"""How often its knight moves as the racer's would: so short a search cannot see itself circle."""


class Strong:
    def choose(self, position: Position, rng: Random) -> Action:
        usual = Racer().choose(position, rng)
        if position.awaits not in ("knight", "monster", "duel-roll"):
            return usual
        moves = cheapest(racer_costs(position), _FIRST_MOVES) or [ROLL]
        options = dict.fromkeys([usual, *moves, *useful_plays(position)])
        if len(options) == 1:
            return usual
        search = Search(shipped_network(), _BREADTH, casual_rivals(position))
        wins = estimate_wins(search, position, options, usual)
        if position.awaits != "knight":
            return max(wins, key=wins.__getitem__)
        wins = refine_wins(search, position, wins, rng, _EFFORT)
        price, lost = _price_of_waiting(position, rng), _steps_given_up(position, wins)
        best = max(wins, key=lambda option: wins[option] - price * lost.get(option, 0))
        share = _STAYING_RACER_SHARE if best.args == STAY else _RACER_SHARE
        return usual if rng.random() < share else best


def _price_of_waiting(position: Position, rng: Random) -> float:
    """A bot cannot count the turns it has waited, so the price is now and then very high."""
    return (_WAITING if any(position.piles) else _LATE_WAITING) / (1 - rng.random())


def _steps_given_up(position: Position, choices: Iterable[Action]) -> dict[Action, int]:
    """For each move of a carrier, how much further from his exit it ends than the best one."""
    player, game = position.actor, position.game
    if position.carrier != player:
        return {}
    any_exit = "exit" in position.hands[player] + position.in_play
    exits = tuple(game.board.entrances.values()) if any_exit else (game.entrances[player],)
    steps = steps_to(game.board, exits)
    left = {
        move: steps[knight_place(position, player) if move.args == STAY else move.args[-1]]
        for move in choices
        if move.verb == "knight" and move.args[-1] != OUTSIDE
    }
    least = min(left.values(), default=0)
    return {move: count - least for move, count in left.items()}
