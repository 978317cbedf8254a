"""`build` for the whole kit, and `box`, `reprint`, `poster` and `duplex-test` for one PDF each."""

import gc
import os
from typing import Annotated

import typer

from reditum_print import printing
from reditum_print.commands import options
from reditum_print.commands.saving import OUTPUT, file_to_write, save, save_all
from reditum_print.writers.pdf import pdf_file
from referee.commands.options import BoardOption, RuleOptions
from referee.words import Words

_STACKS = (2, 30)


def build(
    context: typer.Context,
    board: BoardOption = "standard",
    out: options.FolderOption = None,
    paper: options.PaperOption = None,
    players: options.PlayersOption = 4,
    rule: RuleOptions = None,
    margin: options.MarginOption = None,
    backs: options.BacksOption = "fold",
    flip: options.FlipOption = "long",
    offset: options.OffsetOption = None,
    ink: options.InkOption = "full",
    size: options.SizeOption = "full",
    join: options.JoinOption = "overlap",
    copies: options.CopiesOption = 1,
    watch: Annotated[bool, typer.Option("--watch")] = False,
) -> None:
    words: Words = context.obj
    if watch:
        from reditum_print.commands.watch import keep_building

        return keep_building(context, board, out)
    gc.disable()  # Nearly all that a build makes lives until its end.
    try:
        with options.chosen(context) as choices:
            kit = printing.lay_out(choices)
            files = kit.files()
    finally:
        gc.freeze()
        gc.enable()
    folder = os.path.join(OUTPUT, choices.name) if out is None else out
    save_all(folder, files)
    print(words.say("built.folder", folder=os.path.abspath(folder)))
    for name, part in {"kit": kit.pages, **kit.parts}.items():
        count = words.say("built.pages", count=len(part))
        print(f"  {name + '.pdf':<12}{words.say(f'built.{name}')} ({count})")
    print(f"  {'board.svg':<12}{words.say('built.svg')}")
    print(words.say("built.duplex" if backs == "duplex" else "built.single", paper=choices.paper))


def box(
    context: typer.Context,
    board: BoardOption = "standard",
    out: options.FileOption = None,
    paper: options.PaperOption = None,
    players: options.PlayersOption = 4,
    size: options.SizeOption = "full",
    join: options.JoinOption = "overlap",
    copies: options.CopiesOption = 1,
    stack: Annotated[str | None, typer.Option(metavar="MM")] = None,
    margin: options.MarginOption = None,
    backs: options.BacksOption = "fold",
    ink: options.InkOption = "full",
) -> None:
    height = None if stack is None else options.length("stack", stack, _STACKS)
    with options.chosen(context) as choices:
        _save(context, printing.box_printout(choices, height), choices.name)
    print(context.obj.say("built.box", paper=choices.paper))


def reprint(
    context: typer.Context,
    pieces: Annotated[list[str], typer.Argument(metavar="PIECE")],
    board: BoardOption = "standard",
    out: options.FileOption = None,
    paper: options.PaperOption = None,
    rule: RuleOptions = None,
    margin: options.MarginOption = None,
    backs: options.BacksOption = "fold",
    flip: options.FlipOption = "long",
    offset: options.OffsetOption = None,
    ink: options.InkOption = "full",
    size: options.SizeOption = "full",
    join: options.JoinOption = "overlap",
    copies: options.CopiesOption = 1,
) -> None:
    with options.chosen(context) as choices:
        _save(context, printing.spares_printout(choices, pieces), choices.name)
    print(context.obj.say("built.paper", paper=choices.paper))


def poster(
    context: typer.Context,
    board: BoardOption = "standard",
    out: options.FileOption = None,
    paper: options.PaperOption = None,
    ink: options.InkOption = "full",
) -> None:
    with options.chosen(context) as choices:
        printout = printing.poster_printout(choices)
        _save(context, printout, choices.name)
    (page,) = printout.document.pages
    print(context.obj.say("built.poster", width=round(page.width), height=round(page.height)))


def duplex_test(
    context: typer.Context,
    out: options.FileOption = None,
    paper: options.PaperOption = None,
    flip: options.FlipOption = "long",
) -> None:
    paper = options.chosen_paper(paper)
    _save(context, printing.duplex_test_printout(context.obj.language, paper, flip))
    print(context.obj.say("built.duplex-test"))
    print(context.obj.say("built.paper", paper=paper))


def _save(context: typer.Context, printout: printing.Printout, folder: str = "") -> None:
    path = file_to_write(context.params["out"], os.path.join(OUTPUT, folder, printout.file_name))
    save(path, pdf_file(printout.document))
    print(context.obj.say("built.file", file=os.path.abspath(path)))
