"""Who is who in a question, and whose each die, card and dragon is."""

import re

from referee.disputes.sentence import SKIP, Sentence
from referee.spec import SEATS

ROLES = ("attacker", "defender")
_ACTS = "roll|attack|attacked|defend|arrive|move|can|say|have|play|be|knight|monster|number|on"
_WHERE_A_NAME_STANDS = (
    f"[unknown] (?={_ACTS})"
    "|(attack|attacked|can|against|attacked from) [unknown] (?!place)"
    "|(on|to) [unknown] (field|stop|and)"
)
_THINGS = "[(number|card|gate) ((and|with|plus) number? card)?]"
_POSSESSIVES = (
    f"[whose] own? (roll stop|roll|be|withheld)* {_THINGS}",
    f"{_THINGS} (for|from) [who|whom]",
    "[card] (play|have) [who] (?!have|roll|play)",
)
"""As in "my 4 and Speed", "a 4 for red", and "Stärke spielt er"."""


def find_people(sentence: Sentence) -> None:
    """Finds names, and takes "my brother" or "I am red" for one person."""
    for word in sentence.each(_WHERE_A_NAME_STANDS):
        if word.typed.istitle() and word.typed[1:2] and not word.article:
            _mark_name(sentence, re.sub("['’]?s$", "", word.typed.casefold()))
    for person in sentence.each("[who] (monster|knight|gate)"):
        person.tag = "whose" if person.value in SEATS or person.typed[-1] == "s" else "who"
    for owner in sentence.each("[whose] (who|whose)"):
        if owner.typed.islower() or owner.value == "me":
            owner.tag = SKIP
    aliases = [(one.value, other) for one, other in sentence.find("[who] (be|play|as) as? [who]")]
    aliases += [("me", other) for other in sentence.each("(?<!who) (as|stop be) [who]")]
    for old, new in aliases:
        if new.value in (*SEATS, *ROLES):
            rename(sentence, old, new.value)
    rename(sentence, "me", sentence.me)
    _give(sentence, "[whose] own? [monster]|[monster] from [who]")


def find_owners(sentence: Sentence) -> None:
    """A die, card or place belongs to the subject of its clause, or else to the one before."""
    subjects = "(?<!via) who (?!on place via)"
    last = ""
    for token in sentence.each(f"{subjects}|number|card|place|treasure|gate"):
        if token.tag == "who":
            token.owner = last = token.value
        elif (people := sentence.beside(token, subjects)) and not people[0].owner:
            token.owner = people[0].value
        else:
            token.owner = last
    for pattern in _POSSESSIVES:
        _give(sentence, pattern)


def rename(sentence: Sentence, old: str, new: str) -> None:
    sentence.me = new if sentence.me == old else sentence.me
    for token in sentence.tokens:
        token.owner = new if token.owner == old else token.owner
        token.value = new if token.value == old else token.value


def differ(one: str, other: str) -> bool:
    """Whether two words for people cannot mean the same player."""
    kinds = {"colour" if key in SEATS else key.partition(":")[0] for key in (one, other)}
    if one == other or kinds & {"", "knight", "we"}:
        return False
    if kinds & set(ROLES):
        return kinds == set(ROLES)
    clashes = ({"he", "she"}, {"he", "woman"}, {"she", "man"})
    return "me" in kinds or kinds in clashes or not kinds & {"he", "she", "they", "other"}


def _give(sentence: Sentence, pattern: str) -> None:
    """Makes the person in each match the owner of the rest."""
    for found in sentence.find(pattern):
        owner = next(one for one in found if one.tag.startswith("who"))
        for thing in found:
            thing.owner = owner.value


def _mark_name(sentence: Sentence, name: str) -> None:
    for token in sentence.each("unknown"):
        if found := re.fullmatch(rf"{re.escape(name)}(['’]s)?s?", token.typed.casefold()):
            token.tag, token.value = "whose" if found[1] else "who", f"name:{name}"
