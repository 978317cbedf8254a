"""A position at the start of a turn, as whole numbers that mean the same on any board.

The *runner* is the carrier or, while the treasure lies loose, the knight nearest to it. His *way*
leads from the treasure to his exit, and the *pursuer* is the rival who can cut him off first. For
each measure, `measures.json` lists the values at which the network may tell it from smaller ones.
"""

import json
from collections.abc import Collection
from functools import lru_cache
from operator import itemgetter
from pathlib import Path
from typing import TypeAlias

from referee.bots.routes import (
    dragon_fields,
    exits,
    fields_between,
    knight_place,
    steps_to,
    steps_to_dot,
)
from referee.rules import Game, Position
from referee.rules.position import Hand
from referee.spec import CENTRE, OUTSIDE, Board
from referee.spec.deck import BLUE, CARDS, YELLOW

Measures: TypeAlias = tuple[int, ...]
_Named: TypeAlias = dict[str, int]

_LISTED = json.loads(Path(__file__).with_name("measures.json").read_bytes())
OF_GAME: dict[str, Measures] = _LISTED["game"]
OF_PLAYER: dict[str, Measures] = _LISTED["player"]
_GAME_ORDER = itemgetter(*OF_GAME)
_PLAYER_ORDER = itemgetter(*OF_PLAYER)
_NONE = 99
_TOLL = 8


def measure(
    position: Position, casual: Collection[int] = ()
) -> tuple[Measures, dict[int, Measures]]:
    """`OF_GAME`, and `OF_PLAYER` for each who is still in. Those not `casual` play as racers."""
    race = _Race(position)
    hands = position.hands
    of_game = _measure_rules(position.game) | {
        "knights left": len(race.places),
        "treasure moved": position.treasure != CENTRE,
        "treasure carried": position.carrier is not None,
        "blue pile": position.piles[1],
        "yellow pile": position.piles[0],
        "speed unseen": len(hands) - sum(hand.count("speed") for hand in hands),
        "runner's steps to win": race.steps[race.runner] + race.near[race.exit],
        "casual players": len(race.places.keys() & casual),
    }
    return _GAME_ORDER(of_game), {
        player: _PLAYER_ORDER(race.measure(player, wait, player in casual))
        for wait, player in enumerate(race.places)
    }


class _Race:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.board = board = position.game.board
        order = (position.turn, *position.game.others[position.turn])
        self.places = {one: knight_place(position, one) for one in order if position.knights[one]}
        self.treasure = position.treasure or self.places[position.carrier or 0]
        self.near = near = board.distances(self.treasure)
        self.steps = {
            one: near[place] + (position.knights[one] == OUTSIDE)
            for one, place in self.places.items()
        }
        nearest = min(self.steps, key=self.steps.__getitem__)
        self.runner = nearest if position.carrier is None else position.carrier
        homes = position.game.entrances
        lead = self.steps[self.runner]
        self.exit = homes[self.runner]
        self.ambushes = {
            one: _ambush(board, place, homes[one], self.treasure, self.exit, lead)
            for one, place in self.places.items()
        }
        hunters = [one for one in self.places if one != self.runner] or [self.runner]
        self.pursuer = min(hunters, key=lambda one: self.ambushes[one][0])
        to_blue = steps_to_dot(board, BLUE)
        draws = {one: to_blue.get(position.dragons[one], _NONE) or 2 for one in self.places}
        self.order_at_blue = sorted(draws, key=draws.__getitem__)

    def measure(self, player: int, wait: int, is_casual: bool) -> _Named:
        position, board, place = self.position, self.board, self.places[player]
        homes = position.game.entrances
        hand = position.hands[player]
        carries = player == position.carrier
        steps = self.steps[player]
        others = [one for one in self.places if one != player]
        rivals = others or [player]
        knights = [self.places[one] for one in rivals]
        dragons = [position.dragons[one] for one in rivals]
        threatened = dragon_fields(position, others)
        next_field = _next_field(board, place, homes[player] if carries else self.treasure)
        around = board.distances(place)
        ahead = board.distances(next_field)
        from_dragon = board.distances(position.dragons[player])
        dash = position.game.rules.speed * hand.count("speed")
        ways_out = exits(position.game, player, hand)
        way_out = longer = steps_to(board, ways_out)[self.treasure]
        way = fields_between(board, self.treasure, self.exit) if player == self.runner else ()
        guarded = tuple(sorted([knight for knight in knights if knight in way]))
        if guarded:
            longer = steps_to(board, ways_out, guarded, _TOLL)[self.treasure]
        (_, delay), meeting, _ = self.ambushes[self.pursuer]
        return {
            "turns to wait": wait,
            "plays casually": is_casual,
            "is the runner": player == self.runner,
            "carries": carries,
            "stands on a field": position.knights[player] in board.fields,
            "lead in the race": min([self.steps[one] for one in rivals]) - steps,
            "is the pursuer": player == self.pursuer,
            "lead on the pursuer's way": delay + _lead(board, place, meeting, homes[self.pursuer]),
            "steps to a rival": min([around[knight] for knight in knights]),
            "dragons about to strike": threatened.count(place),
            "dragons at next field": threatened.count(next_field),
            "dragon to next field": min([ahead[dragon] for dragon in dragons]),
            "dragon to knight": min([around[dragon] for dragon in dragons]),
            "dragon to a rival": min([from_dragon[knight] for knight in knights]),
            "wizard to knight": around[position.wizard],
            "wizard to next field": ahead[position.wizard],
            "blockades": len(guarded),
            "detour": longer - way_out,
            "dash to win": steps + way_out - dash,
            "dash to treasure": steps - dash,
            "dragons sooner at blue": self.order_at_blue.index(player),
            **self.ambushes[player][2],
            **_measure_dragon(board, position.dragons[player], self.treasure, self.exit),
            **_measure_hand(hand),
        }


