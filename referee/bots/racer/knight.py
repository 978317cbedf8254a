"""Where the racer's knight goes, and which cards he plays on the way."""

from collections.abc import Mapping
from math import inf
from random import Random

from referee.bots.routes import (
    dragon_fields,
    exits,
    knight_places,
    rivals,
    steps_to,
    steps_to_ambush,
)
from referee.rules import PASS, Action, Position
from referee.rules.knights import knight_moves, steps_allowed
from referee.rules.position import Hand
from referee.rules.turns import pile_at
from referee.spec import OUTSIDE
from referee.spec.deck import BLUE, YELLOW

_WIN = 1000
_DRAGON = 100
_SHIELD = 0.8
_TREASURE = 60
_ATTACK = 13
_WIZARD = 2.5
_EXPOSED = (0, 4.8, 2.3, 1.1, 0, 0)
"""For a carrier on a field, by the steps that a rival knight needs to get there."""
_EXPOSED_TO_SPEED = 1.0
_BLOCKADE = 6
_ESCAPE = 2
_DRAWS = {YELLOW: 0.5, BLUE: 1.5}
_CARRIER_DRAWS = {YELLOW: 0.0, BLUE: 0.6}
_SETBACK, _RIVAL_SETBACK = 0.5, 0.15
"""For each step that the loser of a needless duel would lose."""
_NEEDLESS_DUEL = 0.9
"""Less than a step, so that no knight waits for ever behind another."""
_SPEED_STEP, _CARRIER_SPEED_STEP = 1.5, 1.02
_REDRAW = 1.2
"""A speed card comes cheaper if its pile is empty and the dragon can draw it again at once."""
_TOO_FAR_BEHIND = 6
"""So many steps behind in the race for the treasure, he lies in wait instead."""
_TIE = 0.001
_NEXT_FIELD = 2
"""The steps from a field to its neighbour."""
_MOVING_CARDS = frozenset(("speed", "escape", "exit"))


def choose_knight_move(
    position: Position, rng: Random, caution: float, sees_dragons: bool = True
) -> Action:
    """The cheapest move, or the first of the cards that make a cheaper one possible.

    `caution` scales a carrier's fear of the wizard, of the other knights and, above 1, of a duel.
    """
    costs = KnightCosts(position, caution, sees_dragons)
    least, best = costs.cheapest(position, rng)
    if least > -_WIN / 2 and not _MOVING_CARDS.isdisjoint(costs.hand):
        for cards, price in costs.cards_to_try():
            cost, _ = costs.cheapest(position._replace(in_play=position.in_play + cards), rng)
            if cost + price < least:
                least, best = cost + price, Action("play", cards[:1])
    return best


