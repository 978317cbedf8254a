"""`build`: the whole kit."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated

import typer

from reditum_print.commands.options import (
    BacksOption,
    FlipOption,
    FolderOption,
    InkOption,
    JoinOption,
    MarginOption,
    OffsetOption,
    PaperOption,
    PlayersOption,
    SizeOption,
    chosen_printer,
    opened_edition,
)
from reditum_print.commands.paper_notice import warn_of_a4
from reditum_print.commands.saving import kit_folder, save_all
from referee.commands.options import BoardOption, RuleOptions
from referee.spec import HouseRules
from referee.words import Words


def build(
    context: typer.Context,
    board: BoardOption = "standard",
    out: FolderOption = None,
    paper: PaperOption = "a4",
    players: PlayersOption = 4,
    rule: RuleOptions = None,
    margin: MarginOption = None,
    backs: BacksOption = "fold",
    flip: FlipOption = "long",
    offset: OffsetOption = None,
    ink: InkOption = "full",
    size: SizeOption = "full",
    join: JoinOption = "overlap",
    watch: Annotated[bool, typer.Option("--watch")] = False,
) -> None:
    words: Words = context.obj
    printer = chosen_printer(words, paper, margin, backs, flip, offset, join)
    opened = partial(opened_edition, words, board, rule, ink, players, size)
    if watch:
        from reditum_print.commands.watch import keep_building

        HouseRules().with_options(rule or ())  # No save could mend a mistyped option.
        keep_building(board, out, opened, printer, words)
        return
    with _uncollected(), opened() as edition:
        from reditum_print.kit import lay_out
        from reditum_print.printing import kit_files

        kit = lay_out(edition, printer)
        files = kit_files(kit)
    folder = kit_folder(edition, printer) if out is None else out
    save_all(folder, files)
    print(words.say("built.folder", folder=os.path.abspath(folder)))
    pages = {"kit": kit.pages, **kit.parts}
    for name, part in pages.items():
        count = words.say("built.pages", count=len(part))
        print(f"  {name + '.pdf':<12}{words.say(f'built.{name}')} ({count})")
    print(f"  {'board.svg':<12}{words.say('built.svg')}")
    print(words.say("built.duplex" if backs == "duplex" else "built.single", paper=paper))
    warn_of_a4(context)


@contextmanager
def _uncollected() -> Iterator[None]:
    """Nearly all that a build makes lives until its end, so looking for garbage is time lost."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
