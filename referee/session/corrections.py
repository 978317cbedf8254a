"""Positions as `set` statements: how two differ, and how to get from one to the other."""

from collections.abc import Iterable
from typing import TypeAlias

from referee.errors import Refusal
from referee.rules import Action, Position, apply, public_action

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
