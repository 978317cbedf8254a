"""Ranks the rules for a question in everyday words.

A rule's sentences are those of its whole text, under every house rule, and the everyday wordings
in `search.wordings`. Those of all languages count together, since the groups of synonyms are the
same in each. Each sentence adds to its rule's score by its cosine with the question.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from difflib import get_close_matches
from functools import cache, cached_property
from math import hypot, log, sqrt
from typing import TypeAlias

from referee.narration.rule_texts import RuleTexts, house_rules_of, rule_numbers
from referee.spec.deck import CARDS
from referee.spec.house_rules import CHOICES
from referee.words import Words, languages

Terms: TypeAlias = frozenset[str]
"""All that one word or phrase may stand for. A group of synonyms is `#` and its key."""

_BEST = 3
_SAME_WORD, _OTHER_WORD = 0.4, 0.7
"""The weight of a stem beside its group of synonyms, and of one that is in no group."""
_SHARPNESS = 4
"""The power of the cosine: one sentence that fits well outweighs many that share a word."""
_SENTENCE_END = re.compile(r"[.;]\s")
_LONGEST_PHRASE = 4
_SHORTEST_PART = 4
_SHORTEST_COMPOUND = 8
_LIKENESS = 0.85


@cache
def rule_search() -> "RuleSearch":
    return RuleSearch()


class RuleSearch:
    def __init__(self) -> None:
        self._languages = {name: _Language(Words(name)) for name in languages()}
        sentences = [
            (number, language.learn(sentence))
            for name, language in self._languages.items()
            for number in rule_numbers()
            for sentence in _sentences(number, Words(name))
        ]
        uses = {(term, number) for number, words in sentences for word in words for term in word}
        rules, spread = len(rule_numbers()), Counter(term for term, _ in uses)
        self._rarity = {term: sqrt(log(1 + rules / count)) for term, count in spread.items()}
        self._vectors = [(number, self._vector(words)) for number, words in sentences]

    def best(self, question: str, words: Words) -> tuple[str, ...]:
        """The numbers of the best three, best first. The question may be in any language."""

        def likelihood(name: str) -> tuple[int, bool]:
            return self._languages[name].knows(question), name == words.language

        scores: dict[str, float] = defaultdict(float)
        for name in sorted(self._languages, key=likelihood, reverse=True):
            asked = sorted(self._vector(self._languages[name].read(question)).items())
            for number, sentence in self._vectors:
                if likeness := sum(weight * sentence.get(term, 0) for term, weight in asked):
                    scores[number] += likeness**_SHARPNESS
            if scores:
                break
        return tuple(sorted(scores, key=lambda number: -round(scores[number], 9))[:_BEST])

    def unknown_words(self, question: str) -> list[str]:
        """The words that the search knows in no language, and so leaves out."""
        words, readers = dict.fromkeys(_split(question)), self._languages.values()
        return [word for word in words if not any(one.finds(word) for one in readers)]

    def _vector(self, words: list[Terms]) -> dict[str, float]:
        """Of length 1. A term weighs more the fewer rules have it."""
        weights: dict[str, float] = {}
        for word in words:
            groups = sum(term.startswith("#") for term in word)
            stem = _SAME_WORD if groups else _OTHER_WORD
            for term in filter(self._rarity.__contains__, word):
                share = 1 / sqrt(groups) if term.startswith("#") else stem
                weights[term] = max(weights.get(term, 0), share * self._rarity[term])
        length = hypot(*weights.values())
        return {term: weight / length for term, weight in weights.items()}


class _Language:
    """The `search` table of one language file, ready for use."""

    def __init__(self, words: Words) -> None:
        from snowballstemmer import algorithms, stemmer

        # A user's translation may name a language that has no stemmer.
        name = words.entry("search.stemmer")
        self._stem = cache(stemmer(name if name in algorithms() else "english").stemWord)
        self._ignored = set(_split(words.entry("search.ignored")))
        self._groups: dict[tuple[str, ...], set[str]] = defaultdict(set)
        self._exact: dict[str, set[str]] = defaultdict(set)
        """By spelling, since a stem cannot tell "Spieler" from "spielen"."""
        self._spellings: set[str] = set(self._ignored)
        for group, synonyms in words.entry("search.synonyms").items():
            for phrase in map(_split, synonyms.split(",")):
                self._groups[tuple(map(self._stem, phrase))].add(f"#{group}")
                self._exact[" ".join(phrase)].add(f"#{group}")
                self._spellings.update(phrase)
        for card in CARDS:  # A spec's own name for a card arrives as its keyword.
            self._exact[card].add(f"#{card}")
        stems = [phrase[0] for phrase in self._groups if len(phrase) == 1]
        self._parts = sorted((s for s in stems if len(s) >= _SHORTEST_PART), key=len, reverse=True)

    def learn(self, text: str) -> list[Terms]:
        """The terms of a text that is searched; its words become known spellings."""
        words = _split(text)
        self._spellings.update(words)
        return self._terms(words)

    def read(self, question: str) -> list[Terms]:
        """The terms of a question, with its typos mended."""
        return self._terms([self._mended(word) for word in _split(question)])

    def knows(self, question: str) -> int:
        """How many of the words are spelled as in this language."""
        return sum(word in self._spellings for word in _split(question))

    def finds(self, word: str) -> bool:
        """Whether it is in a sentence or a group of synonyms, if only as a stem or mended."""
        return self._stem(self._mended(word)) in self._stems or bool(
            self._compound(self._stem(word))
        )

    @cached_property
    def _stems(self) -> set[str]:
        return set(map(self._stem, self._spellings | self._exact.keys()))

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


def _sentences(number: str, words: Words) -> list[str]:
    texts = RuleTexts(words)
    rule = texts.rule(number)
    names = house_rules_of(number)
    variants = [texts.sentence(name, value) for name in names for value in CHOICES[name][:2]]
    wordings = words.entry("search.wordings").get(number.replace(".", "-"), "")
    parts = [rule.title, *(part.text for part in rule.parts), *variants, wordings]
    return [sentence for part in parts for sentence in _SENTENCE_END.split(part)]


def _split(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold())
