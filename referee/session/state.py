"""A game at one moment: what the table or one player may know of it, and what is due."""

import hashlib
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from referee.record import Entry, Record
from referee.record.seen import Seen, is_silent, seen_entries
from referee.rules import STAY, Action, Position, apply, legal_actions, view
from referee.rules.attacks import defence
from referee.rules.cards import pile_due
from referee.rules.position import FIGURES, Awaits
from referee.spec import OUTSIDE
from referee.spec.deck import CARDS


class Choice(NamedTuple):
    action: Action
    notes: tuple[str, ...] = ()
    """What a move brings: `back` (out and back), `treasure`, `duel`, `attack`, `card`, `wins`."""


class Question(NamedTuple):
    seat: str
    """Who must answer, or who has won."""
    awaits: Awaits
    by_bot: bool
    choices: tuple[Choice, ...]
    pile: str | None
    """Of a draw."""
    cards: tuple[str, ...]
    """Those that a defence takes, or that a draw from the printed pile may be named as."""


class Session:
    """`record` has everyone's secrets. A change gives another record, and so another session."""

    def __init__(self, record: Record) -> None:
        self.record, self.header, seen = record, record.header, Seen(record)
        self.position = position = seen.position
        """As far as the table has seen it, but with every named card."""
        self.public = view(position)
        """With backs for all cards."""
        seats = record.header.seats
        self.actor = seats[position.actor]
        self.winner = None if position.winner is None else seats[position.winner]
        self.awaits_bot = not self.winner and self.actor in record.header.bots
        self.in_game = [seat for seat, at in zip(seats, position.knights, strict=True) if at]
        self.lone_seat = None if seen.lone is None else seats[seen.lone]
        """That of the one person among bots, whose cards a shared screen may show."""

    def known_to(self, seat: str | None) -> Position:
        """As this seat, or the whole table, knows it. Once the game is won, every hand is open."""
        if self.winner:
            return self.position
        return view(self.position, self.header.seats.index(seat) if seat else None)

    def question(self, seat: str | None) -> Question:
        """The choices are those that the cards allow, as this seat knows them."""
        position, awaits = self.known_to(seat), self.position.awaits
        choices = tuple(choice(position, action) for action in legal_actions(position))
        pile = pile_due(position) if awaits == "draw" else None
        names = tuple(card for card in CARDS if CARDS[card] == pile and not self.header.deals)
        cards = defence(position) if awaits == "defence" else names
        return Question(self.actor, awaits, self.awaits_bot, choices, pile, cards)

    def entries_from(self, turn: int) -> list[Entry]:
        """As the table saw them, from the start of that turn on."""
        return list(seen_entries(self.record, self.record.indexes_of(turn).start))

    @cached_property
    def count(self) -> int:
        """How many entries there are, whatever the attacked knights held."""
        return sum(not is_silent(entry) for entry in self.record.entries)

    @cached_property
    def state(self) -> str:
        """Changes with all that the table can see, and with nothing else."""
        header = self.header._replace(seed=None).lines()
        facts = (self.count, self.public[1:], self.public.game.rules, header)
        return hashlib.sha256(ascii(facts).encode()).hexdigest()[:16]

    @cached_property
    def fallen(self) -> str | None:
        """The knight whom a dragon has put out in the last round, if he is still out."""
        if None not in self.public.knights or self.public.game.rules.dragon_victim != "out":
            return None
        last_round = self.entries_from(self.record.turn - len(self.header.seats))
        events = (event for entry in reversed(last_round) for event in entry.ruling.events)
        fallen = (event.seat for event in events if event.kind == "out")
        return next((seat for seat in fallen if seat not in self.in_game), None)


def choice(position: Position, action: Action) -> Choice:
    if action.verb not in FIGURES or action.args == STAY:
        return Choice(action)
    end, after = action.args[-1], apply(view(position), action).position
    notes = {
        "back": action.verb == "knight" and end == position.knights[position.turn],
        "treasure": after.carrier != position.carrier,
        "duel": after.awaits == "duel-roll",
        "attack": after.awaits == "save-roll",
        "card": after.awaits == "draw",
        "wins": end == OUTSIDE,
    }
    return Choice(action, tuple(note for note, true in notes.items() if true))


def parted(old: Record, new: Record) -> tuple[list[Entry], list[Entry]]:
    """The entries that the table has seen of each game since the two were the same."""
    same = min(len(old.entries), len(new.entries))
    if same and old.entries[same - 1] is not new.entries[same - 1]:
        same = alike(old.entries, new.entries)
    gone, added = (list(seen_entries(one, max(same - 1, 0))) for one in (old, new))
    same = alike(gone, added)
    return gone[same:], added[same:]


def alike(ones: Sequence[Entry], others: Sequence[Entry]) -> int:
    """How many entries at the start of both are the same actions."""
    pairs = enumerate(zip(ones, others, strict=False))
    differing = (index for index, (one, other) in pairs if one.action != other.action)
    return next(differing, min(len(ones), len(others)))


def unplayed(names: Sequence[str], entry: Entry, player: int) -> list[str]:
    """The names given to a player's unnamed cards, less those that he plays with this entry."""
    left = list(names)
    if entry.action.verb == "play" and entry.before.actor == player:
        for card in entry.action.args:
            if card in left and card not in entry.before.hands[player]:
                left.remove(card)
    return left