@lru_cache(maxsize=16)
def _measure_rules(game: Game) -> _Named:
    rules = game.rules
    return {
        "always": 0,
        "players": len(game.seats),
        "size": max(game.board.steps_to_centre().values()),
        "shield needs a six": rules.shield == "card-and-six",
        "only knights draw": rules.draws == "knight",
        "dragons may stay": rules.dragon_move == "may",
        "treasure returns": rules.treasure == "returns",
        "victims go home": rules.dragon_victim == "home",
        "last knight wins": rules.last_knight == "wins",
        "carrier must move": rules.carrier == "must-move",
        "steps of speed": rules.speed,
        "pips of strength": rules.strength,
    }


@lru_cache(maxsize=16384)
def _ambush(
    board: Board, place: str, home: str, treasure: str, exit_field: str, lead: int
) -> tuple[tuple[int, int], str, _Named]:
    """How late a knight is to cut off the runner, the runner's steps until then, and where."""
    gone, near, back = board.distances(treasure), board.distances(place), board.distances(home)
    way = fields_between(board, treasure, exit_field)
    leads = {field: lead + gone[field] - near[field] for field in way}
    in_time = [field for field in way if leads[field] >= 0] or [exit_field]
    ambush = min(in_time, key=lambda field: (near[field], back[field]))
    measures = {
        "steps to treasure": near[treasure],
        "treasure to home": back[treasure],
        "treasure to any exit": min(gone[field] for field in board.entrances.values()),
        "lead on the way": max(leads.values()),
        "steps to ambush": near[ambush],
        "ambush to home": back[ambush],
        "runner to ambush": lead + gone[ambush],
        "way's end to home": back[exit_field],
        "steps to blue": steps_to_dot(board, BLUE).get(place, _NONE),
        "steps to yellow": steps_to_dot(board, YELLOW).get(place, _NONE),
        "steps to centre": near[CENTRE],
    }
    return (max(0, -leads[ambush]), lead + gone[ambush]), ambush, measures


@lru_cache(maxsize=16384)
def _lead(board: Board, place: str, start: str, end: str) -> int:
    """How many steps sooner than a knight at its start one can be on a way, at best."""
    gone, near = board.distances(start), board.distances(place)
    return max(gone[field] - near[field] for field in fields_between(board, start, end))


@lru_cache(maxsize=16384)
def _measure_dragon(board: Board, place: str, treasure: str, exit_field: str) -> _Named:
    return {
        "dragon in a passage": place in board.passages,
        "dragon to blue": steps_to_dot(board, BLUE).get(place, _NONE),
        "dragon to yellow": steps_to_dot(board, YELLOW).get(place, _NONE),
        "dragon to runner": board.distances(treasure)[place],
        "dragon's lead on the way": _lead(board, place, treasure, exit_field),
    }


@lru_cache(maxsize=4096)
def _measure_hand(hand: Hand) -> _Named:
    named = {card: hand.count(card) for card in CARDS}
    unnamed = {"blue unnamed": hand.count(BLUE), "yellow unnamed": hand.count(YELLOW)}
    return named | unnamed | {"cards named": sum(named.values())}


@lru_cache(maxsize=16384)
def _next_field(board: Board, place: str, goal: str) -> str:
    return next((field for field in fields_between(board, place, goal) if field != place), goal)
