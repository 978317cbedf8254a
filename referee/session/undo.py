"""`undo` and `redo`. They stop only where a person is to answer, or a bot would just play again."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.errors import Refusal
from referee.record import Entry, Record
from referee.record.secrets import is_silent, told_of
from referee.record.undone import restored, taken_back
from referee.rules import Action, public_action
from referee.session.corrections import differences
from referee.spec.deck import PILES


class Rewind(NamedTuple):
    """What an undo took back, or a redo entered again."""

    actions: tuple[Action, ...]
    seats: tuple[str, ...]
    """The people whose turns they belong to."""
    changes: tuple[Action, ...]
    """What must be moved on the table, as `set` statements."""


def undone(record: Record, times: int, by_turn: bool) -> Record:
    stops = _stops(record, by_turn) or _stops(record, False)
    if not stops:
        raise Refusal("record.nothing-to-undo")
    return taken_back(record, stops[-times:][0])


def redone(record: Record, times: int, by_turn: bool) -> Record:
    whole, done = restored(record), len(record.entries)
    stops = [stop for stop in (*_stops(whole, by_turn), len(whole.entries)) if stop > done]
    if not stops:
        raise Refusal("refused.nothing-to-redo")
    return taken_back(whole, stops[:times][-1])


def rewind(old: Record, new: Record) -> Rewind:
    shorter, longer = sorted((old.entries, new.entries), key=len)
    entries = longer[len(shorter) :]
    moves = (entry for entry in entries if entry.ruling.action.verb != "set")
    seats = dict.fromkeys(old.header.seats[entry.before.turn] for entry in moves)
    return Rewind(
        public_actions(entries),
        tuple(seat for seat in seats if seat not in old.header.bots),
        differences(told_of(old).position, told_of(new).position),
    )


def public_actions(entries: Iterable[Entry]) -> tuple[Action, ...]:
    return tuple(public_action(entry.ruling.action) for entry in entries if not is_silent(entry))


def by_person(record: Record, index: int) -> bool:
    """Whether someone at the table made this entry, for all to see; among bots alone, any."""
    header, entry = record.header, record.entries[index]
    if entry.ruling.action.verb != "set":
        is_bot = header.seats[entry.before.actor] in header.bots
        return not is_silent(entry) and (not is_bot or len(header.bots) == len(header.seats))
    # The referee's own first entries name the cards that the players start with.
    unnamed = any(card in PILES for hand in entry.before.hands for card in hand)
    return not (header.deals and unnamed and index < len(header.seats))


def _stops(record: Record, by_turn: bool) -> list[int]:
    return [
        index
        for index, entry in enumerate(record.entries)
        if by_person(record, index)
        and (not by_turn or entry.ruling.action.verb == "set" or record.opens_turn(index))
    ]
