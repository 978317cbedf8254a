"""What an action brought about."""

from typing import NamedTuple, TypeAlias

from referee.rules.actions import Action
from referee.rules.position import Position

Note: TypeAlias = tuple[
    str, str, int, tuple[str, ...], tuple[int, ...], tuple[str, ...], int | None
]
"""An event's fields, with players by index. Simulations need no more, so events are built late."""


class Event(NamedTuple):
    """Something that happened to or by `seat`, under `rule`."""

    kind: str
    rule: str
    seat: str
    places: tuple[str, ...] = ()
    """Of `set-rule`, the rule's name and value."""
    numbers: tuple[int, ...] = ()
    cards: tuple[str, ...] = ()
    other: str | None = None

    @property
    def beaten(self) -> str | None:
        """The seat whose knight this event sends home or puts out."""
        if self.kind == "duel-won":
            return self.other
        return self.seat if self.kind in ("out", "bewitched", "chased-home") else None


class Ruling:
    """The next position, the action with every step written out, and the events between."""

    __slots__ = ("action", "notes", "position")

    def __init__(self, position: Position, action: Action, notes: list[Note]) -> None:
        self.position = position
        self.action = action
        self.notes = notes

    @property
    def events(self) -> tuple[Event, ...]:
        seats = self.position.game.seats
        events = []
        for kind, rule, player, places, numbers, cards, other in self.notes:
            other_seat = None if other is None else seats[other]
            events.append(Event(kind, rule, seats[player], places, numbers, cards, other_seat))
        return tuple(events)
