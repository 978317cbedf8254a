"""The commands that change a record: `new`, `do` and `undo`."""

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
from referee.errors import Problem, Refusal, Unreadable
from referee.narration import legal_instead, tell_action, tell_event, tell_game, what_is_due
from referee.record import Entry, GameFile, Header, Record, parse_actions
from referee.record.tokens import split_line
from referee.spec import load_spec
from referee.words import Words, printable


def new(
    context: typer.Context,
    file: File,
    players: Annotated[str, typer.Option(metavar="SEATS")],
    board: BoardOption = "standard",
    name: NameOptions = None,
    rule: RuleOptions = None,
) -> None:
    spec, seats = load_spec(board), parse_seats(players)
    names = parse_names(name or (), seats)
    record = Record.new(Header(spec, seats, spec.rules.with_options(rule or ()), names))
    GameFile(file).create(record)
    words: Words = context.obj.naming(names)
    print(words.say("log.created", file=file))
    print("\n".join(tell_game(record, words)))
    print(what_is_due(record.position, words))


def do(
    context: typer.Context,
    file: File,
    statements: Annotated[list[str], typer.Argument(metavar="STATEMENTS")],
) -> None:
    text = " ".join(statements).replace("\r", "\n")
    added: list[Entry] = []

    def add(record: Record) -> Record:
        try:
            actions = parse_actions(text, record.header.spec.board)
            if not actions:
                raise Unreadable("usage.no-statement")
            comments = (split_line(line)[1] for line in text.split("\n"))
            longer = record.extended(actions, printable(" ".join(filter(None, comments))))
        except Problem as problem:
            problem.names = record.header.names
            if isinstance(problem, Refusal) and problem.position != record.position:
                problem.afterword = "log.nothing-saved"
            raise problem.at(line=record.next_line) from None
        added.extend(longer.entries[len(record.entries) :])
        return longer

    record = GameFile(file).update(add)
    words: Words = context.obj.naming(record.header.names)
    for entry in added:
        for event in entry.ruling.events:
            print(tell_event(event, words))
    print(legal_instead(record.position, words))


def undo(context: typer.Context, file: File) -> None:
    taken: list[Entry] = []

    def take_back(record: Record) -> Record:
        if not record.entries:
            raise Refusal("record.nothing-to-undo")
        taken.append(record.entries[-1])
        return record.truncated(len(record.entries) - 1)

    record = GameFile(file).update(take_back)
    words: Words = context.obj.naming(record.header.names)
    print(words.say("log.undone", statement=tell_action(taken[0].ruling.action, words)))
    print(legal_instead(record.position, words))
