"""The one-shot commands that only look at saved games."""

import json
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import Annotated

import typer

from referee.command_line import report
from referee.command_line.streams import line_width, print_wrapped
from referee.commands.entering import opened
from referee.commands.options import AsJson, File, Files
from referee.errors import Problem
from referee.file_store import FileStore
from referee.narration import (
    explain,
    status_json,
    tell_action,
    tell_game,
    tell_position,
    what_is_due,
)
from referee.rules import PASS, Position, legal_actions
from referee.table import HOST, Table
from referee.words import Words, printable

_MOST_HINTS = 15


def status(
    context: typer.Context,
    files: Files,
    as_json: AsJson = False,
    turn: Annotated[int | None, typer.Option(metavar="N")] = None,
) -> int:
    def as_text(position: Position, words: Words) -> list[str]:
        return [*tell_position(position, words), what_is_due(position, words)]

    answer = _in_json(lambda position, _: status_json(position)) if as_json else as_text
    return _answer_each(files, context.obj, as_json, answer, turn)


def moves(context: typer.Context, files: Files, as_json: AsJson = False) -> int:
    def as_text(position: Position, words: Words) -> Iterable[str]:
        for action in legal_actions(position):
            declines = action == PASS and position.awaits == "defence"
            doubt = f"  # {words.say('log.if-held')}" if action.verb == "play" else ""
            yield words.say("legal.no") if declines else tell_action(action, words) + doubt

    def as_data(position: Position, _: Words) -> object:
        return [str(action) for action in legal_actions(position)]

    return _answer_each(files, context.obj, as_json, _in_json(as_data) if as_json else as_text)


def odds(context: typer.Context, files: Files, as_json: AsJson = False) -> int:
    from referee.odds import odds_json, tell_odds

    answer = _in_json(lambda position, _: odds_json(position)) if as_json else tell_odds
    return _answer_each(files, context.obj, as_json, answer)


def hint(context: typer.Context, files: Files, as_json: AsJson = False) -> int:
    from referee.bots.hints import hints_json, tell_hints

    def as_text(position: Position, words: Words) -> list[str]:
        return tell_hints(position, words, _MOST_HINTS)

    return _answer_each(files, context.obj, as_json, _in_json(hints_json) if as_json else as_text)


def log(context: typer.Context, file: File) -> None:
    view = opened(file).view(HOST)
    words = view.header.words(context.obj)
    print("\n".join(tell_game(view.game(), words)))
    print(f"\n{what_is_due(view.public_position, words)}")


def review(context: typer.Context, file: File, as_json: AsJson = False) -> None:
    from referee import review as looking_back

    game = opened(file).view(HOST).game()
    words: Words = game.header.words(context.obj)

    def show_progress(share: float) -> None:
        if sys.stderr.isatty():
            line = words.say("review.progress", share=share)
            shown = line if share < 1 else " " * len(line)
            print(shown, end="\r", file=sys.stderr, flush=True)

    found, summary = looking_back.review_game(game, show_progress), looking_back.sum_up(game)
    if as_json:
        summed_up = {"summary": looking_back.summary_json(summary)}
        print(json.dumps(looking_back.review_json(found, words) | summed_up))
    else:
        told = looking_back.tell_summary(summary, words, found.moments)
        opening = [*told, ""] if found.turns else []
        print_wrapped([*opening, *looking_back.tell_review(found, words, line_width())])


def scores(context: typer.Context, as_json: AsJson = False) -> None:
    from referee.review import scores_json, standings, tell_scores

    found = standings(Table(FileStore()).games())
    if as_json:
        print(json.dumps(scores_json(found, context.obj)))
    else:
        print("\n".join(tell_scores(found, context.obj)))


def _in_json(data: Callable[[Position, Words], object]) -> Callable[[Position, Words], list[str]]:
    return lambda position, words: [json.dumps(data(position, words))]


def _answer_each(
    files: Sequence[str],
    words: Words,
    as_json: bool,
    answer: Callable[[Position, Words], Iterable[str]],
    turn: int | None = None,
) -> int:
    """Text sees only what the table knows. A bad file stops no other; the worst status counts."""
    worst = 0
    for file in files:
        try:
            view = (table := opened(file)).view(HOST)
            if as_json:
                position = table.exact_position(turn)
            else:
                position = view.public_position if turn is None else view.after_turn(turn)
            lines = list(answer(position, view.header.words(words)))
            if len(files) > 1 and not as_json:
                lines = [f"{printable(file)}:", *(f"  {line}" for line in lines)]
        except Problem as problem:
            worst = max(worst, report(problem.at(file), words))
            error = {"line": problem.line, "rule": problem.rule, "message": explain(problem, words)}
            lines = [json.dumps({"error": error})] if as_json else []
        for line in lines:
            print(line, flush=True)
    return worst
