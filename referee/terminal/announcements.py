"""Tells what has happened, and remembers the rules behind the last verdict."""

from collections import Counter
from collections.abc import Iterable, Sequence

from referee.errors import Problem
from referee.narration import tell_action, tell_event, tell_hand
from referee.narration.events import ROUTINE
from referee.rules import STAY, Action, Event, Position
from referee.session import Session
from referee.session.questions import choice
from referee.spec import SEATS
from referee.spec.deck import PILE_OF
from referee.terminal.display.screen import Screen
from referee.terminal.reading import moves
from referee.words import Words

_MOVES = {"walked": "knight", "dragon": "dragon", "wizard": "wizard"}
_DRAWS = ("drew", "monster-drew")


class Announcer:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.verdict: list[str] = []
        """The rules cited since the last entry, most recent last."""
        self._weight = 0

    def new_entry(self) -> None:
        """The old verdict stands until there is another."""
        self._weight = 0

    def announce(self, session: Session, before: Position, events: Iterable[Event]) -> None:
        """`before` is the position as this screen knew it."""
        header, screen = session.header, self.screen
        for event in events:
            self.note(event)
            by_bot = event.seat in header.bots
            if by_bot and event.kind in _MOVES:
                self._ask_to_move(before, event)
                continue
            screen.tell([f"  {tell_event(event, screen.words)}"])
            if by_bot and event.cards and not header.deals and event.kind != "set-hand":
                key = "bot.draws" if event.kind in _DRAWS else "bot.played"
                self._ask(
                    key, seat=event.seat, pile=PILE_OF[event.cards[0]], count=len(event.cards)
                )
            elif event.kind in _DRAWS and event.seat == session.lone_seat and header.deals:
                hand = Counter(session.position(event.seat).hands[before.turn])
                (card,) = hand - Counter(before.hands[before.turn])
                self._ask("hand.drawn", card=card)

    def note(self, event: Event) -> None:
        self._cite(event.rule, 1 if event.kind in ROUTINE else 2)

    def refuse(self, problem: Problem) -> None:
        self._cite(problem.rule, 3)
        self.screen.complain(problem)

    def tell_changes(self, changes: Sequence[Action], heading: str = "move-these") -> None:
        """What has to be moved on the table."""
        if changes:
            self.screen.say(heading)
            self.screen.tell(f"  {_change(change, self.screen.words)}" for change in changes)

    def _cite(self, rule: str | None, weight: int) -> None:
        """A fight or a card outweighs the plain moves around it."""
        if not rule or weight < self._weight:
            return
        kept = self.verdict if weight == self._weight == 2 else []
        self.verdict, self._weight = [*(old for old in kept if old != rule), rule], weight

    def _ask_to_move(self, before: Position, event: Event) -> None:
        figure = _MOVES[event.kind]
        starts = {"knight": before.knights[before.turn], "dragon": before.dragons[before.turn]}
        start = starts.get(figure, before.wizard)
        key = "back" if start == event.places[-1] else figure
        self._ask(f"bot.{key}", seat=event.seat, start=start, place=event.places[-1])

    def _ask(self, key: str, /, **facts: object) -> None:
        self.screen.tell([f"  {self.screen.text(key, **facts)}"], "bold")


def label(position: Position, action: Action, words: Words) -> str:
    """Where a move ends, and whatever tells it from another that ends there."""
    if action.verb == "play":
        return words.say("table.cards", cards=action.args)
    if action.verb == "set":
        return words.say(f"table.set.{action.args[0]}")
    if action.args == STAY:
        return words.say("table.move.stay")
    either = action.verb != "knight" and moves(position)[-1].verb == "wizard"
    place = words.say(f"table.move.{action.verb if either else 'place'}", place=action.args[-1])
    notes = [words.say(f"table.move.{note}") for note in choice(position, action).notes]
    return f"{place} ({', '.join(notes)})" if notes else place


def statements(actions: Iterable[Action], words: Words) -> str:
    """As the reader would type them, without a knight's single steps."""
    short = (act._replace(args=act.args[-1:]) if act.verb == "knight" else act for act in actions)
    return "; ".join(tell_action(action, words) for action in short)


def _change(change: Action, words: Words) -> str:
    what, subject, *value = change.args
    if what == "hand":
        return words.say("table.put.hand", seat=subject, hand=tell_hand(tuple(value), words))
    if value:
        key = "out" if value == ["out"] else what
        return words.say(f"table.put.{key}", seat=subject, place=value[0])
    key = "carrier" if subject in SEATS else what
    return words.say(f"standing.{key}", seat=subject, place=subject)
