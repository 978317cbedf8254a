"""`position`: a saved game as a picture."""

import os
import sys
from collections.abc import Mapping
from typing import Annotated

import typer

from reditum_print.commands import options
from reditum_print.commands.saving import file_to_write, save_page
from reditum_print.drawing.type import SMALLEST, shortened
from reditum_print.edition import Edition
from reditum_print.kit import in_ink
from reditum_print.sheets.position_sheet import position_page
from referee.errors import Problem
from referee.record.loading import load_record
from referee.record.seen import public_record
from referee.words import Words

_NAME_WIDTH = 55


def position(
    context: typer.Context,
    game: Annotated[str, typer.Argument(metavar="GAME")],
    out: options.FileOption = None,
    paper: options.PaperOption = None,
    margin: options.MarginOption = None,
    ink: options.InkOption = "full",
    turn: Annotated[int | None, typer.Option("--turn", metavar="N")] = None,
) -> None:
    record = public_record(load_record(game))
    stem = game.removesuffix(".reditum")
    if turn is not None:
        record, stem = record.after_turn(turn), f"{stem}-turn-{turn}"
    path = file_to_write(out, f"{stem}.pdf", (".pdf", ".svg"))
    if os.path.exists(path) and os.path.samefile(path, game):
        raise Problem("position.own-record").at(path)
    header = record.header
    words: Words = context.obj.naming(_printable_names(header.names, context.obj))
    edition = Edition(
        header.spec._replace(rules=record.position.game.rules), words, len(header.seats), ink
    )
    printer = options.choices_for(edition.spec, context).printer
    page = in_ink(edition, position_page(edition, printer, record.position))
    title = f"Reditum: {words.say('position.title')}"
    save_page(path, page, title, words.language)
    print(words.say("built.file", file=os.path.abspath(path)))


def _printable_names(names: Mapping[str, str], words: Words) -> dict[str, str]:
    """A name that the fonts cannot set should not keep a table from being set up again."""
    kept = {}
    for seat, name in names.items():
        try:
            kept[seat] = shortened(name, _NAME_WIDTH, SMALLEST, "bold")
        except Problem as problem:
            print(words.say("position.nameless", seat=seat, **problem.facts), file=sys.stderr)
    return kept
