"""The examples: short records, placed wherever the board suits them and replayed by the referee."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from referee.record import Entry, Header, Record, parse_actions
from referee.rules import DRAW, PASS, STEPS, Event, apply
from referee.rules.attacks import SAVING_ROLL
from referee.rules.monsters import WIZARD_ROLL
from referee.spec import CENTRE, OUTSIDE, Board, Spec
from referee.spec.board import default_seats
from referee.spec.deck import CARDS

_ROLL_FOR = {steps: roll for roll, steps in STEPS.items()}


class Example(NamedTuple):
    record: Record
    shown: tuple[Entry, ...]
    """Its last entries; those before them set the scene."""
    places: tuple[str, ...]
    """What the picture must hold, with a seat for the place outside its gate."""

    @property
    def events(self) -> list[Event]:
        return [event for entry in self.shown for event in entry.ruling.events]

    @property
    def undefended(self) -> list[Event]:
        """What would have happened without the card, if one was played against an attack."""
        attacks = (entry.before for entry in self.shown if entry.before.awaits == "defence")
        return [event for attack in attacks for event in apply(attack, PASS).events]


class Route(NamedTuple):
    """Three connected fields. A board has five fields or more, so it always has a route."""

    start: str
    way_in: str
    middle: str
    way_out: str
    end: str


class Examples:
    """Each call takes fields that no earlier one took, while the board has any to spare."""

    def __init__(self, spec: Spec, players: int) -> None:
        self._board, self._rules = spec.board, spec.rules
        self._seats = default_seats(players)
        self.opening = Record.new(Header(spec, self._seats, spec.rules, {}))
        self._routes = list(_routes(spec.board))
        self._used: set[str] = set()

    def route(self, victim: str | None = None, dotted: bool = False) -> Route:
        """A knight beaten on his own entrance field would go nowhere, which teaches nothing."""
        board = self._board
        home = board.entrances[victim] if victim else None
        busy = self._used | set(board.entrances.values())

        def faults(route: Route) -> tuple[int, ...]:
            """The picture should be wide and low, and the centre is large and crowded."""
            rows = {row for way in (route.way_in, route.way_out) for _, row in board.passages[way]}
            wrong_dot = (route.middle in board.dots) != dotted
            taken = len(busy.intersection(route))
            return route.middle == home, CENTRE in route, len(rows), wrong_dot, taken

        route = min(self._routes, key=faults)
        self._used.update(route)
        return route

    def first_move(self) -> Example:
        """A knight walks in by his gate to the next field, where that makes the widest picture."""
        board = self._board

        def faults(way: tuple[str, str, str]) -> tuple[bool, ...]:
            seat, passage, field = way
            one, other = board.passages[passage]
            is_at_side = board.gates[seat][1] in ("left", "right")
            return field == CENTRE, one[1] != other[1], not is_at_side, seat != "white"

        ways = [
            (seat, passage, field)
            for seat in self._seats
            for home in [board.entrances[seat]]
            for passage, field in zip(board.steps[home], board.neighbours[home], strict=True)
        ]
        seat, passage, field = min(ways, key=faults)
        play = f"roll {_ROLL_FOR[3]}; knight {field}"
        return self._replay(f"set turn {seat}", play, (seat, board.entrances[seat], passage, field))

    def duel(self) -> Example:
        seat, other = default_seats(2)
        route = self.route(other)
        scene = f"{_carrying(other, route.middle)}; set knight {seat} {route.start}"
        play = f"roll {_ROLL_FOR[2]}; knight {route.middle}; roll 5; roll 3"
        return self._replay(scene, play, route)

    def dragon(self) -> Example:
        victim, seat = self._seats[:2]
        route = self.route(victim)
        scene = f"set knight {victim} {route.middle}; set dragon {seat} {route.way_out};"
        roll = SAVING_ROLL if self._rules.shield == "card-and-six" else 3
        play = f"dragon {route.middle}; roll {roll}"
        if self._rules.start == "cards" or CARDS["shield"] in self._board.dots.values():
            scene += f"set hand {victim} shield;"
            play += "; play shield"
        return self._replay(f"{scene} set turn {seat}; roll 1; knight stay", play, route)

    def wizard(self) -> Example:
        victim = default_seats(2)[1]
        route = self.route(victim)
        scene = f"{_carrying(victim, route.middle)}; set wizard {route.start}"
        scene += f"; set hand {victim}"  # With a card, he would be asked for a defence.
        play = f"roll {WIZARD_ROLL}; knight stay; wizard {route.middle}; roll 2"
        return self._replay(scene, play, route)

    def win(self) -> Example:
        board = self._board

        def faults(way: tuple[str, str]) -> tuple[bool, bool, bool]:
            seat, passage = way
            one, other = board.passages[passage]
            return one[1] != other[1], passage.endswith(CENTRE), board.gates[seat][1] != "top"

        ways = ((seat, way) for seat in self._seats for way in board.steps[board.entrances[seat]])
        seat, passage = min(ways, key=faults)
        scene = f"{_carrying(seat, passage)}; set turn {seat}"
        play = f"roll {_ROLL_FOR[2]}; knight {OUTSIDE}"
        return self._replay(scene, play, (passage, board.entrances[seat], seat))

    def _replay(self, scene: str, play: str, places: tuple[str, ...]) -> Example:
        """Whoever may draw a card, does."""
        record = self.opening.extended(parse_actions(scene, self._board))
        first = len(record.entries)
        for action in parse_actions(play, self._board):
            record = record.extended((action,))
            if record.position.awaits == "draw":
                record = record.extended((DRAW,))
        return Example(record, record.entries[first:], places)


def _carrying(seat: str, place: str) -> str:
    return f"set knight {seat} {place}; set treasure {seat}"


def _routes(board: Board) -> Iterator[Route]:
    for middle in filter(board.fields.__contains__, board.steps):
        exits = zip(board.steps[middle], board.neighbours[middle], strict=True)
        for (way_in, start), (way_out, end) in permutations(exits, 2):
            yield Route(start, way_in, middle, way_out, end)
