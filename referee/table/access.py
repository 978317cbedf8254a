"""Who may see and do what."""

from typing import NamedTuple, TypeAlias

from referee.errors import Problem, Refusal
from referee.record import Record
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
Phones: TypeAlias = dict[str, str]
"""The device on each seat that has one."""


class Access:
    """One viewer in one game."""

    def __init__(self, viewer: Viewer, session: Session, phones: Phones) -> None:
        self.viewer, self.is_host = viewer, viewer.is_host
        self.session, self.phones = session, phones
        own = (seat for seat, device in phones.items() if device == viewer.device)
        self.seat = None if self.is_host else next(own, None)
        people = [seat for seat in session.header.seats if seat not in session.header.bots]
        self.own = tuple(filter(self._is_own, people))
        """The seats whose cards it may see and play: a phone's, or for a host those with none."""
        shown = session.lone_seat if self.is_host else self.seat
        self.shown_seat = shown if shown in self.own else None
        """The seat whose cards it is shown without asking the others to look away."""

    def in_trial(self, trial: Record) -> "Access":
        return Access(self.viewer, Session(trial), self.phones)

    def objection(self, command: do.Command) -> Problem | None:
        """Why this viewer may not give the command. No card is looked at."""
        seats = self.session.header.seats
        if getattr(command, "seat", seats[0]) not in seats:
            return Refusal("refusal.empty-seat", "2.2", seats=seats)
        reason = self._reason(command)
        return Problem(f"refused.{reason}", seat=self.session.actor) if reason else None

    def _reason(self, command: do.Command) -> str | None:
        match command:
            case do.Dismiss():
                return None
            case do.Sit():
                return "has-seat" if self.is_host or self.seat else None
            case do.NameCard():
                return None if self.shown_seat else "own-cards"
            case do.Enter(action):
                return self._correcting(action) if action.verb == "set" else self._entering(action)
            case do.CatchUp(changes) if self.is_host:
                return next(filter(None, map(self._correcting, changes)), None)
            case do.Undo() | do.Redo():
                return None if self.is_host or self.seat else "no-seat"
            case do.Stand(seat) | do.SeatBot(seat) if seat == self.seat:
                return None
            case do.BringBack() if self.seat and self.seat != self.session.fallen:
                return None
            case do.Rematch() if self.seat and self.session.winner:
                return None
        return None if self.is_host else "host-only"

    def _is_own(self, seat: str) -> bool:
        return seat not in self.phones if self.is_host else seat == self.seat

    def _entering(self, action: Action) -> str | None:
        """A shared screen enters dice and moves for everyone, since a phone may be flat."""
        session = self.session
        if session.awaits_bot:
            return "bot"
        if session.actor in self.own:
            return None
        if not self.is_host and not self.seat:
            return "no-seat"
        is_card = action.verb == "play" or (action.verb == "draw" and action.args)
        if session.actor in self.phones:
            return None if self.is_host and not is_card else "own-phone"
        return "host-only" if is_card or session.public.awaits == "defence" else None

    def _correcting(self, action: Action) -> str | None:
        """A phone corrects its own figures and cards, and may leave the game."""
        what, *rest = action.args or ("",)
        if what == "hand" and CARDS.keys() & rest:
            # Whether a name is accepted depends on every hand.
            return None if self.is_host and not self.phones else "own-cards"
        is_own = what in ("knight", "dragon", "hand") and rest[:1] == [self.seat]
        if self.is_host or (is_own and self.seat in self.session.in_game):
            return None
        return "host-only"
