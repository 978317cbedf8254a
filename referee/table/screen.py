"""Saying things to the table and asking it, in its language."""

import re
from collections.abc import Iterable, Mapping, Sequence

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from referee.errors import Problem
from referee.record.vocabulary import keyword
from referee.spec import SEATS
from referee.table.spelling import session_word, spelled, starting_with, without_cards
from referee.table.terminal import MAX_LINE, Prompt, Terminal
from referee.typed_text import fold
from referee.words import Words, printable

STYLES = {
    "red": "bright_red",
    "green": "green",
    "violet": "bright_magenta",
    # White ink would vanish on a white terminal.
    "white": "bold",
    "yellow": "yellow",
    "blue": "bright_blue",
}
_CITATION = re.compile(r"\[\d[\d.]*, [^\]]+\]$")
_GAP = "   "


class Cancelled(Exception):
    """The table has backed out of a question."""


class Screen:
    def __init__(self, terminal: Terminal, words: Words) -> None:
        self.terminal = terminal
        self.words = words
        self.unread = 0
        """Lines shown since the last input."""

    def text(self, key: str, /, **facts: object) -> str:
        return self.words.say(f"table.{key}", **facts)

    def say(self, key: str, /, **facts: object) -> None:
        self.tell(self.text(key, **facts).split("\n"))

    def warn(self, key: str, /, **facts: object) -> None:
        self.tell([self.text(key, **facts)], "yellow")

    def tell(self, lines: Iterable[str], style: str = "") -> None:
        """Sentences, with the players in their colours. An indented one hangs when it wraps."""
        seats = {self.text("seat", seat=seat): STYLES[seat] for seat in SEATS}
        for line in lines:
            text = Text(line.lstrip(" "), style)
            for name, colour in seats.items():
                text.highlight_regex(rf"(?<!\w){re.escape(name)}(?!\w)", colour)
            text.highlight_regex(_CITATION, "dim")
            self.show(text, len(line) - len(text))

    def show(self, text: Text, indent: int = 0) -> None:
        self.unread += self.terminal.show(text, indent)

    def offer(self, labels: Mapping[int, str]) -> None:
        """Numbered choices: on one line if they fit, or else in columns."""
        items = [f"{number}) {label}" for number, label in labels.items()]
        width = self.terminal.console.width - 3
        if cell_len(_GAP.join(items)) <= width:
            return self.tell([f"  {_GAP.join(items)}"])
        widest = max(map(cell_len, items))
        columns = max(1, (width + len(_GAP)) // (widest + len(_GAP)))
        for first in range(0, len(items), columns):
            row = (set_cell_size(item, widest) for item in items[first : first + columns])
            self.tell([f"  {_GAP.join(row).rstrip()}"])

    def read(self, prompt: Prompt) -> str:
        while True:
            line = self.terminal.read(prompt)
            self.unread = 1
            if len(line) <= MAX_LINE:
                return line.strip()
            self.warn("long-line", limit=MAX_LINE)

    def ask(self, prompt: Prompt | None = None) -> str:
        """The answer to a side question, which Ctrl-C cancels."""
        try:
            line = self.read(prompt or Prompt("> ", mask=printable))
        except KeyboardInterrupt:
            raise Cancelled from None
        if session_word(line) == "quit":
            raise EOFError
        if session_word(line) in ("cancel", "undo"):
            raise Cancelled
        return line

    def choose(
        self, labels: Sequence[str], names: Sequence[str] = (), default: int | None = None
    ) -> int:
        """The index of a choice, by its number or its name; Enter takes the default or cancels."""
        self.offer(dict(enumerate(labels, 1)))
        answers = {fold(name): index for index, name in enumerate(names)}
        answers |= {str(index + 1): index for index in range(len(labels))}
        key = "choose" if default is None else "choose-or-default"
        rule = self.text(key, count=len(labels), default=(default or 0) + 1)
        prompt = Prompt(
            "> ",
            mask=without_cards,
            hint=lambda _: rule,
            complete=lambda begun: starting_with(begun, names),
        )
        while line := self.ask(prompt):
            for answer in (fold(line), keyword(line)):
                if answer in answers:
                    return answers[answer]
            self.tell([rule], "yellow")
        if default is None:
            raise Cancelled
        return default

    def confirm(self, key: str, /, **facts: object) -> bool:
        """Only a clear yes or no will do."""
        self.say(key, **facts)
        prompt = Prompt(f"{self.text('yes-no')}> ", mask=without_cards)
        while (answer := session_word(self.ask(prompt))) not in ("yes", "no"):
            self.warn("yes-or-no")
        return answer == "yes"

    def complain(self, problem: Problem) -> None:
        cause = problem.cause(self.words)
        self.tell([problem.located(cause) if problem.file else cause], "yellow")

    def typed(self, key: str) -> str:
        return spelled(key, self.words)
