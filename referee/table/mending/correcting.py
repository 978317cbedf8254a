"""`set` and `leave`. A correction stands between turns, so in the middle of one we offer a way."""

from collections.abc import Sequence

from referee.errors import Unreadable
from referee.record.statements import CORRECTIONS
from referee.record.vocabulary import keyword
from referee.rules import Action, apply
from referee.spec import SEATS
from referee.table.chronicle import present_turn
from referee.table.display.screen import Cancelled, Screen
from referee.table.entering.clerk import Clerk
from referee.table.mending.fixing import show_cost
from referee.table.mending.reworking import Rework
from referee.typed_text import fold


class Correcting:
    def __init__(self, clerk: Clerk) -> None:
        self._clerk = clerk
        self._match = clerk.match
        self._screen = clerk.screen
        self.postponed: list[Action] = []

    def correct(self, action: Action) -> None:
        match, screen = self._match, self._screen
        if match.position.awaits == "roll":
            self._clerk.forget()
            return self._clerk.enter(action)
        start = present_turn(match.record, match.veiled)
        apply(match.record.entries[start].before, action)
        ways = ["before", "after"] if match.position.winner is None else ["before"]
        screen.say("set.mid-turn")
        if ways[screen.choose([screen.text(f"set.{way}") for way in ways])] == "before":
            return self._before_turn(action, start)
        self.postponed.append(action)
        screen.say("set.postponed")

    def spelled_out(self, words: Sequence[str]) -> list[str]:
        """A `set` as the record has it, from one with a player's name or with the seat first."""
        screen = self._screen
        verb, *rest = (w if keyword(w) else seat_named(w, screen.words.names) or w for w in words)
        if len(rest) < 2 or keyword(rest[0]) not in SEATS:
            return [verb, *rest]
        if keyword(rest[1]) in CORRECTIONS:
            return [verb, rest[1], rest[0], *rest[2:]]
        figures = ("knight", "dragon")
        screen.say("set.which", seat=keyword(rest[0]))
        labels = [screen.text(f"set.{figure}") for figure in figures]
        return [verb, figures[screen.choose(labels, figures)], *rest]

    def catch_up(self) -> bool:
        """Enter a postponed correction if the turn is over, and tell whether there was one."""
        if not self.postponed or self._match.position.awaits != "roll":
            return False
        self._clerk.enter(self.postponed.pop(0))
        return True

    def leave(self, words: Sequence[str]) -> None:
        position = self._match.position
        seats = [s for s, at in zip(position.game.seats, position.knights, strict=True) if at]
        seat = which_seat(self._screen, words, seats, "leave.who")
        if not self._screen.confirm("leave.confirm", seat=seat):
            raise Cancelled
        self.correct(Action("set", ("knight", seat, "out")))

    def _before_turn(self, action: Action, start: int) -> None:
        match, herald = self._match, self._clerk.herald
        rework = Rework(match, start)
        before = rework.trial.position
        events = rework.trial.enter(action)
        rework.replay(start, lambda _: False)
        if rework.lost:
            show_cost(match, herald, rework)
            if not self._screen.confirm("fix.confirm"):
                raise Cancelled
        match.replace(rework.trial.record, rework.trial.veiled)
        herald.announce(match.header, before, events)
        self._clerk.forget()


def seat_named(word: str, names: dict[str, str]) -> str | None:
    """By colour, or by a name that only one player has."""
    owners = [seat for seat, name in names.items() if fold(name) == fold(word)]
    return keyword(word) or (owners[0] if len(owners) == 1 else None)


def which_seat(screen: Screen, words: Sequence[str], seats: Sequence[str], question: str) -> str:
    if words:
        seat = seat_named(" ".join(words), screen.words.names)
        if seat is None or seat not in seats:
            raise Unreadable("table.no-such-player", seats=seats)
        return seat
    if len(seats) == 1:
        return seats[0]
    screen.say(question)
    return seats[screen.choose([screen.text("seat", seat=seat) for seat in seats], seats)]
