"""A change to an earlier entry: the later ones are played again, and kept as far as they fit."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from referee.errors import Refusal
from referee.record import Entry, Record
from referee.record.seen import answered, before, is_silent, seen, turn_start, written
from referee.rules import PASS, STAY, Action, Position
from referee.rules.corrections import names_winner


class Plan(NamedTuple):
    record: Record
    """The old text, with its comments, and only the changed statements rewritten."""
    kept: int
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
    replay, answers = _Replay(trial), iter(answers)
    kept, lost, ends = 0, [], {}
    is_dropped = False
    unanswered: Entry | None = None
    for index, entry in enumerate(old.entries[later:], later):
        while not is_dropped and _is_gap(replay.position, entry, unanswered):
            if (answer := next(answers, None)) is None:
                is_open = unanswered and _answers(replay.position, unanswered)
                return Gap(replay.record(), index - bool(is_open))
            is_dropped = not answer
            for action in answer:
                replay.enter(action)
        ends[index - 1], unanswered = len(replay), None
        if is_silent(entry):
            continue
        if not is_dropped and _keep(replay, old, index):
            kept += 1
        else:
            lost.append(index)
            unanswered = None if entry.ruling.action.verb in ("play", "set") else entry
    return Plan(_rewritten(old, replay, first, ends), kept, lost)


def without_gaps(old: Record, trial: Record, first: int, later: int) -> Plan:
    """The plan in which what follows a gap is lost."""
    planned = plan(old, trial, first, later, [()])
    assert isinstance(planned, Plan)
    return planned


def with_entry(record: Record, index: int, action: Action, replace: bool = False) -> Plan:
    """With the action before that entry, or in its place."""
    return without_gaps(record, before(record, index).extended([action]), index, index + replace)


def restarted(record: Record) -> Record:
    """With the unfinished turn taken back as far as its roll."""
    later = range(turn_start(record), len(record.entries))
    roll = next((at for at in later if record.entries[at].ruling.action.verb == "roll"), None)
    return record if roll is None else before(record, roll)


def stage(position: Position) -> str:
    """Which of roll, knight and monster comes next, once fights and draws are over."""
    if position.arrival is None:
        return position.awaits
    return "monster" if position.arrival.figure == "knight" else "roll"


class _Replay:
    """Collects actions, since extending a record for each is too slow in a long game."""

    def __init__(self, trial: Record) -> None:
        self.trial, self.game = trial, seen(trial)
        self.added: list[Action] = []

    def __len__(self) -> int:
        return len(self.trial.entries) + len(self.added)

    @property
    def position(self) -> Position:
        return self.game.position

    def enter(self, action: Action) -> None:
        self.game, actions = answered(self.game, action)
        self.added += actions

    def record(self) -> Record:
        return written(self.trial, self.added, self.game)


def _keep(replay: _Replay, old: Record, index: int) -> bool:
    """Enter an old entry again, and tell whether it still fits."""
    for action in _ways(replay.position, old.entries[index]):
        with suppress(Refusal):
            replay.enter(action)
            if replay.position.awaits == "defence" and _took_blow(replay, old, index):
                replay.enter(PASS)
            return True
    return False


def _took_blow(replay: _Replay, old: Record, index: int) -> bool:
    """Whether no defence that still stands follows this saving roll, and none is awaited."""
    if index + 1 == len(old.entries):
        return seen(old).position.awaits != "defence"
    following = old.entries[index + 1]
    defended = following.before.awaits == "defence" and not is_silent(following)
    return bool(replay.game.unseen_blow) or not defended


def _rewritten(old: Record, replay: _Replay, first: int, ends: dict[int, int]) -> Record:
    """`ends` tells, for an old entry, where the actions that stand for it end."""
    new = [entry.ruling.action for entry in replay.trial.entries] + replay.added
    changes, start = {}, first
    for index in range(first, len(old.entries)):
        end = ends.get(index, len(new))
        if new[start:end] != [old.entries[index].ruling.action]:
            changes[index] = new[start:end]
        start = end
    return written(old.edited(changes), new[start:], replay.game)


def _is_gap(position: Position, entry: Entry, unanswered: Entry | None) -> bool:
    """`unanswered` is the entry before, if it was lost and its question may still be open."""
    if unanswered and _answers(position, unanswered):
        return True
    return not is_silent(entry) and _lacks(position, entry)


def _answers(position: Position, entry: Entry) -> bool:
    """Whether the entry was made in answer to the question that the position puts."""
    return _question(position) == _question(entry.before)


def _question(position: Position) -> tuple[object, ...]:
    figure = position.arrival and position.arrival.figure
    return position.turn, position.actor, position.awaits, figure


def _lacks(position: Position, entry: Entry) -> bool:
    """Whether something must happen first that the old game never saw."""
    old = entry.before
    if position.winner is not None or _answers(position, entry):
        return False
    if entry.ruling.action.verb == "set":
        return position.awaits != "roll" and not names_winner(entry.ruling.action)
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


def _ways(position: Position, entry: Entry) -> list[Action]:
    """What could stand for the entry: a knight who starts elsewhere may take another way."""
    action = entry.ruling.action
    if not (_answers(position, entry) or action.verb == "set"):
        return []
    moved = position.knights[position.turn] != entry.before.knights[position.turn]
    if action.verb == "knight" and action.args != STAY and moved:
        return [action, Action("knight", action.args[-1:])]
    return [action]
