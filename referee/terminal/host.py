"""Sends commands to the table as its host, and prints their outcome."""

from collections.abc import Iterable, Sequence

from referee.errors import Problem
from referee.narration import Chore, tell_chore, tell_event, tell_events, tell_notice
from referee.narration.events import ROUTINE
from referee.rules import Action, Event, Position
from referee.spec.deck import CARDS
from referee.table import HOST, Table
from referee.table.commands import Ask, Command, Confirm, Done, Enter, Write
from referee.terminal.display.screen import Screen

_MOVES = ("walked", "dragon", "wizard")
_MOST_LOST = 12


class Host:
    def __init__(self, table: Table, screen: Screen) -> None:
        self.table, self.screen = table, screen
        self.verdict: list[str] = []
        """The rules cited since the last entry, most recent last."""
        self._weight = 0
        self.view = table.view(HOST)
        screen.follow(self.view.header)

    @property
    def position(self) -> Position:
        return self.view.position

    @property
    def awaits_bot(self) -> bool:
        position, header = self.position, self.view.header
        return position.winner is None and header.seats[position.actor] in header.bots

    def enter(self, action: Action, from_record: bool = False) -> None:
        """A record's statements may leave out the `pass` of a knight who has no defence."""
        may_skip = from_record and self.position.awaits == "defence" and action.verb != "set"
        self.do(Write([action]) if may_skip else Enter(action))

    def do(self, command: Command, sure: bool = False) -> Done | Ask:
        """Raises `Cancelled` if the table asks back and gets a no."""
        outcome = self.table.handle(HOST, command, sure=sure)
        while isinstance(outcome, Confirm):
            self._confirm(outcome)
            outcome = self.table.handle(HOST, outcome.command, outcome.state, sure=True)
        if isinstance(outcome, Done):
            self.tell(outcome)
        return outcome

    def tell(self, done: Done) -> None:
        screen, old = self.screen, self.view
        self.view = view = self.table.view(HOST)
        if view.header != old.header:
            screen.follow(view.header)
        screen.tell(tell_notice(notice, screen.words) for notice in done.notices)
        self.note(done.events)
        # A bot's move is told by its chore.
        told = (e for e in done.events if not (e.kind in _MOVES and e.seat in view.header.bots))
        screen.tell(f"  {tell_event(event, screen.words)}" for event in told)
        self._tell_chores(done.chores, heading=not done.events)
        if done.events and view.dealt and view.dealt[1] in CARDS:
            screen.tell([f"  {screen.text('hand.drawn', card=view.dealt[1])}"], "bold")
        if view.fallen and view.fallen != old.fallen:
            screen.say("mercy", seat=view.fallen)

    def new_entry(self) -> None:
        """Lets the next cited rule replace `verdict`, whatever its weight."""
        self._weight = 0

    def note(self, events: Iterable[Event]) -> None:
        for event in events:
            self._cite(event.rule, 1 if event.kind in ROUTINE else 2)

    def refuse(self, problem: Problem) -> None:
        self._cite(problem.rule, 3)
        self.screen.complain(problem)

    def _confirm(self, asked: Confirm) -> None:
        screen = self.screen
        rows = [
            f"  {screen.text('fix.heading', number=number, seat=seat)}: "
            + tell_events(events, screen.words)
            for number, seat, events in asked.lost
        ]
        if rows:
            screen.warn("fix.would-lose")
        screen.tell(rows if len(rows) <= _MOST_LOST else [*rows[:_MOST_LOST], "  ...", rows[-1]])
        self._tell_chores(asked.chores, heading=True)
        screen.require_yes("question", text=tell_notice(asked.question, screen.words))

    def _tell_chores(self, chores: Sequence[Chore], heading: bool) -> None:
        if chores and heading:
            self.screen.say("move-these")
        self.screen.tell((f"  {tell_chore(one, self.screen.words)}" for one in chores), "bold")

    def _cite(self, rule: str | None, weight: int) -> None:
        """Keeps the weightiest rules for `why`: 1 is a plain move, 2 a fight, 3 a refusal."""
        if not rule or weight < self._weight:
            return
        kept = self.verdict if weight == self._weight == 2 else []
        self.verdict, self._weight = [*(old for old in kept if old != rule), rule], weight
