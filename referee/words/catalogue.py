"""Looks up a sentence and fills it in.

An entry is a string, or a table of `one` and `other` that the fact `count` chooses from. A
placeholder may say how its fact is shown, with filters that apply from left to right:

    {who:seat}        the player's name, or the seat's colour
    {who:colour}      the seat's colour
    {what:card}       a card's name; `yellow` and `blue` are unnamed cards
    {where:place}     a place; `at` and `to` give it with a preposition
    {word:typed}      a keyword, as it is typed in this language
    {share:percent}   0.25 as a whole percentage
    {name:term.board} a shipped board's name, or with `term.house` a house rule's name or value;
                      a fact that the table lacks stays as it is
    {what:pile}       any other filter looks the fact up in the table of that name
    {cards:card,and}  a list, joined by `and`, `or` or `commas`
    {what:pile,en}    a German adjective with the ending `e`, `em`, `en`, `er` or `es`
    {=shield:card}    the word after `=` is itself the fact

A spec can rename cards, seats and piles, so an entry never spells out such a name.
"""

import os
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from referee.words.grammar import ENDINGS, fitted, inflected

FALLBACK = "en"
_OWN_FOLDER = os.path.dirname(__file__)
PLACEHOLDER = re.compile(r"\{(=?\w+)(?::([\w,.-]+))?\}")
_TABLE_HEAD = re.compile(r"\n(?=\[[a-z])")
_ADJECTIVES = ("pile", "coloured")
_NAME_KEY = re.compile(r"(colour|coloured|pile|deck|card)\.(\w+)(?:\.name)?")
_JOINERS = "\u200c\u200d"
_ADDED: dict[tuple[str, str], Mapping[str, Any]] = {}
"""The tables of users' translations, by package and language."""


def add_language(package: str, language: str, tables: Mapping[str, Any]) -> None:
    """Call it before any words are read, since what is worked out from them is kept."""
    _ADDED[package, language] = tables


def languages() -> tuple[str, ...]:
    """The built-in ones, and then any that were added."""
    return (*shipped_languages(), *sorted({language for _, language in _ADDED}))


@cache
def shipped_languages() -> tuple[str, ...]:
    return tuple(sorted(name for name in os.listdir(_OWN_FOLDER) if name.isalpha()))


def printable(text: str) -> str:
    """Users' text, with whatever could steer a terminal or reorder a line made harmless."""
    if text.isprintable():
        return text
    return "".join("?" if _steers(letter) else letter for letter in text)


