"""A change to an earlier entry: the later ones are played again, and kept as far as they fit."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from referee.errors import Refusal
from referee.record import Entry, Record
from referee.record.seen import Seen, answered, before, is_silent
from referee.rules import PASS, Action, Position
from referee.rules.corrections import names_winner


class Plan(NamedTuple):
    record: Record
    """The old text, with its comments, and only the changed statements rewritten."""
    lost: list[int]
    """The indexes of the old entries that no longer fit."""


class Gap(NamedTuple):
    """Something must happen that the old game never saw."""

    trial: Record
    """The new game up to here."""
    at: int
    """The index of the old entry that cannot follow yet."""


def plan(
    old: Record, trial: Record, first: int, later: int, answers: Iterable[Sequence[Action]] = ()
) -> Plan | Gap:
    """The game `old`, with what `trial` holds in place of its entries from `first` to `later`.

    Each of the `answers` says what happened at one gap, and an empty one drops the rest. The
    first gap that has no answer is returned.
    """
    game, answers = Seen(trial), iter(answers)
    lost, ends = [], {}
    is_dropped = False
    unanswered: Entry | None = None
    for index, entry in enumerate(old.entries[later:], later):
        while not is_dropped:
            # The question that a lost entry had answered may still be open.
            is_open = unanswered is not None and _answers(game.position, unanswered)
            if not is_open and not _lacks(game.position, entry):
                break
            if (answer := next(answers, None)) is None:
                return Gap(game.record(), index - is_open)
            is_dropped = not answer
            for action in answer:
                game.enter(action)
        ends[index - 1], unanswered = len(trial.entries) + len(game.added), None
        if not is_silent(entry) and (is_dropped or not _keep(game, old, index)):
            lost.append(index)
            unanswered = None if entry.action.verb in ("play", "set") else entry
    record = _rewritten(old, [entry.action for entry in trial.entries] + game.added, first, ends)
    return Plan(record if game.unseen_blow else answered(record), lost)


def with_entry(record: Record, index: int, action: Action, replace: bool = False) -> Plan:
    """With the action before that entry, or in its place. What follows a gap is lost."""
    planned = plan(record, before(record, index).extended([action]), index, index + replace, [()])
    assert isinstance(planned, Plan)
    return planned


def turn_start(record: Record) -> int:
    """The index of the first entry of the unfinished turn, or of the one to come."""
    index = len(record.entries) - bool(Seen(record).unseen_blow)
    while index and not record.entries[index - 1].ends_turn:
        index -= 1
    return index


def restarted(record: Record) -> Record:
    """With the unfinished turn taken back as far as its roll."""
    later = range(turn_start(record), len(record.entries))
    roll = next((at for at in later if record.entries[at].action.verb == "roll"), None)
    return record if roll is None else before(record, roll)


def stage(position: Position) -> str:
    """Which of roll, knight and monster comes next, once fights and draws are over."""
    if position.arrival is None:
        return position.awaits
    return "monster" if position.arrival.figure == "knight" else "roll"


def _keep(game: Seen, old: Record, index: int) -> bool:
    """Enter an old entry again, and tell whether it still fits."""
    entry, position = old.entries[index], game.position
    ways = [entry.action] if _answers(position, entry) or entry.action.verb == "set" else []
    starts_elsewhere = position.knights[position.turn] != entry.before.knights[position.turn]
    if ways and entry.action.verb == "knight" and starts_elsewhere:
        ways.append(Action("knight", entry.action.args[-1:]))
    for action in ways:
        with suppress(Refusal):
            game.enter(action)
            if game.position.awaits == "defence" and _took_blow(game, old, index):
                game.enter(PASS)
            return True
    return False


def _took_blow(game: Seen, old: Record, index: int) -> bool:
    """Whether no defence that still stands follows this saving roll, and none is awaited."""
    if index + 1 == len(old.entries):
        return Seen(old).position.awaits != "defence"
    following = old.entries[index + 1]
    defended = following.before.awaits == "defence" and not is_silent(following)
    return bool(game.unseen_blow) or not defended


def _rewritten(old: Record, new: list[Action], first: int, ends: dict[int, int]) -> Record:
    """`ends` tells, for an old entry, where the new actions that stand for it end."""
    changes, start = {}, first
    for index in range(first, len(old.entries)):
        end = ends.get(index, len(new))
        if new[start:end] != [old.entries[index].action]:
            changes[index] = new[start:end]
        start = end
    return old.edited(changes).extended(new[start:])


def _answers(position: Position, entry: Entry) -> bool:
    """Whether the entry was made in answer to the question that the position puts."""
    return _question(position) == _question(entry.before)


def _question(position: Position) -> tuple[object, ...]:
    figure = position.arrival and position.arrival.figure
    return position.turn, position.actor, position.awaits, figure


def _lacks(position: Position, entry: Entry) -> bool:
    """Whether something must happen first that the old game never saw."""
    old = entry.before
    if position.winner is not None or is_silent(entry) or _answers(position, entry):
        return False
    if entry.action.verb == "set":
        return position.awaits != "roll" and not names_winner(entry.action)
    if old.turn != position.turn:
        skips_turn = old.awaits == "roll" and position.knights[old.turn] is not None
        return skips_turn or position.awaits != "roll"
    if old.awaits == "roll":
        return position.arrival is not None
    if position.awaits == "roll":
        return old.arrival is None
    return _progress(old) > _progress(position)


def _progress(position: Position) -> tuple[bool, int]:
    """How far a turn has come: which figure is moving, and what it has yet to do (3.4)."""
    monster = position.awaits == "monster" or stage(position) == "roll"
    return monster, (position.arrival is not None) + (position.awaits == "draw")
