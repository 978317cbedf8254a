"""Enters the words of a line one action at a time, and keeps those whose time has not come."""

from collections.abc import Callable, Sequence

from referee.errors import Problem, Unreadable
from referee.record.vocabulary import keyword
from referee.rules import DRAW, Action, view
from referee.rules.cards import pile_due
from referee.spec.deck import CARDS
from referee.table.chance import resolved
from referee.table.display.screen import Cancelled
from referee.table.entering.choices import label, moves, possible_cards
from referee.table.entering.reading import (
    SECRET_DRAW,
    is_whole_turn,
    meanings,
    must_wait,
    stage,
    step_length,
    walks_on,
)
from referee.table.entering.typos import fit_to_tell
from referee.table.herald import Herald
from referee.table.match import Match
from referee.table.saving import NotSaved
from referee.table.spelling import END, destination, is_number, joined, masked


class Clerk:
    def __init__(self, match: Match, herald: Herald) -> None:
        self.match = match
        self.herald = herald
        self.screen = herald.screen
        self.correct: Callable[[Action], None] = self.enter
        """What to do with a `set`."""
        self.held: dict[str, list[str]] = {}
        """Words that wait, by the `stage` of the turn that they are meant for."""
        self.stalled = False
        """After a mistake, nothing that is held goes on by itself."""

    def take(self, words: list[str]) -> None:
        position = self.match.position
        numbered = moves(position)
        if numbered and len(words) == 1 and is_number(words[0]):
            if not 0 < int(words[0]) <= len(numbered):
                raise Unreadable("table.no-such-choice", count=len(numbered))
            self.stalled = False
            self.enter(numbered[int(words[0]) - 1])
        else:
            self._work(words, fresh=True)

    def go_on(self) -> bool:
        """Enter held words if their time has come, and tell whether there were any."""
        position = self.match.position
        words = self.held.get(stage(position))
        if not words or self.match.awaits_bot or must_wait(position, words, fresh=False):
            return False
        self._work(self.held.pop(stage(position)), fresh=False)
        return True

    def enter(self, action: Action) -> None:
        before = self.match.position
        events = self.match.enter(resolved(self.match, action))
        self.herald.announce(self.match.header, before, events)
        if self.match.position.winner is not None:
            self.forget()
        elif stage(self.match.position) != stage(before):
            self._drop(stage(before), quietly=True)

    def forget(self) -> None:
        for waiting in list(self.held):
            self._drop(waiting)

    def waiting(self) -> str:
        """The held words, fit for the screen."""
        words = [word for held in self.held.values() for word in held]
        return masked(joined(words), self.match.position.game.board)

    def _drop(self, waiting: str, quietly: bool = False) -> None:
        """Quietly where the table has just entered that very move by other words."""
        words = self.held.pop(waiting, [])
        if words and (not quietly or len(words) > 2):
            self._not_entered(words)

    def _not_entered(self, words: Sequence[str]) -> None:
        self.screen.warn("not-entered", words=masked(joined(words), self.match.header.spec.board))

    def _work(self, words: list[str], fresh: bool) -> None:
        self.stalled = False
        while words := _trimmed(words):
            position = self.match.position
            if self.match.awaits_bot and position.arrival and is_number(words[0]):
                self.screen.warn("bot.own-die")
                words = words[1:]
                continue
            bot = self.match.awaits_bot and keyword(words[0]) != "set"
            if bot or must_wait(position, words, fresh):
                return self._hold(words, fresh)
            length = step_length(view(position), words)
            try:
                length = self._step(words, length)
            except (Problem, Cancelled, NotSaved) as trouble:
                self._stall(trouble, words, length, fresh)
                return
            words, fresh = words[length:], False

    def _hold(self, words: list[str], fresh: bool) -> None:
        position = self.match.position
        self.held["roll" if is_whole_turn(position, words) else stage(position)] = words
        if fresh:
            self.screen.warn("first-this")

    def _step(self, words: list[str], length: int) -> int:
        """Returns the number of words used."""
        position = view(self.match.position)
        if walks_on(position, words[:length], words[length:]):
            length += self.screen.confirm("walks-on", word=words[length].upper())
        if keyword(words[0]) == "play" and length == 1:
            action = self._which_card()
        else:
            action = self._which(meanings(position, words[:length]))
        if action == SECRET_DRAW:
            action = self._named_draw()
        (self.correct if action.verb == "set" else self.enter)(action)
        return length

    def _which(self, actions: Sequence[Action]) -> Action:
        if len(actions) == 1:
            return actions[0]
        self.screen.say("which-way" if actions[0].verb == "knight" else "which-monster")
        labels = [label(self.match.position, action, self.screen.words) for action in actions]
        verbs = [action.verb for action in actions]
        return actions[self.screen.choose(labels, verbs if len(set(verbs)) > 1 else ())]

    def _which_card(self) -> Action:
        plays = possible_cards(self.match.position)
        if not plays:
            raise Unreadable("table.no-card-to-play")
        self.screen.say("which-card")
        labels = [self.screen.text("cards", cards=play.args) for play in plays]
        return plays[self.screen.choose(labels, [play.args[0] for play in plays])]

    def _named_draw(self) -> Action:
        if self.match.header.deals:
            return DRAW
        cards = [card for card, pile in CARDS.items() if pile == pile_due(self.match.position)]
        while word := self.screen.privately(self.screen.text("name-card")):
            if (card := keyword(word) or "") in cards:
                return Action("draw", (card,))
            self.screen.warn("not-in-pile", cards=cards)
        raise Cancelled

    def _stall(self, trouble: Exception, words: list[str], length: int, fresh: bool) -> None:
        """What came before the trouble stands, and what follows it waits for the answer."""
        self.stalled = True
        position = self.match.position
        step, rest = words[:length], _trimmed(words[length:])
        if isinstance(trouble, NotSaved):
            self.held[stage(position)] = words
            raise trouble
        if isinstance(trouble, Problem):
            self.herald.refuse(fit_to_tell(trouble, step, rest, position, self.screen.words))
        place = destination(step[0], position.game.board)
        tried = place or keyword(step[0]) == "knight" or any(map(str.isdigit, "".join(step)))
        if position.awaits == "knight" and any(keyword(word) in CARDS for word in rest):
            # The correction may well be that very card, which must not be played twice.
            self._not_entered(rest)
        elif position.awaits == "roll" and place:
            self.held["knight"] = words
        elif rest and position.awaits == "roll" and is_number(step[0]):
            self.held["knight"] = rest
        elif rest and position.awaits == "knight" and not is_number(step[0]):
            self.held["monster" if tried else "knight"] = rest
        elif rest and not fresh:
            self._not_entered(rest)


def _trimmed(words: list[str]) -> list[str]:
    while words and words[0] == END:
        words = words[1:]
    return words
