"""What the table may know of a game.

The rules ask for a defence only if the knight may hold it (10.3). Where cards are named, that
question would betray his hand. So it is put whenever the backs of his cards allow a defence. The
record may then run ahead: the blow that it holds already is concealed until he has answered.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from referee.errors import Refusal
from referee.record.header import Header
from referee.record.lines import NO_DEFENCE
from referee.record.record import Entry, Record
from referee.rules import PASS, Action, Event, Position, apply, public_event, view
from referee.rules.attacks import defence


class Told(NamedTuple):
    """A game as far as the table has been told."""

    position: Position
    recorded: Position
    """Differs from `position` while a blow is concealed."""
    concealed: tuple[Event, ...] = ()


class Advance(NamedTuple):
    told: Told
    actions: tuple[Action, ...]
    """For the record."""
    events: tuple[Event, ...]
    """For the table."""


def told_of(record: Record) -> Told:
    """A note after the last entry shows that its question has been answered."""
    if not record.entries or record.notes:
        return Told(record.position, record.position)
    return _told_after(record.header, record.entries[-1])


def advance(header: Header, told: Told, action: Action) -> Advance:
    """Raises the same `Refusal` whatever is held, unless the action plays a card."""
    position = told.position
    if position.awaits == "defence" and _has_secrets(position):
        if action == PASS and told.concealed:
            return Advance(Told(told.recorded, told.recorded), (), told.concealed)
        if action != PASS and action.args != defence(position):
            # A record has a `pass` for one knight and not for another, so it may be left out.
            passed = advance(header, told, PASS)
            with suppress(Refusal):
                then = advance(header, passed.told, action)
                return Advance(
                    then.told, passed.actions + then.actions, passed.events + then.events
                )
        if told.concealed:
            apply(view(position), action)
            refusal = Refusal("refusal.not-held", "10.2", seat=header.seats[position.actor])
            refusal.position = position
            raise refusal
    ruling = apply(position, action)
    after = _told_after(header, Entry(position, ruling, 0, 0, 0))
    events = ruling.events[: len(ruling.events) - len(after.concealed)]
    return Advance(after, (ruling.action,), tuple(map(public_event, events)))


def recorded(record: Record, actions: Sequence[Action], told: Told) -> Record:
    """The record with the actions that have led to `told`."""
    record = record.extended(actions)
    if told_of(record).concealed and not told.concealed:
        return record._replace(lines=(*record.lines, NO_DEFENCE))
    return record


def before(record: Record, index: int) -> Record:
    """The game as it stood before an entry, when every earlier question had been answered."""
    earlier = record.truncated(index)
    return recorded(earlier, (), Told(earlier.position, earlier.position))


def turn_start(record: Record) -> int:
    index = len(record.entries) - bool(told_of(record).concealed)
    while index and not record.entries[index - 1].ends_turn:
        index -= 1
    return index


def shown(record: Record) -> Record:
    """For the log: the record without a concealed blow."""
    if not told_of(record).concealed:
        return record
    *earlier, last = record.entries
    ruling = apply(view(last.before), last.ruling.action)
    return record._replace(entries=(*earlier, last._replace(ruling=ruling)))


def is_silent(entry: Entry) -> bool:
    """A `pass` that only a knight who could have defended himself has in the record."""
    return entry.before.awaits == "defence" and entry.ruling.action == PASS


def lone_player(header: Header) -> int | None:
    """The one person among bots, from whom the screen need keep none of his own cards."""
    people = [player for player, seat in enumerate(header.seats) if seat not in header.bots]
    return people[0] if len(people) == 1 else None


def _told_after(header: Header, entry: Entry) -> Told:
    after = entry.ruling.position
    if not _needs_pass(entry) or entry.before.actor == lone_player(header):
        return Told(after, after)
    public = apply(view(entry.before), entry.ruling.action).events
    return Told(entry.before._replace(awaits="defence"), after, entry.ruling.events[len(public) :])


def _needs_pass(entry: Entry) -> bool:
    """Whether a blow fell at once on a knight whose cards, by their backs, might have saved him."""
    return (
        entry.before.awaits == "save-roll"
        and entry.ruling.position.awaits != "defence"
        and apply(view(entry.before), entry.ruling.action).position.awaits == "defence"
    )


def _has_secrets(position: Position) -> bool:
    return position != view(position)


from referee.record.seen import public_record as public_record  # noqa
