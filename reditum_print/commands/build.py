"""`build`: the whole kit."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from reditum_print.commands import options
from reditum_print.commands.saving import kit_folder, save_all
from reditum_print.kit import lay_out
from reditum_print.printing import kit_files
from referee.commands.options import BoardOption, RuleOptions
from referee.words import Words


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
    with _uncollected(), options.chosen(context) as choices:
        kit = lay_out(choices.edition, choices.printer)
        files = kit_files(kit)
    folder = kit_folder(kit.edition, kit.printer) if out is None else out
    save_all(folder, files)
    print(words.say("built.folder", folder=os.path.abspath(folder)))
    for name, part in {"kit": kit.pages, **kit.parts}.items():
        count = words.say("built.pages", count=len(part))
        print(f"  {name + '.pdf':<12}{words.say(f'built.{name}')} ({count})")
    print(f"  {'board.svg':<12}{words.say('built.svg')}")
    print(words.say("built.duplex" if backs == "duplex" else "built.single", paper=choices.paper))


@contextmanager
def _uncollected() -> Iterator[None]:
    """Nearly all that a build makes lives until its end, so looking for garbage is time lost."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
