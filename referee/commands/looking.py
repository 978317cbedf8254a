"""The commands that only read a record: `status`, `moves` and `log`."""

import json
from collections.abc import Callable, Iterable, Sequence

import typer

from referee.command_line import report
from referee.commands.options import AsJson, File, Files
from referee.errors import Problem
from referee.narration import (
    explain,
    status_json,
    tell_action,
    tell_game,
    tell_position,
    what_is_due,
)
from referee.record import Record, load_record
from referee.rules import legal_actions, view
from referee.words import Words, printable


def status(context: typer.Context, files: Files, as_json: AsJson = False) -> int:
    def as_text(record: Record, words: Words) -> list[str]:
        return [*tell_position(record.position, words), what_is_due(record.position, words)]

    def as_data(record: Record, _: Words) -> object:
        return status_json(record.position)

    return answer_each(files, context.obj, as_json, as_text, as_data)


def moves(context: typer.Context, files: Files, as_json: AsJson = False) -> int:
    def as_text(record: Record, words: Words) -> Iterable[str]:
        # Every card that the backs of the player's cards allow, so that the list betrays none.
        for action in legal_actions(view(record.position)):
            doubt = f"  # {words.say('log.if-held')}" if action.verb == "play" else ""
            yield tell_action(action, words) + doubt

    def as_data(record: Record, _: Words) -> object:
        return [str(action) for action in legal_actions(record.position)]

    return answer_each(files, context.obj, as_json, as_text, as_data)


def log(context: typer.Context, file: File) -> None:
    record = load_record(file)
    words: Words = context.obj.naming(record.header.names)
    print("\n".join(tell_game(record, words)))
    print(f"\n{what_is_due(record.position, words)}")


def answer_each(
    files: Sequence[str],
    words: Words,
    as_json: bool,
    as_text: Callable[[Record, Words], Iterable[str]],
    as_data: Callable[[Record, Words], object],
) -> int:
    """A bad file does not stop the others; the exit status is the worst."""
    worst = 0
    for file in files:
        try:
            record = load_record(file)
            named = words.naming(record.header.names)
            lines = [json.dumps(as_data(record, named))] if as_json else [*as_text(record, named)]
            if len(files) > 1 and not as_json:
                lines = [f"{printable(file)}:", *(f"  {line}" for line in lines)]
        except Problem as problem:
            worst = max(worst, report(problem.at(file), words))
            error = {"line": problem.line, "rule": problem.rule, "message": explain(problem, words)}
            lines = [json.dumps({"error": error})] if as_json else []
        for line in lines:
            print(line, flush=True)
    return worst
