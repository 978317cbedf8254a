"""The one-shot commands that change a game: `new`, `do`, `undo` and `redo`."""

from collections.abc import Callable, Iterator
from typing import Annotated

import typer

from referee.commands.options import (
    BoardOption,
    File,
    NameOptions,
    RuleOptions,
    parse_names,
    parse_seats,
)
from referee.errors import Problem, Unreadable
from referee.file_store import FileStore
from referee.narration import tell_chore, tell_event, tell_game, tell_notice, what_is_due
from referee.narration.positions import legal_instead
from referee.record import to_keywords
from referee.record.statements import parse_action, split_line
from referee.rules import PASS, Action
from referee.spec import Spec, load_spec
from referee.spec.names import spoken_and_typed
from referee.table import HOST, Changed, Table, View
from referee.table.commands import Command, Done, Open, Redo, Setup, Start, Undo, Write
from referee.typed_text import fold
from referee.words import Words, languages


def new(
    context: typer.Context,
    file: File,
    players: Annotated[str, typer.Option(metavar="SEATS")],
    board: BoardOption = "standard",
    name: NameOptions = None,
    rule: RuleOptions = None,
) -> None:
    spec, table = load_spec(board), Table(FileStore())
    seats = parse_seats(players, spec)
    table.handle(HOST, Start(Setup(seats, spec, parse_names(name, seats, spec), rule or ()), file))
    view = table.view(HOST)
    words = view.header.words(context.obj)
    print(words.say("log.created", file=file))
    print("\n".join(tell_game(view.game(), words)))
    print(what_is_due(view.position, words))


def do(
    context: typer.Context,
    file: File,
    statements: Annotated[list[str], typer.Argument(metavar="STATEMENTS")],
) -> None:
    lines = " ".join(statements).replace("\r", "\n").split("\n")

    def typed(view: View) -> Write:
        try:
            if not (actions := list(_actions(lines, view.header.spec))):
                raise Unreadable("usage.no-statement")
        except Problem as problem:
            problem.own_names = spoken_and_typed(view.header.spec.look.names)
            raise problem.at(line=view.next_line) from None
        return Write(actions, " ".join(filter(None, (split_line(line)[1] for line in lines))))

    _change(file, typed, context.obj)


def undo(context: typer.Context, file: File) -> None:
    _change(file, lambda _: Undo(), context.obj)


def redo(context: typer.Context, file: File) -> None:
    _change(file, lambda _: Redo(), context.obj)


def opened(file: str) -> Table:
    table = Table(FileStore(), for_scripts=True)
    table.handle(HOST, Open(file))
    return table


def _change(file: str, command: Callable[[View], Command], words: Words) -> None:
    """If another program saves first, the command is for the game as that one left it."""
    done = None
    while not isinstance(done, Done):
        table = opened(file)
        try:
            done = table.handle(HOST, command(table.view(HOST)), sure=True)
        except Changed:
            continue
        except Problem as problem:
            raise problem.at(file) from None
    view = table.view(HOST)
    words = view.header.words(words)
    lines = [
        *(tell_event(event, words) for event in done.events),
        *(tell_notice(notice, words) for notice in done.notices),
        *(tell_chore(chore, words) for chore in done.chores),
    ]
    print(*lines, legal_instead(view.public_position, words), sep="\n")


def _actions(lines: list[str], spec: Spec) -> Iterator[Action]:
    """The question of a defence offers `no`, which is a `pass`."""
    for line in lines:
        for words, _, _ in split_line(to_keywords(line, spec))[0]:
            noes = (Words(language).say("legal.no") for language in languages())
            is_no = len(words) == 1 and fold(words[0]) in noes
            yield PASS if is_no else parse_action(words, spec.board)
