"""`fight`: one duel or attack, for a table that tracks no game."""

from typing import Annotated

import typer

from referee.commands.options import BoardOption, RuleOptions
from referee.spec import load_spec
from referee.table.fights import settle_fight
from referee.table.spelling import split_words


def fight(
    context: typer.Context,
    fight: Annotated[list[str] | None, typer.Argument(metavar="FIGHT")] = None,
    board: BoardOption = "standard",
    rule: RuleOptions = None,
) -> None:
    typed = split_words(" ".join(fight or ()))
    spec = load_spec(board)
    print("\n".join(settle_fight(typed, spec, spec.rules.with_options(rule or ()), context.obj)))
