"""Text as people really save and type it."""

import os
import re
import unicodedata
from collections.abc import Iterable

from referee.errors import Unreadable
from referee.safe_files import patiently, reporting

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_DOCUMENTS = {
    b"{\\rtf": "RTF",
    b"PK\x03\x04": "DOCX, ODT, Pages",
    b"\xd0\xcf\x11\xe0": "DOC",
    b"%PDF-": "PDF",
}
"""How a word processor's files begin."""
_PASTED = re.compile(r"\x1b\[[0-9;]*m|^```\w*[ \t]*$", re.MULTILINE)
"""What comes along from a terminal or a chat: colour codes, and the fence round a code block."""
_PLAIN = str.maketrans(
    {"ä": "a", "ö": "o", "ü": "u", "_": "-", "–": "-", "—": "-", "‑": "-", "−": "-"}
    | dict.fromkeys("\u200b\u2060\ufeff\u00ad", "")
)


def read_bytes(path: str, limit: int) -> bytes:
    if os.path.isdir(path):
        raise Unreadable("file.folder").at(path)
    with reporting(path), patiently(lambda: open(path, "rb")) as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise Unreadable("file.too-large", limit=limit // 1024).at(path)
    return data


def decode(data: bytes) -> str:
    """Line ends become `\\n`. Among all encodings, a short file's umlauts would be misread."""
    from charset_normalizer import from_bytes

    for start, kind in _DOCUMENTS.items():
        if data.removeprefix(b"\xef\xbb\xbf").startswith(start):
            raise Unreadable("file.document", kind=kind)
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if match is None or "\0" in (text := re.sub(r"\r\r\n|\r\n?", "\n", str(match))):
        raise Unreadable("file.not-text")
    return _PASTED.sub("", text.lstrip("\ufeff").removesuffix("\x1a"))


def fold(word: str) -> str:
    """One spelling for `Grün`, `gruen` and `GRUN`."""
    word = word.casefold()
    if not word.isascii() or "_" in word:
        word = unicodedata.normalize("NFKC", word).translate(_PLAIN)
    return word.replace("ae", "a").replace("oe", "o").replace("ue", "u")


def closest(word: str, choices: Iterable[str], likeness: float = 0.8) -> str | None:
    """What a mistyped word probably meant: a choice that shares so much of its letters."""
    import difflib

    by_fold = {fold(choice): choice for choice in choices}
    for choice in by_fold.values():
        ours, theirs = choice.casefold(), word[:40].casefold()
        one_off = len(ours) == len(theirs) > 3 and sum(map(str.__ne__, ours, theirs)) == 1
        if one_off or sorted(ours) == sorted(theirs):
            return choice
    matches = difflib.get_close_matches(fold(word[:40]), by_fold, n=1, cutoff=likeness)
    return by_fold[matches[0]] if matches else None


def excerpt(text: object) -> str:
    """As much of a wrong input as a message should repeat."""
    shown = str(text)
    return shown if len(shown) <= 40 else shown[:37] + "..."
