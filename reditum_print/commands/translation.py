"""`translation`: start a translation, or list what it lacks."""

import os
import re
from collections.abc import Iterator
from typing import Annotated

import typer

from reditum_print.checks import check_printing
from reditum_print.printing import Choices
from referee.command_line.translations import (
    PACKAGES,
    Finding,
    read_translations,
    shipped_text,
    use_translations,
)
from referee.errors import Unreadable
from referee.safe_files import writable_folder, write_new
from referee.spec import load_spec
from referee.typed_text import excerpt
from referee.words import Words, printable
from referee.words.catalogue import shipped_languages

_INCOMPLETE = 1
_PAIR = ("referee", "print")
_MOST_LISTED = 20
"""Of the entries that are still English, which at first are all."""


def translation(
    context: typer.Context,
    folder: Annotated[str, typer.Argument(metavar="DIR")],
    new: Annotated[str | None, typer.Option("--new", metavar="LANG")] = None,
) -> int:
    words: Words = context.obj
    if new is not None:
        _start(folder, new.lower(), words)
        return 0
    translations = read_translations(folder)
    status = 0
    for path, (_, _, _, findings) in translations.items():
        print(printable(path))
        print(*(f"  {line}" for line in _listed(findings, words)), sep="\n")
        if any(finding.fault != "english" for finding in findings):
            status = _INCOMPLETE
    present = {(one.package, one.language) for one in translations.values()}
    for language in use_translations(folder):
        for name in (name for name in _PAIR if (PACKAGES[name], language) not in present):
            print(words.say("translation.no-file", name=f"{name}.{language}.toml"))
            status = _INCOMPLETE
        check_printing(Choices(load_spec("standard"), language).edition)
        print(words.say("translation.prints", language=language))
    return status


def _start(folder: str, language: str, words: Words) -> None:
    """Copies of the English files, wherever the folder lacks one."""
    if language in shipped_languages():
        raise Unreadable("translation.built-in", language=language)
    if not re.fullmatch("[a-z]{2,3}", language):
        raise Unreadable("translation.code", name=excerpt(language))
    writable_folder(folder)
    for name, package in PACKAGES.items():
        path = os.path.join(folder, f"{name}.{language}.toml")
        if not os.path.exists(path):
            write_new(path, shipped_text(package).encode())
            print(words.say("built.file", file=os.path.abspath(path)))
    print(words.say("translation.started"))


def _listed(findings: list[Finding], words: Words) -> Iterator[str]:
    unchanged = [key for key, fault, _ in findings if fault == "english"]
    for key, fault, english in findings:
        if fault != "english":
            yield words.say(f"translation.fault.{fault}", key=key, english=repr(english))
    if unchanged:
        keys = unchanged[:_MOST_LISTED] + ["..."] * (len(unchanged) > _MOST_LISTED)
        yield words.say("translation.english", count=len(unchanged), keys=keys)
    if not findings:
        yield words.say("translation.complete")
