"""`reditum-print`: its commands, each imported only when it is called for."""

from collections.abc import Sequence

from reditum_print.edition import WORDS_FOLDER
from referee.command_line import run

COMMANDS = {
    "build": "reditum_print.commands.build:build",
    "box": "reditum_print.commands.build:box",
    "check": "reditum_print.commands.check:check",
    "new": "reditum_print.commands.new:new",
    "chart": "reditum_print.commands.chart:chart",
    "position": "reditum_print.commands.position:position",
    "reprint": "reditum_print.commands.build:reprint",
    "poster": "reditum_print.commands.build:poster",
    "duplex-test": "reditum_print.commands.build:duplex_test",
    "translation": "reditum_print.commands.translation:translation",
    "png": "reditum_print.commands.export:png",
    "export": "reditum_print.commands.export:export",
}


def main(arguments: Sequence[str] | None = None) -> int:
    return run("reditum-print", COMMANDS, arguments, default="build", folder=WORDS_FOLDER)
