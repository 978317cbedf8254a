"""`undo` and `redo`. They stop only where a person is to answer, or a bot would just play again.

Entries that were taken back stay in the record, as comments, until new ones replace them.
"""

import re
from contextlib import suppress

from referee.errors import Problem, Refusal
from referee.record import Record
from referee.record.record import UNDONE
from referee.record.seen import is_silent
from referee.spec.deck import PILES


def undone(record: Record, times: int, by_turn: bool) -> Record:
    stops = _stops(record, by_turn) or _stops(record, False)
    if not stops:
        raise Refusal("record.nothing-to-undo")
    return _taken_back(record, stops[-times:][0])


def redone(record: Record, times: int, by_turn: bool) -> Record:
    whole, done = _restored(record), len(record.entries)
    stops = [stop for stop in (*_stops(whole, by_turn), len(whole.entries)) if stop > done]
    if not stops:
        raise Refusal("refused.nothing-to-redo")
    return _taken_back(whole, stops[:times][-1])


def by_person(record: Record, index: int) -> bool:
    """Whether someone at the table made this entry, for all to see; among bots alone, any."""
    header, entry = record.header, record.entries[index]
    if entry.action.verb != "set":
        is_bot = header.seats[entry.before.actor] in header.bots
        return not is_silent(entry) and (not is_bot or len(header.bots) == len(header.seats))
    # The referee's own first entries name the cards that the players start with.
    unnamed = any(card in PILES for hand in entry.before.hands for card in hand)
    return not (header.deals and unnamed and index < len(header.seats))


def _stops(record: Record, by_turn: bool) -> list[int]:
    stops, turn = [], 0
    for index, entry in enumerate(record.entries):
        is_start = entry.turn > turn or entry.action.verb == "set"
        if by_person(record, index) and (is_start or not by_turn):
            stops.append(index)
        turn = entry.turn
    return stops


def _taken_back(record: Record, count: int) -> Record:
    """With only the first `count` entries in force."""
    if count == len(record.entries):
        return record
    played, tail = record.parts()
    above, line_break, beside = played[: record.entries[count].start].rpartition("\n")
    beside = beside.rstrip().removesuffix(";")
    kept = above + line_break + beside
    # A line that begins with a semicolon continues the one above it.
    undone = played.removeprefix(kept).replace("\n", f"\n{UNDONE}")
    undone += re.sub(rf"\n(?!{UNDONE}|\Z)", f"\n{UNDONE}", tail)
    text = kept + "\n" * bool(beside) + UNDONE + undone
    return record._replace(text=text, entries=record.entries[:count])


def _restored(record: Record) -> Record:
    """With all that was taken back, unless an edit of the file has made that illegal."""
    played, tail = record.parts()
    lines: list[str] = []
    for line in tail.split("\n"):
        text = line.removeprefix(UNDONE)
        if text != line and text.lstrip().startswith(";") and lines and "#" not in lines[-1]:
            lines[-1] += text
        else:
            lines.append(text)
    with suppress(Problem):
        return Record.parse(played + "\n".join(lines))
    return record
