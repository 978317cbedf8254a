"""Plays the later entries again after an earlier one has changed, on trial."""

from collections.abc import Callable
from contextlib import suppress

from referee.errors import Refusal
from referee.record import Entry, Record
from referee.rules import PASS, STAY, Action, Position, apply
from referee.table.chronicle import is_silent
from referee.table.entering.reading import stage
from referee.table.match import Match, actions_of


class Rework:
    """`trial` starts just before the entry at `first`; what is entered there takes its place."""

    def __init__(self, match: Match, first: int) -> None:
        self._old = match.record
        self._asking = match.position.awaits == "defence"
        self._first = first
        self._ends: dict[int, int] = {}
        """For each old entry, how long the trial was when the next one's time came."""
        self.trial = Match(match.record.truncated(first))
        self.lost: list[int] = []
        self.kept = 0

    def replay(self, start: int, fill_gap: Callable[[int], bool]) -> None:
        """`fill_gap` enters something that the old entries lack, or gives up with False."""
        entries, going = self._old.entries, True
        for index in range(start, len(entries)):
            entry = entries[index]
            while going and not is_silent(entry) and _lacks(self.trial.position, entry):
                going = fill_gap(index)
            self._ends[index - 1] = len(self.trial.record.entries)
            if is_silent(entry):
                continue
            if going and self._keep(index):
                self.kept += 1
                continue
            self.lost.append(index)
            if going and entry.ruling.action.verb not in ("play", "set"):
                while going and _answers(self.trial.position, entry):
                    going = index + 1 < len(entries) and fill_gap(index)

    def record(self) -> Record:
        """The old text, with its comments, and only the changed statements rewritten."""
        old, new = actions_of(self._old), actions_of(self.trial.record)
        changes, start = {}, self._first
        for index in range(self._first, len(old)):
            end = self._ends.get(index, len(new))
            if new[start:end] != [old[index]]:
                changes[index] = new[start:end]
            start = end
        return self._old.edited(changes)

    def _keep(self, index: int) -> bool:
        entry, trial = self._old.entries[index], self.trial
        action = _still_legal(trial.position, entry)
        if action is None:
            return False
        trial.enter(action)
        if trial.position.awaits == "defence" and self._took_blow(index):
            trial.enter(PASS)
        return True

    def _took_blow(self, index: int) -> bool:
        """Whether no defence that still stands follows this saving roll, and none is awaited."""
        if index + 1 == len(self._old.entries):
            return not self._asking
        following = self._old.entries[index + 1]
        defended = following.before.awaits == "defence" and not is_silent(following)
        return self.trial.veiled or not defended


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
        return position.awaits != "roll"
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


def _still_legal(position: Position, entry: Entry) -> Action | None:
    """A knight who now starts elsewhere may take another way to the same place."""
    action = entry.ruling.action
    correction = action.verb == "set" and position.awaits == "roll"
    if not (correction or _answers(position, entry)):
        return None
    ways = [action]
    if action.verb == "knight" and action.args != STAY:
        moved = position.knights[position.turn] != entry.before.knights[position.turn]
        ways += [Action("knight", action.args[-1:])] * moved
    for way in ways:
        with suppress(Refusal):
            return apply(position, way).action
    return None
