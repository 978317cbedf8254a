"""`reditum-web replay`: a game as one HTML file."""

import os
from typing import Annotated

import typer

from reditum_print.commands.saving import file_to_write
from reditum_web.screens.dialogs.looking_back import replay_page
from referee.errors import Problem
from referee.file_store import FileStore
from referee.own_files import write_results
from referee.review import review_game
from referee.table import HOST, Table
from referee.table.commands import Open


def replay(
    context: typer.Context,
    file: Annotated[str, typer.Argument(metavar="FILE")],
    out: Annotated[str | None, typer.Option(metavar="FILE")] = None,
) -> None:
    table = Table(FileStore(), for_scripts=True)
    table.handle(HOST, Open(file))
    view = table.view(HOST)
    path = file_to_write(out, f"{file.removesuffix('.reditum')}.html", (".html", ".htm"))
    if os.path.exists(path) and os.path.samefile(path, file):
        raise Problem("web.refused.is-game").at(path)
    write_results({path: replay_page(view, review_game(view.game()), context.obj.language)})
    print(context.obj.say("web.terminal.written", file=os.path.abspath(path)))
