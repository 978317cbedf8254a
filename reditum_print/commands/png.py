"""`png`: the pieces as pictures for a virtual tabletop."""

import os

import typer

from reditum_print.commands.options import (
    FolderOption,
    InkOption,
    PlayersOption,
    opened_edition,
)
from reditum_print.commands.saving import kit_folder, save_all
from reditum_print.sheets.printer import Printer
from referee.commands.options import BoardOption, RuleOptions
from referee.words import Words


def png(
    context: typer.Context,
    board: BoardOption = "standard",
    out: FolderOption = None,
    players: PlayersOption = 4,
    rule: RuleOptions = None,
    ink: InkOption = "full",
) -> None:
    from reditum_print.export.pictures import deck_grid, tabletop_files
    from reditum_print.writers.png import png_bytes
    from referee.spec.deck import PILES, deck

    words: Words = context.obj
    with opened_edition(words, board, rule, ink, players) as edition:
        files = tabletop_files(edition, png_bytes)
    folder = os.path.join(kit_folder(edition, Printer()), "png") if out is None else out
    save_all(folder, files)
    print(words.say("built.png", count=len(files), folder=os.path.abspath(folder)))
    for pile in PILES:
        count = len(deck(players, pile))
        columns, rows = deck_grid(count)
        print(words.say("built.deck", pile=pile, count=count, columns=columns, rows=rows))
