"""`reditum-web`: its commands, each imported only when it is called for."""

from collections.abc import Sequence

from reditum_web import WORDS_FOLDER
from referee.command_line import run

COMMANDS = {
    "serve": "reditum_web.commands.serve:serve",
    "replay": "reditum_web.commands.replay:replay",
    "app": "reditum_web.standalone.build:app",
}


def main(arguments: Sequence[str] | None = None) -> int:
    return run("reditum-web", COMMANDS, arguments, default="serve", folder=WORDS_FOLDER)
