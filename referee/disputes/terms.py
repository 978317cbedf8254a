"""Turns a text into the terms that the rule search compares: stems, and groups of synonyms."""

import re
import unicodedata
from collections import defaultdict
from difflib import get_close_matches
from functools import cache
from typing import TypeAlias

from referee.spec.deck import CARDS
from referee.words import Words

Terms: TypeAlias = frozenset[str]
"""All that one word or phrase may stand for. A group of synonyms is `#` and its key."""

_WORD = re.compile(r"[^\W_]+")
_LONGEST_PHRASE = 4
_SHORTEST_PART = 4
_SHORTEST_COMPOUND = 8
_LIKENESS = 0.85


class Language:
    """The `search` table of one language file, ready for use."""

    def __init__(self, words: Words) -> None:
        from snowballstemmer import algorithms, stemmer

        # A user's translation may name a language that has no stemmer.
        name = words.entry("search.stemmer")
        self._stem = cache(stemmer(name if name in algorithms() else "english").stemWord)
        self._ignored = set(split(words.entry("search.ignored")))
        self._groups: dict[tuple[str, ...], set[str]] = defaultdict(set)
        self._exact: dict[str, set[str]] = defaultdict(set)
        """By spelling, since a stem cannot tell "Spieler" from "spielen"."""
        self._spellings: set[str] = set(self._ignored)
        for group, synonyms in words.entry("search.synonyms").items():
            for phrase in map(split, synonyms.split(",")):
                self._groups[tuple(map(self._stem, phrase))].add(f"#{group}")
                self._exact[" ".join(phrase)].add(f"#{group}")
                self._spellings.update(phrase)
        for card in CARDS:  # A spec's own name for a card arrives as its keyword.
            self._exact[card].add(f"#{card}")
        stems = [phrase[0] for phrase in self._groups if len(phrase) == 1]
        self._parts = sorted((s for s in stems if len(s) >= _SHORTEST_PART), key=len, reverse=True)

    def learn(self, text: str) -> list[Terms]:
        """The terms of a text that is searched; its words become known spellings."""
        words = split(text)
        self._spellings.update(words)
        return self._terms(words)

    def read(self, question: str) -> list[Terms]:
        """The terms of a question, with its typos mended."""
        return self._terms([self._mended(word) for word in split(question)])

    def knows(self, question: str) -> int:
        """How many of the words are spelled as in this language."""
        return sum(word in self._spellings for word in split(question))

    def unknown(self, question: str) -> list[str]:
        """The words that are in no sentence or group of synonyms, even as a stem or mended."""
        mended = {word: self._mended(word) for word in split(question)}
        stems = set(map(self._stem, self._spellings | self._exact.keys()))
        unknown = (word for word in mended if self._stem(mended[word]) not in stems)
        return [word for word in unknown if not self._compound(self._stem(word))]

    def _terms(self, words: list[str]) -> list[Terms]:
        stems = list(map(self._stem, words))
        found: list[set[str]] = []
        for start, (word, stem) in enumerate(zip(words, stems, strict=True)):
            ends = range(start + 2, min(start + _LONGEST_PHRASE, len(stems)) + 1)
            found += filter(None, (self._groups.get(tuple(stems[start:end])) for end in ends))
            if word not in self._ignored:
                groups = self._exact.get(word) or self._groups.get((stem,))
                first, *others = [groups] if groups else self._compound(stem) or [set()]
                found += [first | {stem}, *others]
        return list(dict.fromkeys(map(frozenset, found)))

    def _compound(self, stem: str) -> list[set[str]]:
        """The groups of the synonyms inside a word: "Drachenangriff", "gewürfelt"."""
        groups = []
        for part in self._parts if len(stem) >= _SHORTEST_COMPOUND else ():
            if part in stem:
                groups.append(self._groups[part,])
                stem = stem.replace(part, " ")
        return groups

    def _mended(self, word: str) -> str:
        spelled = word in self._spellings or word in self._exact
        if spelled or (self._stem(word),) in self._groups or len(word) < _SHORTEST_PART:
            return word
        near = [
            one for one in self._spellings if one[0] == word[0] and abs(len(one) - len(word)) < 3
        ]
        swapped = sorted(one for one in near if sorted(one) == sorted(word))
        return (swapped or get_close_matches(word, near, 1, _LIKENESS) or [word])[0]


def split(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold())
