"""What is printed besides the kit: lost pieces, a poster, a duplex test and PNG pictures."""

import os
from importlib.util import find_spec
from typing import Annotated

import typer

from reditum_print.commands.options import (
    BacksOption,
    FileOption,
    FlipOption,
    FolderOption,
    InkOption,
    MarginOption,
    OffsetOption,
    PaperOption,
    PlayersOption,
    chosen_printer,
    opened_edition,
)
from reditum_print.commands.saving import OUTPUT, file_to_write, kit_folder, save, save_all
from reditum_print.sheets.printer import Printer
from reditum_print.writers.pdf import Document, pdf_file
from referee.commands.options import BoardOption, RuleOptions
from referee.errors import Problem
from referee.words import Words


def reprint(
    context: typer.Context,
    pieces: Annotated[list[str], typer.Argument(metavar="PIECE")],
    board: BoardOption = "standard",
    out: FileOption = None,
    paper: PaperOption = "a4",
    rule: RuleOptions = None,
    margin: MarginOption = None,
    backs: BacksOption = "fold",
    flip: FlipOption = "long",
    offset: OffsetOption = None,
    ink: InkOption = "full",
) -> None:
    from reditum_print.spares import Spares

    words: Words = context.obj
    printer = chosen_printer(words, paper, margin, backs, flip, offset)
    with opened_edition(words, board, rule, ink) as edition:
        spares = Spares(edition, printer)
        names = [spares.find(piece) for piece in pieces]
        usual = os.path.join(kit_folder(edition, printer), f"reprint-{'-'.join(names)[:80]}.pdf")
        _deliver(spares.document(names), file_to_write(out, usual), words)


def poster(
    context: typer.Context,
    board: BoardOption = "standard",
    out: FileOption = None,
    paper: PaperOption = "a4",
    ink: InkOption = "full",
) -> None:
    from reditum_print.kit import document
    from reditum_print.pieces.board import board_picture
    from reditum_print.sheets.board_sheets import poster_page

    words: Words = context.obj
    printer = Printer(paper)
    with opened_edition(words, board, (), ink) as edition:
        page = poster_page(board_picture(edition), printer, words)
        usual = os.path.join(kit_folder(edition, printer), "poster.pdf")
        _deliver(document(edition, "board", [page]), file_to_write(out, usual), words)
    print(words.say("built.poster", width=round(page.width), height=round(page.height)))


def duplex_test(
    context: typer.Context,
    out: FileOption = None,
    paper: PaperOption = "a4",
    flip: FlipOption = "long",
) -> None:
    from reditum_print.sheets.duplex_test import duplex_test_pages

    words: Words = context.obj
    pages = duplex_test_pages(Printer(paper), words)
    title = f"Reditum: {words.say('duplex-test.title')}"
    usual = os.path.join(OUTPUT, f"duplex-test-{words.language}-{paper}-{flip}.pdf")
    _deliver(Document(pages, title, words.language, flip=flip), file_to_write(out, usual), words)
    print(words.say("built.duplex-test"))


def png(
    context: typer.Context,
    board: BoardOption = "standard",
    out: FolderOption = None,
    players: PlayersOption = 4,
    rule: RuleOptions = None,
    ink: InkOption = "full",
) -> None:
    if find_spec("pypdfium2") is None:
        raise Problem("saving.no-rasteriser")
    from reditum_print.tabletop import deck_grid, tabletop_files
    from referee.spec.deck import PILES, deck

    words: Words = context.obj
    with opened_edition(words, board, rule, ink, players) as edition:
        files = tabletop_files(edition)
    folder = os.path.join(kit_folder(edition, Printer()), "png") if out is None else out
    save_all(folder, files)
    print(words.say("built.png", count=len(files), folder=os.path.abspath(folder)))
    for pile in PILES:
        count = len(deck(players, pile))
        columns, rows = deck_grid(count)
        print(words.say("built.deck", pile=pile, count=count, columns=columns, rows=rows))


def _deliver(document: Document, path: str, words: Words) -> None:
    save(path, pdf_file(document))
    print(words.say("built.file", file=os.path.abspath(path)))
