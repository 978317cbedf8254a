"""The racer: simple rules and no search. Boards are measured with it, so its play is frozen.

It counts in steps: every danger, card and chance has a price, and it takes the cheapest move.
The prices come from games between racers that differed in them.
"""

from collections.abc import Iterable
from operator import itemgetter
from random import Random

from referee.bots.dealer import ROLL, choices
from referee.bots.racer.knight import KnightCosts, choose_knight_move
from referee.bots.racer.monsters import MonsterCosts, choose_monster_move
from referee.odds.dice import duel_chance
from referee.rules import DRAW, Action, Position
from referee.rules.knights import knight_moves
from referee.rules.monsters import monster_moves

_WORTH_A_CARD = 2
"""A knight who would lose no more steps than this fights a duel without cards."""


class Racer:
    """`Racer(caution=2, impatience=0)` is the very cautious player who shows up stand-offs."""

    def __init__(self, caution: float = 1, impatience: float = 0.1) -> None:
        self.caution = caution
        """Scales a carrier's fear of the wizard, of the other knights and, above 1, of a duel."""
        self.impatience = impatience
        """How often its knight ignores all dangers but dragons, which ends every stand-off."""

    def choose(self, position: Position, rng: Random) -> Action:
        awaits = position.awaits
        if awaits == "roll":
            return ROLL  # It plays no card before it knows its roll.
        if awaits == "knight":
            caution = self.caution if rng.random() > self.impatience else 0
            return choose_knight_move(position, rng, caution)
        if awaits == "monster":
            return choose_monster_move(position, rng)
        if awaits == "duel-roll" and position.actor == position.turn:
            return _choose_in_duel(position)
        # It always defends and draws.
        return DRAW if awaits == "draw" else choices(position)[0]


def move_costs(position: Position, ways: Iterable[Action] = ()) -> dict[Action, float]:
    """The cost of each move that is due, or of these `ways` of the knight; cheapest first."""
    costs = {}
    if position.awaits == "knight":
        knight = KnightCosts(position)
        fighting = "escape" not in position.in_play
        costs = {way: knight.cost(way.args, fighting) for way in ways or knight_moves(position)}
    elif position.awaits == "monster":
        monsters = MonsterCosts(position)
        costs = {move: monsters.cost(move) for move in monster_moves(position)}
    return dict(sorted(costs.items(), key=itemgetter(1)))


def _choose_in_duel(position: Position) -> Action:
    """Flee unless the treasure is to be won; otherwise use all strength."""
    assert position.arrival is not None
    game, player, (_, field, foes, _) = position.game, position.turn, position.arrival
    hand = position.hands[player]
    for_treasure = position.carrier in foes
    setback = game.board.distances(field)[game.entrances[player]]
    matters = for_treasure or position.carrier == player or setback > _WORTH_A_CARD
    if matters and duel_chance(game.rules, position.in_play) < 1:
        if "escape" in hand and not for_treasure:
            return Action("play", ("escape",))
        if "strength" in hand:
            return Action("play", ("strength",))
    return ROLL
