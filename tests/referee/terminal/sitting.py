"""A session in the test's own process, with a script in place of the keyboard."""

import io
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from referee.file_store import FileStore
from referee.record import Record
from referee.table import HOST, MemoryStore, Table
from referee.table.commands import Open, Setup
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

    def read_secret(self, label, secret=""):
        if secret:
            self.peeked.append(secret)
        else:
            self.show(Text(label))
        return next(self.steps, "")

    def wipes(self, secret):
        return True


class Sitting(NamedTuple):
    table: Table
    script: Script

    @property
    def screen(self):
        return self.script.console.file.getvalue()

    @property
    def record(self):
        """As it is saved."""
        return Record.parse(self.table.store.load(self.table.view(HOST).name, 10**7).decode())

    @property
    def text(self):
        return self.record.text

    @property
    def position(self):
        """With every named card, and with the question that the table is asked."""
        return self.table.view(HOST).position._replace(hands=self.record.position.hands)

    @property
    def moves(self):
        """The statements of the record, but for the corrections that set the scene."""
        actions = [str(entry.ruling.action) for entry in self.record.entries]
        while actions and actions[0].startswith("set "):
            del actions[0]
        return "; ".join(actions)


def table_with(game, players="red violet"):
    """`game` is statements, a record or the path of a file."""
    if isinstance(game, str):
        game = record_of(game, players)
    if isinstance(game, Record):
        table, name = Table(MemoryStore()), "game.reditum"
        table.store.save(name, game.text.encode(), None)
    else:
        table, name = Table(FileStore()), str(game)
    table.handle(HOST, Open(name))
    return table


def sit(game, *steps, players="red violet", language="en"):
    table, script = table_with(game, players), Script(steps)
    GameLoop(table, Screen(script, Words(language)), Setup()).run()
    return Sitting(table, script)
