"""Who sits where, and the names that they have privately given to their cards (10.7)."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field

from referee.errors import Problem, Refusal
from referee.narration import Notice
from referee.record.seen import is_silent
from referee.session.state import Session, unplayed
from referee.spec.deck import CARDS, PILE_OF, copies
from referee.table.access import Access, Viewer
from referee.table.commands import Admit, Sit, Stand


@dataclass
class Seating:
    """What outlasts the program beside the games. A server's subclass keeps it in a file."""

    game: str | None = None
    """The name of the open game."""
    seats: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each game that was opened here, the device on each seat."""
    notes: dict[str, dict[str, tuple[int, Sequence[str]]]] = field(default_factory=dict)
    """By game and seat: after how many entries he last named a card, and the names."""

    def save(self) -> None:
        """Raises a `Problem` if it cannot."""

    @contextmanager
    def changing(self) -> Iterator[None]:
        """What is changed meanwhile is saved, or else taken back."""
        old = deepcopy((self.game, self.seats, self.notes))
        try:
            yield
            self.save()
        except Problem:
            self.game, self.seats, self.notes = old
            raise

    def phones(self, session: Session) -> dict[str, str]:
        """The device on each of the open game's seats that has one."""
        seats = self.seats.get(self.game or "", {})
        return {seat: seats[seat] for seat in session.header.seats if seat in seats}

    def named_cards(self, session: Session, seat: str) -> tuple[str, ...]:
        """A name lasts until that card is played, or the hand has no such back any more."""
        count, named = self.notes.get(self.game or "", {}).get(seat, (0, ()))
        player, cards = session.header.seats.index(seat), list(named)
        entries = [one for one in session.record.entries if not is_silent(one)] if cards else []
        for entry in entries[count:]:
            if entry.action.verb == "play":
                cards = unplayed(cards, entry, player)
                cards = _fitting(cards, entry.ruling.position.hands[player])
        return tuple(sorted(_fitting(cards, session.position.hands[player])))

    def name_card(self, session: Session, seat: str, card: str | None, old: str | None) -> None:
        """It is checked against his own hand alone."""
        if seat not in session.header.seats or card not in (None, *CARDS):
            raise Problem("refused.own-cards")
        cards = list(self.named_cards(session, seat))
        if old in cards:
            cards.remove(old)
        cards += [card] if card else []
        hand = session.position.hands[session.header.seats.index(seat)]
        too_many = card and (*cards, *hand).count(card) > copies(card, len(session.header.seats))
        if too_many or len(_fitting(cards, hand)) < len(cards):
            raise Refusal("refusal.not-held", "10.7", seat=seat)
        with self.changing():
            self.notes.setdefault(self.game or "", {})[seat] = (session.count, cards)


class Admissions:
    """Phones take and leave the seats of one game."""

    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self._waiting: dict[str, str] = {}
        """The device that asks for each seat."""
        self._have_sat: set[str] = set()

    def waiting_for(self, viewer: Viewer) -> tuple[str, ...]:
        waiting = self._waiting.items()
        return tuple(seat for seat, device in waiting if viewer.is_host or device == viewer.device)

    def handle(self, access: Access, command: Sit | Admit | Stand) -> list[Notice]:
        seat, device = command.seat, access.viewer.device
        is_taken = seat in access.phones or seat in access.session.header.bots
        if isinstance(command, Stand):
            return self._seat(access, seat, None)
        if isinstance(command, Admit):
            if command.agreed and seat in self._waiting:
                return self._seat(access, seat, self._waiting[seat])
            self._waiting.pop(seat, None)
        elif not device:
            raise Problem("refused.no-cookies")
        elif is_taken or self._would_read_cards(access, seat):
            self._waiting = _without(self._waiting, device) | {seat: device}
        else:
            return self._seat(access, seat, device)
        return []

    def _seat(self, access: Access, seat: str, device: str | None) -> list[Notice]:
        phones = _without(access.phones, device) | {seat: device or ""}
        with self._seating.changing():
            self._seating.seats[self._seating.game or ""] = _without(phones, "")
            if not device:  # Whoever looks next must not find the notes.
                self._seating.notes.get(self._seating.game or "", {}).pop(seat, None)
        self._have_sat.update(access.phones.values())
        self._waiting = _without(self._waiting, device)
        return [Notice("notice.sat" if device else "notice.stood", {"seat": seat})]

    def _would_read_cards(self, access: Access, seat: str) -> bool:
        """Before the first roll, a phone may take one seat with named cards unasked."""
        session = access.session
        player = session.header.seats.index(seat)
        is_first = not session.record.turn and access.viewer.device not in self._have_sat
        # How many cards are named is no secret, nor is the shield that a player starts with.
        hands = session.position.hands[player], session.record.start.hands[player]
        now, at_start = (sum(card in CARDS for card in hand) for hand in hands)
        return now > (0 if session.header.deals else at_start) and not is_first


def _without(phones: dict[str, str], device: str | None) -> dict[str, str]:
    return {seat: other for seat, other in phones.items() if other != device}


def _fitting(cards: Sequence[str], hand: Sequence[str]) -> list[str]:
    """As many of the names as the hand has unnamed cards for."""
    backs, kept = list(hand), []
    for card in cards:
        if PILE_OF.get(card) in backs:
            backs.remove(PILE_OF[card])
            kept.append(card)
    return kept
