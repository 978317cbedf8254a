"""A record in turns, numbered as in the log."""

from typing import NamedTuple

from referee.record.record import Record


class Turn(NamedTuple):
    number: int
    """Corrections before the first roll are turn 0."""
    seat: str
    entries: range
    """With the corrections that follow it."""


def turns(record: Record) -> list[Turn]:
    spans = [record.indexes_of(n) for n in range(record.turn + 1)]
    return [
        Turn(number, record.header.seats[record.entries[span.start].before.turn], span)
        for number, span in enumerate(spans)
        if span
    ]


def last_turn(record: Record) -> int:
    return record.turn


after_turn = Record.after_turn
