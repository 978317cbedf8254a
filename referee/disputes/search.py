"""Ranks the rules for a question in everyday words.

A rule's sentences are those of its whole text, under every house rule, and the everyday wordings
in `search.wordings`. Those of all languages count together, since the groups of synonyms are the
same in each. Each sentence adds to its rule's score by its cosine with the question.
"""

import re
from collections import Counter, defaultdict
from functools import cache
from math import hypot, log, sqrt

from referee.disputes.terms import Language, Terms
from referee.narration.rule_texts import RuleTexts, house_rules_of, rule_numbers
from referee.spec.house_rules import CHOICES
from referee.words import Words, languages

BEST = 3
_SAME_WORD, _OTHER_WORD = 0.4, 0.7
"""The weight of a stem beside its group of synonyms, and of one that is in no group."""
_SHARPNESS = 4
"""The power of the cosine: one sentence that fits well outweighs many that share a word."""
_SENTENCE_END = re.compile(r"[.;]\s")


def search_rules(question: str, words: Words) -> tuple[str, ...]:
    """The numbers of the best three, best first. The question may be in any language."""
    index = _index()

    def likelihood(name: str) -> tuple[int, bool]:
        return index.languages[name].knows(question), name == words.language

    for name in sorted(index.languages, key=likelihood, reverse=True):
        if found := index.search(index.languages[name].read(question)):
            return found
    return ()


def unknown_words(question: str) -> list[str]:
    """The words that the search knows in no language, and so leaves out."""
    first, *others = (language.unknown(question) for language in _index().languages.values())
    return [word for word in first if all(word in unknown for unknown in others)]


class _Index:
    def __init__(self) -> None:
        self.languages = {name: Language(Words(name)) for name in languages()}
        sentences = [
            (number, language.learn(sentence))
            for name, language in self.languages.items()
            for number in rule_numbers()
            for sentence in _sentences(number, Words(name))
        ]
        uses = {(term, number) for number, words in sentences for word in words for term in word}
        rules, spread = len(rule_numbers()), Counter(term for term, _ in uses)
        self._rarity = {term: sqrt(log(1 + rules / count)) for term, count in spread.items()}
        self._vectors = [(number, self._vector(words)) for number, words in sentences]

    def search(self, asked: list[Terms]) -> tuple[str, ...]:
        question = sorted(self._vector(asked).items())
        scores: dict[str, float] = defaultdict(float)
        for number, sentence in self._vectors:
            if likeness := sum(weight * sentence.get(term, 0) for term, weight in question):
                scores[number] += likeness**_SHARPNESS
        return tuple(sorted(scores, key=lambda number: -round(scores[number], 9))[:BEST])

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


@cache
def _index() -> _Index:
    return _Index()


def _sentences(number: str, words: Words) -> list[str]:
    texts = RuleTexts(words)
    rule = texts.rule(number)
    names = house_rules_of(number)
    variants = [texts.sentence(name, value) for name in names for value in CHOICES[name][:2]]
    wordings = words.entry("search.wordings").get(number.replace(".", "-"), "")
    parts = [rule.title, *(part.text for part in rule.parts), *variants, wordings]
    return [sentence for part in parts for sentence in _SENTENCE_END.split(part)]
