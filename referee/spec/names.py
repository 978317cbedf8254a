"""Names as they are shown and typed: those of boards and house rules, and a spec's own.

Files and JSON name boards and house rules in English; players use their own language.

A usual word never loses its meaning, so an own name that is one already is only shown. A seat and
a pile may share a name, since the words around it tell them apart.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from referee.spec.board import SEATS
from referee.spec.deck import PILES
from referee.typed_text import fold
from referee.words import Words, languages
from referee.words.grammar import inflected

Kind: TypeAlias = Literal["board", "house"]
Names: TypeAlias = Mapping[str, Mapping[str, str]]
"""By the keyword of a card, seat or pile, and then by language."""

_WORD = re.compile(r"\w+(?:['’-]\w+)*")
_PLACE_OR_NUMBER = re.compile(r"([a-z]\d{1,2}|m){1,2}|\d*")
_TYPED_TABLES = ("input", "table.word")


class Typing(NamedTuple):
    spellings: Names
    """The names that can be typed, as a prompt suggests them."""
    meanings: Mapping[str, tuple[str, ...]]
    """The keywords for each of them, by its `letters`."""
    clashes: tuple[tuple[str, str], ...]
    """Each keyword with an own name that cannot be typed, and that name."""


def shown_term(kind: Kind, term: object, words: Words) -> str:
    """A name that has no translation, such as that of a user's own board, stays as it is."""
    return str(words.entry(f"term.{kind}").get(term, term))


def english_term(kind: Kind, typed: str) -> str:
    """The English name for one typed in any language; an unknown one stays as it is."""
    for language in languages():
        for term, shown in Words(language).entry(f"term.{kind}").items():
            if fold(shown) == fold(typed):
                return str(term)
    return typed


def letters(text: str) -> str:
    """One spelling for `Fliegender Teppich!` and `fliegender-teppich`."""
    return "".join(filter(str.isalnum, fold(text)))


def typing_of(names: Names) -> Typing:
    """Names in a language that is not installed are left out."""
    listed = ((key, code, names[key].get(code, "")) for key in names for code in languages())
    return _typing(tuple(item for item in listed if item[2]))


def spoken_and_typed(names: Names) -> Names:
    """The names as `Words` takes them, with how each is typed under `input.KEYWORD`."""
    typed = typing_of(names).spellings if names else {}
    return {**names, **{f"input.{key}": spelling for key, spelling in typed.items()}}


@cache
def _typing(names: tuple[tuple[str, str, str], ...]) -> Typing:
    usual = {(letters(word), key) for word, key in _usual_words()}
    known = {word for word, _ in usual}
    claims = usual | {(form, key) for key, _, name in names for form in _forms(key, name)}
    spellings: dict[str, dict[str, str]] = {}
    meanings: dict[str, tuple[str, ...]] = {}
    clashes = []
    for key, language, name in names:
        forms, parts = _forms(key, name), [letters(part) for part in _WORD.findall(name)]
        taken = any(word in forms and _rivals(key, other) for word, other in claims)
        is_statement = len(parts) > 1 and all(
            part in known or _PLACE_OR_NUMBER.fullmatch(part) for part in parts
        )
        if taken or is_statement or _PLACE_OR_NUMBER.fullmatch(letters(name)):
            clashes.append((key, name))
            continue
        spellings.setdefault(key, {})[language] = " ".join(_WORD.findall(name)).lower()
        for form in forms:
            meanings[form] = (*meanings.get(form, ()), key)
    return Typing(spellings, meanings, tuple(dict.fromkeys(clashes)))


def _forms(key: str, name: str) -> set[str]:
    return {letters(name), letters(inflected(name, "e") if key in PILES else name)}


def _rivals(key: str, other: str) -> bool:
    pair = {key, other}
    return len(pair) == 2 and not (pair & set(SEATS) and pair & set(PILES))


def _usual_words() -> Iterator[tuple[str, str]]:
    for language in languages():
        for table in _TYPED_TABLES:
            for key, spellings in Words(language).entry(table).items():
                yield from ((word, key) for word in spellings)
