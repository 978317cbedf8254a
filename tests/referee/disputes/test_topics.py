import pytest

from referee.commands import main
from referee.disputes import answer, find_topic, topic_words
from referee.errors import Unreadable
from referee.narration.rule_texts import rule_numbers
from referee.rules.cards import CARD_RULES
from referee.spec import load_spec
from referee.words import Words

ENGLISH, GERMAN = Words("en"), Words("de")


def look_up(topic, words):
    spec = load_spec("standard")
    return answer(topic, spec, spec.rules, words, "rules").lines[1:]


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


@pytest.mark.parametrize(
    ("question", "number"),
    [
        ("umkehren", "3.3"),
        ("stehen bleiben", "3.3"),
        ("turn round", "3.3"),
        ("may my dragon stay", "5.1"),
        ("DARF MEIN DRACHE STEHENBLEIBEN?", "5.1"),
        ("wir haben gleich hoch gewuerfelt", "4.2"),
        ("can my dargon stay", "5.1"),
        ("Drachenangriff im Durchgang", "5.2"),
        ("how far does the magician go?", "6.1"),
    ],
)
@pytest.mark.parametrize("words", [ENGLISH, GERMAN])
def test_a_question_in_everyday_words_finds_its_rule_first(words, question, number):
    found = find_topic(question, words).numbers
    assert found[0] == number
    assert len(found) <= 3


def test_a_word_before_a_number_is_a_question_unless_it_says_rule():
    assert find_topic("roll 4", ENGLISH).numbers[0] == "3.2"


@pytest.mark.parametrize(
    ("topic", "key"),
    [("xyzzy", "rules.unknown"), ("5.9", "rules.no-such-number"), ("11", "rules.no-such-number")],
)
def test_what_is_not_found_is_refused(topic, key):
    with pytest.raises(Unreadable) as refusal:
        find_topic(topic, ENGLISH)
    assert refusal.value.key == key


@pytest.mark.parametrize("words", [ENGLISH, GERMAN])
def test_every_rule_has_everyday_wordings(words):
    assert [key.replace("-", ".") for key in words.entry("search.wordings")] == [*rule_numbers()]


def test_the_house_rules_on_the_best_rule_are_shown_with_it():
    assert any("dragon-move=may" in line for line in look_up("may my dragon stay", ENGLISH))


def test_the_command_follows_the_house_rules_in_force(capsys):
    assert main(["rules", "7.2", "--rule", "treasure=returns", "--lang", "en"]) == 0
    shown = capsys.readouterr().out
    assert "House rule: If a dragon" in shown
    assert "treasure=returns (in force)" in shown


def test_the_command_lists_the_topics_when_none_is_given(capsys):
    assert main(["rules", "--lang", "de"]) == 0
    assert "6 Der Zauberer" in capsys.readouterr().out
