"""Paths as people give them, and as a suggested command must write them."""

import os
import re
import sys

OUTSIDE_PATH = re.compile(r"^[/~]|:|(^|/)\.[. ]+(/|$)")
"""From the root or the home folder, with a drive or as an address, or upwards."""

_QUOTED = re.compile(r"""(?:& )?(?:'(.*)'|"(.*)"|[„“”](.*)[“”]|[‚‘’](.*)[‘’])""")
_VARIABLE = re.compile(r"^(?:%(\w+)%|\$(?:env:)?(\w+))(?=$|[/\\])", re.IGNORECASE)
_DIRECTION_MARKS = "\u202a\u202c\u200e"
"""Windows puts these round a path that is copied from a file's properties."""


def given_path(text: str) -> str:
    """The path that is meant by a text that was typed, pasted or dragged into a terminal.

    Quotes, a shell's escapes, `file://`, `~` and a leading `%VARIABLE%` or `$VARIABLE` are
    resolved, unless a file has that very name. A separator at the end stays.
    """
    if not text.startswith("~") and os.path.lexists(text):
        return text
    path = _unquoted(text.strip().strip(_DIRECTION_MARKS))
    if path.lower().startswith("file://"):
        from urllib.request import url2pathname

        return url2pathname(path[len("file://") :].removeprefix("localhost"))
    path = _VARIABLE.sub(lambda found: os.environ.get(found[1] or found[2], found[0]), path)
    if _on_windows() and "MSYSTEM" in os.environ:
        # Git Bash writes drive C as `/c`.
        path = re.sub(r"^/([a-zA-Z])/", r"\1:/", path)
    return os.path.expanduser(path) if re.match(r"~($|[/\\])", path) else path


def matching_paths(path: str) -> list[str]:
    """The files that `*` and `?` stand for, or else the path itself. Brackets are plain text."""
    if not re.search(r"[*?]", path) or os.path.lexists(path):
        return [path]
    from glob import glob

    return sorted(glob(path.replace("[", "[[]"))) or [path]


def quoted_path(path: str) -> str:
    """The path as one argument of a command in this system's shells."""
    if path.startswith("-"):
        path = os.path.join(os.curdir, path)
    if not _on_windows():
        return path if re.fullmatch(r"[\w./+:-]+", path) else _single_quoted(path, "'\\''")
    # Git Bash drops a backslash outside quotes.
    if re.fullmatch(r"[\w./+:-]+" if "MSYSTEM" in os.environ else r"[\w./\\+:-]+", path):
        return path
    if re.search(r"[$`]", path):
        return _single_quoted(path, "''")
    # A backslash before the closing quote would escape it.
    return '"' + re.sub(r"\\$", "/", path) + '"'


def _unquoted(text: str) -> str:
    if found := _QUOTED.fullmatch(text):
        inner = found[found.lastindex or 0]
        return re.sub(r"'\\''|''", "'", inner) if found[1] else inner
    if _on_windows():
        # What is left of "C:\a b\", whose last backslash escapes the quote.
        return re.sub(r'"$', r"\\", text)
    return re.sub(r"\\(\W)", r"\1", text)


def _single_quoted(path: str, apostrophe: str) -> str:
    return "'" + path.replace("'", apostrophe) + "'"


def _on_windows() -> bool:
    return sys.platform == "win32"
