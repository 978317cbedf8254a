"""`ask`: answers one question, or opens a prompt for disputes; with no game and no file."""

import json
from typing import Annotated

import typer

from referee.commands.options import AsJson, BoardOption, RuleOptions
from referee.commands.printing import print_wrapped
from referee.disputes import answer
from referee.spec import load_spec

_JSON_KEYS = ("verdict", "understood", "rules", "kind", "places", "lines")


def ask(
    context: typer.Context,
    question: Annotated[list[str] | None, typer.Argument(metavar="QUESTION")] = None,
    board: BoardOption = "standard",
    rule: RuleOptions = None,
    as_json: AsJson = False,
) -> None:
    spec = load_spec(board)
    rules = spec.rules.with_options(rule or ())
    if question is None and not as_json:
        from referee.terminal.ask import answer_disputes
        from referee.terminal.display.line_editor import open_terminal
        from referee.terminal.display.screen import Screen

        return answer_disputes(Screen(open_terminal(), spec.words(context.obj)), spec, rules)
    found = answer(" ".join(question or ()), spec, rules, context.obj)
    if as_json:
        print(json.dumps({key: getattr(found, key) for key in _JSON_KEYS}))
    else:
        print(found.lines[0])
        print_wrapped(found.lines[1:])
