"""What the table has seen of a game. The record says what happened.

The rules ask for a defence only if the knight may hold it (10.3). Where cards are named, that
question would betray his hand. So the table sees the question whenever the backs of his cards
allow a defence, even if the record already holds the blow.
"""

from collections.abc import Iterator

from referee.errors import Refusal
from referee.record.record import NO_DEFENCE, STAND_IN, UNDONE, Entry, Record
from referee.rules import PASS, Action, Position, Ruling, apply, public_action, view


class Seen:
    """A game as far as the table has seen it. The hands still have their names.

    It collects the table's further answers, since extending a long record for each is too slow.
    """

    def __init__(self, record: Record) -> None:
        self._record, self.position = record, record.position
        self.added: list[Action] = []
        """The actions that the record needs for those answers."""
        self.lone = _lone_player(record)
        self.unseen_blow: Position | None = None
        """Where the record stands, while it holds a blow whose question is still open."""
        if record.entries and not (record.has_note(UNDONE) or record.has_note(NO_DEFENCE)):
            self._follow(record.entries[-1].before, record.entries[-1].ruling)

    def enter(self, action: Action) -> None:
        """A refusal changes nothing, and is the same whatever the knight holds, unless he plays."""
        position, blow = self.position, self.unseen_blow
        if blow and action == PASS:
            self.position, self.unseen_blow = blow, None
        elif blow and action.verb == "play":
            apply(view(position), action)
            refusal = Refusal("refusal.not-held", "10.2", seat=position.game.seats[position.actor])
            refusal.position = position
            raise refusal
        else:
            ruling = apply(position, action)
            self._follow(position, apply(blow, action) if blow else ruling)
            self.added.append(ruling.action)

    def record(self) -> Record:
        record = self._record.extended(self.added)
        return record if self.unseen_blow else answered(record)

    def _follow(self, before: Position, ruling: Ruling) -> None:
        self.position, self.unseen_blow = ruling.position, None
        if (
            before.awaits == "save-roll"
            and before.actor != self.lone
            and ruling.position.awaits != "defence"
            and apply(view(before), ruling.action).position.awaits == "defence"
        ):
            self.position, self.unseen_blow = before._replace(awaits="defence"), ruling.position


def answered(record: Record) -> Record:
    """With the table's question about its last blow answered."""
    if Seen(record).unseen_blow:
        return record._replace(text=f"{record.text}{NO_DEFENCE}\n")
    return record


def before(record: Record, index: int) -> Record:
    """The game as it stood before an entry, when every earlier question had been answered."""
    return answered(record.truncated(index))


def seen_entry(entry: Entry) -> Entry:
    """With backs for cards, and with no place in the text."""
    position = view(entry.before)
    return Entry(position, apply(position, public_action(entry.action)), entry.turn)


def seen_entries(record: Record, start: int = 0) -> Iterator[Entry]:
    """The entries from `start` on, with an answer to each question that the table was asked."""
    is_open = Seen(record).unseen_blow is not None
    for entry in record.entries[start:]:
        yield (public := seen_entry(entry))
        position = public.ruling.position
        skips_defence = position.awaits == "defence" != entry.ruling.position.awaits
        if skips_defence and not (is_open and entry is record.entries[-1]):
            yield Entry(position, apply(position, PASS), entry.turn)


def public_record(record: Record) -> Record:
    """The game as the table saw it, with no seed and no text. Once it is won, all of it."""
    if Seen(record).position.winner is not None:
        return record
    header = record.header._replace(seed=None)
    return Record(header, view(record.start), "", tuple(seen_entries(record)))


def is_silent(entry: Entry) -> bool:
    """A `pass` that only a knight who could have defended himself has in the record."""
    return entry.before.awaits == "defence" and entry.action == PASS


def _lone_player(record: Record) -> int | None:
    """The one person among bots, unless someone who left a seat to a bot may be looking on."""
    header = record.header
    people = [player for player, seat in enumerate(header.seats) if seat not in header.bots]
    head = record.text[: record.entries[0].start] if record.entries else record.text
    return people[0] if len(people) == 1 and STAND_IN not in head.split("\n") else None
