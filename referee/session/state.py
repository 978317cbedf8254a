"""A game at one moment, and what the table or one player may know of it."""

import hashlib
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property

from referee.record import Entry, Record
from referee.record.lines import UNDONE
from referee.record.seen import is_silent, seen, seen_entries
from referee.rules import Position, view
from referee.session.undo import by_person


class Session:
    """`record` has everyone's secrets. A change gives another record, and so another session."""

    def __init__(self, record: Record) -> None:
        self.record, self.header, self.seen = record, record.header, seen(record)
        self.public = view(self.seen.position)
        """The position with backs for all cards."""

    @property
    def lone_seat(self) -> str | None:
        """That of the one person among bots, whose cards a shared screen may show."""
        return None if self.seen.lone is None else self.header.seats[self.seen.lone]

    @property
    def winner(self) -> str | None:
        winner = self.seen.position.winner
        return None if winner is None else self.header.seats[winner]

    @property
    def awaits_bot(self) -> bool:
        return not self.winner and self.header.seats[self.public.actor] in self.header.bots

    @property
    def can_undo(self) -> bool:
        return any(by_person(self.record, index) for index in range(len(self.record.entries)))

    @property
    def can_redo(self) -> bool:
        return any(note.startswith(UNDONE) for note in self.record.notes)

    def position(self, seat: str | None = None) -> Position:
        """As this seat, or the whole table, knows it. Once the game is won, every hand is open."""
        if self.winner:
            return self.seen.position
        return view(self.seen.position, self.header.seats.index(seat) if seat else None)

    @cached_property
    def turn_starts(self) -> list[int]:
        """The index of each turn's first entry."""
        return list(filter(self.record.opens_turn, range(len(self.record.entries))))

    @property
    def turn(self) -> int:
        """The number of the latest turn that has begun; 0 during the set-up."""
        return len(self.turn_starts)

    def turn_of(self, index: int) -> int:
        return bisect_right(self.turn_starts, index)

    def indexes_of(self, turn: int) -> list[int]:
        """Of that turn's entries and the corrections after it, but for a silent `pass`."""
        indexes = range(self._start(turn), self._start(turn + 1)) if turn >= 0 else ()
        return [index for index in indexes if not is_silent(self.record.entries[index])]

    def fixable(self, turn: int) -> list[int]:
        return [index for index in self.indexes_of(turn) if by_person(self.record, index)]

    @cached_property
    def count(self) -> int:
        """How many entries there are, whatever the attacked knights held."""
        return sum(not is_silent(entry) for entry in self.record.entries)

    @cached_property
    def state(self) -> str:
        """Changes with all that the table can see, and with nothing else."""
        header = self.header._replace(seed=None).lines()
        facts = (self.count, self.public[1:], self.public.game.rules, header)
        return hashlib.sha256(ascii(facts).encode()).hexdigest()[:16]

    def entries_from(self, turn: int) -> Iterator[Entry]:
        """As the table saw them, from the start of that turn on."""
        return seen_entries(self.record, self._start(turn))

    def _start(self, turn: int) -> int:
        if turn > self.turn:
            return len(self.record.entries)
        return self.turn_starts[turn - 1] if turn > 0 else 0

    @cached_property
    def fallen(self) -> str | None:
        """The knight whom a dragon has put out in the last round, if he is still out."""
        position = self.seen.position
        if None not in position.knights or position.game.rules.dragon_victim != "out":
            return None
        last_round = self.entries_from(self.turn - len(position.knights))
        events = (event for entry in last_round for event in entry.ruling.events)
        out = {s for s, at in zip(self.header.seats, position.knights, strict=True) if not at}
        fallen = [event.seat for event in events if event.kind == "out" and event.seat in out]
        return fallen[-1] if fallen else None


def parted(old: Record, new: Record) -> tuple[list[Entry], list[Entry]]:
    """The entries that the table has seen of each game since the two were the same."""
    same = min(len(old.entries), len(new.entries))
    if same and old.entries[same - 1] is not new.entries[same - 1]:
        same = alike(old.entries, new.entries)
    gone, added = (list(seen_entries(one, max(same - 1, 0))) for one in (old, new))
    same = alike(gone, added)
    return gone[same:], added[same:]


def alike(ones: Sequence[Entry], others: Sequence[Entry]) -> int:
    """How many entries at the start of both are the same actions."""
    pairs = enumerate(zip(ones, others, strict=False))
    differing = (index for index, (one, other) in pairs if one.ruling.action != other.ruling.action)
    return next(differing, min(len(ones), len(others)))
