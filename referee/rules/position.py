"""A game's fixed facts, and everything that changes while it is played."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias, get_args

from referee.errors import Refusal
from referee.spec import CENTRE, OUTSIDE, SEATS, Board, HouseRules
from referee.spec.deck import PILES, deck

Awaits: TypeAlias = Literal[
    "roll", "knight", "duel-roll", "monster", "save-roll", "defence", "draw", "nothing"
]
Figure: TypeAlias = Literal["knight", "dragon", "wizard"]
FIGURES: tuple[Figure, ...] = get_args(Figure)
Hand: TypeAlias = tuple[str, ...]


class Game:
    """A board, the seats in turn order, and the house rules. A player is an index into `seats`."""

    __slots__ = ("board", "entrances", "others", "rules", "seats")

    def __init__(self, board: Board, seats: Sequence[str], rules: HouseRules | None = None) -> None:
        if len(seats) < 2 or len(set(seats)) < len(seats) or not set(seats) <= set(SEATS):
            raise Refusal("refusal.players", "1.1")
        self.board = board
        self.seats = tuple(seats)
        self.rules = rules or HouseRules()
        self.entrances = tuple(board.entrances[seat] for seat in seats)
        players = tuple(range(len(seats)))
        self.others = tuple(players[player + 1 :] + players[:player] for player in players)
        """For each player, the others in turn order after him."""

    def start(self) -> "Position":
        """Knights outside, and all else on the centre (2.1)."""
        players = len(self.seats)
        yellow, blue = (len(deck(players, pile)) for pile in PILES)
        return Position(
            self,
            knights=(OUTSIDE,) * players,
            dragons=(CENTRE,) * players,
            hands=((),) * players,
            piles=(yellow, blue),
        )


class Arrival(NamedTuple):
    """A figure has arrived on a field, and its fights or its draw are still to come (3.4)."""

    figure: Figure
    field: str
    foes: tuple[int, ...] = ()
    """The knights it has yet to fight, the present one first."""
    attack: int = 0
    """The arriving knight's duel roll, strength included, once he has rolled."""


class Position(NamedTuple):
    game: Game
    knights: tuple[str | None, ...]
    """By player, like `dragons` and `hands`; `None` for a knight who is out."""
    dragons: tuple[str, ...]
    hands: tuple[Hand, ...]
    """Sorted; an unnamed card goes by its colour."""
    piles: tuple[int, int]
    """How many yellow and blue cards are left to draw."""
    lost: Hand = ()
    """Cards that left the game with their player."""
    wizard: str = CENTRE
    treasure: str | None = CENTRE
    """The field that it lies on, or `None` while it has a `carrier`."""
    carrier: int | None = None
    turn: int = 0
    awaits: Awaits = "roll"
    actor: int = 0
    """Who must answer, which is not always the player on `turn`."""
    roll: int = 0
    """This turn's movement roll, or 0 before it."""
    in_play: Hand = ()
    """Cards that work until this turn ends; they are under their piles already."""
    arrival: Arrival | None = None
    winner: int | None = None
