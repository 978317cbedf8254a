"""Sends commands to the table as its host and prints their outcome. Keeps what is typed ahead."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from referee.errors import Problem
from referee.narration import Chore, tell_chore, tell_event, tell_events, tell_notice
from referee.narration.events import ROUTINE
from referee.rules import Action, Event, Position
from referee.spec import SEATS
from referee.spec.deck import CARDS
from referee.table import HOST, Table, stage
from referee.table.commands import Ask, Command, Confirm, Done, Enter, Write
from referee.terminal.display.screen import Screen
from referee.terminal.reading import NEXT_TURN, is_named_die, waits_for
from referee.terminal.tokens import Token, joined, masked

_MOVES = ("walked", "dragon", "wizard")
_MOST_LOST = 12


class Pace(Enum):
    RUNNING = auto()
    """Bots move, and waiting tokens are entered when their time comes."""
    AFTER_MISTAKE = auto()
    """Part of a line was refused. The next line may correct it, or repeat the whole line."""
    UNTIL_ENTER = auto()
    """A save has failed, or only bots are left and have played a turn."""


class Host:
    hands_over = True
    """Whether a line may give the turn to another player, or begin it again."""

    def __init__(self, table: Table, screen: Screen) -> None:
        self.table, self.screen = table, screen
        self.view = table.view(HOST)
        self.position = self.view.position
        self.pace = Pace.RUNNING
        self.waiting: dict[str, list[Token]] = {}
        """Tokens that are not due yet, by one of the moments that `_moments` gives."""
        self.verdict: list[str] = []
        """The rules cited since the last entry, most recent last."""
        self.weight = 0
        """Of those rules: 1 for a plain move, 2 a fight, 3 a refusal. At 0 any replaces them."""
        screen.follow(self.view.header)

    @property
    def awaits_bot(self) -> bool:
        position, header = self.position, self.view.header
        return position.winner is None and header.seats[position.actor] in header.bots

    def enter(self, action: Action, from_record: bool = False) -> None:
        """Enters it, and discards the waiting tokens whose moment has passed without them."""
        before = _moments(self.position)
        self._send(action, from_record)
        if self.position.winner is not None:
            self.forget()
        for moment in list(self.waiting):
            passed = moment in before and moment not in _moments(self.position)
            if passed or (moment in SEATS and not self.position.arrival):
                tokens = self.waiting.pop(moment)
                # So few tokens only repeat the move that was just entered.
                if len(tokens) > 2 or is_named_die(tokens):
                    self.not_entered(tokens)

    def release(self) -> list[Token]:
        """Removes and returns the waiting tokens that are due, if there are any."""
        position = self.position
        if self.pace is Pace.RUNNING and not self.awaits_bot:
            for moment in _moments(position):
                tokens = self.waiting.get(moment)
                if tokens and (moment == NEXT_TURN or not waits_for(position, tokens, fresh=False)):
                    return self.waiting.pop(moment)
        return []

    def forget(self) -> None:
        """Discards the waiting tokens, and says so."""
        while self.waiting:
            self.not_entered(self.waiting.popitem()[1])

    def clear(self) -> None:
        """Discards the waiting tokens without a message, and lets the bots move again."""
        self.waiting, self.pace = {}, Pace.RUNNING

    def not_entered(self, tokens: list[Token]) -> None:
        self.screen.warn("not-entered", words=masked(joined(tokens), self.view.header))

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
        self.position = view.position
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

    def note(self, events: Iterable[Event]) -> None:
        for event in events:
            self._cite(event.rule, 1 if event.kind in ROUTINE else 2)

    def refuse(self, problem: Problem) -> None:
        self._cite(problem.rule, 3)
        self.screen.complain(problem)

    def _send(self, action: Action, from_record: bool) -> None:
        """A record's statements may leave out the `pass` of a knight who has no defence."""
        may_skip = from_record and self.position.awaits == "defence" and action.verb != "set"
        self.do(Write([action]) if may_skip else Enter(action))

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
        """Keeps the weightiest rules for `why`."""
        if rule and weight >= self.weight:
            kept = self.verdict if weight == self.weight == 2 else []
            self.verdict, self.weight = [*(old for old in kept if old != rule), rule], weight


def _moments(position: Position) -> tuple[str, ...]:
    """What tokens may have waited for: a stage of the turn, a seat's die, or the next turn."""
    if position.awaits == "roll":
        return stage(position), NEXT_TURN
    if position.awaits.endswith("roll"):
        return position.game.seats[position.actor], stage(position)
    return (stage(position),)
