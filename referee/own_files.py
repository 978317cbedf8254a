"""Writing a command's results, which replace only files that Reditum wrote."""

import os
import re
from collections.abc import Mapping

from referee.errors import Problem
from referee.safe_files import reporting, write_together

MARK = "Reditum"
"""A PDF's creator, a PNG's `Software`, a ZIP's comment, or a JSON file's first `generator`."""

_LARGEST = 256 * 1024 * 1024
_KINDS = (
    (rb"%PDF-", rb"/Creator ?\(Reditum\)"),
    (rb'<\?xml [^>]*>\s*<svg baseProfile="full"', rb"text\{font-kerning:none;white-space:pre;"),
    (rb"(?i)<!doctype html>", rb'<main id="replay"><div id="stage">'),
    (rb"(?i)<!doctype html>", rb'<meta name="generator" content="Reditum">'),
    (rb"\x89PNG", rb"tEXtSoftware\0Reditum"),
    (rb"PK\x03\x04", rb"PK\x05\x06.{16}\x07\0Reditum\Z"),
    # Earlier versions marked neither: a PNG of only resolution and pixels, and an undated room.
    (rb"\x89PNG", rb"\A.{33}\0\0\0\x09pHYs.{17}IDATx\^"),
    (rb"PK\x03\x04", rb"\A.{10}\0\0!\0.{12}\x06\0\0\x000\.json"),
    (rb"\{", rb'\A\{\s*"generator": ?"Reditum"'),
    (rb"[^\0]{0,4000}\Z", rb'("|\xe2\x80\x9e)reditum-print build'),
)
"""For each kind of file: how it begins, and what only ours hold. The last is a note to an order."""


def is_ours(data: bytes) -> bool:
    return any(re.match(start, data) and re.search(sign, data, re.DOTALL) for start, sign in _KINDS)


def write_results(files: Mapping[str, bytes]) -> None:
    """Write all the files or none, and in place of no one else's."""
    check_replaceable(files)
    write_together(files)


def check_replaceable(files: Mapping[str, bytes]) -> None:
    """Raise a `Problem` unless each file that is there is ours, empty, or the same already."""
    for path, data in files.items():
        if os.path.isfile(path):
            with reporting(path), open(path, "rb") as file:
                there = file.read(_LARGEST)
            if there not in (b"", data) and not is_ours(there):
                raise Problem("file.not-ours").at(path)
