"""The game being played, as the table may see it.

The rules ask for a defence only if the knight may hold it (10.3). Where cards are named, that
question would betray his hand. So it is put whenever the backs of his cards allow a defence: the
record then runs ahead, and the blow that it already holds is *veiled* until he has answered.
"""

from contextlib import suppress

from referee.errors import Refusal
from referee.record import Entry, Header, Record
from referee.rules import PASS, Action, Event, Position, Ruling, apply, view
from referee.rules.attacks import defence
from referee.table.chronicle import is_silent
from referee.table.saving import SavedGame


class Match:
    """Without a `file`, it is a trial that changes nothing."""

    def __init__(self, record: Record, file: SavedGame | None = None) -> None:
        self.record = record
        self.file = file
        self.veiled = False

    @property
    def header(self) -> Header:
        return self.record.header

    @property
    def position(self) -> Position:
        if self.veiled:
            return self.record.entries[-1].before._replace(awaits="defence")
        return self.record.position

    @property
    def shown(self) -> Record:
        """The record as far as it has been told."""
        if not self.veiled:
            return self.record
        *earlier, last = self.record.entries
        return self.record._replace(entries=(*earlier, last._replace(ruling=_publicly(last))))

    def is_bot(self, player: int) -> bool:
        return self.header.seats[player] in self.header.bots

    @property
    def awaits_bot(self) -> bool:
        return self.position.winner is None and self.is_bot(self.position.actor)

    def by_person(self, entry: Entry) -> bool:
        """Whether someone at the table made this entry, for all to see."""
        typed = entry.ruling.action.verb == "set" or not self.is_bot(entry.before.actor)
        return typed and not is_silent(entry)

    def enter(self, action: Action) -> tuple[Event, ...]:
        """Saves the action, and only then returns what may be told of it."""
        told = self._blow() if self.veiled else ()
        if self.veiled and action == PASS:
            self.veiled = False
            return told
        if self.veiled:
            self._refuse_under_veil(action)
        record = self.record.extended([action])
        self.replace(record, self._betrays(record.entries[-1]))
        return told + self.shown.entries[-1].ruling.events

    def replace(self, record: Record, veiled: bool = False) -> None:
        if self.file:
            self.file.save(record, self.record)
        self.record, self.veiled = record, veiled

    def reload(self) -> bool:
        """Whether someone else has changed the file."""
        record = self.file.latest() if self.file else self.record
        if record is self.record:
            return False
        self.veiled = self.veiled and actions_of(record) == actions_of(self.record)
        self.record = record
        return True

    def _betrays(self, entry: Entry) -> bool:
        return (
            entry.before.awaits == "save-roll"
            and not self.is_bot(entry.before.actor)
            and entry.ruling.position.awaits != "defence"
            and _publicly(entry).position.awaits == "defence"
        )

    def _blow(self) -> tuple[Event, ...]:
        last = self.record.entries[-1]
        return last.ruling.events[len(_publicly(last).events) :]

    def _refuse_under_veil(self, action: Action) -> None:
        """A record's own next statement is let through, since the record has no `pass` here."""
        with suppress(Refusal):
            if action.args != defence(self.position):
                apply(self.record.position, action)
                return
        apply(view(self.position), action)
        refusal = Refusal("refusal.not-held", "10.2", seat=self.header.seats[self.position.actor])
        refusal.position = self.position
        raise refusal


def actions_of(record: Record) -> list[Action]:
    return [entry.ruling.action for entry in record.entries]


def _publicly(entry: Entry) -> Ruling:
    return apply(view(entry.before), entry.ruling.action)
