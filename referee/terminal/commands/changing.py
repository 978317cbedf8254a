"""The commands that take entries back, or change the players, the rules or the game."""

import re
from collections.abc import Sequence

from referee.errors import Unreadable
from referee.paths import given_path
from referee.record.header import BOT_LEVELS
from referee.record.vocabulary import keyword
from referee.rules import Action
from referee.table.commands import BringBack, Correct, Redo, Rematch, SaveAs, SeatBot, Undo
from referee.terminal.display.screen import Cancelled, Screen
from referee.terminal.host import Host
from referee.terminal.opening.interview import which_level, which_rules
from referee.terminal.tokens import Line, Token


def undo(host: Host, line: Line) -> None:
    host.do(Undo(*_how_far(line)))


def redo(host: Host, line: Line) -> None:
    host.do(Redo(*_how_far(line)))


def leave(host: Host, line: Line) -> None:
    seat = which_seat(host.screen, line.arguments, _in_the_game(host), "leave.who")
    answers = ("yes", "no") if seat in host.view.header.bots else ("yes", "no", "bot")
    answer = host.screen.answer(f"leave.{answers[-1]}", answers, seat=seat)
    if answer == "no":
        raise Cancelled
    if answer == "bot":
        host.do(SeatBot(seat, which_level(host.screen, seat)))
    else:
        host.do(Correct(Action("set", ("knight", seat, "out"))), sure=True)


def bot(host: Host, line: Line) -> None:
    level = next((token.key for token in line.arguments if token.key in BOT_LEVELS), None)
    named = [token for token in line.arguments if token.key not in BOT_LEVELS]
    seat = which_seat(host.screen, named, _in_the_game(host), "bot.which")
    host.do(SeatBot(seat, level or which_level(host.screen, seat)))


def join(host: Host, line: Line) -> None:
    if not (bots := tuple(host.view.header.bots)):
        raise Unreadable("table.bot.none")
    host.do(SeatBot(which_seat(host.screen, line.arguments, bots, "bot.which-back"), None))


def house_rules(host: Host, _: Line) -> None:
    rules = host.position.game.rules
    host.screen.say("change-rules")
    options = which_rules(host.screen, rules, settled=("start",))
    for name, value in rules.with_options(options).changes(rules).items():
        host.do(Correct(Action("set", ("rule", name, str(value)))))


def bring_back(host: Host, _: Line) -> None:
    host.do(BringBack())


def winner(host: Host, line: Line) -> None:
    seat = which_seat(host.screen, line.arguments, host.view.header.seats, "who-won")
    host.do(Correct(Action("set", ("winner", seat))))


def rematch(host: Host, _: Line) -> None:
    put_aside(host)
    host.do(Rematch())


def save_as(host: Host, line: Line) -> None:
    """A name without an ending or a folder is taken for a remark, as in `save it`."""
    if not line.rest:
        return host.screen.say("brief.saved", file=host.view.name)
    path = given_path(line.rest) if line.rest.isprintable() else ""
    if not re.search(r"\.\w+$|[/\\]", path):
        raise Unreadable("table.form.save")
    host.do(SaveAs(path))


def put_aside(host: Host) -> None:
    if not host.view.winner:
        host.screen.require_yes("new-game")


def which_seat(screen: Screen, tokens: Sequence[Token], seats: Sequence[str], question: str) -> str:
    """The one of `seats` that the tokens name. It asks if they leave a choice."""
    named = [seat for seat in seats if not tokens or seat in tokens[0].seats]
    if len(tokens) > 1 or not named:
        raise Unreadable("table.no-such-player", seats=seats)
    if len(named) == 1:
        return named[0]
    screen.say(question)
    return named[screen.choose([screen.text("seat", seat=seat) for seat in named], named)]


def _in_the_game(host: Host) -> list[str]:
    position = host.position
    return [seat for seat, at in zip(position.game.seats, position.knights, strict=True) if at]


def _how_far(line: Line) -> tuple[int, bool]:
    numbers = [token.number for token in line.arguments if token.number is not None]
    turns = [token for token in line.arguments if "turn" in (token.key, keyword(token.text[:-1]))]
    if len(numbers) > 1 or 0 in numbers or len(numbers) + len(turns) < len(line.arguments):
        raise Unreadable("table.form.undo")
    return numbers[0] if numbers else 1, bool(turns)
