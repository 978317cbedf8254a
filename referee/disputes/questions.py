"""Answers a typed question, in any language, if every word of it is accounted for."""

import re
from typing import Literal, NamedTuple, TypeAlias

from referee.disputes import read_fight, read_way
from referee.disputes.fights import CARD_SETS, NO_SIX, FightQuestion, fight_outlook, settle_fight
from referee.disputes.read_cards import read_setting, tell_verbs_from_cards
from referee.disputes.search import search_rules, unknown_words
from referee.disputes.sentence import Sentence
from referee.disputes.telling import Told, tell_fight, tell_outlook, tell_question, tell_way
from referee.disputes.tokens import known_words, tokens_of
from referee.disputes.topics import Topic, find_topic, look_up, tell_topic
from referee.disputes.ways import Way, WayQuestion, find_way
from referee.errors import Unreadable
from referee.narration import citation
from referee.record import to_keywords
from referee.rules import Position
from referee.spec import OUTSIDE, HouseRules, Spec
from referee.typed_text import closest, excerpt
from referee.words import Words

Kind: TypeAlias = Literal["way", "fight", "rules"]

MAX_LENGTH = 500
_FIGHTING = ("duel-roll", "save-roll", "defence")


class Answer(NamedTuple):
    kind: Kind
    lines: tuple[str, ...]
    rules: tuple[str, ...] = ()
    """The numbers of the rules that it cites."""
    places: tuple[str, ...] = ()
    """Of a way, its start and each step, to be marked on a board."""
    verdict: str | None = None
    understood: str = ""
    question: WayQuestion | FightQuestion | None = None
    """As far as it was understood."""


class Reading(NamedTuple):
    question: WayQuestion | FightQuestion
    spec: Spec
    rules: HouseRules
    sentence: Sentence
    problem: Unreadable | None
    """What must be asked back before there can be a verdict."""


def answer(
    text: str,
    spec: Spec,
    rules: HouseRules,
    words: Words,
    kind: Kind | None = None,
    *,
    position: Position | None = None,
    seat: str | None = None,
) -> Answer:
    """With a `position`, the question is about that game, and "I" is `seat` or else on turn.

    What is unclear is asked back; with a `kind`, it raises `Unreadable` instead.
    """
    words = spec.words(words)
    tags = [token.tag for token in tokens_of(text[:MAX_LENGTH].strip(" ?"), words, mend=False)]
    if tags == ["fight"] or (kind == "fight" and not tags):
        return Answer("fight", _all_fights(spec, position.game.rules if position else rules, words))
    reading = read(text, spec, rules, words, kind, position, seat)
    if reading is None:
        return _rules(to_keywords(text, spec), position.game.rules if position else rules, words)
    asked, spec, rules, _, problem = reading
    understood = tell_question(asked, spec, rules, words)
    found = Answer("way" if isinstance(asked, WayQuestion) else "fight", (), question=asked)
    if problem:
        fitting = search_rules(text, words) if found.kind == "fight" else ()
        lines = tell_topic(Topic(fitting, (), searched=True), words, rules)
        found = found._replace(kind="rules" if fitting else found.kind, rules=fitting)
        return _told(found, understood, [problem.cause(words), *[""] * bool(lines), *lines], words)
    if isinstance(asked, WayQuestion):
        way = find_way(spec.board, rules, asked)
        told = tell_way(way, spec.board, words)
        verdict = None if way.allowed is None else "yes" if way.allowed else "no"
        found = found._replace(places=(str(asked.start), *way.places), verdict=verdict)
    else:
        verdict, told = _fight(asked, reading, words)
        found = found._replace(verdict=verdict)
    cited = {
        event.rule: citation(event, words) for event in sorted(told.sources, key=lambda e: e.rule)
    }
    sources = words.say("understood.sources", sources=" ".join(cited.values()))
    return _told(found._replace(rules=tuple(cited)), understood, [*told.lines, sources], words)


def read(
    text: str,
    spec: Spec,
    rules: HouseRules,
    words: Words,
    kind: Kind | None = None,
    position: Position | None = None,
    seat: str | None = None,
) -> Reading | None:
    """`None` for a search of the rules."""
    if len(text) > MAX_LENGTH:
        raise Unreadable("rules.too-long", limit=MAX_LENGTH)
    me = seat or (position.game.seats[position.turn] if position else "me")
    tokens = list(tokens_of(to_keywords(text, spec), words, mend=kind is None))
    sentence = Sentence(tokens, me)
    tell_verbs_from_cards(sentence)
    topic = _topic(sentence, kind, position)
    if topic is None:
        return None
    board, rules = read_setting(sentence, spec, position.game.rules if position else rules)
    position = position if board is spec else None
    asked: WayQuestion | FightQuestion
    if topic == "way":
        asked = read_way.read_way(sentence, board.board, position, me)
        unclear, missing = sentence.left_over(read_way.HARMLESS), _missing_of_way(asked, sentence)
    else:
        reader = read_fight.read_duel if topic == "duel" else read_fight.read_attack
        asked = reader(sentence, board.board, position)
        unclear, missing = sentence.left_over(read_fight.HARMLESS), _missing_of_fight(asked)
        settled = asked.dice != () or sentence.terse or sentence.find("odds") or kind
        if not settled and (unclear or not _is_sure(asked, board, rules, sentence)):
            return None
    problem = Unreadable(f"unclear.{missing}") if missing else None
    if unclear:
        unknown = sentence.each("unknown")
        near = closest(unknown[0].typed, known_words(words)) if unknown else None
        typed = [words.say("unclear.word", word=excerpt(word)) for word in unclear[:5]]
        problem = Unreadable("unclear.words", words=typed, suggestion=near)
    if problem and kind:
        raise problem
    return Reading(asked, board, rules, sentence, problem)


