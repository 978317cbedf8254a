"""A question's tokens, and the patterns by which they are accounted for.

A pattern is a regular expression over tags. Where it has square brackets, they hold the tokens
that it is about, and the rest is their context. A token that was taken shows as `done`.
"""

import re
from collections.abc import Iterable
from functools import cache
from itertools import count, pairwise

from referee.disputes.tokens import Token
from referee.spec import SEATS

PERSON = "(who|whom|whose)"
_ROLES = ("attacker", "defender")
_TERSE = "stop way from to place out fight duel monster number count card vague rule"
_ALWAYS_HARMLESS = (
    "stop and who whom whose with for to on can be have play roll cardless right as gives"
)
_ACTS = "(roll|attack|attacked|defend|arrive|move|can|say|have|play|be|knight|monster|number|on)"
_AFTER_ONE = ("stop", "and", "play", "keep", "not")
"""Before these, "eine" is a count."""
_NOT_THAT_NUMBER = "(?<=number) relative|(relative|via) (?=number)"
"""As in "one higher" and "under 6". Anywhere else, these words change nothing."""
_UNSURE_AT = {
    "only": "[hint] (?=hint? with (number|card))|can who? [hint] (move|number)",
    "either": "(card|cards|cardword|vague|treasure|monster|near|blocks|play|have|it|on place)"
    " stop? [hint]",
}
"""Where a hint asks about other cases too, as in "only with a 6" and "Speed or not"."""
_UNSURE_WITHOUT = {"exact": {"steps"}, "else": {"no", "cardless"}, "instead": {"wizard"}}
"""Hints that are understood only in a clause with one of these tags or values."""
_IDIOMS = (
    ("(?<=number) [and] (?=count? card)", "plus"),
    ("(field|passage) [place]", "place"),
    ("[place] field", "place"),
    ("[fight] duel?", "duel"),
    ("[number] times", "count"),
    ("[number] (cards|cardword) (?=card)", "count"),
    ("(cards|cardword) [card]|[card] cardword", "card"),
    ("(?<=card) times [number]", "count"),
    ("[whose] own? knight", "who"),
    ("[whose] (?=on|be|can)", "who"),
    ("(?<=attack|against) [who]", "whom"),
    ("(?<=to|on|via|despite) [who] (?!on)", "whom"),
    ("(?<=place) where (who can|can who) move?|be where who can move", "there"),
    ("[who] knight", "who"),
    ("[number] knight", "unsure"),
    ("[knight]", "who"),
    ("[who] stop (?=(attack|defend) stop)", "who"),
    ("(?<=no|not) [with]", "have"),
    ("no (cards|cardword|house)", "cardless"),
    ("not (have|play) (cards|cardword)|(?<!card) cards (have|play) who (no|not)", "cardless"),
    ("whose? count? cardword be [card]", "card"),
    ("[layout] board", "layout"),
    ("board [layout]", "layout"),
    ("(?<=on|stop) [size] (?=stop|board|from|place)|board [size]|[size] board", "layout"),
    ("[layout] board", "layout"),
)
"""Tokens that are read as one: a pattern, whose brackets give the value, and the new tag."""

_letters = count(0xE000)


