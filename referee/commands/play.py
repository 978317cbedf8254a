"""`play`: the session at the table."""

from typing import Annotated

import typer

from referee.commands.options import NameOptions, RuleOptions, parse_bots, parse_names, parse_seats
from referee.errors import Unreadable
from referee.file_store import FileStore
from referee.spec import SEATS, HouseRules, load_spec
from referee.table import Table
from referee.table.commands import Setup
from referee.terminal.display.line_editor import open_terminal
from referee.terminal.display.screen import Cancelled, Screen
from referee.terminal.game_loop import GameLoop
from referee.terminal.opening import open_game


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
    piles: Annotated[bool, typer.Option("--piles")] = False,
) -> None:
    if piles and deals:
        raise Unreadable("table.start.piles-or-deals")
    spec = None if board is None else load_spec(board)
    seats = () if players is None else parse_seats(players, spec)
    names = parse_names(name, seats or SEATS, spec)
    bots = parse_bots(bot or (), seats or SEATS, spec)
    # A mistyped rule should not wait until the table has answered every question.
    HouseRules().with_options(rule or ())
    dealing = deals if deals or piles else None
    wishes = Setup(seats, spec, names, tuple(rule or ()), bots, rolls, dealing, seed)
    screen = Screen(open_terminal(), spec.words(context.obj) if spec else context.obj)
    table = Table(FileStore())
    try:
        open_game(table, screen, file, wishes)
    except (Cancelled, EOFError):
        screen.say("start.no-game")
    else:
        GameLoop(table, screen, wishes).run()
