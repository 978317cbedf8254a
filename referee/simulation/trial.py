"""What is to be played, and what was found. A game depends on the seed and its number alone."""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import NamedTuple, TypeAlias

from referee.bots import TURN_CAP, make_bot, play_on
from referee.bots.racer import Racer
from referee.record import Header, Record
from referee.rules import Action, Ruling, apply
from referee.simulation.estimates import Estimate
from referee.spec import Board, HouseRules, Spec
from referee.spec.board import default_seats
from referee.spec.names import Names

Figures: TypeAlias = Mapping[str, Mapping[str, Estimate]]
"""By group and by name. The turns of a first loss are left out if nobody was put out."""

GAMES = (1, 10_000_000)
TURN_CAPS = (1, 10_000)
IDLE = 0.05
"""A field is idle if knights visit it in less than this share of the games."""
TOLERANCE = 0.02
"""A share of wins this near to an even one counts as fair."""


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


def racers(spec: Spec, players: int = 4) -> Setup:
    return Setup(spec, spec.rules, dict.fromkeys(default_seats(players), "racer"))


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


class Run(NamedTuple):
    """What the games of one setup showed."""

    name: str
    board: Board
    rules: HouseRules
    bots: Mapping[str, str]
    figures: Figures
    differences: Figures
    """From the first run, whose own are empty."""
    lengths: Mapping[int, int]
    """How many games took each number of turns."""
    examples: Mapping[str, int]
    """The numbers of the `shortest`, a `typical` and the `longest` game."""
    visits: Mapping[str, int]
    fights: Mapping[str, int]
    reached: Mapping[str, int]
    """In how many games a knight stepped on each field."""
    names: Names
    """The spec's own names for cards, seats and piles."""

    @property
    def games(self) -> int:
        return sum(self.lengths.values())

    def values(self, group: str) -> dict[str, float]:
        """The figures of a group, without their intervals."""
        return {name: estimate.value for name, estimate in self.figures[group].items()}

    def idle_fields(self) -> list[str]:
        return [field for field, games in self.reached.items() if games < IDLE * self.games]


class Report(NamedTuple):
    games: int
    seed: int
    turn_cap: int
    runs: tuple[Run, ...]
