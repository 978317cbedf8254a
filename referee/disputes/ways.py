"""Whether a figure gets from one place to another, and with which rolls."""

from typing import NamedTuple

from referee.disputes.staging import empty_position, sort_cards
from referee.errors import Refusal
from referee.rules import ROLLS, STAY, Action, Position, Ruling, apply
from referee.spec import OUTSIDE, SEATS, Board, HouseRules

_KNIGHTS_CARDS = ("speed", "exit", "escape")


class WayQuestion(NamedTuple):
    """`None` stands for what was not said."""

    figure: str
    start: str | None
    end: str | None
    roll: int | None = None
    cards: tuple[str, ...] = ()
    seat: str | None = None
    via: tuple[str, ...] = ()
    carrying: bool | None = None
    knights: tuple[str, ...] = ()
    """Where rivals' knights stand, as `dragons` says for their dragons."""
    dragons: tuple[str, ...] = ()
    treasure: str | None = None
    steps: int | None = None
    """Asked in place of a roll: whether the way has at most so many steps, or `exactly`."""
    exactly: bool | None = False
    """`None` if it could be either. Steps to spare then leave the verdict open."""


class Way(NamedTuple):
    asked: WayQuestion
    seat: str
    """As asked, or else the seat whose gate makes the way shortest."""
    places: tuple[str, ...]
    """Each step of the way, or of the shortest on an empty board if the roll allows none."""
    rolls: tuple[int, ...]
    """The faces with which the figure gets there."""
    faster: tuple[int, ...]
    """The same with one more speed card."""
    refusal: Refusal | None
    """Why the roll, or else a 6, will not do."""
    useless: tuple[str, ...]
    """Cards that were named, but cannot change this figure's way."""

    @property
    def allowed(self) -> bool | None:
        asked = self.asked
        if asked.steps is not None:
            spare = asked.steps - len(self.places)
            if spare > 0 and asked.exactly is None:
                return None
            return spare == 0 if asked.exactly else spare >= 0
        if asked.roll:
            return asked.roll in self.rolls
        any_roll = asked.figure != "knight" and len(self.rolls) in (0, len(ROLLS))
        return bool(self.rolls) if any_roll else None


def find_way(board: Board, rules: HouseRules, asked: WayQuestion) -> Way:
    """A knight who wants to go outside is taken to carry the treasure, unless it is said not."""
    if asked.figure == "wizard" and asked.start not in board.fields:
        raise Refusal("refusal.wizard-on-field", "6.1")
    if asked.figure == "dragon" and asked.start == OUTSIDE:
        raise Refusal("refusal.dragon-outside", "5.1")
    played, useless = sort_cards(asked.cards, _KNIGHTS_CARDS if asked.figure == "knight" else ())
    asked, goals = asked._replace(cards=played), (*asked.via, str(asked.end))
    seats = [asked.seat] if asked.seat else SEATS
    shortest = {seat: _shortest(board, rules, seat, asked, goals) for seat in seats}
    seat = min(seats, key=lambda one: len(shortest[one]))
    position = _staged(board, rules, seat, asked)
    tries = _tries(position, asked.figure, goals)
    faster = _tries(position._replace(in_play=(*played, "speed")), asked.figure, goals)
    tried = tries[asked.roll or len(ROLLS)]
    walked = asked.figure == "knight" and asked.steps is None
    places = _steps(tried) if isinstance(tried, Ruling) and walked else shortest[seat]
    refusal = tried if isinstance(tried, Refusal) else None
    return Way(asked, seat, places, _faces(tries), _faces(faster), refusal, useless)


def way_json(way: Way) -> dict[str, object]:
    return {
        "steps": len(way.places),
        "way": list(way.places),
        "rolls": list(way.rolls),
        "allowed": way.allowed,
    }


def _staged(board: Board, rules: HouseRules, seat: str, asked: WayQuestion) -> Position:
    """The position that the question describes, with the moving figure as player 0's."""
    position, start = empty_position(board, rules, seat), str(asked.start)
    if asked.figure != "knight":
        return position._replace(dragons=(start, *position.dragons[1:]), wizard=start)
    carries = asked.end == OUTSIDE != start if asked.carrying is None else asked.carrying
    return position._replace(
        knights=(start, *asked.knights, *position.knights)[: len(SEATS)],
        dragons=(position.dragons[0], *asked.dragons, *position.dragons)[: len(SEATS)],
        carrier=0 if carries else None,
        treasure=None if carries else asked.treasure,
        in_play=asked.cards,
    )


def _shortest(
    board: Board, rules: HouseRules, seat: str, asked: WayQuestion, goals: tuple[str, ...]
) -> tuple[str, ...]:
    """The way that the rules take for a lone knight with speed enough to cross the board."""
    speed = ("speed",) * len(board.steps) * len(goals)
    alone = WayQuestion("knight", asked.start, asked.end, cards=asked.cards + speed)
    position = _staged(board, HouseRules(speed=rules.speed), seat, alone)
    return _steps(_move(position, ROLLS[0], "knight", goals))


def _tries(position: Position, figure: str, goals: tuple[str, ...]) -> dict[int, Ruling | Refusal]:
    tries: dict[int, Ruling | Refusal] = {}
    for face, roll in enumerate(ROLLS, 1):
        try:
            tries[face] = _move(position, roll, figure, goals)
        except Refusal as refusal:
            tries[face] = refusal
    return tries


def _move(position: Position, roll: Action, figure: str, goals: tuple[str, ...]) -> Ruling:
    position = apply(position, roll).position
    if figure == "knight":
        return apply(position, Action(figure, goals))
    return apply(apply(position, Action("knight", STAY)).position, Action(figure, goals[-1:]))


def _steps(ruling: Ruling) -> tuple[str, ...]:
    return () if ruling.action.args == STAY else ruling.action.args


def _faces(tries: dict[int, Ruling | Refusal]) -> tuple[int, ...]:
    return tuple(face for face, tried in tries.items() if isinstance(tried, Ruling))
