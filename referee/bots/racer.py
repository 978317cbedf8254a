"""The racer: simple rules, no search."""

from random import Random

from referee.bots.choices import choices
from referee.rules import Action, Position
from referee.spec import OUTSIDE


class Racer:
    def choose(self, position: Position, rng: Random) -> Action:
        options = choices(position)
        if position.awaits not in ("knight", "monster"):
            return options[0]
        me, board = position.actor, position.game.board
        goal = position.treasure or position.knights[position.carrier or 0]
        if position.awaits == "knight" and position.carrier == me:
            goal = position.game.entrances[me]
        away = board.distances(goal or "M")

        def cost(action: Action) -> float:
            end = action.args[-1]
            if end == "stay":
                return 99
            return -1 if end == OUTSIDE else away[end] + rng.random()

        return min((action for action in options if action.verb != "play"), key=cost)
