"""Prints sentences and reads answers, in the players' language."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from rich.cells import cell_len, set_cell_size
from rich.live import Live
from rich.text import Text

from referee.errors import Problem
from referee.record.header import Header
from referee.record.vocabulary import keyword
from referee.spec import SEATS
from referee.table.commands import Setup
from referee.terminal.display.terminal import MAX_LINE, Prompt, Terminal, encodable
from referee.terminal.tokens import masked, number, session_word, starting_with
from referee.typed_text import fold
from referee.words import Words, languages

STYLES = {
    "red": "bright_red",
    "green": "green",
    "violet": "bright_magenta",
    # White and plain yellow would vanish on a white terminal.
    "white": "bold",
    "yellow": "dark_goldenrod",
    "blue": "bright_blue",
}
_CITATION = re.compile(r"\[\d[\d.]*, [^\]]+\]$")
_GAP = "   "
_Choice = TypeVar("_Choice")


class Cancelled(Exception):
    """The table has backed out of a question."""


class AskAgain(Cancelled):
    """The line was no answer, and may have changed the language: put the question anew."""


class Screen:
    def __init__(self, terminal: Terminal, words: Words) -> None:
        self.terminal = terminal
        self.words = words
        self.header: Header | None = None
        """Of the game that is being played."""
        self.paged = False
        """Whether the last input turned a page, so that one more Enter means nothing."""
        self.look: Callable[[str], bool] = lambda _: False
        """Answers a line that only looks at the game, and tells whether it was one."""
        self.passed_on = ""
        """A line that one question has left for the next."""

    def follow(self, game: Header | Setup) -> None:
        """Uses this game's names for players, cards and figures."""
        self.header = game if isinstance(game, Header) else None
        words = Words(self.words.language, dict.fromkeys(game.bots, self.text("bot.name")))
        words = words.naming({**words.names, **game.names})
        self.words = game.spec.words(words) if game.spec else words

    def typed(self, key: str) -> str:
        return str(self.words.entry(f"table.word.{key}")[0])

    def text(self, key: str, /, **facts: object) -> str:
        return self.words.say(f"table.{key}", **facts)

    def say(self, key: str, /, **facts: object) -> None:
        self.tell([self.text(key, **facts)])

    def warn(self, key: str, /, **facts: object) -> None:
        self.tell([self.text(key, **facts)], "bold")

    def tell(self, lines: Iterable[str], style: str = "") -> None:
        """Sentences, with the players in their colours. An indented one hangs when it wraps."""
        seats = {encodable(self.text("seat", seat=seat)): STYLES[seat] for seat in SEATS}
        for line in map(encodable, lines):
            text = Text(line.lstrip(" "), style)
            for name, colour in seats.items():
                text.highlight_regex(rf"(?<!\w){re.escape(name)}(?!\w)", colour)
            text.highlight_regex(_CITATION, "dim")
            self.terminal.show(text, len(line) - len(text))

    def complain(self, problem: Problem) -> None:
        cause = problem.cause(self.words)
        self.tell([problem.located(cause) if problem.file else cause], "bold")

    @contextmanager
    def complaining(self) -> Iterator[None]:
        """Tells a `Problem` that the `with` block raises, and goes on after the block."""
        try:
            yield
        except Problem as problem:
            self.complain(problem)

    def rows(self, labels: Iterable[str], first: int = 1) -> list[str]:
        """Numbered choices: in columns, unless that takes more lines than running on."""
        items = [encodable(f"{number}) {label}") for number, label in enumerate(labels, first)]
        width, widest = self.terminal.console.width - 3, max(map(cell_len, items))
        flowing = [row.plain for row in packed(map(Text, items), _GAP, width)]
        across = max(1, (width + len(_GAP)) // (widest + len(_GAP)))
        padded = [set_cell_size(item, widest) for item in items]
        columns = [_GAP.join(padded[at : at + across]) for at in range(0, len(items), across)]
        tidy = len(flowing) > 1 and (across == 1 or len(columns) <= len(flowing))
        return [f"  {row.rstrip()}" for row in (columns if tidy else flowing)]

    def page(self, lines: Iterable[str]) -> None:
        """Waits when the screen is full. Anything but Enter stops, and counts as the next line."""
        terminal, console = self.terminal, self.terminal.console
        for line in lines:
            height = cell_len(line) * 11 // (10 * console.width) + 1
            full = terminal.redraws and terminal.unread + height >= console.height - 1
            if full and (answer := self.read(self.prompt(self.text("more")))):
                self.passed_on = "" if session_word(answer) == "quit" else answer
                return
            self.paged = self.paged or full
            self.tell([line])

    @contextmanager
    def progress(self, key: str) -> Iterator[Callable[[float], None]]:
        """Shows how far a job has come, where that can be taken back. Ctrl-C cancels the job."""
        live = Live(console=self.terminal.console, transient=True, auto_refresh=False)
        with _cancelled_by_ctrl_c(), live:
            yield lambda share: live.update(self.words.say(key, share=share), refresh=True)

    def prompt(self, label: str = "", hint: str = "") -> Prompt:
        return Prompt(f"{label}> ", mask=partial(masked, header=self.header), hint=lambda _: hint)

    def read(self, prompt: Prompt) -> str:
        if line := self.passed_on:
            self.passed_on = ""
            return line
        while len(line := self.terminal.read(prompt)) > MAX_LINE:
            self.warn("long-line", limit=MAX_LINE)
        self.terminal.unread, self.paged = 1, False
        for language in languages():
            if fold(line.strip()) in map(fold, Words(language).entry("table.language.names")):
                self.words = self.words.speaking(language)
                raise AskAgain
        return line.strip()

    def read_aside(self, prompt: Prompt, cancels: Sequence[str] = ("cancel", "undo")) -> str:
        """The answer to a side question. Ctrl-C cancels it too, and `quit` ends the program."""
        with _cancelled_by_ctrl_c():
            line = self.read(prompt)
        if session_word(line) in cancels:
            raise Cancelled
        if session_word(line) == "quit":
            raise EOFError
        return line

    def privately(self, label: str, secret: str = "") -> str:
        """Reads a line without showing it, with a secret on the screen meanwhile."""
        with _cancelled_by_ctrl_c():
            return self.terminal.read_secret(f"{label} ", secret).strip()

    def ask(self, question: Sequence[str], prompt: Prompt) -> str:
        """Shows the question and reads the answer. The table may look at the game first."""
        while True:
            self.tell(question)
            line = self.read_aside(prompt)
            with self.complaining():
                if not self.look(line):
                    return line

    def choose(
        self,
        labels: Mapping[_Choice, str],
        default: _Choice | None = None,
        names: Sequence[str] = (),
        whole_line: _Choice | None = None,
    ) -> _Choice:
        """A key of `labels`, picked by its number, its name or a word that only its label has.

        Enter takes the default, or cancels. Several words pick `whole_line` and are read again.
        """
        choices, rows = list(labels), self.rows(labels.values())
        key = "choose" if default is None else "choose-or-default"
        usual = 0 if default is None else choices.index(default)
        prompt = self.prompt(hint=self.text(key, count=len(labels), default=usual + 1))
        prompt = prompt._replace(complete=lambda text: starting_with(text, names))
        while line := self.ask(rows, prompt):
            if (index := _picked(line, labels.values(), names)) in range(len(choices)):
                return choices[index]
            if whole_line is not None and " " in line:
                self.passed_on = line
                return whole_line
            self.warn("no-such-choice", count=len(labels))
        if default is None:
            raise Cancelled
        return default

    def reply(self, key: str, /, **facts: object) -> str:
        """Asks for yes or no, and returns whatever is typed."""
        return self.ask([self.text(key, **facts)], self.prompt(self.text("yes-no")))

    def answer(self, key: str, others: Sequence[str] = (), /, **facts: object) -> str:
        """Asks until `yes`, `no` or one of `others` is typed, and returns it."""
        while (word := session_word(self.reply(key, **facts)) or "") not in ("yes", "no", *others):
            self.warn("yes-or-no")
        return word

    def require_yes(self, key: str, /, **facts: object) -> None:
        if self.answer(key, **facts) == "no":
            raise Cancelled


def packed(items: Iterable[Text], gap: str, width: int) -> list[Text]:
    """The items one after another, in as few rows as `width` allows."""
    rows: list[Text] = []
    for item in items:
        if rows and rows[-1].cell_len + len(gap) + item.cell_len <= width:
            rows[-1] += Text(gap) + item
        else:
            rows.append(item)
    return rows


@contextmanager
def _cancelled_by_ctrl_c() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        raise Cancelled from None


def _picked(line: str, labels: Iterable[str], names: Sequence[str]) -> int:
    """The index of the choice that the line means, or -1."""
    if (chosen := number(line)) is not None:
        return chosen - 1
    if (meant := keyword(line) or fold(line)) in names:
        return names.index(meant)
    word = re.compile(rf"(?<![\w-]){re.escape(fold(line))}(?![\w-])")
    fitting = [index for index, label in enumerate(labels) if word.search(fold(label))]
    return fitting[0] if len(fitting) == 1 else -1
