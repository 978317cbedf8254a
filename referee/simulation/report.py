"""The findings of a trial, as they are told, saved and drawn."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from itertools import accumulate
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from referee.simulation.estimates import Estimate
from referee.spec import SEATS, Board, HouseRules
from referee.spec.deck import CARDS
from referee.spec.names import Names
from referee.words import Words

Figures: TypeAlias = Mapping[str, Mapping[str, Estimate]]
"""By group and by name."""

WINS = ("seat_wins", "order_wins")
GAME_FIGURES = (
    "median_turns",
    "mean_turns",
    "knights_lost",
    "sent_home",
    "duels",
    "treasure_changes",
    "lead_changes",
    "lead_changes_per_100_turns",
    "first_taker_wins",
    "capped",
)
AFTER_A_LOSS = ("first_out_turn", "turns_watched")
"""These figures are left out if nobody was put out."""
IDLE = 0.05
"""A field is idle if knights visit it in less than this share of the games."""


def figure_names(seats: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """Every figure, by group, in the order in which they are shown."""
    seats = tuple(sorted(seats, key=SEATS.index))
    return {
        "seat_wins": seats,
        "order_wins": tuple(str(place + 1) for place in range(len(seats))),
        "game": GAME_FIGURES,
        "dragons": ("attacks", "someone_out", *AFTER_A_LOSS),
        "cards_drawn": tuple(CARDS),
        "cards_played": tuple(CARDS),
    }


def is_share(group: str, name: str) -> bool:
    return group in WINS or name in ("first_taker_wins", "capped", "someone_out")


class Run(NamedTuple):
    """The games of one setup."""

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
    names: Names = MappingProxyType({})
    """The spec's own names for cards, seats and piles."""

    def over_after(self, share: float) -> int:
        """The turns after which this share of the games is over."""
        lengths = sorted(self.lengths)
        ended = list(accumulate(self.lengths[turns] for turns in lengths))
        return lengths[bisect_left(ended, share * ended[-1])]

    def idle_fields(self) -> list[str]:
        least = IDLE * sum(self.lengths.values())
        return [field for field, games in self.reached.items() if games < least]


class Report(NamedTuple):
    games: int
    seed: int
    turn_cap: int
    runs: tuple[Run, ...]

    def words(self, words: Words) -> Words:
        """With the own names of the first run's spec."""
        return words.renaming(self.runs[0].names)
