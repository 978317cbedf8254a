"""A terminal that prompt_toolkit can drive: completion, history, and secrets without a trace."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.clipboard import DummyClipboard
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import Processor, Transformation, TransformationInput
from prompt_toolkit.output import Output, create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from rich.text import Text

from referee.terminal.display.terminal import MAX_LINE, Lines, Prompt, Terminal, encodable
from referee.words import printable

_HINT_LINES = 2


def open_terminal() -> Terminal:
    """The line editor where it can work, and plain lines everywhere else."""
    attached = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
    if attached and os.environ.get("TERM", "").lower() not in ("dumb", "unknown"):
        # Which error a console without a screen buffer raises varies by system.
        with suppress(Exception):
            return LineEditor(create_output())
    return Terminal()


class LineEditor(Terminal, Completer, Processor):
    """What is being typed is erased at Enter, and only its masked form stays on the screen."""

    redraws = True

    def __init__(self, output: Output) -> None:
        super().__init__(Lines())
        if isinstance(output, Vt100_Output):
            # Asking where the cursor is costs a second in a terminal that does not answer.
            output.enable_cpr = False
        self._prompt, self._secret = Prompt(""), ""
        self._buffer = Buffer(completer=self, multiline=False)
        line = BufferControl(self._buffer, input_processors=[self])
        rows = [
            Window(line, wrap_lines=True, dont_extend_height=True, get_line_prefix=self._label),
            Window(FormattedTextControl(self._below), wrap_lines=True, dont_extend_height=True),
        ]
        self._application: Application[str] = Application(
            Layout(HSplit(rows)),
            key_bindings=self._keys(),
            erase_when_done=True,
            output=output,
            # What is cut out of a secret must not be there to paste.
            clipboard=DummyClipboard(),
        )

    def read(self, prompt: Prompt) -> str:
        line = self._ahead.pop(0) if self._ahead else self._edit(prompt)
        shown = prompt.mask(line[:MAX_LINE])
        self.show(Text.assemble((prompt.label, prompt.style), shown))
        if shown == line and len(line.strip()) > 1:
            self._buffer.history.append_string(line)
        return line

    def wipes(self, secret: str) -> bool:
        """The editor's own lines never scroll, so nothing reaches the scrollback."""
        return True

    def read_secret(self, label: str, secret: str = "") -> str:
        return self._edit(Prompt(label, mask=lambda _: ""), secret)

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        begun = typed.replace(";", " ").rpartition(" ")[2]
        for word in self._prompt.complete(typed):
            yield Completion(word, -len(begun))

    def apply_transformation(self, line: TransformationInput) -> Transformation:
        """Shows the masked line in place of the typed one."""
        typed = line.document.lines[line.lineno][:MAX_LINE]
        shown = encodable(printable(self._prompt.mask(typed)))
        return Transformation(
            [("", shown)],
            source_to_display=lambda at: len(shown) if at >= len(typed) else min(at, len(shown)),
        )

    def _edit(self, prompt: Prompt, secret: str = "") -> str:
        self._prompt, self._secret = prompt, secret
        self._buffer.reset()
        line, *self._ahead = self._application.run().splitlines() or [""]
        return line

    def _label(self, _: int, wraps: int) -> StyleAndTextTuples:
        return [] if wraps else [("bold", encodable(self._prompt.label))]

    def _below(self) -> StyleAndTextTuples:
        if self._secret:
            return [("", "\n".join(self._wrapped(self._secret)))]
        state = self._buffer.complete_state
        typed = state.original_document.text if state else self._buffer.text
        hint = self._wrapped(self._prompt.hint(typed[:MAX_LINE]))[:_HINT_LINES]
        return [("fg:ansibrightblack", "\n".join(hint))]

    def _wrapped(self, text: str) -> list[str]:
        lines = Text(encodable(text)).wrap(self.console, self.console.width - 1)
        return [line.plain for line in lines]

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("enter")
        def accept(event: KeyPressEvent) -> None:
            event.app.exit(result=self._buffer.text)

        @keys.add("c-c")
        @keys.add("<sigint>")
        def interrupt(event: KeyPressEvent) -> None:
            if self._buffer.text:
                self._buffer.reset()
            else:
                event.app.exit(exception=KeyboardInterrupt)

        @keys.add("c-d")
        def end(event: KeyPressEvent) -> None:
            if self._buffer.text:
                self._buffer.delete()
            else:
                event.app.exit(exception=EOFError)

        return keys
