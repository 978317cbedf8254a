import pytest

from referee.spec import load_spec, shipped_boards
from referee.spec.house_rules import CHOICES
from referee.spec.names import english_term, shown_term
from referee.words import Words, languages

GERMAN = Words("de")


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("kind", ["board", "house"])
def test_every_shown_name_is_understood_when_typed(language, kind):
    words = Words(language)
    for term in words.entry(f"term.{kind}"):
        assert english_term(kind, shown_term(kind, term, words).upper()) == term


def test_every_house_rule_and_value_has_its_name_and_its_sentence():
    for name, values in CHOICES.items():
        named = [value for value in values if isinstance(value, str)]
        assert {name, *named} <= GERMAN.entry("term.house").keys()
        assert set(named) <= GERMAN.entry(f"house.{name}").keys()


def test_a_shipped_board_loads_by_its_german_name():
    for name in shipped_boards():
        assert load_spec(GERMAN.entry("term.board")[name]).name == name


def test_a_users_own_board_keeps_its_name():
    assert "Spielplan: Lang." in GERMAN.say("log.opening", board="long", seats=["red"])
    assert "Spielplan: My home." in GERMAN.say("log.opening", board="My home", seats=["red"])


@pytest.mark.parametrize(
    ("share", "decimals", "english", "german"),
    [
        (0.5, 1, "50.0%", "50,0 %"),
        (0.6, 0, "60%", "60 %"),
        (0.999, 0, "99%", "99 %"),
        (0.001, 0, "1%", "1 %"),
        (1, 0, "100%", "100 %"),
    ],
)
def test_percentages_follow_the_language(share, decimals, english, german):
    assert Words("en").percent(share, decimals) == english
    assert GERMAN.percent(share, decimals) == german