class Sentence:
    def __init__(self, tokens: Iterable[Token], me: str = "me") -> None:
        typed = [Token("stop", "", ""), *tokens, Token("stop", "", "")]
        self.terse = all(
            one.tag in _TERSE.split() or one.value in (*SEATS, "knight") for one in typed
        )
        """It is a list of keywords, as in `duel 3 4 strength`."""
        self.doubts: list[Token] = []
        self.hints: set[str] = set()
        self.me = me
        for nor in (one for one in typed if one.tag == "nor"):
            neither = any(one.value == "neither" for one in typed)
            nor.tag, nor.value = ("no", "") if neither else ("hint", "now")
        for before, token in pairwise(one for one in typed if one.tag != "hint"):
            token.article = before.tag == "a"
            if token.article and token.tag in _AFTER_ONE and not before.value:
                before.tag, before.value = "count", "1"
        self.tokens = [token for token in typed if token.tag not in ("filler", "a")]
        self._spread_hints()
        self.merge(_NOT_THAT_NUMBER, "unsure")
        self.tokens = [token for token in self.tokens if token.tag != "relative"]
        self._find_people(me)
        for pattern, tag in _IDIOMS:
            self.merge(pattern, tag)
        for owner, *_, monster in self.find("whose own? monster"):
            monster.owner = owner.value
        for monster, _, owner in self.find("monster from who"):
            monster.owner = owner.value
        self.merge("whose own? [monster]|[monster] from who", "monster")
        self.doubt("say (whom|who)? stop? [no|not] (stop|and) .* (?<!say) right")
        self.take("who? say (whom|who (?=stop))? (stop? (no|not|right) (?=stop))?", people=True)

    def find(self, pattern: str) -> list[list[Token]]:
        return [self.tokens[slice(*inner)] for _, inner in self._spans(pattern)]

    def each(self, pattern: str) -> list[Token]:
        return [token for found in self.find(pattern) for token in found]

    def take(self, pattern: str, people: bool = False) -> list[list[Token]]:
        """Finds, and accounts for what was found. People stay in sight unless `people` is set."""
        found = self.find(pattern)
        for tokens in found:
            for token in tokens:
                token.done = people or not token.tag.startswith("who")
        return found

    def take_all(self, pattern: str) -> list[Token]:
        return [token for found in self.take(pattern) for token in found]

    def merge(self, pattern: str, tag: str) -> None:
        for (start, end), (inner, _) in reversed(self._spans(pattern)):
            token = self.tokens[inner]
            token.tag, token.article = tag, self.tokens[start].article
            self.tokens[start:end] = [token]

    def doubt(self, pattern: str) -> None:
        self.doubts += self.each(pattern)

    def doubt_hinted(self, tokens: Iterable[Token], *hints: str) -> None:
        self.doubts += [token for token in tokens if token.hints.intersection(hints)]

    def before(self, token: Token) -> list[Token]:
        return self.tokens[: self.tokens.index(token)]

    def clause(self, token: Token) -> list[Token]:
        at = self.tokens.index(token)
        ends = [index for index, one in enumerate(self.tokens) if one.tag in ("stop", "and")]
        start = max(end for end in ends if end <= at)
        return self.tokens[start + 1 : min(end for end in ends if end >= at)]

    def beside(self, token: Token, *tags: str) -> list[Token]:
        """The tokens of its clause that have one of the tags."""
        return [one for one in self.clause(token) if one.tag in tags]

    def find_owners(self) -> None:
        """A die, card or place belongs to the subject of its clause, or else to the one before."""
        subject, passed = "", self.each("via [who]|[who] on place via")
        for token in self.tokens:
            if token.tag == "who" and not token.done and token not in passed:
                subject = token.value
            elif token.tag in ("number", "card", "place", "treasure", "gate"):
                people = [one for one in self.beside(token, "who") if one not in passed]
                later = people and token in self.before(people[0])
                token.owner = people[0].value if later else subject
        things = "(number|card|gate) ((and|with|plus) (number|count)? card cards?)?"
        owned = self.find(f"whose own? (roll stop|roll|be|count|done)* {things}")
        owner_last = self.find(f"{things} (for|from) (who|whom)")
        owner_last += self.find("card cards? (play|have) who (?!have|roll|play)")
        owned += [found[::-1] for found in owner_last]
        for owner, *rest in owned:
            for thing in rest:
                thing.owner = owner.value

    def left_over(self, harmless: str) -> tuple[str, ...]:
        """The words that were not accounted for, as typed. `harmless` tags change no verdict."""
        tags = f"{_ALWAYS_HARMLESS} {harmless}".split()
        left = [
            one for one in self.tokens if one in self.doubts or not (one.done or one.tag in tags)
        ]
        return tuple(dict.fromkeys(token.typed for token in left if token.typed))

    def _spread_hints(self) -> None:
        """Notes each hint on the tokens of its clause, and takes it out of the sentence."""
        for hint in self.each("hint"):
            near = {name for one in self.clause(hint) for name in (one.tag, one.value)}
            if hint.value in _UNSURE_WITHOUT and not near & _UNSURE_WITHOUT[hint.value]:
                hint.tag = "unsure"
            if hint.value in _UNSURE_AT and hint in self.each(_UNSURE_AT[hint.value]):
                hint.tag = "unsure"
        for hint in self.each("hint"):
            self.hints.add(hint.value)
            for token in self.clause(hint):
                token.hints |= {hint.value}
        self.tokens = [token for token in self.tokens if token.tag != "hint"]

    def _find_people(self, me: str) -> None:
        """An unknown word with a capital is a name where only a person can stand."""
        places = (
            f"[unknown] {_ACTS}",
            "(attack|attacked|can|against|attacked from) [unknown] (?!place)",
            "(on|to) [unknown] (field|stop|and)",
        )
        for name in (name for place in places for name in self.each(place)):
            if name.typed.istitle() and name.typed[1:2] and not name.article:
                self._name(re.sub("['’]?s$", "", name.typed.casefold()))
        for token in self.each("[who] (monster|knight|gate)"):
            token.tag = "whose" if token.value in SEATS or token.typed[-1] == "s" else "who"
        for mine, _ in self.find("whose (who|whose)"):
            if mine.typed.islower() or mine.value == "me":
                self.tokens.remove(mine)
        aliases = [(one.value, other) for one, *_, other in self.find("who (be|play|as) as? who")]
        aliases += [("me", other) for other in self.each("(?<!who) (as|stop be) [who]")]
        for old, new in aliases:
            if new.value in (*SEATS, *_ROLES):
                self.rename(old, new.value)
        self.rename("me", me)

    def _name(self, name: str) -> None:
        for token in self.each("unknown"):
            if found := re.fullmatch(rf"{re.escape(name)}(['’]s)?s?", token.typed.casefold()):
                token.tag, token.value = "whose" if found[1] else "who", f"name:{name}"

    def rename(self, old: str, new: str) -> None:
        self.me = new if self.me == old else self.me
        for token in self.tokens:
            token.owner = new if token.owner == old else token.owner
            token.value = new if token.value == old else token.value

    def _spans(self, pattern: str) -> list[tuple[tuple[int, int], tuple[int, int]]]:
        tags = "".join(_letter("done" if token.done else token.tag) for token in self.tokens)
        found = _compiled(pattern).finditer(tags)
        return [(one.span(), one.span(one.lastindex or 0)) for one in found]


def differ(one: str, other: str) -> bool:
    """Whether two words for people cannot mean the same player."""
    kinds = {"colour" if key in SEATS else key.partition(":")[0] for key in (one, other)}
    if one == other or kinds & {"", "knight", "we"}:
        return False
    if kinds & set(_ROLES):
        return kinds == set(_ROLES)
    clashes = ({"he", "she"}, {"he", "woman"}, {"she", "man"})
    return "me" in kinds or kinds in clashes or not kinds & {"he", "she", "they", "other"}


@cache
def _letter(tag: str) -> str:
    return chr(next(_letters))


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    pattern = re.sub(r"\((?!\?)", "(?:", pattern).replace("[", "(").replace("]", ")")
    return re.compile(re.sub("[a-z]+", lambda tag: _letter(tag[0]), pattern).replace(" ", ""))
