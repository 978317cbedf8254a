import re

import pytest

from tests.referee.games import ROOT


@pytest.mark.parametrize(
    ("fight", "verdict"),
    [
        ("duel 5 3", "The attacker wins, 5 against 3."),
        ("duel 3 3", "so both roll again. [4.2, our ruling]"),
        ("duel 3 3 1 2", "The defender wins, 2 against 1."),
        ("duel 3 4 strength", "The attacker wins, 5 against 4."),
        ("duel strength 1 strength 6", "The defender wins, 6 against 5."),
        ("duel 3 4 strength --rule strength=1", "4 against 4"),
        ("duel escape", "there is no duel. [8.7, our ruling]"),
        ("dragon 6 shield", "The knight keeps Shield"),
        ("dragon 2 shield", "wards the dragon off"),
        ("dragon 2", "out of the game. [5.2, author's rule]"),
        ("dragon 2 shield --rule shield=card-and-six", "out of the game"),
        ("dragon 6 shield --rule shield=card-and-six", "wards the dragon off"),
        ("dragon 2 --rule dragon-victim=home", "chases him back"),
        ("wizard 2 invisible", "finds no one"),
        ("wizard 2 invisible clairvoyance", "puts him back"),
        ("wizard 2 invisible invisible clairvoyance", "cannot see through"),
        ("Zauberer 6 Hellsicht --lang de", "ist gerettet. [6.2, Regel des Autors]"),
        ("duell 1 2 staerke --lang de", "Der Angreifer gewinnt 3 zu 2."),
    ],
)
def test_a_fight_is_settled_by_the_rules(piped, fight, verdict):
    status, out = piped(f"fight {fight}")
    assert status == 0
    assert verdict in out


@pytest.mark.parametrize(
    ("fight", "status", "cause"),
    [
        ("", 2, "Name the fight"),
        ("dargon 2", 2, "Did you mean dragon?"),
        ("duel 3", 2, "two dice"),
        ("wizard invisible", 2, "the knight's die"),
        ("dragon 7", 2, "from 1 to 6"),
        ("dragon 2 3", 2, "Leave them out"),
        ("dragon 2 invisible", 1, "only Shield can"),
        ("wizard 2 clairvoyance clairvoyance", 1, "that many"),
    ],
)
def test_a_fight_that_cannot_be_settled_says_why(piped, fight, status, cause):
    found, out = piped(f"fight {fight}")
    assert found == status
    assert cause in out


def test_the_manuals_fight_is_real(piped):
    manual = (ROOT / "docs" / "table.md").read_text(encoding="utf-8")
    command, shown = re.search(r"\$ reditum-referee (fight.*?)\n(.*?)```", manual, re.S).groups()
    assert piped(command) == (0, shown)
