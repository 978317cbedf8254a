"""What is to be played. A game depends on the seed and on its number, and on nothing else."""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from referee.bots import TURN_CAP, make_bot, play_on
from referee.bots.racer import Racer
from referee.record import Header, Record
from referee.rules import Action, Ruling, apply
from referee.spec import HouseRules, Spec

GAMES = (1, 10_000_000)
TURN_CAPS = (1, 10_000)


class Setup(NamedTuple):
    spec: Spec
    rules: HouseRules
    """Those in force, which may differ from the spec's."""
    bots: Mapping[str, str]
    """The level of each seat, in turn order."""
    opening: tuple[Action, ...] = ()
    """Corrections before the first roll, such as a card to start with."""
    cautious: bool = False
    """Whether very cautious racers play instead. Their games without a winner are stand-offs."""

    def header(self, number: int) -> Header:
        """The seats take it in turns to start, which tells a good seat from a good start."""
        seats, first = tuple(self.bots), (number - 1) % len(self.bots)
        order = seats[first:] + seats[:first]
        return Header(self.spec, order, self.rules, bots=self.bots, rolls=True, deals=True)


class Trial(NamedTuple):
    setups: tuple[Setup, ...]
    """Each plays the same dice. The others are compared with the first."""
    games: int
    seed: int
    turn_cap: int = TURN_CAP

    def play(self, setup: Setup, number: int) -> Iterator[Ruling]:
        """Games are numbered from 1."""
        position = setup.header(number).game().start()
        opening = []
        for action in setup.opening:
            opening.append(apply(position, action))
            position = opening[-1].position
        bots = [make_bot(setup.bots[seat]) for seat in position.game.seats]
        if setup.cautious:
            bots = [Racer(caution=2, impatience=0) for _ in bots]
        return chain(opening, play_on(position, bots, f"{self.seed} {number}", self.turn_cap))

    def record(self, setup: Setup, number: int) -> Record:
        actions = (ruling.action for ruling in self.play(setup, number))
        return Record.new(setup.header(number)).extended(actions)
