"""`reditum-print`: its commands, each imported only when it is called for."""

from collections.abc import Sequence

from reditum_print.edition import WORDS_FOLDER
from referee.command_line import run

COMMANDS = {
    "build": "reditum_print.commands.building:build",
    "check": "reditum_print.commands.checking:check",
    "new": "reditum_print.commands.inventing:new",
    "chart": "reditum_print.commands.charting:chart",
    "position": "reditum_print.commands.positions:position",
    "reprint": "reditum_print.commands.extras:reprint",
    "poster": "reditum_print.commands.extras:poster",
    "duplex-test": "reditum_print.commands.extras:duplex_test",
    "png": "reditum_print.commands.extras:png",
}


def main(arguments: Sequence[str] | None = None) -> int:
    return run("reditum-print", COMMANDS, arguments, default="build", folder=WORDS_FOLDER)
