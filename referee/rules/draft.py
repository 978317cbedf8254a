"""A position while one action is changing it."""

from typing import TypeAlias, TypeVar

from referee.rules.actions import Action
from referee.rules.events import Note, Ruling
from referee.rules.position import Position

_Item = TypeVar("_Item")
_new_tuple = tuple.__new__


class Draft:
    """Private to `apply`, which freezes it once or drops it: a refused action changes nothing."""

    __slots__ = (*Position._fields, "action", "notes")

    def __init__(self, position: Position, action: Action) -> None:
        (
            self.game,
            self.knights,
            self.dragons,
            self.hands,
            self.piles,
            self.lost,
            self.wizard,
            self.treasure,
            self.carrier,
            self.turn,
            self.awaits,
            self.actor,
            self.roll,
            self.in_play,
            self.arrival,
            self.winner,
        ) = position
        self.action = action
        self.notes: list[Note] = []

    def freeze(self) -> Ruling:
        fields = (
            self.game,
            self.knights,
            self.dragons,
            self.hands,
            self.piles,
            self.lost,
            self.wizard,
            self.treasure,
            self.carrier,
            self.turn,
            self.awaits,
            self.actor,
            self.roll,
            self.in_play,
            self.arrival,
            self.winner,
        )
        # Twice as fast as Position(*fields), on the hottest line of a simulation.
        return Ruling(_new_tuple(Position, fields), self.action, self.notes)

    def note(
        self,
        kind: str,
        rule: str,
        player: int,
        places: tuple[str, ...] = (),
        numbers: tuple[int, ...] = (),
        cards: tuple[str, ...] = (),
        other: int | None = None,
    ) -> None:
        self.notes.append((kind, rule, player, places, numbers, cards, other))


State: TypeAlias = Position | Draft


def replaced(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)
