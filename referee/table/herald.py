"""Tells what has happened, and remembers the rules behind the last verdict."""

from collections.abc import Iterable, Iterator

from referee.errors import Problem
from referee.narration import tell_event, tell_hand
from referee.narration.events import ROUTINE
from referee.record import Header
from referee.rules import Event, Position, view
from referee.table.display.screen import Screen

_MOVES = {"walked": "knight", "dragon": "dragon", "wizard": "wizard"}


class Herald:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.verdict: list[str] = []
        """The rules cited since the last entry, most recent last."""
        self._weight = 0

    def new_entry(self) -> None:
        """The old verdict stands until there is another."""
        self._weight = 0

    def announce(self, header: Header, before: Position, events: Iterable[Event]) -> None:
        for event in events:
            self.note(event)
            if event.kind in _MOVES and event.seat in header.bots:
                self._ask_to_move(before, event)
            else:
                self.screen.tell([f"  {tell_event(event, self.screen.words)}"])

    def note(self, event: Event) -> None:
        self._cite(event.rule, 1 if event.kind in ROUTINE else 2)

    def refuse(self, problem: Problem) -> None:
        self._cite(problem.rule, 3)
        self.screen.complain(problem)

    def tell_differences(self, old: Position, new: Position) -> None:
        """What has to be moved on the table."""
        if changes := list(self._differences(view(old), view(new))):
            self.screen.say("move-these")
            self.screen.tell(f"  {change}" for change in changes)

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
        sentence = self.screen.text(
            f"bot.{key}", seat=event.seat, start=start, place=event.places[-1]
        )
        self.screen.tell([f"  {sentence}"], "bold")

    def _differences(self, old: Position, new: Position) -> Iterator[str]:
        text, words = self.screen.text, self.screen.words
        for player, seat in enumerate(new.game.seats):
            if (knight := new.knights[player]) != old.knights[player]:
                yield text("put.knight" if knight else "put.out", seat=seat, place=knight)
            if new.dragons[player] != old.dragons[player]:
                yield text("put.dragon", seat=seat, place=new.dragons[player])
            if new.hands[player] != old.hands[player]:
                yield text("put.hand", seat=seat, hand=tell_hand(new.hands[player], words))
        if new.wizard != old.wizard:
            yield words.say("standing.wizard", place=new.wizard)
        if new.carrier is not None and new.carrier != old.carrier:
            yield words.say("standing.carrier", seat=new.game.seats[new.carrier])
        elif new.treasure != old.treasure:
            yield words.say("standing.treasure", place=new.treasure)
