"""Who may see and do what."""

from typing import NamedTuple

from referee.errors import Problem, Refusal
from referee.rules import Action
from referee.session.state import Session
from referee.spec.deck import CARDS
from referee.table import commands as do


class Viewer(NamedTuple):
    device: str
    """Empty for a browser that keeps no cookies; it cannot take a seat."""
    is_host: bool = False
    """A shared screen, as opposed to a guest's phone."""


HOST = Viewer("terminal", is_host=True)


class Access:
    """One viewer in one game. `phones` has the device on each seat that has one."""

    def __init__(self, viewer: Viewer, session: Session, phones: dict[str, str]) -> None:
        self.viewer, self.session, self.phones = viewer, session, phones
        self.is_host = viewer.is_host
        own = (seat for seat, device in phones.items() if device == viewer.device)
        self.seat = None if viewer.is_host else next(own, None)
        people = [seat for seat in session.header.seats if seat not in session.header.bots]
        self.own = [seat for seat in people if self._is_own(seat)]
        """The seats whose cards it may see and play: a phone's, or for a host those with none."""

    @property
    def shown_seat(self) -> str | None:
        """The seat whose cards it is shown without asking the others to look away."""
        seat = self.session.lone_seat if self.is_host else self.seat
        return seat if seat in self.own else None

    def objection(self, command: do.Command) -> Problem | None:
        """Why this viewer may not give the command. No card is looked at."""
        seats = self.session.header.seats
        if getattr(command, "seat", seats[0]) not in seats:
            return Refusal("refusal.empty-seat", "2.2", seats=seats)
        match command:
            case do.Dismiss():
                return None
            case do.Sit():
                return _unless(not self.is_host and not self.seat, "has-seat")
            case do.NameCard():
                return _unless(self.shown_seat, "own-cards")
            case do.Enter(action) if action.verb != "set":
                return self._entering(action)
            case do.Enter(action) | do.Correct(action):
                return self._correcting(action)
            case do.CatchUp(changes) if self.is_host:
                return next(filter(None, map(self._correcting, changes)), None)
            case do.Undo() | do.Redo():
                return _unless(self.is_host or self.seat, "no-seat")
            case do.Stand(seat) | do.SeatBot(seat) if seat == self.seat:
                return None
            case do.BringBack() if self.seat and self.seat != self.session.fallen:
                return None
            case do.Rematch() if self.seat and self.session.winner:
                return None
        return _unless(self.is_host, "host-only")

    def _is_own(self, seat: str) -> bool:
        return seat not in self.phones if self.is_host else seat == self.seat

    def _entering(self, action: Action) -> Problem | None:
        """A shared screen enters dice and moves for everyone, since a phone may be flat."""
        position = self.session.public
        seat = position.game.seats[position.actor]
        if self.session.awaits_bot:
            return _unless(False, "bot", seat=seat)
        if seat in self.own:
            return None
        if not self.is_host and not self.seat:
            return _unless(False, "no-seat")
        is_card = action.verb == "play" or (action.verb == "draw" and action.args)
        if seat in self.phones:
            return _unless(self.is_host and not is_card, "own-phone", seat=seat)
        return _unless(not is_card and position.awaits != "defence", "host-only")

    def _correcting(self, action: Action) -> Problem | None:
        """A phone corrects its own figures and cards, and may leave the game."""
        what, *rest = action.args or ("",)
        if what == "hand" and CARDS.keys() & rest:
            # Whether a name is accepted depends on every hand.
            return _unless(self.is_host and not self.phones, "own-cards")
        if self.is_host:
            return None
        if what not in ("knight", "dragon", "hand") or rest[:1] != [self.seat]:
            return _unless(False, "host-only")
        is_out = self.session.public.knights[self.session.header.seats.index(rest[0])] is None
        return _unless(not is_out, "host-only")


def _unless(allowed: object, reason: str, **facts: object) -> Problem | None:
    return None if allowed else Problem(f"refused.{reason}", None, **facts)
