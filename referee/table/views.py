"""All that one viewer is shown. No answer here depends on a card that he may not see."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import groupby

from referee.narration import Chore, LogPart, Notice
from referee.narration.events import game_log
from referee.record import Entry, Record
from referee.record.record import UNDONE
from referee.record.seen import public_record, seen_entry
from referee.rules import Action, Position
from referee.rules.draft import replaced
from referee.session.late_changes import restarted
from referee.session.state import Question, Session
from referee.session.undo import by_person
from referee.spec.deck import PILE_OF
from referee.table.access import Access
from referee.table.commands import Command
from referee.table.differences import statements
from referee.table.game_file import Damage


class View:
    """The table fills in what it knows beside the game; the trial of a `Fix` has none of that."""

    name: str | None = None
    """The game's name in the store, for a host."""
    next_line: int | None = None
    """The line of the file that the next statement goes on, for a host."""
    damage: Damage | None = None
    notes: tuple[str, ...] = ()
    """The names that `shown_seat` has privately given to his printed cards."""
    notices: tuple[Notice, ...] = ()
    """What has happened beside the turns, until the next entry."""
    chores: tuple[Chore, ...] = ()
    """What must be moved on the table, until this screen dismisses it."""
    chores_number = 0
    waiting: tuple[str, ...] = ()
    """The seats that a phone waits to be admitted to: all for a host, else its own."""

    def __init__(self, access: Access, peek: str | None = None) -> None:
        session, record = access.session, access.session.record
        self._access, self._session = access, session
        self.header = record.header._replace(seed=None)
        """Its rules are those of the start; those in force are `position.game.rules`."""
        self.seat, self.own_seats, self.phones = access.seat, access.own, tuple(access.phones)
        self.shown_seat = peek or access.shown_seat
        """Whose cards `position` shows."""
        self.position = session.known_to(self.shown_seat)
        self.public_position = session.known_to(None)
        self.turn, self.winner, self.in_game = record.turn, session.winner, session.in_game
        self.can_undo = any(by_person(record, index) for index in range(len(record.entries)))
        self.can_redo = record.has_note(UNDONE)
        self.state = session.state
        """Changes with all that the table can see. A command may name the one it is meant for."""
        self.fallen = session.fallen
        """The knight whom `BringBack` would bring back."""

    def may(self, command: Command) -> bool:
        """Whether this viewer may give the command. The rules may still refuse it."""
        return self._access.objection(command) is None

    @cached_property
    def question(self) -> Question:
        return self._session.question(self.shown_seat)

    @property
    def noted_position(self) -> Position:
        """With the notes as cards, for the hand and for hints."""
        if not self.notes or self.shown_seat is None:
            return self.position
        player = self.header.seats.index(self.shown_seat)
        hand = list(self.position.hands[player])
        for card in self.notes:
            hand[hand.index(PILE_OF[card])] = card
        hands = replaced(self.position.hands, player, tuple(sorted(hand)))
        return self.position._replace(hands=hands)

    @property
    def dealt(self) -> tuple[str, str] | None:
        """The seat and the card, or its back, that the referee has dealt with the last entry."""
        entries = self._session.record.entries
        if not (self.header.deals and entries and entries[-1].action.verb == "draw"):
            return None
        (event, *_) = entries[-1].ruling.events
        card = event.cards[0]
        return event.seat, card if event.seat == self.shown_seat else PILE_OF[card]

    @property
    def standing(self) -> Mapping[tuple[str, ...], Action]:
        """What a catch-up asks about, each with the `set` that holds now."""
        standing = statements(self.public_position)
        # The table cannot have drawn a card that the referee has not dealt.
        left_out = "hand" if self.header.deals else None
        return {subject: now for subject, now in standing.items() if subject[0] != left_out}

    def entries(self, last_turns: int) -> list[Entry]:
        """Those of the last turns, as the table saw them."""
        return self._session.entries_from(self.turn - last_turns + 1)

    def last_turns(self, count: int) -> list[LogPart]:
        return game_log(self.entries(count))

    def log(self) -> list[LogPart]:
        return self.last_turns(self.turn + 1)

    def fixable(self, turn: int) -> list[LogPart]:
        """That turn's entries that people have made. A `Fix` names one by its place here."""
        record = self._session.record
        return [played_turns(record, [index])[0] for index in fixable(record, turn)]

    def game(self) -> Record:
        """The whole game with no secret in it, for a review or a replay."""
        return public_record(self._session.record)

    def after_turn(self, number: int) -> Position:
        return self.game().after_turn(number).position

    def before_roll(self) -> Position:
        """Where `Restart` would lead."""
        return Session(restarted(self._session.record)).known_to(self.shown_seat)


def fixable(record: Record, turn: int) -> list[int]:
    return [index for index in record.indexes_of(turn) if by_person(record, index)]


def played_turns(record: Record, indexes: Sequence[int]) -> tuple[LogPart, ...]:
    """These entries of the record, by turn."""
    turns = []
    for number, within in groupby(indexes, lambda index: record.entries[index].turn):
        entries = [seen_entry(record.entries[index]) for index in within]
        events = tuple(event for entry in entries for event in entry.ruling.events)
        turns.append(LogPart(number, record.header.seats[entries[0].before.turn], events))
    return tuple(turns)
