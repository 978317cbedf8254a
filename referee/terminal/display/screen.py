"""Prints sentences and reads answers, in the players' language."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from rich.cells import cell_len, set_cell_size
from rich.live import Live
from rich.text import Text

from referee.errors import Problem
from referee.record.header import Header
from referee.record.vocabulary import keyword
from referee.spec import SEATS
from referee.terminal.display.terminal import MAX_LINE, Prompt, Terminal, encodable
from referee.terminal.masking import masked
from referee.terminal.tokens import Token, number, session_word, spelled, starting_with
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


class Cancelled(Exception):
    """The table has backed out of a question."""


class AskAgain(Cancelled):
    """The line chose a language or was handled by `in_passing`, so the question is still open."""


class Screen:
    def __init__(self, terminal: Terminal, words: Words) -> None:
        self.terminal = terminal
        self.words = words
        self.header: Header | None = None
        """Of the game that is being played."""
        self.unread = 0
        """Lines shown since the last input."""
        self.paged = False
        """Whether the last input turned a page, so that one more Enter means nothing."""
        self.in_passing: Callable[[str], bool] = lambda _: False
        """Deals with a line that is no answer to the question, and tells whether it was one."""
        self.look: Callable[[str], bool] = lambda _: False
        """Answers a line that only looks at the game, and tells whether it was one."""
        self._passed_on: str | None = None
        """A line that one question has left for the next."""

    def seat(self, names: Mapping[str, str], bots: Iterable[str]) -> None:
        self.words = self.words.naming({**dict.fromkeys(bots, self.text("bot.name")), **names})

    def follow(self, header: Header | None) -> None:
        """Uses this game's names for players, cards and figures; with `None`, the usual ones."""
        self.header, self.words = header, Words(self.words.language)
        if header:
            self.words = header.words(self.words)
            self.seat(header.names, header.bots)

    @contextmanager
    def following(self, header: Header | None) -> Iterator[None]:
        """`follow` for the length of a `with` block. A language that is chosen in it stays."""
        before = self.header, self.words
        self.follow(header)
        try:
            yield
        finally:
            self.header, self.words = before[0], before[1].speaking(self.words.language)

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
            self.show(text, len(line) - len(text))

    def show(self, text: Text, indent: int = 0) -> None:
        self.unread += self.terminal.show(text, indent)

    def offer(self, labels: Mapping[int, str]) -> None:
        self.tell(self.rows(labels))

    def rows(self, labels: Mapping[int, str]) -> list[str]:
        """Numbered choices: in columns, unless that takes more lines than running on."""
        items = [encodable(f"{number}) {label}") for number, label in labels.items()]
        width, widest = self.terminal.console.width - 3, max(map(cell_len, items))
        flowing = items[:1]
        for item in items[1:]:
            if cell_len(flowing[-1] + _GAP + item) <= width:
                flowing[-1] += _GAP + item
            else:
                flowing.append(item)
        across = max(1, (width + len(_GAP)) // (widest + len(_GAP)))
        padded = [set_cell_size(item, widest) for item in items]
        columns = [_GAP.join(padded[at : at + across]) for at in range(0, len(items), across)]
        tidy = len(flowing) > 1 and (across == 1 or len(columns) <= len(flowing))
        return [f"  {row.rstrip()}" for row in (columns if tidy else flowing)]

    def page(self, lines: Iterable[str]) -> None:
        """Waits when the screen is full. Anything but Enter stops, and counts as the next line."""
        console = self.terminal.console
        for line in lines:
            height = cell_len(line) * 11 // (10 * console.width) + 1
            full = self.terminal.redraws and self.unread + height >= console.height - 1
            if full and (answer := self.read(self.prompt(self.text("more")))):
                self._passed_on = None if session_word(answer) == "quit" else answer
                return
            self.paged = self.paged or full
            self.tell([line])

    def prompt(self, label: str = "") -> Prompt:
        return Prompt(f"{label}> ", mask=lambda line: masked(line, self.header))

    def read(self, prompt: Prompt) -> str:
        if passed_on := self._passed_on:
            self._passed_on = None
            return passed_on
        while len(line := self.terminal.read(prompt)) > MAX_LINE:
            self.warn("long-line", limit=MAX_LINE)
        self.unread, self.paged = 1, False
        for language in languages():
            if fold(line.strip()) in map(fold, Words(language).entry("table.language.names")):
                self.words = self.words.speaking(language)
                raise AskAgain
        if self.in_passing(line.strip()):
            raise AskAgain
        return line.strip()

    def read_aside(self, prompt: Prompt, hint: str = "") -> str:
        """The answer to a side question, which Ctrl-C cancels."""
        try:
            return self.read(prompt._replace(hint=lambda _: hint))
        except KeyboardInterrupt:
            raise Cancelled from None

    def ask(self, prompt: Prompt | None = None, hint: str = "") -> str:
        """Like `read_aside`, but `cancel` and `undo` cancel too, and `quit` ends the program."""
        line = self.read_aside(prompt or self.prompt(), hint)
        if session_word(line) == "quit":
            raise EOFError
        if session_word(line) in ("cancel", "undo"):
            raise Cancelled
        return line

    def choose(
        self,
        labels: Sequence[str],
        names: Sequence[str] = (),
        default: int | None = None,
        whole_line: int | None = None,
    ) -> int:
        """The index of a choice, by its number, its name or a word that only its label has.

        Enter takes the default, or cancels. Several words pick `whole_line` and are read again.
        """
        numbered = dict(enumerate(labels, 1))
        self.offer(numbered)
        key = "choose" if default is None else "choose-or-default"
        rule = self.text(key, count=len(labels), default=(default or 0) + 1)
        prompt = self.prompt()._replace(complete=lambda text: starting_with(text, names))
        while line := self.ask(prompt, rule):
            if (index := _chosen(line, labels, names)) is not None:
                return index
            if self._looks(line):
                self.offer(numbered)
            elif whole_line is not None and " " in line:
                self._passed_on = line
                return whole_line
            else:
                self.warn("no-such-choice", count=len(labels))
        if default is None:
            raise Cancelled
        return default

    def clarified(self, tokens: Sequence[Token]) -> list[Token]:
        """With one meaning for each name; it asks where a name is a seat's or a word as well."""
        chosen = []
        for token in tokens:
            readings = token.readings or [token]
            if len(readings) > 1 and (len(tokens) > 1 or len(token.seats) > 1):
                self.say("which.meaning", word=token.text)
                labels = [self.text("seat", seat=seat) for seat in token.seats]
                labels.append(self.text("which.no-player"))
                readings = [readings[self.choose(labels[: len(readings)])]]
            chosen.append(readings[-1])
        return chosen

    def privately(self, label: str, lines: Sequence[str] = ()) -> str:
        """Reads a line without showing it, with secret lines on the screen meanwhile."""
        try:
            if lines:
                return self.terminal.peek(lines, f"{label} ").strip()
            return self.terminal.read_secret(f"{label} ").strip()
        except KeyboardInterrupt:
            raise Cancelled from None

    def confirm(self, key: str, /, **facts: object) -> bool:
        return self.answer(key, ("yes", "no"), **facts) == "yes"

    def require_yes(self, key: str, /, **facts: object) -> None:
        if not self.confirm(key, **facts):
            raise Cancelled

    def answer(self, key: str, answers: Sequence[str], /, **facts: object) -> str:
        """Asks until one of `answers` is typed, and returns it."""
        self.say(key, **facts)
        prompt = self.prompt(self.text("yes-no"))
        while (answer := session_word(line := self.ask(prompt)) or "") not in answers:
            if not self._looks(line):
                self.warn("yes-or-no")
            self.say(key, **facts)
        return answer

    def suggest(self, key: str, /, **facts: object) -> bool | None:
        """Asks for yes or no. Any other entry gives `None`, and is read again as the next line."""
        self.say(key, **facts)
        while self._looks(line := self.read_aside(self.prompt(self.text("yes-no")))):
            self.say(key, **facts)
        if session_word(line) not in ("yes", "no"):
            self._passed_on = line
            return None
        return session_word(line) == "yes"

    def _looks(self, line: str) -> bool:
        """Lets the table look at the game, or ask about it, while a question is open."""
        try:
            return self.header is not None and self.look(line)
        except Problem as problem:
            self.complain(problem)
            return True

    @contextmanager
    def progress(self, key: str) -> Iterator[Callable[[float], None]]:
        """Shows how far a job has come, where that can be taken back. Ctrl-C cancels the job."""
        try:
            with Live(console=self.terminal.console, transient=True, auto_refresh=False) as line:
                yield lambda share: line.update(self.words.say(key, share=share), refresh=True)
        except KeyboardInterrupt:
            raise Cancelled from None

    def complain(self, problem: Problem) -> None:
        cause = problem.cause(self.words)
        self.tell([problem.located(cause) if problem.file else cause], "bold")

    def typed(self, key: str) -> str:
        return spelled(key, self.words)


def _chosen(line: str, labels: Sequence[str], names: Sequence[str]) -> int | None:
    if (chosen := number(line)) is not None:
        return chosen - 1 if 0 < chosen <= len(labels) else None
    if (meant := keyword(line) or fold(line)) in names:
        return names.index(meant)
    word = re.compile(rf"(?<![\w-]){re.escape(fold(line))}(?![\w-])")
    fitting = [index for index, label in enumerate(labels) if word.search(fold(label))]
    return fitting[0] if len(fitting) == 1 else None