def settle_way(text: str, spec: Spec, rules: HouseRules, words: Words) -> Way:
    reading = read(text, spec, rules, words, "way")
    assert reading
    assert isinstance(reading.question, WayQuestion)
    return find_way(reading.spec.board, reading.rules, reading.question)


def _all_fights(spec: Spec, rules: HouseRules, words: Words) -> tuple[str, ...]:
    """Who rolls what, and the odds, in each kind of fight."""
    answers = (answer(kind, spec, rules, words, "fight") for kind in CARD_SETS)
    return (*(line for one in answers for line in (*one.lines[1:], "")), words.say("fight.usage"))


def _topic(sentence: Sentence, kind: Kind | None, position: Position | None) -> str | None:
    """`way`, `duel` or `attack`; `None` if the question is about the rules as such."""
    if kind == "rules" or (sentence.tokens[1].tag == "lookup" and not kind):
        return None
    places = [one.value for one in sentence.each("place|out")]
    named = any(re.search(r"\d|^m$", place) for place in places)
    routed = sentence.find("(to|reach|via) place|place (stop|and)? place|steps|out|stay")
    monster, numbers = sentence.find("monster"), len(sentence.find("number|miss|both"))
    fights = sentence.find("attack|attacked|duel|defend|safe|odds|miss")
    sides = [
        one for one in sentence.each("who|whom|whose") if one.value in ("attacker", "defender")
    ]
    on_me = sentence.find(
        "(to|on|reach) (whom|whose field)|monster (reach|have) whom|against|^stop monster stop (?!.* (can|move|steps))"
    )
    defended = sentence.find("cardless") or any(
        one.value in ("shield", "invisible", "clairvoyance") for one in sentence.each("card")
    )
    travels = sentence.find("from place .* (to|on) place|to place .* from place|steps|place place")
    if kind != "fight" and (
        kind == "way"
        or (
            named
            and (
                travels
                or (
                    not fights
                    and not sides
                    and not (monster and (on_me or defended) and not routed)
                )
            )
        )
    ):
        return "way"
    if monster and (
        fights
        or on_me
        or defended
        or (sentence.find("out") and not sentence.find("move"))
        or (sentence.terse and (numbers or kind))
    ):
        return "attack"
    if not monster and position and position.awaits in _FIGHTING and numbers and not places:
        return "duel" if position.awaits == "duel-roll" else "attack"
    if not monster and (
        kind
        or (fights and not sentence.find("safe"))
        or sides
        or (numbers > 1 and (on_me or sentence.find("win")))
    ):
        return "duel"
    goes = sentence.find("(to|reach) (place|treasure)|(move|reach|can) .* out")
    if (
        (len(places) > 1 and (numbers or sentence.terse))
        or (position and goes)
        or (sentence.terse and sentence.find("way"))
    ):
        return "way"
    return "attack" if kind else None


def _missing_of_way(asked: WayQuestion, sentence: Sentence) -> str | None:
    if not asked.start or not asked.end:
        return "goal" if asked.start else "start" if asked.end else "places"
    leaves = asked.figure == "knight" and asked.end == OUTSIDE != asked.start
    if not leaves or not asked.roll or sentence.terse or asked.carrying is False:
        return None
    if asked.carrying is None:
        return "treasure"
    own_gate = any(token.tag == "gate" for token in sentence.tokens)
    return None if asked.seat or own_gate or "exit" in asked.cards else "colour"


def _missing_of_fight(asked: FightQuestion) -> str | None:
    return "dice" if asked.dice is None else None


def _is_sure(asked: FightQuestion, spec: Spec, rules: HouseRules, sentence: Sentence) -> bool:
    """Whether an attack that is told with no die ends the same way for each."""
    outlook = fight_outlook(spec.board, rules, asked.kind, asked.cards)
    told = sentence.find("attack|attacked") and asked.cards and not sentence.find("roll|odds")
    return bool(told) and asked.kind != "duel" and outlook.odds[0].chance in ("0", "1")


def _fight(asked: FightQuestion, reading: Reading, words: Words) -> tuple[str | None, Told]:
    board, rules = reading.spec.board, reading.rules
    sure = _is_sure(asked, reading.spec, rules, reading.sentence)
    rolled = asked.dice and not reading.sentence.find("odds")
    if rolled or sure or (asked.kind == "duel" and "escape" in asked.cards):
        dice = asked.dice or (NO_SIX,) * sure
        fight = settle_fight(board, rules, asked.kind, dice, asked.cards)
        return fight.verdict, tell_fight(asked, fight, words)
    return None, tell_outlook(fight_outlook(board, rules, asked.kind, asked.cards), words)


def _rules(text: str, rules: HouseRules, words: Words) -> Answer:
    first, *rest = re.split(r"[\s:]+", text.strip(), maxsplit=1)
    if [token.tag for token in tokens_of(first, words, mend=False)] == ["lookup"]:
        text = "".join(rest)
    if not text.strip(" ?"):
        return Answer("rules", tuple(look_up("", words)))
    topic = find_topic(text, words)
    understood = words.say("understood.rules", topic=text.strip())
    if topic.searched and (unknown := unknown_words(text)):
        understood += "; " + words.say("understood.unknown", words=unknown)
    return _told(
        Answer("rules", (), topic.numbers), understood, tell_topic(topic, words, rules), words
    )


def _told(found: Answer, understood: str, lines: list[str], words: Words) -> Answer:
    first = words.say("understood.line", question=understood)
    return found._replace(lines=(first, *lines), understood=understood)
