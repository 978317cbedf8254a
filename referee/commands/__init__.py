"""`reditum-referee`: its commands, each imported only when it is called for."""

from collections.abc import Sequence

from referee.command_line import run

COMMANDS = {
    "play": "referee.commands.play:play",
    "ask": "referee.commands.ask:ask",
    "way": "referee.commands.way:way",
    "fight": "referee.commands.fight:fight",
    "new": "referee.commands.new:new",
    "do": "referee.commands.do:do",
    "undo": "referee.commands.undo:undo",
    "status": "referee.commands.status:status",
    "moves": "referee.commands.moves:moves",
    "log": "referee.commands.log:log",
    "simulate": "referee.commands.simulate:simulate",
    "improve": "referee.commands.improve:improve",
    "rules": "referee.commands.rules:rules",
    "odds": "referee.commands.odds:odds",
    "hint": "referee.commands.hint:hint",
    "review": "referee.commands.review:review",
    "scores": "referee.commands.scores:scores",
}


def main(arguments: Sequence[str] | None = None) -> int:
    return run("reditum-referee", COMMANDS, arguments)
