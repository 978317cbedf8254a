"""A terminal that takes nothing but whole lines: a pipe, or one that cannot move its cursor."""

import codecs
import errno
import getpass
import io
import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from referee.typed_text import decode

MAX_LINE = 2000
_MOST_BYTES = 4 * MAX_LINE + 4
_NARROWEST = 20


class Prompt(NamedTuple):
    label: str
    style: str = "bold"
    mask: Callable[[str], str] = str
    """What the screen may show of a typed line."""
    hint: Callable[[str], str] = lambda _: ""
    """What could follow the line typed so far."""
    complete: Callable[[str], Sequence[str]] = lambda _: ()
    """Spellings of the line's last word."""


class Lines(Console):
    def on_broken_pipe(self) -> None:
        """rich would leave in silence, and not say what has been saved."""
        raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE))


class Terminal:
    """Reading raises `EOFError` at the end of the input, and `KeyboardInterrupt` on Ctrl-C."""

    redraws = False
    """Whether it can take back what it has shown."""

    def __init__(self, console: Console | None = None) -> None:
        # rich takes a pipe on Windows for an old console, and would leave a column unused.
        plain = Lines(color_system=None, force_terminal=False, legacy_windows=False)
        self.console = console or plain
        self.unread = 0
        """Lines shown since the last input."""
        self._ahead: list[str] = []
        """Lines that came at once with an earlier one."""

    @property
    def hides(self) -> bool:
        """Whether typing can be hidden. Git Bash gives Python pipes, and echoes every key."""
        return sys.stdin is not None and sys.stdin.isatty()

    def show(self, text: Text, indent: int = 0) -> None:
        """Wraps it at blanks, so a path or a long name is never cut."""
        width = max(self.console.width - 1 - indent, _NARROWEST)
        lines = [
            line
            for paragraph in text.split(allow_blank=True)
            for line in paragraph.divide(_breaks(paragraph.plain, width))
        ]
        for line in lines:
            line.rstrip()
            line.pad_left(indent)
        self.console.print(Text("\n").join(lines), soft_wrap=True)
        self.unread += len(lines)

    def read(self, prompt: Prompt) -> str:
        print(prompt.label, end="", flush=True)
        try:
            line, *self._ahead = self._ahead or _input_lines()
        except (EOFError, KeyboardInterrupt):
            print()
            raise
        if not (self.hides and sys.stdout.isatty()):
            print(prompt.mask(line[:MAX_LINE]))
        return line

    def wipes(self, secret: str) -> bool:
        """Even a dumb terminal can overwrite a single line."""
        attached = self.hides and sys.stdout.isatty() and sys.platform != "win32"
        return attached and cell_len(secret) < self.console.width

    def read_secret(self, label: str, secret: str = "") -> str:
        """Reads a line without echo. A `secret` that it `wipes` is shown meanwhile."""
        if not self.hides:
            return self.read(Prompt(label, mask=lambda _: ""))
        if not secret:
            return getpass.getpass(label, sys.stdout)
        print(f"{label}\n{secret}", end="", flush=True)
        try:
            return getpass.getpass("", io.StringIO())
        finally:
            print("\r" + " " * cell_len(secret) + "\r", end="", flush=True)


def encodable(text: str) -> str:
    """With what the code page lacks spelled out, so that lines are measured as they will show."""
    encoding = sys.stdout.encoding
    return text.encode(encoding, sys.stdout.errors or "replace").decode(encoding)


def _input_lines() -> list[str]:
    """The next line, cut off if it is endless. Input in UTF-16 gives all its lines at once."""
    overhang = data = sys.stdin.buffer.readline(_MOST_BYTES) if sys.stdin else b""
    if not data:
        raise EOFError
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return decode(data + sys.stdin.buffer.read()).splitlines() or [""]
    while len(overhang) == _MOST_BYTES and not overhang.endswith(b"\n"):
        overhang = sys.stdin.buffer.readline(_MOST_BYTES)
    return [_decoded(data).rstrip("\r\n")]


def _decoded(data: bytes) -> str:
    """A pipe often carries another code page than the locale says."""
    for encoding in ("utf-8-sig", sys.stdin.encoding):
        with suppress(UnicodeDecodeError):
            return data.decode(encoding)
    # The DOS code pages keep their umlauts where cp1252 has only punctuation and gaps.
    dos = any(byte in data for byte in "äöüÄÖÜß".encode("cp850"))
    return data.decode("cp850" if dos else "cp1252", errors="replace")


def _breaks(paragraph: str, width: int) -> list[int]:
    """Where lines start. rich's own wrapping would cut a word that is wider than the screen."""
    starts = [0]
    for word in re.finditer(r"(?<= )[^ ]+", paragraph):
        if cell_len(paragraph[starts[-1] : word.end()]) > width:
            starts.append(word.start())
    return starts[1:]
