"""Typed words, in any language and spelling or by a spec's own names, as keywords and places."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache

from referee.errors import Unreadable
from referee.spec import CENTRE, OUTSIDE, SEATS, Board, Spec
from referee.spec.deck import PILES
from referee.spec.names import letters, typing_of
from referee.typed_text import closest, excerpt, fold
from referee.words import Words, languages

_FIELD = r"([a-z]\d{1,2}|m)"
_PASSAGE = re.compile(rf"{_FIELD}-?{_FIELD}")
_WORD = re.compile(r"#.*|[;\n]|[^\s;#,=]+")
_ENDS = (";", "\n", "#")
_MOST_WORDS = 12


@lru_cache
def keyword(word: str) -> str | None:
    """The record's English keyword for a typed word."""
    return _keywords().get(fold(word))


def expect_keyword(word: str, accepted: Collection[str]) -> str:
    meant = keyword(word)
    if meant is None or meant not in accepted:
        raise Unreadable(
            "record.unknown-word",
            word=excerpt(word),
            accepted=tuple(accepted),
            suggestion=closest(word, spellings(accepted)),
        )
    return meant


def spellings(keywords: Collection[str]) -> list[str]:
    """Every word for these keywords, in every language."""
    tables = [Words(language).entry("input") for language in languages()]
    return [word for table in tables for key in keywords for word in table.get(key, ())]


def find_place(word: str, board: Board) -> str | None:
    """A passage may be in either order, with or without its hyphen."""
    if word in board.steps:
        return word
    if (meant := keyword(word)) in (OUTSIDE, "centre"):
        return OUTSIDE if meant == OUTSIDE else CENTRE
    names = [fold(word).upper()]
    if ends := _PASSAGE.fullmatch(fold(word)):
        names += [f"{ends[1]}-{ends[2]}".upper(), f"{ends[2]}-{ends[1]}".upper()]
    return next((name for name in names if name in board.steps), None)


def expect_place(word: str, board: Board, keywords: Collection[str] = ()) -> str:
    """A place, or one of the keywords that may stand for one."""
    if place := find_place(word, board):
        return place
    if (meant := keyword(word)) and meant in keywords:
        return meant
    ends = _PASSAGE.fullmatch(fold(word))
    if ends and {ends[1].upper(), ends[2].upper()} <= board.fields:
        one, other = ends[1].upper(), ends[2].upper()
        raise Unreadable("record.no-passage", "1.2", one=one, other=other, ways=board.steps[one])
    choices = [*board.steps, *spellings((OUTSIDE, "centre", *keywords))]
    raise Unreadable("record.unknown-place", word=excerpt(word), suggestion=closest(word, choices))


def to_keywords(text: str, spec: Spec) -> str:
    """`spiele Fliegender Teppich` becomes `spiele speed`. All else stays as it was typed."""
    if not spec.look.names:
        return text
    meanings = typing_of(spec.look.names).meanings
    tokens = list(_WORD.finditer(text))
    words = [token[0] for token in tokens]
    parts, done, index = [], 0, 0
    before: list[str | None] = []
    while index < len(words):
        length, keys = _longest_name(words[index : index + _MOST_WORDS], meanings)
        usual = keyword(words[index]) if length == 1 else None
        if meant := _chosen(keys, usual, before):
            parts += [text[done : tokens[index].start()], meant]
            done = tokens[index + length - 1].end()
        before = [] if words[index] in _ENDS else [*before[-40:], meant or usual]
        index += length
    return "".join([*parts, text[done:]])


def _longest_name(
    words: Sequence[str], meanings: Mapping[str, tuple[str, ...]]
) -> tuple[int, tuple[str, ...]]:
    """How many of the first words make a name, and its keywords; one word and none if none do."""
    found: tuple[int, tuple[str, ...]] = (1, ())
    phrase = ""
    for length, word in enumerate(words, 1):
        part = letters(word)
        if word.startswith(_ENDS) or not (phrase or part):
            break
        phrase += part
        if part and phrase in meanings:
            found = length, meanings[phrase]
    return found


def _chosen(keys: Sequence[str], usual: str | None, before: Sequence[str | None]) -> str | None:
    """A name of both a seat and a pile is the pile after `draw`, and among a hand's cards."""
    if not keys:
        return None
    wanted = PILES if before[-1:] == ["draw"] or "hand" in before[:-1] else SEATS
    return next((key for key in (*keys, usual) if key in wanted), keys[0])


@cache
def _keywords() -> dict[str, str]:
    """English comes last, so that no language can change what a saved record means."""
    ordered = sorted(languages(), key=lambda language: language == "en")
    tables = [Words(language).entry("input") for language in ordered]
    return {fold(word): key for table in tables for key in table for word in table[key]}