class KnightCosts:
    """What the knight on turn is after, and what each move would cost him."""

    def __init__(self, position: Position, caution: float = 1, sees_dragons: bool = True) -> None:
        self.position, self.caution = position, caution
        self.board = board = position.game.board
        self.fields, self.dots = board.fields, board.dots
        self.player = player = position.turn
        self.hand = hand = position.hands[player]
        self.home = position.game.entrances[player]
        self.knights, self.treasure = position.knights, position.treasure or ""
        self.places = knight_places(position)
        self.here = self.places[player]
        self.carrying = position.carrier == player
        self.rivals = rivals(position, player)
        self.threatened = dragon_fields(position, self.rivals) if sees_dragons else []
        self.exits = exits(position.game, player, hand + position.in_play)
        any_exit = len(self.exits) > 1
        if self.carrying and "escape" not in position.in_play:
            self.toll = _ESCAPE if "escape" in hand else _BLOCKADE
            guarded = self.fields.intersection([self.knights[rival] for rival in self.rivals])
            self.way_out = steps_to(board, self.exits, tuple(sorted(guarded)), self.toll)
        else:
            self.toll = 0
            self.way_out = steps_to(board, self.exits) if any_exit else board.distances(self.home)
        self.way_on = self.way_out if self.carrying else self._way_to_treasure()

    def _way_to_treasure(self) -> Mapping[str, int]:
        """Straight to it, or to where whoever has it or will get it must pass."""
        position, board = self.position, self.board
        if position.carrier is not None:
            runner = position.carrier
            start = place = self.places[runner]
        else:
            start, away = self.treasure, board.distances(self.treasure)
            runner, place = self.player, self.here
            for rival in self.rivals:
                if away[nearer := self.places[rival]] < away[place]:
                    runner, place = rival, nearer
            if away[self.here] - away[place] <= _TOO_FAR_BEHIND:
                return away
        end = position.game.entrances[runner]
        return steps_to_ambush(board, start, end, self.here, self.home, place)

    def cards_to_try(self) -> list[tuple[Hand, float]]:
        """Each set of cards that could change the move, with its price."""
        hand, in_play, speed = self.hand, self.position.in_play, self.position.game.rules.speed
        near, steps = self.board.distances(self.here), steps_allowed(self.position)
        counts, price = self._speed_to_try(near, steps, speed) if "speed" in hand else ([0], 0)
        to_rival = to_exit = inf
        if "escape" in hand and "escape" not in in_play and self.rivals:
            to_rival = min([near[self.places[rival]] for rival in self.rivals])
        if "exit" in hand and "exit" not in in_play:
            to_exit = steps_to(self.board, self.exits)[self.here]
        tries = []
        for count in counts:
            cards, reach = ("speed",) * count, steps + count * speed
            leaving = ("exit",) if to_exit < reach else ()
            if cards or leaving:
                tries.append((cards + leaving, count * price + 2 * _TIE))
            if to_rival <= reach:
                tries.append(((*cards, "escape", *leaving), count * price + _ESCAPE + 2 * _TIE))
        return tries

    def _speed_to_try(
        self, near: Mapping[str, int], steps: int, speed: int
    ) -> tuple[list[int], float]:
        """The numbers of speed cards that are worth a look, and the price of one."""
        held = self.hand.count("speed")
        price = speed * (_CARRIER_SPEED_STEP if self.carrying else _SPEED_STEP)
        counts = {0, 1} if self.carrying else {0}
        if self._can_redraw():
            price -= _REDRAW
            counts.add(1)
        for goal in self._goals(near):
            if goal <= steps + held * speed:
                needed = max(0, -((steps - goal) // speed))
                counts.update((needed, min(held, needed + 1)))
        return sorted(counts), price

    def _goals(self, near: Mapping[str, int]) -> list[int]:
        """The steps to the treasure, and out with it."""
        position = self.position
        outside = self.knights[self.player] == OUTSIDE
        if position.treasure is not None:
            there = near[position.treasure] + outside
            return [there, there + self.way_out[position.treasure] + 1]
        assert position.carrier is not None
        if self.carrying:
            return [near[field] + 1 for field in self.exits]
        place = self.places[position.carrier]
        return [near[place] + outside] if place in self.fields else []

    def _can_redraw(self) -> bool:
        position, board = self.position, self.board
        return (
            not position.piles[1]
            and position.game.rules.draws != "knight"
            and BLUE in map(board.dots.get, board.steps[position.dragons[self.player]])
        )

    def cheapest(self, position: Position, rng: Random) -> tuple[float, Action]:
        fighting = "escape" not in position.in_play
        least, best = inf, PASS
        for move in knight_moves(position):
            cost = self.cost(move.args, fighting) + _TIE * rng.random()
            if cost < least:
                least, best = cost, move
        return least, best

    def cost(self, way: tuple[str, ...], fighting: bool) -> float:
        end = way[-1]
        if end == OUTSIDE:
            return -_WIN
        arriving = end != "stay"
        if not arriving:
            end = self.here
            if self.knights[self.player] == OUTSIDE:
                return self.way_on[end] + 1.5
        with_treasure = self.carrying or self.treasure in way
        cost: float = self.way_out[end] - _TREASURE if with_treasure else self.way_on[end]
        if end not in self.fields:
            return cost
        if end in self.threatened:
            cost += self._dragons(end)
        if with_treasure and self.caution:
            cost += self.caution * self._exposure(end)
        if arriving and end in self.dots and (pile := pile_at(self.position, "knight", end)):
            cost -= (_CARRIER_DRAWS if with_treasure else _DRAWS)[pile]
        if arriving and fighting and end in self.knights:
            cost += self._duel(end, with_treasure)
        return cost

    def _dragons(self, field: str) -> float:
        dragons = self.threatened.count(field)
        enough = self.hand.count("shield") >= dragons
        safe = enough and self.position.game.rules.shield == "card-or-six"
        return _SHIELD * dragons if safe else _DRAGON

    def _exposure(self, field: str) -> float:
        """What a carrier has to fear there from the wizard and the other knights."""
        position, near, cost = self.position, self.board.distances(field), 0.0
        if near[position.wizard] == _NEXT_FIELD and "invisible" not in self.hand:
            cost += _WIZARD
        for rival in self.rivals:
            steps = near[self.places[rival]]
            if steps < len(_EXPOSED):
                fast = steps > 1 and BLUE in position.hands[rival]
                cost += _EXPOSED[steps] + _EXPOSED_TO_SPEED * fast
        return cost

    def _duel(self, field: str, with_treasure: bool) -> float:
        position = self.position
        foes = [rival for rival in self.rivals if position.knights[rival] == field]
        if not foes:
            return 0
        if with_treasure:
            return self.toll * max(1, self.caution)
        if position.carrier in foes:
            return -_ATTACK - self.way_on[field]
        back = self.board.distances(field)
        gain = sum(back[position.game.entrances[foe]] for foe in foes) * _RIVAL_SETBACK
        return min(_NEEDLESS_DUEL, (self.way_on[self.home] - self.way_on[field]) * _SETBACK - gain)