def _steers(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cf", "Cs", "Zl", "Zp") and letter not in _JOINERS


class Words:
    """One language. `names` maps seats to players; `folder` adds another program's files.

    `own_names` are a spec's names for cards, seats and piles, by keyword and then by language.
    Under `input.KEYWORD` they say how such a name is typed.
    """

    def __init__(
        self,
        language: str,
        names: Mapping[str, str] | None = None,
        folder: str | None = None,
        own_names: Mapping[str, Mapping[str, str]] | None = None,
    ) -> None:
        self.language = language
        self.names = dict(names or {})
        self.folder = folder
        self.own_names = own_names or {}

    def naming(self, names: Mapping[str, str]) -> "Words":
        return Words(self.language, names, self.folder, self.own_names)

    def renaming(self, own_names: Mapping[str, Mapping[str, str]]) -> "Words":
        return Words(self.language, self.names, self.folder, own_names)

    def speaking(self, language: str) -> "Words":
        return Words(language, self.names, self.folder, self.own_names)

    def say(self, key: str, /, **facts: object) -> str:
        if self.own_names and (own := self._own_entry(key)):
            return own
        entry = self.entry(key)
        if isinstance(entry, dict):
            entry = entry["one" if facts["count"] == 1 else "other"]
        return self._filled(entry, facts)

    def lines(self, key: str, /, **facts: object) -> list[str]:
        """An entry that is a list of lines."""
        return [self._filled(line, facts) for line in self.entry(key)]

    def _filled(self, entry: str, facts: Mapping[str, object]) -> str:
        parts: list[str] = PLACEHOLDER.split(entry)
        text = parts[0]
        for name, filters, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
            shown = self._show(name[1:] if name[0] == "=" else facts[name], filters)
            table = filters and filters.partition(",")[0]
            if self.own_names and table in ("card", "colour", *_ADJECTIVES):
                text = fitted(self.language, text, shown, after, adjective=table in _ADJECTIVES)
            else:
                text += shown + after
        return text

    def entry(self, key: str) -> Any:
        """The string, list or table under a dotted key, with its placeholders unfilled."""
        entry = self._stored(key)
        if self.own_names and key == "input":
            return {keyword: self.entry(f"input.{keyword}") for keyword in entry}
        if key.startswith("input.") and (own := self._own_name(key)):
            return [own, *entry]
        return entry

    def _stored(self, key: str) -> Any:
        table, *path = key.split(".")
        folders = (self.folder, _OWN_FOLDER) if self.folder else (_OWN_FOLDER,)
        for language in (self.language, FALLBACK):
            for folder in folders:
                entry = _table(folder, language, table)
                for part in path:
                    entry = entry.get(part) if isinstance(entry, dict) else None
                if entry is not None:
                    return entry
        raise KeyError(key)

    def join(self, items: Iterable[str], last: str = "and") -> str:
        items = list(items)
        if last == "and" and len(items) == 2 and items[0] == items[1]:
            return self.say("word.twice", item=items[0])
        if len(items) < 2 or last == "commas":
            return ", ".join(items)
        return f"{', '.join(items[:-1])} {self.entry('word.' + last)} {items[-1]}"

    def number(self, number: float, decimals: int = 0) -> str:
        return f"{number:z.{decimals}f}".replace(".", self.entry("word.decimal-mark"))

    def percent(self, share: float, decimals: int = 0) -> str:
        """Only what is certain is shown as 0 or 100."""
        least = 0 if share in (0, 1) else 10**-decimals
        number = 100 * share if share > 1 else min(100 - least, max(least, 100 * share))
        return self.say("word.percent", number=self.number(number, decimals))

    def _own_name(self, keyword: str) -> str:
        return printable(self.own_names.get(keyword, {}).get(self.language, ""))

    def _own_entry(self, key: str) -> str | None:
        """What stands in place of an entry that names something the spec has renamed."""
        if not (found := _NAME_KEY.fullmatch(key)):
            return None
        table, keyword = found.groups()
        name = self._own_name(keyword)
        # The blue pile's usual title is taken from one of its cards.
        if table == "deck" and (name or (keyword == "blue" and self._own_name("escape"))):
            return _capital(self.say("word.deck", pile=keyword))
        if not name or (table == "card" and keyword in self.entry("pile")):
            return None
        if table in _ADJECTIVES and self.language == "de":
            return inflected(name, "e" if table == "pile" else "en")
        return _capital(name) if table == "colour" else name

    def _show(self, fact: Any, filters: str | None) -> str:
        for name in filters.split(",") if filters else ():
            if name in ("and", "or", "commas"):
                fact = self.join(map(str, fact), name)
            elif isinstance(fact, tuple | list):
                fact = [self._filter(name, item) for item in fact]
            else:
                fact = self._filter(name, fact)
        return printable(str(fact))

    def _filter(self, name: str, fact: str) -> str:
        if name == "seat":
            colour = self.say(f"colour.{fact}")
            if fact not in self.names and self._own_name(fact):
                # An own name may be a plural, which the sentence's verb would not fit.
                return self.say("word.team", name=colour)
            player = self.names.get(fact, colour)
            return colour if player.casefold() == colour.casefold() else f"{player} ({colour})"
        if name == "card":
            return self.say(f"card.{fact}.name")
        if name == "place":
            return self.say("word.outside") if fact == "outside" else fact
        if name in ("at", "to"):
            kind = {"M": "centre", "outside": "outside"}.get(fact)
            return self.say(f"{name}.{kind or ('passage' if '-' in fact else 'field')}", place=fact)
        if name == "percent":
            return self.percent(float(fact))
        if name.startswith("term."):
            return str(self.entry(name).get(fact, fact))
        if name == "typed":
            return str(self.entry(f"input.{fact}")[0])
        if name in ENDINGS:
            return inflected(fact, name)
        return self.say(f"{name}.{fact}")


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def _table(folder: str, language: str, name: str) -> Any:
    """Parsing a whole language takes longer than a one-shot command may, so go table by table."""
    if added := _ADDED.get((os.path.basename(os.path.dirname(folder)), language)):
        return added.get(name)
    source = _sources(folder, language).get(name)
    return tomllib.loads(source)[name] if source else None


@cache
def _sources(folder: str, language: str) -> dict[str, str]:
    sources: dict[str, str] = {}
    for part in _TABLE_HEAD.split(language_text(folder, language))[1:]:
        name = part[1 : part.index("]")].split(".")[0]
        sources[name] = f"{sources.get(name, '')}{part}\n"
    return sources


def language_text(folder: str, language: str) -> str:
    """A language's files as one TOML document; empty if the folder lacks that language."""
    files = sorted(Path(folder, language).glob("*.toml"))
    return "\n".join(file.read_text(encoding="utf-8-sig") for file in files)
