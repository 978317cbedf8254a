"""All that one viewer is shown. No answer here depends on a card that he may not see."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from referee.errors import Problem
from referee.narration import Chore, LogPart, Notice, game_log
from referee.record import Entry, Record
from referee.record.seen import public_record, seen_entry
from referee.record.turns import after_turn
from referee.rules import DRAW, Action, Position
from referee.rules.draft import replaced
from referee.session.corrections import statements
from referee.session.late_changes import restarted
from referee.session.questions import Question, question
from referee.session.state import Session
from referee.spec.deck import PILE_OF
from referee.table.access import Access
from referee.table.commands import Command, PlayedTurn
from referee.table.game_file import Damage


class Surroundings(NamedTuple):
    """What the table knows beside the game."""

    name: str | None = None
    notes: tuple[str, ...] = ()
    notices: tuple[Notice, ...] = ()
    chores: tuple[Chore, ...] = ()
    chores_number: int = 0
    waiting: tuple[str, ...] = ()
    damage: Damage | None = None


class View:
    """With `peek`, a host is shown the cards of that seat, while the others look away."""

    def __init__(self, access: Access, around: Surroundings, peek: str | None = None) -> None:
        if peek and peek not in access.own:
            is_bot = peek in access.session.header.bots
            raise Problem("refused.bot-cards" if is_bot else "refused.own-phone", seat=peek)
        self._access, self._session = access, access.session
        self.header = access.session.header._replace(seed=None)
        """Its rules are those of the start; those in force are `position.game.rules`."""
        self.name = around.name
        """The game's name in the store, for a host."""
        self.seat = access.seat
        """The phone's seat."""
        self.shown_seat = peek or access.shown_seat
        """Whose cards `position` shows."""
        self.own_seats = tuple(access.own)
        """Those whose cards the viewer may play, and peek at."""
        self.phones = tuple(access.phones)
        self.notes = around.notes
        """The names that `shown_seat` has privately given to his printed cards."""
        self.notices = around.notices
        """What has happened beside the turns, until the next entry."""
        self.chores, self.chores_number = around.chores, around.chores_number
        """What must be moved on the table, until this screen dismisses it."""
        self.waiting = around.waiting
        """The seats that a phone waits to be admitted to: all for a host, else its own."""
        self.damage = around.damage
        self.winner = self._session.winner
        self.public_position = self._session.position()
        self.position = self._session.position(self.shown_seat)

    @property
    def state(self) -> str:
        """Changes with all that the table can see. A command may name the one it is meant for."""
        return self._session.state

    def may(self, command: Command) -> bool:
        """Whether this viewer may give the command. The rules may still refuse it."""
        return self._access.objection(command) is None

    @cached_property
    def question(self) -> Question:
        return question(self.header, self.position)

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
    def turn(self) -> int:
        """The number of the latest turn that has begun; 0 during the set-up."""
        return self._session.turn

    @property
    def next_line(self) -> int | None:
        """The line of the file that the next statement goes on, for a host."""
        return self._session.record.next_line if self.name else None

    @property
    def can_undo(self) -> bool:
        return self._session.can_undo

    @property
    def can_redo(self) -> bool:
        return self._session.can_redo

    @property
    def fallen(self) -> str | None:
        """The knight whom `BringBack` would bring back."""
        return self._session.fallen

    @property
    def dealt(self) -> tuple[str, str] | None:
        """The seat and the card, or its back, that the referee has dealt with the last entry."""
        entries = self._session.record.entries
        if not (self.header.deals and entries and entries[-1].ruling.action.verb == DRAW.verb):
            return None
        (event, *_) = entries[-1].ruling.events
        card = event.cards[0]
        return event.seat, card if event.seat == self.shown_seat else PILE_OF[card]

    @property
    def standing(self) -> Mapping[tuple[str, ...], Action]:
        """What a catch-up asks about, each with the `set` that holds now."""
        standing = statements(self.public_position)
        # The table cannot have drawn a card that the referee has not dealt.
        return {
            key: now for key, now in standing.items() if key[0] != "hand" or not self.header.deals
        }

    def entries(self, last_turns: int) -> list[Entry]:
        """Those of the last turns, as the table saw them."""
        return list(self._session.entries_from(self.turn - last_turns + 1))

    def log(self, turns: range | None = None) -> list[LogPart]:
        first = max(turns.start, 0) if turns is not None else 0
        entries = tuple(self._session.entries_from(first))
        game = Record(self.header, self.public_position, (), entries)
        return game_log(game, turns, max(first - 1, 0))

    def last_turns(self, count: int) -> list[LogPart]:
        return self.log(range(self.turn - count + 1, self.turn + 1))

    def fixable(self, turn: int) -> list[PlayedTurn]:
        """That turn's entries that people have made. A `Fix` names one by its place here."""
        return [played_turns(self._session, [index])[0] for index in self._session.fixable(turn)]

    def game(self) -> Record:
        """The whole game with no secret in it, for a review or a replay."""
        return public_record(self._session.record)

    def after_turn(self, number: int) -> Position:
        return after_turn(self.game(), number).position

    def before_roll(self) -> Position:
        """Where `Restart` would lead."""
        return Session(restarted(self._session.record)).position(self.shown_seat)


def played_turns(session: Session, indexes: Sequence[int]) -> tuple[PlayedTurn, ...]:
    """These entries of the record, by turn."""
    turns = []
    for number, within in groupby(indexes, session.turn_of):
        entries = [seen_entry(session.record.entries[index]) for index in within]
        events = tuple(event for entry in entries for event in entry.ruling.events)
        turns.append(PlayedTurn(number, session.header.seats[entries[0].before.turn], events))
    return tuple(turns)
