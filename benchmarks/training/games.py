"""Plays the games that the strong bot's network learns from."""

from array import array
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from referee.bots import Bot, choices, make_bot, play_game
from referee.bots.strong.measures import OF_GAME, OF_PLAYER, measure
from referee.bots.strong.search import foreseen_draw, useful_plays
from referee.rules import DRAW, Action, Game, Position, Ruling, view
from referee.rules.draft import replaced
from referee.spec import SEATS, Board, HouseRules, load_spec
from referee.spec.deck import CARDS
from referee.spec.house_rules import CHOICES
from referee.spec.labyrinths import fresh_map
from referee.spec.maps import MapLine, parse_map

_TURN_CAP = 300
_WHIMS = 0.03
"""How often a choice is made at random, so that the network sees what bad moves lead to."""
_SIZES = (7, 9, 9, 11, 11, 13, 15)


class Turns(NamedTuple):
    """The start of each turn of many games, as one player of each game saw it."""

    of_game: NDArray[np.int8]
    of_players: NDArray[np.int8]
    """By turn, seat and measure; all -1 for an empty seat."""
    whimsical: NDArray[np.int8]
    """Whether the turn had a random choice, and so says nothing about its start."""
    winner: NDArray[np.int8]
    """Of a game's last turn; -1 for the others."""


class _Whimsical:
    def __init__(self, bot: Bot, whims: list[Action]) -> None:
        self._bot, self._whims = bot, whims

    def choose(self, position: Position, rng: Random) -> Action:
        if position.awaits in ("knight", "monster") and rng.random() < _WHIMS:
            moves = [choice for choice in choices(position) if choice.verb != "play"]
            self._whims.append(rng.choice(moves + useful_plays(position)))
            return self._whims[-1]
        return self._bot.choose(position, rng)


def play_turns(seeds: range) -> Turns:
    """Games between racers. Those that reach the cap are left out."""
    of_game, of_players, whimsical, winner = (array("b") for _ in Turns._fields)
    empty = (-1,) * len(OF_PLAYER)
    for seed in seeds:
        rng = Random(f"training {seed}")
        game = _some_game(rng)
        player = rng.randrange(len(game.seats))
        viewer = player if rng.random() < 0.8 else None
        whims: list[Action] = []
        bots = [_Whimsical(make_bot("racer"), whims)] * len(game.seats)
        rulings = play_game(game, bots, f"training {seed}", _TURN_CAP)
        turns = []
        for start, end in _turns(game.start(), rulings, viewer):
            turns.append((measure(start), bool(whims), end.winner))
            whims.clear()
        for (shared, own), whim, won in turns if turns[-1][2] is not None else ():
            of_game.extend(_clipped(shared))
            for seat in range(len(SEATS)):
                of_players.extend(_clipped(own.get(seat, empty)))
            whimsical.append(whim)
            winner.append(-1 if won is None else won)
    return Turns(
        np.array(of_game).reshape(-1, len(OF_GAME)),
        np.array(of_players).reshape(-1, len(SEATS), len(OF_PLAYER)),
        np.array(whimsical),
        np.array(winner),
    )


def _clipped(measures: Sequence[int]) -> Sequence[int]:
    if max(measures) < 128 and min(measures) >= -128:
        return measures
    return [max(-128, min(127, value)) for value in measures]


def _turns(
    position: Position, rulings: Iterator[Ruling], viewer: int | None
) -> Iterator[tuple[Position, Position]]:
    """Each turn's start as a search meets it, with fresh cards still unnamed, and its end."""
    start, fresh = position, []
    for ruling in rulings:
        verb, args = ruling.action
        if verb == "draw" and position.turn == viewer and foreseen_draw(position) == DRAW:
            fresh.append(args[0])
        before, position = position, ruling.position
        if position.awaits in ("roll", "nothing") and before.awaits != "roll":
            yield start, position
            start = view(position, viewer)
            if viewer is not None:
                hand = list(start.hands[viewer])
                for card in fresh:
                    if card in hand:
                        hand[hand.index(card)] = CARDS[card]
                start = start._replace(hands=replaced(start.hands, viewer, tuple(sorted(hand))))
            fresh.clear()


def _some_game(rng: Random) -> Game:
    """Mostly the game as it is printed, but enough of everything else."""
    if rng.random() < 0.65:
        return Game(_board("standard"), SEATS)
    rules = HouseRules()
    for name, values in CHOICES.items():
        if rng.random() < 0.12:
            rules = rules.with_rule(name, rng.choice(values))
    board = _board(rng.choice(("standard", "quick", rng.randrange(28), rng.randrange(28))))
    seats = sorted(rng.sample(SEATS, rng.randint(2, 4)), key=SEATS.index)
    first = rng.randrange(len(seats))
    return Game(board, seats[first:] + seats[:first], rules)


@cache
def _board(which: str | int) -> Board:
    if isinstance(which, str):
        return load_spec(which).board
    drawing = fresh_map(_SIZES[which % len(_SIZES)], which)
    return parse_map([MapLine(text, number) for number, text in enumerate(drawing, 1)])
