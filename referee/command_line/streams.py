"""Output that survives any code page, a narrow window, and a reader that goes away."""

import codecs
import errno
import io
import os
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Iterable

_PLAIN = {
    **{"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss"},
    **{"Ł": "L", "ł": "l", "Ø": "O", "ø": "o", "×": "x", "±": "+/-", "→": "->", "·": "-"},
    **dict.fromkeys("„“”«»", '"'),
    **dict.fromkeys("‚‘’", "'"),
    **dict.fromkeys("–—−", "-"),
}
_NARROWEST, _WIDEST = 20, 100


def make_output_safe() -> None:
    codecs.register_error("reditum", _spell_out)
    # Python has no stream for an output that was closed before it started.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="reditum")


def is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument."""
    return error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)


def drop_unwritable_output() -> None:
    """Python would try it once more as it exits, complain, and change the exit status."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_plain, error.object[error.start : error.end])), error.end


def _plain(letter: str) -> str:
    bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _PLAIN.get(letter) or bare or "?"


def line_width() -> int:
    return min(max(shutil.get_terminal_size().columns - 1, _NARROWEST), _WIDEST)


def print_wrapped(lines: Iterable[str]) -> None:
    """No word is broken at the terminal's edge."""
    for line in lines:
        print(textwrap.fill(line, line_width(), subsequent_indent="    ", break_on_hyphens=False))
