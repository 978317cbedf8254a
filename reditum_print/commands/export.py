"""`export`: the pieces for a print service or for VirtualTabletop.io."""

import os
from typing import Annotated, Literal

import typer

from reditum_print.commands.options import InkOption, PlayersOption, opened_edition
from reditum_print.commands.saving import file_to_write, kit_folder, save_all
from reditum_print.edition import Edition
from reditum_print.sheets.printer import Printer
from referee.commands.options import BoardOption, RuleOptions
from referee.words import Words

Format = Literal["gamecrafter", "mpc", "cards-pdf", "vtt"]


def export(
    context: typer.Context,
    target: Annotated[
        Format, typer.Argument(metavar="gamecrafter|mpc|cards-pdf|vtt", case_sensitive=False)
    ],
    board: BoardOption = "standard",
    out: Annotated[str | None, typer.Option("--out", metavar="PATH")] = None,
    players: PlayersOption = 4,
    rule: RuleOptions = None,
    ink: InkOption = "full",
) -> None:
    words: Words = context.obj
    with opened_edition(words, board, rule, ink, players) as edition:
        folder, files = _files(edition, target, out)
    save_all(folder, files)
    path = os.path.abspath(os.path.join(folder, list(files)[-1]))
    if target == "vtt":
        print(words.say("built.vtt", file=path))
    else:
        print(words.say("built.order", count=len(files), file=path))


def _files(edition: Edition, target: Format, out: str | None) -> tuple[str, dict[str, bytes]]:
    """The folder and what goes into it. The last file is the one to open first."""
    from reditum_print.export.print_services import cards_pdf_files, gamecrafter_files, mpc_files
    from reditum_print.export.vtt import vtt_file
    from reditum_print.writers.png import png_bytes

    usual = os.path.join(kit_folder(edition, Printer()), target)
    if target == "vtt":
        folder, name = _one_file(out, os.path.join(usual, "reditum.vtt"), (".vtt", ".zip"))
        return folder, {name: vtt_file(edition, png_bytes)}
    if target == "cards-pdf":
        folder, name = _one_file(out, os.path.join(usual, "deck.pdf"), (".pdf",))
        return folder, cards_pdf_files(edition, name)
    files = (gamecrafter_files if target == "gamecrafter" else mpc_files)(edition, png_bytes)
    return usual if out is None else out, files


def _one_file(out: str | None, usual: str, endings: tuple[str, ...]) -> tuple[str, str]:
    """Its folder and its name. A path without an ending is a folder, as for the other formats."""
    if out and not os.path.splitext(out)[1]:
        out = os.path.join(out, "")
    return os.path.split(file_to_write(out, usual, endings))
