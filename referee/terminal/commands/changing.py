"""The commands that take entries back, change who plays, or go on in another game or file."""

import re
from collections.abc import Sequence

from referee.errors import Unreadable
from referee.paths import given_path
from referee.record import Record
from referee.record.header import BOT_LEVELS
from referee.record.vocabulary import keyword
from referee.rules import Action
from referee.session import Rewind, set_up
from referee.terminal.announcements import statements
from referee.terminal.commands.fixing import correct
from referee.terminal.display.screen import Cancelled, Screen
from referee.terminal.input_queue import InputQueue
from referee.terminal.opening.interview import which_level
from referee.terminal.tokens import Line, Token


class NextGame(Exception):
    """The table wants another game: this one, or one that it will be asked about."""

    def __init__(self, record: Record | None = None) -> None:
        self.record = record


def undo(queue: InputQueue, line: Line) -> None:
    _tell(queue, "log.undone", queue.session.undo(*_how_far(line)))


def redo(queue: InputQueue, line: Line) -> None:
    _tell(queue, "table.redone", queue.session.redo(*_how_far(line)))


def _tell(queue: InputQueue, key: str, rewind: Rewind) -> None:
    words = queue.screen.words
    queue.clear()
    queue.screen.tell([words.say(key, statement=statements(rewind.actions, words))])
    queue.announcer.tell_changes(rewind.changes)


def _how_far(line: Line) -> tuple[int, bool]:
    numbers = [token.number for token in line.arguments if token.number is not None]
    turns = [token for token in line.arguments if "turn" in (token.key, keyword(token.text[:-1]))]
    if len(numbers) > 1 or 0 in numbers or len(numbers) + len(turns) < len(line.arguments):
        raise Unreadable("table.form.undo")
    return numbers[0] if numbers else 1, bool(turns)


def leave(queue: InputQueue, line: Line) -> None:
    seat = which_seat(queue.screen, line.arguments, _in_the_game(queue), "leave.who")
    answers = ("yes", "no") if seat in queue.session.header.bots else ("yes", "no", "bot")
    answer = queue.screen.answer(f"leave.{answers[-1]}", answers, seat=seat)
    if answer == "no":
        raise Cancelled
    if answer == "bot":
        return _seat_bot(queue, seat, which_level(queue.screen, seat))
    correct(queue, Action("set", ("knight", seat, "out")))


def bot(queue: InputQueue, line: Line) -> None:
    level = next((token.key for token in line.arguments if token.key in BOT_LEVELS), None)
    named = [token for token in line.arguments if token.key not in BOT_LEVELS]
    seat = which_seat(queue.screen, named, _in_the_game(queue), "bot.which")
    _seat_bot(queue, seat, level or which_level(queue.screen, seat))


def join(queue: InputQueue, line: Line) -> None:
    if not queue.session.header.bots:
        raise Unreadable("table.bot.none")
    bots = tuple(queue.session.header.bots)
    _seat_bot(queue, which_seat(queue.screen, line.arguments, bots, "bot.which-back"), None)


def which_seat(screen: Screen, tokens: Sequence[Token], seats: Sequence[str], question: str) -> str:
    if tokens:
        seats = [seat for seat in seats if seat in tokens[0].seats and len(tokens) == 1] or seats
        if len(tokens) > 1 or seats[0] not in tokens[0].seats:
            raise Unreadable("table.no-such-player", seats=seats)
    if len(seats) == 1:
        return seats[0]
    screen.say(question)
    return seats[screen.choose([screen.text("seat", seat=seat) for seat in seats], seats)]


def _in_the_game(queue: InputQueue) -> list[str]:
    position = queue.position
    return [seat for seat, at in zip(position.game.seats, position.knights, strict=True) if at]


def _seat_bot(queue: InputQueue, seat: str, level: str | None) -> None:
    session, screen = queue.session, queue.screen
    session.seat_bot(seat, level)
    queue.clear()
    screen.follow(session.header)
    screen.say("bot.takes-over" if level else "bot.gives-back", seat=seat, level=level)
    if not session.header.deals:
        screen.say("brief.face-down" if level else "bot.pick-up")


def rematch(queue: InputQueue, _: Line) -> None:
    _put_aside(queue)
    raise NextGame(set_up.rematch(queue.session.header))


def new_game(queue: InputQueue, _: Line) -> None:
    _put_aside(queue)
    raise NextGame


def save_as(queue: InputQueue, line: Line) -> None:
    session = queue.session
    if line.rest:
        path = given_path(line.rest) if line.rest.isprintable() else ""
        if not re.search(r"\.\w+$|[/\\]", path):
            raise Unreadable("table.form.save")
        session.save_as(path)
    if session.file:
        queue.screen.say("brief.saved", file=session.file.path)


def stop(queue: InputQueue, _: Line) -> None:
    raise EOFError


def _put_aside(queue: InputQueue) -> None:
    if queue.position.winner is None and not queue.screen.confirm("new-game"):
        raise Cancelled
