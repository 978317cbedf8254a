"""A session in the test's own process, with a script in place of the keyboard."""

import io
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from referee.record import Record
from referee.record.secrets import told_of
from referee.session import Session
from referee.terminal.display.screen import Screen
from referee.terminal.display.terminal import Terminal
from referee.terminal.game_loop import GameLoop
from referee.words import Words
from tests.referee.games import record_of


class Script(Terminal):
    """A step is a line to type, or something to do between two lines."""

    def __init__(self, steps):
        super().__init__(Console(file=io.StringIO(), width=400, color_system=None))
        self.steps = iter(steps)
        self.offered = []
        self.peeked = []

    def read(self, prompt):
        step = next(self.steps, None)
        while callable(step):
            step()
            step = next(self.steps, None)
        if step is None:
            self.show(Text(prompt.label))
            raise EOFError
        typing = ("", step[:1], step[:-1], step, f"{step} ")
        self.offered += [(prompt.hint(text), prompt.complete(text)) for text in typing]
        self.show(Text(prompt.label + prompt.mask(step)))
        return step

    def read_secret(self, label):
        self.show(Text(label))
        return next(self.steps, "")

    def wipes(self, lines):
        return True

    def peek(self, lines, label):
        self.peeked += lines
        return next(self.steps, "")


class Sitting(NamedTuple):
    session: Session
    script: Script

    @property
    def screen(self):
        return self.script.console.file.getvalue()

    @property
    def text(self):
        return self.session.record.text

    @property
    def position(self):
        return told_of(self.session.record).position

    @property
    def moves(self):
        """The statements of the record, but for the corrections that set the scene."""
        actions = [str(entry.ruling.action) for entry in self.session.record.entries]
        while actions and actions[0].startswith("set "):
            del actions[0]
        return "; ".join(actions)


def sit(game, *steps, players="red violet", language="en"):
    """`game` is statements, a record or the path of a file."""
    if isinstance(game, str):
        session = Session(record_of(game, players))
    elif isinstance(game, Record):
        session = Session(game)
    else:
        session = Session.open(str(game))
    script = Script(steps)
    GameLoop(session, Screen(script, Words(language))).run()
    return Sitting(session, script)
