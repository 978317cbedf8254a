"""A record in turns, numbered as in the log."""

from typing import NamedTuple

from referee.errors import Unreadable
from referee.record.record import Record


class Turn(NamedTuple):
    number: int
    """Corrections before the first roll are turn 0."""
    seat: str
    entries: range
    """With the corrections that follow it."""


def turns(record: Record) -> list[Turn]:
    starts = [index for index in range(len(record.entries)) if record.opens_turn(index)]
    first = 1
    if record.entries and starts[:1] != [0]:
        starts, first = [0, *starts], 0
    spans = map(range, starts, [*starts[1:], len(record.entries)])
    return [
        Turn(number, record.header.seats[record.entries[span.start].before.turn], span)
        for number, span in enumerate(spans, first)
    ]


def last_turn(record: Record) -> int:
    """The number of the latest turn that has begun, or 0."""
    return sum(map(record.opens_turn, range(len(record.entries))))


def after_turn(record: Record, number: int) -> Record:
    """The game after that many turns, to look at but not to save; 0 is the set-up."""
    last = last_turn(record)
    if not 0 <= number <= last:
        raise Unreadable("record.no-such-turn", count=last)
    later = next((turn for turn in turns(record) if turn.number > number), None)
    return (
        record._replace(lines=(), entries=record.entries[: later.entries.start])
        if later
        else record
    )
