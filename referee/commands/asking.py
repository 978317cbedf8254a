"""The commands that settle a dispute with no game: `ask`, `way`, `fight` and `rules`."""

import json
from typing import Annotated

import typer

from referee.command_line.streams import print_wrapped
from referee.commands.options import AsJson, BoardOption, RuleOptions
from referee.disputes import answer
from referee.disputes.ways import way_json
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


def way(
    context: typer.Context,
    way: Annotated[list[str] | None, typer.Argument(metavar="WAY")] = None,
    board: BoardOption = "standard",
    rule: RuleOptions = None,
    as_json: AsJson = False,
) -> None:
    spec, text = load_spec(board), " ".join(way or ())
    found = answer(text, spec, spec.rules.with_options(rule or ()), context.obj, "way")
    if as_json:
        print(json.dumps(way_json(found)))
    else:
        print_wrapped(found.lines)


def fight(
    context: typer.Context,
    fight: Annotated[list[str] | None, typer.Argument(metavar="FIGHT")] = None,
    board: BoardOption = "standard",
    rule: RuleOptions = None,
) -> None:
    spec = load_spec(board)
    rules = spec.rules.with_options(rule or ())
    print("\n".join(answer(" ".join(fight or ()), spec, rules, context.obj, "fight").lines))


def rules(
    context: typer.Context,
    topic: Annotated[list[str] | None, typer.Argument(metavar="TOPIC")] = None,
    board: BoardOption = "standard",
    rule: RuleOptions = None,
) -> None:
    spec = load_spec(board)
    in_force = spec.rules.with_options(rule or ())
    print_wrapped(answer(" ".join(topic or ()), spec, in_force, context.obj, "rules").lines)
