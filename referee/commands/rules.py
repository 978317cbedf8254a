"""`rules`: looks up a topic."""

import shutil
import textwrap
from typing import Annotated

import typer

from referee.commands.options import BoardOption, RuleOptions
from referee.narration.rule_topics import look_up
from referee.spec import load_spec

_WIDEST = 100


def rules(
    context: typer.Context,
    topic: Annotated[list[str] | None, typer.Argument(metavar="TOPIC")] = None,
    board: BoardOption = "standard",
    rule: RuleOptions = None,
) -> None:
    in_force = load_spec(board).rules.with_options(rule or ())
    width = min(max(shutil.get_terminal_size().columns - 1, 20), _WIDEST)
    for line in look_up(" ".join(topic or ()), context.obj, in_force):
        print(textwrap.fill(line, width, subsequent_indent="    ", break_on_hyphens=False))
