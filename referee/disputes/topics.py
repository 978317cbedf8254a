"""Finds the rules for a number, a topic or a question, in any language."""

import re
from functools import cache
from typing import NamedTuple

from referee.disputes.answers import Answer
from referee.disputes.search import rule_search
from referee.disputes.tokens import tokens_of
from referee.errors import Unreadable
from referee.narration.rule_texts import HOUSE_RULES, RuleTexts, house_rules_of, rule_numbers
from referee.record.vocabulary import keyword
from referee.rules.cards import CARD_RULES
from referee.spec import HouseRules
from referee.spec.deck import CARDS
from referee.spec.house_rules import CHOICES
from referee.typed_text import excerpt, fold
from referee.words import Words, languages

_TOPICS = CARD_RULES | {
    "knight": "3.2 3.3 4.1 7.1",
    "dragon": "5",
    "wizard": "6",
    "treasure": "2.3 4.2 7",
    "turn": "3",
    "roll": "3.1 3.2",
    "stay": "3.3 5.1",
    "fight": "3.4 4.1 4.2 5.2 5.3 6.2",
    "duel": "4",
    "defence": "5.3 6.2 6.3 8.3",
    "draw": "8.1",
    "play": "8.2 8.3",
    "place": "1.2 1.3 1.4",
    "centre": "1.3 2.1",
    "outside": "2.2 2.3 4.4",
    "start": "2.1 2.2",
    "win": "2.3 2.4",
    "hand": "1.5 8",
    "out": "5.2 5.4 10.4",
    "referee": "10",
    "rule": HOUSE_RULES,
    "shield": "5.2 5.3",
    "invisible": "6.2 6.3",
    "exit": "2.3 8.4",
}
"""The rules and whole sections on each keyword."""

_NUMBER = re.compile(r"(?:(?P<word>[^\W\d]+) )?\[?(?P<section>\d+)(?:[.,-](?P<rule>\d+))?[.,\]]*")


class Topic(NamedTuple):
    numbers: tuple[str, ...]
    house_rules: tuple[str, ...]
    searched: bool = False
    """The numbers are the best matches for a question, best first."""


def look_up(text: str, rules: HouseRules, words: Words) -> Answer:
    first, *rest = re.split(r"[\s:]+", text.strip(), maxsplit=1)
    if [token.tag for token in tokens_of(first, words, mend=False)] == ["lookup"]:
        text = "".join(rest)
    if not text.strip(" ?"):
        return Answer("rules", _tell_contents(words))
    topic = find_topic(text, words)
    understood = words.say("understood.rules", topic=text.strip())
    if topic.searched and (unknown := rule_search().unknown_words(text)):
        understood += "; " + words.say("understood.unknown", words=unknown)
    return Answer("rules", _tell(topic, rules, words), topic.numbers).headed(understood, words)


def ask_back(question: str, text: str, rules: HouseRules, words: Words) -> Answer:
    """An unclear text about a fight may be about the rules, so those that fit it follow."""
    if not (numbers := rule_search().best(text, words)):
        return Answer("fight", (question,))
    lines = _tell(Topic(numbers, (), searched=True), rules, words)
    return Answer("rules", (question, "", *lines), numbers)


def find_topic(topic: str, words: Words) -> Topic:
    """A number or a topic's own word gives all of its rules; anything else is searched for."""
    typed = " ".join(re.sub(r"=\s*\S*\s*$", "", topic).rstrip("?! ").split())
    number = _NUMBER.fullmatch(typed)
    if number and (not number["word"] or keyword(number["word"]) == "rule"):
        cited = ".".join(filter(None, (number["section"], number["rule"])))
        if not (found := _topic(cited)).numbers:
            raise Unreadable("rules.no-such-number", topic=excerpt(cited))
        return found
    if known := _folded_index().get(fold(typed)):
        return known
    if not (numbers := rule_search().best(topic, words)):
        raise Unreadable("rules.unknown", topic=excerpt(topic.strip()))
    return Topic(numbers, _topic(numbers[0]).house_rules, searched=True)


def topic_words(words: Words) -> list[str]:
    """Every word of this language that finds something."""
    return list(_index(words.language))


def _tell(topic: Topic, rules: HouseRules, words: Words) -> tuple[str, ...]:
    numbers, house_rules, searched = topic
    texts = RuleTexts(words, rules)
    blocks = {number: texts.tell(number) for number in numbers}
    if house_rules:
        heading = f"{HOUSE_RULES} {words.say(f'section.{HOUSE_RULES}')}"
        choices = (f"  {line}" for name in house_rules for line in texts.tell_choices(name))
        blocks.setdefault(HOUSE_RULES, [heading]).extend(choices)
    lines = tuple(line for block in blocks.values() for line in ("", *block))
    return (words.say("rules.found"), *lines) if searched and len(numbers) > 1 else lines[1:]


def _tell_contents(words: Words) -> tuple[str, ...]:
    cards = [words.say(f"card.{card}.name") for card in CARDS]
    others = [spellings[0] for spellings in words.entry("topic").values()]
    return (
        words.say("rules.contents"),
        *(f"  {number:>2} {title}" for number, title in words.entry("section").items()),
        words.say("rules.cards", cards=cards),
        words.say("rules.others", topics=others),
        words.say("rules.house-rules", names=tuple(CHOICES)),
    )


def _topic(cited: str) -> Topic:
    known = rule_numbers()
    numbers = tuple(
        number
        for one in cited.split()
        for number in ((one,) if one in known else rule_numbers(one))
    )
    if HOUSE_RULES in numbers:
        return Topic(numbers, tuple(CHOICES))
    names = (name for number in numbers for name in house_rules_of(number))
    return Topic(numbers, tuple(dict.fromkeys(names)))


@cache
def _index(language: str) -> dict[str, Topic]:
    """Where one word could mean two things, the later and wider meaning wins."""
    words = Words(language)
    texts, numbers = RuleTexts(words), rule_numbers()
    index = {
        typed: Topic(tuple(one for one in numbers if name in house_rules_of(one)), (name,))
        for name in CHOICES
        for typed in (name, words.entry("term.house").get(name, name))
    }
    index |= {texts.rule(number).title: _topic(number) for number in numbers}
    for section, title in words.entry("section").items():
        index |= dict.fromkeys((title, title.split()[-1]), _topic(section))
    for table in (words.entry("input"), words.entry("topic")):
        for key in filter(table.__contains__, _TOPICS):
            index |= dict.fromkeys(table[key], _topic(_TOPICS[key]))
    return index


@cache
def _folded_index() -> dict[str, Topic]:
    return {fold(word): one for language in languages() for word, one in _index(language).items()}
