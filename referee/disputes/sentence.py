"""A question's tokens, and the patterns that find and retag them.

A pattern is a regular expression whose letters are tokens, written as in `reading.toml`: `card` is
any card, and `card:speed` that one. Square brackets hold the tokens that it is about, and the rest
is their context. No pattern sees filler, and only one that names a hint sees hints.

Conditions may follow: `IF` or `UNLESS` another pattern is in the question, and `BESIDE` or
`WITHOUT` another pattern in the same clause.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import count, pairwise
from typing import TypeAlias

from referee.disputes.tokens import Token

Grammar: TypeAlias = Sequence[tuple[str, str, str]]
"""Rules that apply in order: the new tag, the pattern that gets it, and an example."""

ASK, SKIP = "unsure", "filler"
"""The tags of what has to be asked back, and of what changes no verdict."""
PERSON = "(who|whom|whose)"

_CONDITION = re.compile(" (IF|UNLESS|BESIDE|WITHOUT) ")
_LETTERS: dict[str, str] = {}
"""One for each tag and `:value` that a pattern names. A token is spelled with two."""
_unused_letters = map(chr, count(0xE000))


class Sentence:
    def __init__(self, tokens: Iterable[Token], me: str) -> None:
        self.tokens = [Token("stop"), *tokens, Token("stop")]
        self.me = me
        for before, token in pairwise(one for one in self.tokens if one.tag != "hint"):
            token.article = before.tag == "a"

    def note(self, hint: str) -> None:
        """Adds a fact about the whole question, for patterns to ask about."""
        self.tokens.append(Token("hint", hint))

    def find(self, pattern: str) -> list[list[Token]]:
        """The tokens that each match is about."""
        sequence, *conditions = _CONDITION.split(pattern)
        expression = _compiled(sequence)
        unseen = (SKIP,) if "hint" in sequence else (SKIP, "hint")
        seen = [token for token in self.tokens if token.tag not in unseen]
        matches = expression.finditer("".join(map(_spelled, seen)))
        found = [_bracketed(match, seen) for match in matches]
        for word, other in zip(conditions[::2], conditions[1::2], strict=True):
            found = [tokens for tokens in found if self._holds(word, other, tokens[0])]
        return found

    def each(self, pattern: str) -> list[Token]:
        return [token for tokens in self.find(pattern) for token in tokens]

    def values(self, pattern: str) -> list[str]:
        return [token.value for token in self.each(pattern)]

    def beside(self, token: Token, pattern: str) -> list[Token]:
        """What the pattern finds in the token's clause."""
        return [one for one in self.each(pattern) if self._clause(one) == self._clause(token)]

    def apply(self, grammar: Grammar) -> None:
        """A doubted token keeps its tag, so that the answer can show what was understood."""
        for meaning, pattern, _ in grammar:
            tag, _, value = meaning.partition(":")
            for token in self.each(pattern):
                if tag == ASK:
                    token.doubted = True
                else:
                    token.tag, token.value = tag, value or token.value

    def _holds(self, word: str, pattern: str, token: Token) -> bool:
        found = self.each(pattern) if word in ("IF", "UNLESS") else self.beside(token, pattern)
        return bool(found) == (word in ("IF", "BESIDE"))

    def _clause(self, token: Token) -> int:
        return sum(one.tag in ("stop", "and") for one in self.tokens[: self.tokens.index(token)])


def doubt(tokens: Iterable[Token]) -> None:
    for token in tokens:
        token.doubted = True


def agreed(tokens: Sequence[Token]) -> Token | None:
    """The first of tokens that must all have the same value. Doubts those that do not."""
    doubt(token for token in tokens if token.value != tokens[0].value)
    return tokens[0] if tokens else None


def _bracketed(match: re.Match[str], tokens: list[Token]) -> list[Token]:
    """People in a longer phrase are left out, since they may be the subject of what follows."""
    found = []
    for group in range(1, match.re.groups + 1) if match.lastindex else [0]:
        phrase = tokens[match.start(group) // 2 : match.end(group) // 2]
        found += [one for one in phrase if len(phrase) == 1 or not one.tag.startswith("who")]
    return found


def _spelled(token: Token) -> str:
    return _LETTERS.get(token.tag, "_") + _LETTERS.get(f":{token.value}", "_")


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    def letter(name: str | None) -> str:
        return _LETTERS.setdefault(name, next(_unused_letters)) if name else "."

    def letters(word: re.Match[str]) -> str:
        return f"(?:{letter(word[1])}{letter(word[2])})"

    pattern = re.sub(r"\((?!\?)", "(?:", pattern).replace("[", "(").replace("]", ")")
    return re.compile(re.sub(r"(?:([a-z]+)|\.)(:\w+)?", letters, pattern).replace(" ", ""))
