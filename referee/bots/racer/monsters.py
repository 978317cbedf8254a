"""Where the racer's dragon or the wizard goes: for a knight if it can, and else for cards."""

from collections.abc import Mapping
from math import inf
from random import Random

from referee.bots.routes import knight_place, next_fields, rivals, steps_to_ambush, steps_to_dot
from referee.rules import PASS, STAY, Action, Position
from referee.rules.monsters import monster_moves
from referee.rules.turns import pile_at
from referee.spec.deck import BLUE, YELLOW

_CARRIER = 40
_VICTIM = 15
_OWN_KNIGHT = 100
_RIVAL_SETBACK = 0.45
"""For each step that the wizard would take from a knight without the treasure."""
_DRAWS = {YELLOW: 1.7, BLUE: 3.4}
_DOT_STEP, _HUNTING_DOT_STEP, _EMPTY_DOT_STEP = 1.2, 0.45, 0.6
_HUNTING_STEP = 0.1
_BARRING = 0.3
"""For a passage beside the field that the carrier wants next."""
_WIZARD_STEP = 0.6
_IDLE_DRAGON = 1.6
_FORCED_MOVE_SHARE = 0.1
"""How often a dragon that may stay moves all the same, so that it bars no way for ever."""
_TIE = 0.001


def choose_monster_move(position: Position, rng: Random) -> Action:
    costs = MonsterCosts(position)
    moves = monster_moves(position)
    if position.game.rules.dragon_move == "may" and rng.random() < _FORCED_MOVE_SHARE:
        moves = tuple(move for move in moves if move.args != STAY)
    least, move = inf, PASS
    for other in moves:
        cost = costs.cost(other) + _TIE * rng.random()
        if cost < least:
            least, move = cost, other
    if (
        move.verb == "wizard"
        and "clairvoyance" in position.hands[position.turn]
        and any(YELLOW in position.hands[victim] for victim in costs.victims(move.args[0]))
    ):
        return Action("play", ("clairvoyance",))
    return move


class MonsterCosts:
    """The goals of the monsters of the player on turn, and what each move would cost him."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.board = board = position.game.board
        self.dragon = dragon = position.dragons[position.turn]
        self.hunting = position.carrier is not None and position.carrier != position.turn
        self.ahead: frozenset[str] = frozenset()
        """The fields that the carrier wants next."""
        self.goals: list[tuple[float, Mapping[str, int]]] = []
        """The price of a step, and the steps from every place to a goal."""
        if position.carrier is not None:
            start = knight_place(position, position.carrier)
            end = position.game.entrances[position.carrier]
            self.ahead = next_fields(board, start, end)
            if self.hunting:
                steps = steps_to_ambush(board, start, end, dragon, dragon)
                self.goals.append((_HUNTING_STEP, steps))
        if position.game.rules.draws != "knight":
            self._seek_dots()
        elif position.treasure is not None:
            self.goals.append((_HUNTING_STEP, board.distances(position.treasure)))

    def _seek_dots(self) -> None:
        """Blue cards decide races, so yellow ones are only worth a walk when those are gone."""
        yellow, blue = self.position.piles
        to_blue = steps_to_dot(self.board, BLUE)
        if blue and to_blue:
            self.goals.append((_HUNTING_DOT_STEP if self.hunting else _DOT_STEP, to_blue))
            return
        for steps in (to_blue, steps_to_dot(self.board, YELLOW) if yellow else None):
            if steps:
                self.goals.append((_EMPTY_DOT_STEP, steps))

    def victims(self, field: str) -> list[int]:
        position = self.position
        if field not in position.knights:
            return []
        return [one for one in rivals(position, position.turn) if position.knights[one] == field]

    def cost(self, move: Action) -> float:
        position, (verb, (place,)) = self.position, move
        if place == "stay":
            return self._dragon_at(self.dragon)
        if place in self.board.passages:
            return self._dragon_at(place)
        if verb == "wizard":
            pile, cost = pile_at(position, "wizard", place), self._wizard_at(place)
        else:
            pile, cost = pile_at(position, "dragon", place), self._dragon_at(place)
            for victim in self.victims(place):
                cost -= _CARRIER if victim == position.carrier else _VICTIM
        return cost - _DRAWS[pile] if pile else cost

    def _dragon_at(self, place: str) -> float:
        cost = 0.0
        for price, steps in self.goals:
            cost += price * steps[place]
        if self.hunting and not self.ahead.isdisjoint(self.board.steps[place]):
            cost -= _BARRING
        return cost

    def _wizard_at(self, field: str) -> float:
        position, near = self.position, self.board.distances(field)
        cost = self._dragon_at(self.dragon) + _IDLE_DRAGON
        if position.knights[position.turn] == field:
            cost += _OWN_KNIGHT
        for victim in self.victims(field):
            setback = _RIVAL_SETBACK * near[position.game.entrances[victim]]
            cost -= _CARRIER if victim == position.carrier else setback
        if ahead := self.ahead:
            before = self.board.distances(position.wizard)
            closer = min([before[one] for one in ahead]) - min([near[one] for one in ahead])
            cost -= _WIZARD_STEP * (closer if self.hunting else -closer / 2)
        return cost
