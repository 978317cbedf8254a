"""Reads a question into a typed value, and says what is still unclear about it."""

import re
from typing import Literal, NamedTuple, TypeAlias

from referee.disputes import read_fight, read_way
from referee.disputes.fights import FightQuestion, fight_outlook
from referee.disputes.read_cards import read_setting, resolve_vague_words
from referee.disputes.sentence import PERSON, Sentence
from referee.disputes.tokens import known_words, tokens_of
from referee.disputes.ways import WayQuestion
from referee.errors import Unreadable
from referee.record import to_keywords
from referee.rules import Position
from referee.spec import OUTSIDE, HouseRules, Spec
from referee.spec.deck import DEFENCES
from referee.typed_text import closest, excerpt
from referee.words import Words

Kind: TypeAlias = Literal["way", "fight", "rules"]

MAX_LENGTH = 500
_TRAVELS = "from place .* (to|on) place|to place .* from place|steps|place place"
_HEADS_FOR = "(to|reach|via) (place|treasure)|place (stop|and) place|(move|reach|can) .* out|stay"
_FIGHTS = "attack|attacked|duel|defend|odds|miss"
_MEETS = "(to|on|reach) (whom|whose field)|monster (reach|have) whom|against"


class Reading(NamedTuple):
    question: WayQuestion | FightQuestion
    spec: Spec
    rules: HouseRules
    problem: Unreadable | None
    """What must be asked back before there can be a verdict."""
    wants_odds: bool


def read(
    text: str,
    spec: Spec,
    rules: HouseRules,
    words: Words,
    kind: Kind | None = None,
    position: Position | None = None,
    seat: str | None = None,
) -> Reading | None:
    """`None` for a search of the rules. With a `kind`, no typo is mended, and a problem raised."""
    if len(text) > MAX_LENGTH:
        raise Unreadable("rules.too-long", limit=MAX_LENGTH)
    me = seat or (position.game.seats[position.turn] if position else "me")
    sentence = Sentence(tokens_of(to_keywords(text, spec), words, mend=kind is None), me)
    resolve_vague_words(sentence)
    if not (topic := _topic(sentence, kind, position)):
        return None
    named, rules = read_setting(sentence, spec, rules)
    position, wants_odds = position if named is spec else None, False
    asked: WayQuestion | FightQuestion
    if topic == "way":
        asked = read_way.read_way(sentence, named.board, position, me)
        unclear, missing = sentence.left_over(read_way.HARMLESS), _missing(asked, sentence)
    else:
        reader = read_fight.read_duel if topic == "duel" else read_fight.read_attack
        asked = reader(sentence, named.board, position)
        unclear = sentence.left_over(read_fight.HARMLESS)
        missing = "dice" if asked.dice is None else None
        wants_odds = not _is_decided(asked, named, rules, sentence)
        about_a_fight = asked.dice != () or sentence.terse or sentence.find("odds") or kind
        if not about_a_fight and (unclear or wants_odds):
            return None
    problem = Unreadable(f"unclear.{missing}") if missing else None
    if unclear:
        unknown = sentence.each("unknown")
        near = closest(unknown[0].typed, known_words(words)) if unknown else None
        typed = [words.say("unclear.word", word=excerpt(word)) for word in unclear[:5]]
        problem = Unreadable("unclear.words", words=typed, suggestion=near)
    if problem and kind:
        raise problem
    return Reading(asked, named, rules, problem, wants_odds)


def _topic(sentence: Sentence, kind: Kind | None, position: Position | None) -> str | None:
    """`way`, `duel` or `attack`; `None` if the question is about the rules as such."""
    if kind == "rules" or (sentence.tokens[1].tag == "lookup" and not kind):
        return None
    fight, places = _fight(sentence, position), sentence.each("place|out|gate")
    if kind:
        return "way" if kind == "way" else "attack" if sentence.find("monster") else "duel"
    if any(re.search(r"\d|^m$", place.value) for place in places):
        hinted = sentence.find(_HEADS_FOR) and not sentence.find(f"{_FIGHTS}|safe|{_MEETS}")
        return "way" if not fight or hinted or sentence.find(_TRAVELS) else fight
    between = places[1:] and (sentence.terse or sentence.find("number"))
    goes = position and sentence.find(_HEADS_FOR) and sentence.find("place|out|treasure")
    called = sentence.terse and sentence.find("^stop way (?!out)")
    return fight or ("way" if between or goes or called else None)


def _fight(sentence: Sentence, position: Position | None) -> str | None:
    """`duel` or `attack`, if the words point to one."""
    dice = sentence.each("number|miss|both")
    if sentence.find("monster"):
        defended = any(one.value in (*DEFENCES, "clairvoyance") for one in sentence.each("card"))
        named_first = dice and (sentence.terse or sentence.find("^stop monster stop"))
        hinted = (named_first or sentence.find("out")) and not sentence.find("move|steps")
        told = sentence.find(f"{_FIGHTS}|{_MEETS}|safe|cardless")
        return "attack" if told or defended or hinted else None
    if position and position.awaits.endswith("-roll") and dice and not sentence.find("place"):
        return "duel" if position.awaits == "duel-roll" else "attack"
    sides = any(one.value in ("attacker", "defender") for one in sentence.each(PERSON))
    compared = dice[1:] and sentence.find(f"{_MEETS}|win|arrive")
    return "duel" if sides or compared or sentence.find(_FIGHTS) else None


def _missing(asked: WayQuestion, sentence: Sentence) -> str | None:
    """What has to be said yet. Only the short form takes treasure and colour for granted."""
    if not asked.start or not asked.end:
        return "goal" if asked.start else "start" if asked.end else "places"
    leaves = asked.figure == "knight" and asked.end == OUTSIDE != asked.start
    if not leaves or not asked.roll or sentence.terse or asked.carrying is False:
        return None
    if asked.carrying is None:
        return "treasure"
    own_gate = any(one.tag == "gate" and one.owner == sentence.me for one in sentence.tokens)
    return None if asked.seat or own_gate or "exit" in asked.cards else "colour"


def _is_decided(asked: FightQuestion, spec: Spec, rules: HouseRules, sentence: Sentence) -> bool:
    """Whether the fight has a verdict: by its dice, or by cards that decide it on any roll."""
    if sentence.find("odds") or asked.dice:
        return not sentence.find("odds")
    if asked.kind == "duel":
        return "escape" in asked.cards
    told = asked.cards and sentence.find("attack|attacked") and not sentence.find("roll")
    odds = fight_outlook(spec.board, rules, asked.kind, asked.cards).odds[0]
    return bool(told) and odds.chance in ("0", "1")
