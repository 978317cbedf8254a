"""`export` and `png`: the pieces for a print service or a virtual tabletop."""

import os
from typing import Annotated, Literal

import typer

from reditum_print.commands.options import FolderOption, InkOption, PlayersOption, chosen
from reditum_print.commands.saving import OUTPUT, file_to_write, save_all
from reditum_print.export.pictures import deck_grid
from reditum_print.export.print_services import cards_pdf_files
from reditum_print.printing import export_files
from reditum_print.writers.png import png_bytes
from referee.commands.options import BoardOption, RuleOptions
from referee.spec.deck import PILES, deck
from referee.words import Words


def export(
    context: typer.Context,
    target: Annotated[
        Literal["gamecrafter", "mpc", "cards-pdf", "vtt"],
        typer.Argument(metavar="gamecrafter|mpc|cards-pdf|vtt", case_sensitive=False),
    ],
    board: BoardOption = "standard",
    out: Annotated[str | None, typer.Option(metavar="PATH")] = None,
    players: PlayersOption = 4,
    rule: RuleOptions = None,
    ink: InkOption = "full",
) -> None:
    with chosen(context) as choices:
        usual = os.path.join(OUTPUT, choices.name, target)
        if target == "cards-pdf":
            folder, name = _one_file(out, os.path.join(usual, "deck.pdf"), (".pdf",))
            files = cards_pdf_files(choices.edition, name)
        elif target == "vtt":
            folder, name = _one_file(out, os.path.join(usual, "reditum.vtt"), (".vtt", ".zip"))
            files = {name: export_files(choices, target, png_bytes)["reditum.vtt"]}
        else:
            folder, files = usual if out is None else out, export_files(choices, target, png_bytes)
    save_all(folder, files)
    path = os.path.abspath(os.path.join(folder, list(files)[-1]))
    key = "built.vtt" if target == "vtt" else "built.order"
    print(context.obj.say(key, count=len(files), file=path))


def png(
    context: typer.Context,
    board: BoardOption = "standard",
    out: FolderOption = None,
    players: PlayersOption = 4,
    rule: RuleOptions = None,
    ink: InkOption = "full",
) -> None:
    words: Words = context.obj
    with chosen(context) as choices:
        files = export_files(choices, "png", png_bytes)
    folder = os.path.join(OUTPUT, choices.name, "png") if out is None else out
    save_all(folder, files)
    print(words.say("built.png", count=len(files), folder=os.path.abspath(folder)))
    for pile in PILES:
        count = len(deck(players, pile))
        columns, rows = deck_grid(count)
        print(words.say("built.deck", pile=pile, count=count, columns=columns, rows=rows))


def _one_file(out: str | None, usual: str, endings: tuple[str, ...]) -> tuple[str, str]:
    """Its folder and its name. A path without an ending is a folder, as for the other formats."""
    if out and not os.path.splitext(out)[1]:
        out = os.path.join(out, "")
    return os.path.split(file_to_write(out, usual, endings))
