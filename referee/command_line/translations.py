"""A user's own translation: a folder with `referee.LANG.toml`, `print.LANG.toml` and perhaps
`web.LANG.toml`. English stands in for each entry that is missing or could not be used."""

import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any, Literal, NamedTuple

import referee
from referee.errors import Problem, Unreadable
from referee.safe_files import reporting
from referee.spec.toml_table import parse_toml
from referee.typed_text import decode, fold, read_bytes
from referee.words import printable
from referee.words.catalogue import (
    FALLBACK,
    PLACEHOLDER,
    add_language,
    language_text,
    shipped_languages,
)
from referee.words.grammar import ENDINGS

PACKAGES = {"referee": "referee", "print": "reditum_print", "web": "reditum_web"}
"""By the start of their file's name."""
MAX_BYTES = 1024 * 1024

_FILE_NAME = re.compile(rf"({'|'.join(PACKAGES)})\.([a-z]{{2,3}})\.toml", re.IGNORECASE)
_PLURAL = {"one", "other"}

Fault = Literal["missing", "kind", "placeholders", "character", "taken", "unknown", "english"]


class Finding(NamedTuple):
    key: str
    fault: Fault
    english: Any = None


class Translation(NamedTuple):
    """One file's entries."""

    package: str
    language: str
    tables: dict[str, Any]
    """Whole, and in the shape of the English file."""
    findings: list[Finding]


def use_translations(folder: str) -> list[str]:
    """Make the folder's languages known to `Words`, and give their codes."""
    translations = read_translations(folder).values()
    for package, language, tables, _ in translations:
        add_language(package, language, tables)
    return sorted({translation.language for translation in translations})


def read_translations(folder: str) -> dict[str, Translation]:
    """By the path of each file."""
    with reporting(folder):
        names = [found for found in map(_FILE_NAME.fullmatch, sorted(os.listdir(folder))) if found]
    if not names:
        raise Unreadable("translation.none").at(folder)
    paths = {(name[1].lower(), name[2].lower()): os.path.join(folder, name[0]) for name in names}
    own: dict[str, dict[str, Any]] = {}
    for (start, language), path in paths.items():
        own.setdefault(language, {})[start] = _read(path, language)
    for files in own.values():
        _move_entries(files)
    return {
        path: _translation(own[language][start], PACKAGES[start], language)
        for (start, language), path in paths.items()
    }


def shipped_text(package: str, language: str = FALLBACK) -> str:
    """The packages lie side by side, in a checkout as in an installation."""
    folder = os.path.join(os.path.dirname(referee.__path__[0]), package, "words")
    return language_text(folder, language)


def _read(path: str, language: str) -> dict[str, Any]:
    try:
        if language in shipped_languages():
            raise Unreadable("translation.built-in", language=language)
        return parse_toml(decode(read_bytes(path, MAX_BYTES)))[0]
    except Problem as problem:
        raise problem.at(path) from None


def _move_entries(files: dict[str, Any]) -> None:
    """Put an older translation's entries under the keys that they have today."""
    moved = Path(__file__).with_name("moved_entries.toml").read_text(encoding="utf-8")
    for old, new in tomllib.loads(moved).items():
        (*old_tables, old_key), (*new_tables, new_key) = old.split("."), new.split(".")
        # Where a key leads to no table, there is nothing to move; the check reports the rest.
        with suppress(KeyError, TypeError, AttributeError):
            entry = reduce(getitem, old_tables, files).pop(old_key)
            table = reduce(lambda outer, name: outer.setdefault(name, {}), new_tables, files)
            table.setdefault(new_key, entry)


def _translation(own: dict[str, Any], package: str, language: str) -> Translation:
    codes = sorted(shipped_languages(), key=lambda code: code != FALLBACK)
    shipped = [tomllib.loads(shipped_text(package, code)) for code in codes]
    findings: list[Finding] = []
    return Translation(package, language, _merged(own, shipped, "", findings), findings)


def _merged(own: Any, shipped: list[Any], prefix: str, findings: list[Finding]) -> dict[str, Any]:
    """`shipped` has this table in each built-in language, with English first."""
    own = own if isinstance(own, dict) else {}
    findings += (Finding(prefix + key, "unknown") for key in own if key not in shipped[0])
    is_typed = all(isinstance(entry, list) for entry in shipped[0].values())
    meanings = {
        fold(word): key for table in shipped if is_typed for key in table for word in table[key]
    }
    merged = {}
    for key, english in shipped[0].items():
        models = [table[key] for table in shipped if key in table]
        if isinstance(english, dict) and english.keys() != _PLURAL:
            merged[key] = _merged(own.get(key), models, f"{prefix}{key}.", findings)
            continue
        fault = _fault(own.get(key), models, any_length=is_typed)
        if is_typed and not fault:
            others = {meanings.setdefault(fold(word), key) for word in own[key]} - {key}
            fault = "taken" if others else None
        merged[key] = english if fault else own[key]
        if fault:
            findings.append(Finding(prefix + key, fault, english))
        elif own[key] == english and models.count(english) == 1:
            findings.append(Finding(prefix + key, "english", english))
    return merged


def _fault(entry: Any, models: list[Any], any_length: bool) -> Fault | None:
    """An entry may use only the placeholders that a built-in language uses there."""
    english = models[0]
    if entry is None or (english and not entry):
        return "missing"
    needed = {name for name, _ in _placeholders(english) if not name.startswith("=")}
    if isinstance(entry, dict):
        fits = entry.keys() == _PLURAL and (isinstance(english, dict) or "count" in needed)
    else:
        fits = isinstance(entry, list) == isinstance(english, list)
        fits &= not isinstance(entry, list) or any_length or len(entry) == len(english)
    if not fits or not all(isinstance(text, str) for text in _texts(entry)):
        return "kind"
    if any_length and not all(word.strip() for word in entry):
        return "kind"
    plain = re.sub("[\n\u00ad]", "", "".join(_texts(entry)))
    if printable(plain) != plain:
        return "character"
    used = set(_placeholders(entry))
    allowed = {placeholder for model in models for placeholder in _placeholders(model)}
    if not used <= allowed or not needed <= {name for name, _ in used}:
        return "placeholders"
    return None


def _texts(entry: Any) -> list[Any]:
    if isinstance(entry, dict):
        return list(entry.values())
    return entry if isinstance(entry, list) else [entry]


def _placeholders(entry: Any) -> Iterator[tuple[str, tuple[str, ...]]]:
    for text in _texts(entry):
        for name, filters in PLACEHOLDER.findall(text):
            yield name, tuple(one for one in filters.split(",") if one not in ENDINGS)
