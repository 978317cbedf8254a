"""`play`: the session at the table."""

from collections.abc import Iterable
from typing import Annotated

import typer

from referee.commands.options import NameOptions, RuleOptions, parse_names, parse_seats, seat_among
from referee.record.header import BOT_LEVELS
from referee.record.vocabulary import expect_keyword
from referee.spec import SEATS, HouseRules, load_spec
from referee.table.display.line_editor import open_terminal
from referee.table.display.screen import Cancelled, Screen
from referee.table.opening.interview import Wishes
from referee.table.opening.seating import USUAL_BOT
from referee.table.opening.starting import open_match
from referee.table.session import Session


def play(
    context: typer.Context,
    file: Annotated[str | None, typer.Argument(metavar="FILE")] = None,
    players: Annotated[str | None, typer.Option(metavar="SEATS")] = None,
    board: Annotated[str | None, typer.Option(metavar="NAME|PATH")] = None,
    name: NameOptions = None,
    rule: RuleOptions = None,
    bot: Annotated[list[str] | None, typer.Option(metavar="SEAT[=LEVEL]")] = None,
    rolls: Annotated[bool, typer.Option("--rolls")] = False,
    deals: Annotated[bool, typer.Option("--deals")] = False,
    seed: Annotated[int | None, typer.Option(metavar="N", min=0, max=10**18)] = None,
) -> None:
    seats = () if players is None else parse_seats(players)
    names, bots = parse_names(name or (), seats or SEATS), _parse_bots(bot or (), seats or SEATS)
    # A mistyped rule should not wait until the table has answered every question.
    HouseRules().with_options(rule or ())
    spec = None if board is None else load_spec(board)
    wishes = Wishes(seats, spec, names, rule or (), bots, rolls, deals, seed)
    screen = Screen(open_terminal(), context.obj)
    try:
        match = open_match(screen, file, wishes)
        while Session(match, screen).run():
            match = open_match(screen, None, wishes, resume=False)
    except (Cancelled, EOFError):
        screen.say("start.no-game")


def _parse_bots(options: Iterable[str], seats: tuple[str, ...]) -> dict[str, str]:
    bots = {}
    for option in ",".join(options).replace(",", " ").split():
        word, _, level = option.partition("=")
        seat = seat_among(word, seats)
        bots[seat] = expect_keyword(level or USUAL_BOT, BOT_LEVELS)
    return bots
