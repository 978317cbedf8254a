"""`reditum-referee`: its commands, each imported only when it is called for."""

from collections.abc import Sequence

from referee.command_line import run

COMMANDS = {
    "play": "referee.commands.play:play",
    "ask": "referee.commands.asking:ask",
    "way": "referee.commands.asking:way",
    "fight": "referee.commands.asking:fight",
    "new": "referee.commands.entering:new",
    "do": "referee.commands.entering:do",
    "undo": "referee.commands.entering:undo",
    "redo": "referee.commands.entering:redo",
    "status": "referee.commands.looking:status",
    "moves": "referee.commands.looking:moves",
    "log": "referee.commands.looking:log",
    "simulate": "referee.commands.simulate:simulate",
    "improve": "referee.commands.improve:improve",
    "rules": "referee.commands.asking:rules",
    "odds": "referee.commands.looking:odds",
    "hint": "referee.commands.looking:hint",
    "review": "referee.commands.looking:review",
    "scores": "referee.commands.looking:scores",
}


def main(arguments: Sequence[str] | None = None) -> int:
    return run("reditum-referee", COMMANDS, arguments)
