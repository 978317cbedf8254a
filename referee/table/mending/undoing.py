"""`undo` and `redo`. They stop only where a person is to answer, or a bot would just play again."""

from collections.abc import Sequence

from referee.errors import Refusal, Unreadable
from referee.record import Record
from referee.record.vocabulary import keyword
from referee.table.chronicle import tell_entries
from referee.table.herald import Herald
from referee.table.match import Match
from referee.table.spelling import is_number


class Undoing:
    def __init__(self, match: Match, herald: Herald) -> None:
        self._match = match
        self._herald = herald
        self._future = match.record
        self._veiled = False
        self._left_at: Record | None = None
        """The future holds only while the game is still as the last undo or redo left it."""

    def undo(self, words: Sequence[str]) -> None:
        match = self._match
        by_turn, times = _how_far(words)
        record, old = match.record, match.position
        stops = self._stops(record, by_turn) or self._stops(record, False)
        if not stops:
            raise Refusal("record.nothing-to-undo")
        if record is not self._left_at:
            self._future, self._veiled = record, match.veiled
        count = stops[-times:][0]
        match.replace(record.truncated(count))
        self._left_at = match.record
        screen = self._herald.screen
        taken = tell_entries(record.entries[count:], screen.words)
        screen.tell([screen.words.say("log.undone", statement=taken)])
        self._herald.tell_differences(old, match.position)

    def redo(self, words: Sequence[str]) -> None:
        match, future = self._match, self._future
        by_turn, times = _how_far(words)
        done, whole = len(match.record.entries), len(future.entries)
        if match.record is not self._left_at or done == whole:
            raise Refusal("table.nothing-to-redo")
        stops = [stop for stop in (*self._stops(future, by_turn), whole) if stop > done]
        count = stops[:times][-1]
        match.replace(future.truncated(count), self._veiled and count == whole)
        self._left_at = match.record
        for entry in match.shown.entries[done:]:
            self._herald.announce(match.header, entry.before, entry.ruling.events)

    def _stops(self, record: Record, by_turn: bool) -> list[int]:
        return [
            index
            for index, entry in enumerate(record.entries)
            if self._match.by_person(entry)
            and (not by_turn or entry.ruling.action.verb == "set" or record.opens_turn(index))
        ]


def _how_far(words: Sequence[str]) -> tuple[bool, int]:
    numbers = [int(word) for word in words if is_number(word)]
    turns = [word for word in words if keyword(word) == "turn" or keyword(word[:-1]) == "turn"]
    if len(numbers) > 1 or 0 in numbers or len(numbers) + len(turns) < len(words):
        raise Unreadable("table.form.undo")
    return bool(turns), numbers[0] if numbers else 1
