import re
from pathlib import Path

import pytest

import referee
from referee.commands import main
from referee.errors import Unreadable
from referee.narration.rule_texts import RuleTexts, house_rules_of, rule_numbers
from referee.narration.rule_topics import find_topic, look_up, topic_words
from referee.rules.cards import CARD_RULES
from referee.rules.sources import AUTHORS_RULES
from referee.spec import HouseRules
from referee.spec.house_rules import CHOICES
from referee.words import Words, languages

ENGLISH, GERMAN = Words("en"), Words("de")
CHANGES = [
    (name, value)
    for name, values in CHOICES.items()
    for value in values
    if HouseRules().with_rule(name, value).changes()
]


def having(source, texts):
    rules = map(texts.rule, rule_numbers())
    return {rule.number for rule in rules if any(part.source == source for part in rule.parts)}


@pytest.mark.parametrize("language", languages())
def test_the_texts_and_the_verdicts_agree_on_which_rules_are_the_authors(language):
    texts = RuleTexts(Words(language))
    assert having("author", texts) == AUTHORS_RULES
    assert having("ours", texts) >= set(rule_numbers()) - AUTHORS_RULES
    assert not having("house", texts)


def test_every_number_that_the_referee_cites_has_a_text():
    sources = Path(referee.__file__).with_name("rules").glob("*.py")
    code = "".join(source.read_text("utf-8") for source in sources)
    cited = set(re.findall(r'"(\d+\.\d)"', code))
    assert "10.4" in cited
    assert cited <= set(rule_numbers())


def test_the_parts_of_a_rule_stand_in_the_same_order_in_every_language():
    for key, parts in ENGLISH.entry("rule").items():
        assert list(GERMAN.entry("rule")[key]) == list(parts)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("name", "value"), CHANGES)
def test_a_house_rule_rewords_and_marks_just_the_rules_that_it_changes(language, name, value):
    usual = RuleTexts(Words(language))
    changed = RuleTexts(Words(language), HouseRules().with_rule(name, value))
    differing = {one for one in rule_numbers() if usual.rule(one) != changed.rule(one)}
    affected = {one for one in rule_numbers() if name in house_rules_of(one)}
    assert affected
    assert differing == having("house", changed) == affected | {"9"}
    assert having("author", changed) == AUTHORS_RULES


def test_counts_come_from_the_rules():
    texts = RuleTexts(ENGLISH, HouseRules(speed=5, strength=1))
    assert "1 step for a 1, 2, 3 or 5; 2 steps for a 4; 3 steps for a 6" in texts.tell("3.2")[1]
    assert "15 cards for two players and 22 for three" in texts.tell("1.5")[2]
    assert "adds 5" in texts.tell("8.6")[1]
    assert "adds 1" in texts.tell("8.5")[1]


@pytest.mark.parametrize(
    ("topic", "numbers"),
    [
        ("5.2", "5.2"),
        ("5,2", "5.2"),
        ("Regel 5.2", "5.2"),
        ("7", "7.1 7.2"),
        ("Dragon", "5.1 5.2 5.3 5.4"),
        ("drachen", "5.1 5.2 5.3 5.4"),
        ("Stärke", "8.5"),
        ("STAERKE", "8.5"),
        ("starke", "8.5"),
        ("dragon-victim=home", "5.2 5.4"),
        ("house  rules", "9"),
        ("der letzte Ritter", "2.4"),
    ],
)
def test_a_topic_is_found_in_either_language_and_any_spelling(topic, numbers):
    assert find_topic(topic, ENGLISH).numbers == tuple(numbers.split())


@pytest.mark.parametrize("words", [ENGLISH, GERMAN])
def test_every_card_and_every_listed_topic_is_found(words):
    for card, number in CARD_RULES.items():
        assert number in find_topic(words.say(f"card.{card}.name"), words).numbers
    listed = [spellings[0] for spellings in words.entry("topic").values()]
    assert set(listed) <= set(topic_words(words))
    assert all(look_up(word, words) for word in topic_words(words))


@pytest.mark.parametrize(("topic", "meant"), [("dargon", "dragon"), ("5.9", None), ("11", None)])
def test_an_unknown_topic_is_refused_with_the_likely_word(topic, meant):
    with pytest.raises(Unreadable) as refusal:
        find_topic(topic, ENGLISH)
    assert refusal.value.facts["suggestion"] == meant


def test_the_command_follows_the_house_rules_in_force(capsys):
    assert main(["rules", "7.2", "--rule", "treasure=returns", "--lang", "en"]) == 0
    shown = capsys.readouterr().out
    assert "House rule: If a dragon" in shown
    assert "treasure=returns (in force)" in shown


def test_the_command_lists_the_topics_when_none_is_given(capsys):
    assert main(["rules", "--lang", "de"]) == 0
    assert "6 Der Zauberer" in capsys.readouterr().out
