"""`way`: whether a figure gets from one place to another."""

import json
from typing import Annotated

import typer

from referee.commands.options import AsJson, BoardOption, RuleOptions
from referee.commands.printing import print_wrapped
from referee.disputes import answer
from referee.disputes.questions import settle_way
from referee.disputes.ways import way_json
from referee.spec import load_spec


def way(
    context: typer.Context,
    way: Annotated[list[str] | None, typer.Argument(metavar="WAY")] = None,
    board: BoardOption = "standard",
    rule: RuleOptions = None,
    as_json: AsJson = False,
) -> None:
    spec, text = load_spec(board), " ".join(way or ())
    rules = spec.rules.with_options(rule or ())
    if as_json:
        print(json.dumps(way_json(settle_way(text, spec, rules, context.obj))))
    else:
        print_wrapped(answer(text, spec, rules, context.obj, "way").lines)
