"""The strong bot: a search of fixed breadth over its turn, and playouts of the close choices."""

from random import Random

from referee.bots.choices import ROLL
from referee.bots.racer import Racer
from referee.bots.strong.judgement import look_further, racer_costs, weigh
from referee.bots.strong.network import shipped_network
from referee.bots.strong.search import Breadth, Search, cheapest, useful_plays
from referee.rules import STAY, Action, Position

_BREADTH = Breadth(knight=6, monster=1)
_FIRST_MOVES = 16
_IMPATIENCE, _WAITING_IMPATIENCE = 0.005, 0.08
"""How often it moves as the racer would: so short a search cannot see itself go in circles."""


class Strong:
    def choose(self, position: Position, rng: Random) -> Action:
        habit = Racer().choose(position, rng)
        if position.awaits not in ("knight", "monster", "duel-roll"):
            return habit
        moves = cheapest(racer_costs(position), _FIRST_MOVES) or [ROLL]
        options = dict.fromkeys([habit, *moves, *useful_plays(position)])
        if len(options) == 1:
            return habit
        search = Search(shipped_network(), _BREADTH)
        wins = look_further(search, position, weigh(search, position, options, habit), rng)
        best = max(wins, key=wins.__getitem__)
        impatience = _WAITING_IMPATIENCE if best.args == STAY else _IMPATIENCE
        return habit if position.awaits == "knight" and rng.random() < impatience else best
