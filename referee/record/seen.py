"""What the table has seen of a game. The record says what happened.

The rules ask for a defence only if the knight may hold it (10.3). Where cards are named, that
question would betray his hand. So the table sees the question whenever the backs of his cards
allow a defence, even if the record already holds the blow.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.errors import Refusal
from referee.record.lines import NO_DEFENCE, STAND_IN, UNDONE
from referee.record.record import Entry, Record
from referee.rules import PASS, Action, Position, Ruling, apply, public_action, view


class Seen(NamedTuple):
    """A game as far as the table has seen it. The hands still have their names."""

    position: Position
    unseen_blow: Position | None
    """Where the record stands, while it holds a blow whose question is still open."""
    lone: int | None
    """The one person among bots, from whom no card of his own is kept."""


def seen(record: Record) -> Seen:
    """A note after the last entry shows that its question has been answered."""
    lone = lone_player(record)
    if not record.entries or any(note.startswith((UNDONE, NO_DEFENCE)) for note in record.notes):
        return Seen(record.position, None, lone)
    return _after(record.entries[-1].before, record.entries[-1].ruling, lone)


def answered(game: Seen, action: Action) -> tuple[Seen, list[Action]]:
    """The game after the table's answer, and the actions that the record needs for it.

    A refusal is the same whatever the knight holds, unless he plays a card.
    """
    position, blow, lone = game
    if blow and action == PASS:
        return Seen(blow, None, lone), []
    if blow and action.verb == "play":
        apply(view(position), action)
        refusal = Refusal("refusal.not-held", "10.2", seat=position.game.seats[position.actor])
        refusal.position = position
        raise refusal
    ruling = apply(position, action)
    ruling = apply(blow, action) if blow else ruling
    return _after(position, ruling, lone), [ruling.action]


def written(record: Record, actions: Sequence[Action], game: Seen) -> Record:
    """The record with the actions that have led to `game`."""
    record = record.extended(actions)
    if seen(record).unseen_blow and not game.unseen_blow:
        return record._replace(lines=(*record.lines, NO_DEFENCE))
    return record


def before(record: Record, index: int) -> Record:
    """The game as it stood before an entry, when every earlier question had been answered."""
    earlier = record.truncated(index)
    return written(earlier, (), Seen(earlier.position, None, None))


def turn_start(record: Record) -> int:
    """The index of the first entry of the unfinished turn, or of the one to come."""
    index = len(record.entries) - bool(seen(record).unseen_blow)
    while index and not record.entries[index - 1].ends_turn:
        index -= 1
    return index


def seen_entry(entry: Entry) -> Entry:
    """With backs for cards, and with no place in the text."""
    position = view(entry.before)
    return Entry(position, apply(position, public_action(entry.ruling.action)), 0, 0, 0)


def seen_entries(record: Record, start: int = 0) -> Iterator[Entry]:
    """The entries from `start` on, with an answer to each question that the table was asked."""
    is_open = seen(record).unseen_blow is not None
    for entry in record.entries[start:]:
        yield (public := seen_entry(entry))
        ruling = public.ruling
        skips_defence = ruling.position.awaits == "defence" != entry.ruling.position.awaits
        if skips_defence and not (is_open and entry is record.entries[-1]):
            yield Entry(ruling.position, apply(ruling.position, PASS), 0, 0, 0)


def public_record(record: Record) -> Record:
    """The game as the table saw it, with no seed and no text. Once it is won, all of it."""
    if seen(record).position.winner is not None:
        return record
    header = record.header._replace(seed=None)
    return Record(header, view(record.start), (), tuple(seen_entries(record)))


def is_silent(entry: Entry) -> bool:
    """A `pass` that only a knight who could have defended himself has in the record."""
    return entry.before.awaits == "defence" and entry.ruling.action == PASS


def lone_player(record: Record) -> int | None:
    """The one person among bots, unless someone who left a seat to a bot may be looking on."""
    header = record.header
    people = [player for player, seat in enumerate(header.seats) if seat not in header.bots]
    head = record.lines[: record.entries[0].line] if record.entries else record.lines
    return people[0] if len(people) == 1 and STAND_IN not in head else None


def _after(position: Position, ruling: Ruling, lone: int | None) -> Seen:
    is_unseen = (
        position.awaits == "save-roll"
        and position.actor != lone
        and ruling.position.awaits != "defence"
        and apply(view(position), ruling.action).position.awaits == "defence"
    )
    if is_unseen:
        return Seen(position._replace(awaits="defence"), ruling.position, lone)
    return Seen(ruling.position, None, lone)
