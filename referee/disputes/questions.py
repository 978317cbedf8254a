"""Answers a typed question, in any language, if every word of it is accounted for."""

import re
from typing import NamedTuple

from referee.disputes.fights import CARD_SETS, NO_SIX, FightQuestion, fight_outlook, settle_fight
from referee.disputes.reading import MAX_LENGTH, Kind, Reading, read
from referee.disputes.search import search_rules, unknown_words
from referee.disputes.telling import Told, tell_fight, tell_outlook, tell_question, tell_way
from referee.disputes.tokens import tokens_of
from referee.disputes.topics import Topic, find_topic, tell_contents, tell_topic
from referee.disputes.ways import Way, WayQuestion, find_way
from referee.narration import citation
from referee.record import to_keywords
from referee.rules import Position
from referee.spec import HouseRules, Spec
from referee.words import Words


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
    words, rules = spec.words(words), position.game.rules if position else rules
    tags = [token.tag for token in tokens_of(text[:MAX_LENGTH].strip(" ?"), words, mend=False)]
    if tags == ["fight"] or (kind == "fight" and not tags):
        return Answer("fight", _all_fights(spec, rules, words))
    reading = read(text, spec, rules, words, kind, position, seat)
    if reading is None:
        return _rules(to_keywords(text, spec), rules, words)
    asked, spec, rules, problem, _ = reading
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
    cited = dict(sorted((event.rule, citation(event, words)) for event in told.sources))
    sources = words.say("understood.sources", sources=" ".join(cited.values()))
    return _told(found._replace(rules=tuple(cited)), understood, [*told.lines, sources], words)


def settle_way(text: str, spec: Spec, rules: HouseRules, words: Words) -> Way:
    reading = read(text, spec, rules, words, "way")
    assert reading
    assert isinstance(reading.question, WayQuestion)
    return find_way(reading.spec.board, reading.rules, reading.question)


def _all_fights(spec: Spec, rules: HouseRules, words: Words) -> tuple[str, ...]:
    """Who rolls what, and the odds, in each kind of fight."""
    answers = (answer(kind, spec, rules, words, "fight") for kind in CARD_SETS)
    return (*(line for one in answers for line in (*one.lines[1:], "")), words.say("fight.usage"))


def _fight(asked: FightQuestion, reading: Reading, words: Words) -> tuple[str | None, Told]:
    board, rules = reading.spec.board, reading.rules
    if not reading.wants_odds:
        dice = asked.dice or (NO_SIX,) * (asked.kind != "duel")
        fight = settle_fight(board, rules, asked.kind, dice, asked.cards)
        return fight.verdict, tell_fight(asked, fight, words)
    return None, tell_outlook(fight_outlook(board, rules, asked.kind, asked.cards), words)


def _rules(text: str, rules: HouseRules, words: Words) -> Answer:
    first, *rest = re.split(r"[\s:]+", text.strip(), maxsplit=1)
    if [token.tag for token in tokens_of(first, words, mend=False)] == ["lookup"]:
        text = "".join(rest)
    if not text.strip(" ?"):
        return Answer("rules", tuple(tell_contents(words)))
    topic = find_topic(text, words)
    understood = words.say("understood.rules", topic=text.strip())
    if topic.searched and (unknown := unknown_words(text)):
        understood += "; " + words.say("understood.unknown", words=unknown)
    lines = tell_topic(topic, words, rules)
    return _told(Answer("rules", (), topic.numbers), understood, lines, words)


def _told(found: Answer, understood: str, lines: list[str], words: Words) -> Answer:
    first = words.say("understood.line", question=understood)
    return found._replace(lines=(first, *lines), understood=understood)
