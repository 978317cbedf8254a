"""A record as the table thinks of it: in turns, and without what would betray a card."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.record import Entry, Record
from referee.rules import PASS
from referee.table.spelling import statement
from referee.words import Words


class Turn(NamedTuple):
    number: int
    """As in the log; corrections before the first roll are turn 0."""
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


def present_turn(record: Record, veiled: bool = False) -> int:
    """The index of the first entry of the unfinished turn, or of the one to come."""
    index = len(record.entries) - veiled
    while index and not record.entries[index - 1].ends_turn:
        index -= 1
    return index


def is_silent(entry: Entry) -> bool:
    """Only a knight who could have defended himself has a `pass` in the record (10.3)."""
    return entry.before.awaits == "defence" and entry.ruling.action == PASS


def tell_entries(entries: Iterable[Entry], words: Words) -> str:
    told = (statement(entry.ruling.action, words) for entry in entries if not is_silent(entry))
    return "; ".join(told)
