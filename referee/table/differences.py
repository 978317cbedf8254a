"""How two positions differ: as `set` statements for the record, and as chores for the table."""

from collections.abc import Iterable
from typing import TypeAlias

from referee.errors import Refusal
from referee.narration import Chore
from referee.record import Entry
from referee.rules import Action, Position, apply, public_action
from referee.session.state import Session

Subject: TypeAlias = tuple[str, ...]
"""Such as `("knight", "red")` or `("wizard",)`."""

_OWNED = ("knight", "dragon", "hand")
_ROUNDS = 3
"""A correction may have to wait for another: the treasure for its carrier, a card for its giver."""


def values(position: Position) -> dict[Subject, tuple[str, ...]]:
    """How each thing on the table stands, as a `set` says it."""
    seats = position.game.seats
    found: dict[Subject, tuple[str, ...]] = {}
    for player, seat in enumerate(seats):
        found["knight", seat] = (position.knights[player] or "out",)
        found["dragon", seat] = (position.dragons[player],)
        found["hand", seat] = position.hands[player]
    found["wizard",] = (position.wizard,)
    found["treasure",] = (position.treasure or seats[position.carrier or 0],)
    found["turn",] = (seats[position.turn],)
    return found


def statements(position: Position) -> dict[Subject, Action]:
    return {subject: Action("set", subject + value) for subject, value in values(position).items()}


def subject_of(action: Action, seat: str = "") -> Subject:
    """What a correction sets, or what the player of `seat` moves with any other action."""
    if action.verb == "set":
        return action.args[: 2 if "".join(action.args[:1]) in _OWNED else 1]
    what = "hand" if action.verb in ("draw", "play") else action.verb
    return (what, seat) if what in _OWNED else (what,)


def catching_up(start: Position, present: Position, changes: Iterable[Action]) -> list[Action]:
    """The corrections that lead from `start` to `present` with these changes."""
    wanted = statements(present)
    for change in changes:
        if (subject := subject_of(change)) not in wanted:
            raise Refusal("refusal.malformed", "3.1", verb="set")
        wanted[subject] = _keeping_names(wanted[subject], change)
    for seat in present.game.seats:
        if wanted["knight", seat].args[-1] == "out":
            del wanted["hand", seat]
            wanted = {
                key: action for key, action in wanted.items() if action.args != ("turn", seat)
            }
    position, actions = start, []
    for last_round in [False] * (_ROUNDS - 1) + [True]:
        for subject, action in wanted.items():
            try:
                met = statements(position)[subject] == action
                after = position if met else apply(position, action).position
            except Refusal:
                if last_round:
                    raise
                continue
            if after != position:
                position = after
                actions.append(action)
    return actions


def _keeping_names(old: Action, new: Action) -> Action:
    """A hand that has only grown keeps the names of its cards."""
    if new.args[0] != "hand":
        return new
    more = list(new.args[2:])
    for back in public_action(old).args[2:]:
        if back not in more:
            return Action("set", (*new.args[:2], *sorted(new.args[2:])))
        more.remove(back)
    return Action("set", (*old.args[:2], *sorted((*old.args[2:], *more))))


def chores(old: Session, new: Session, by_hand: Iterable[Entry] = ()) -> tuple[Chore, ...]:
    """`by_hand` are entries that tell what people have done on the table already."""
    header, standing = new.header, values(old.public)
    for before, ruling, *_ in by_hand:
        seat = header.seats[before.actor]
        verb, subject = ruling.action.verb, subject_of(ruling.action, seat)
        is_done = ruling.action.args[-1] != "out" if verb == "set" else seat not in header.bots
        if subject in standing and is_done:
            standing[subject] = values(ruling.position)[subject]
    found = []
    for subject, value in values(new.public).items():
        # The cards of a knight who is out go with him.
        stays = subject[0] == "hand" and (header.deals or subject[1] not in new.in_game)
        if standing.get(subject, value) != value and not stays and subject != ("turn",):
            found.append(Chore(subject, standing[subject], value))
    return tuple(found)


class ChoreList:
    """The latest chore for each thing, until it has moved on or a screen has dismissed it."""

    def __init__(self) -> None:
        self.number = 0
        """Rises with every addition."""
        self._chores: dict[Subject, tuple[int, Chore]] = {}
        self._dismissed: dict[str, int] = {}

    def add(self, added: tuple[Chore, ...], position: Position) -> None:
        self.number += bool(added)
        self._chores |= {chore.subject: (self.number, chore) for chore in added}
        standing = values(position)
        self._chores = {
            subject: (number, chore)
            for subject, (number, chore) in self._chores.items()
            if chore.new == standing.get(subject)
        }

    def dismiss(self, device: str, number: int) -> None:
        self._dismissed[device] = min(number, self.number)

    def shown_on(self, device: str) -> tuple[Chore, ...]:
        dismissed = self._dismissed.get(device, 0)
        return tuple(chore for number, chore in self._chores.values() if number > dismissed)
