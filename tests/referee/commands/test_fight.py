import pytest


@pytest.mark.parametrize(
    ("fight", "verdict"),
    [
        ("duel 5 3", "The attacker wins, 5 against 3."),
        ("duel 3 3", "so both roll again.\nRules: [4.2, our ruling]"),
        ("duel 3 3 1 2", "The defender wins, 2 against 1."),
        ("duel 3 4 strength", "The attacker wins, 5 against 4."),
        ("duel strength 1 strength 6", "The defender wins, 6 against 5."),
        ("duel 3 4 strength --rule strength=1", "4 against 4"),
        ("duel escape", "there is no duel.\nRules: [8.7, our ruling]"),
        ("dragon 6 shield", "The knight keeps Shield"),
        ("dragon 2 shield", "wards the dragon off"),
        ("dragon 2", "out of the game.\nRules: [5.2, author's rule]"),
        ("dragon 2 shield --rule shield=card-and-six", "out of the game"),
        ("dragon 6 shield --rule shield=card-and-six", "wards the dragon off"),
        ("dragon 2 --rule dragon-victim=home", "chases him back"),
        ("wizard 2 invisible", "finds no one"),
        ("wizard 2 invisible clairvoyance", "puts him back"),
        ("wizard 2 invisible invisible clairvoyance", "cannot see through"),
        ("Zauberer 6 Hellsicht --lang de", "ist gerettet.\nRegeln: [6.2, Regel des Autors]"),
        ("duell 1 2 staerke --lang de", "Der Angreifer gewinnt 3 zu 2."),
    ],
)
def test_a_fight_is_settled_by_the_rules(referee, fight, verdict):
    status, out, _ = referee("fight", *fight.split())
    assert status == 0
    assert verdict in out


@pytest.mark.parametrize(
    ("fight", "status", "cause"),
    [
        ("dargon 2", 2, "Did you mean dragon?"),
        ("dragon 2 borrowed shield", 2, "'borrowed'"),
        ("duel 3", 2, "two dice"),
        ("dragon 7", 2, "from 1 to 6"),
        ("dragon 2 3", 2, "Leave them out"),
        ("wizard 2 clairvoyance clairvoyance", 1, "that many"),
    ],
)
def test_a_fight_that_cannot_be_settled_says_why(referee, fight, status, cause):
    found, _, out = referee("fight", *fight.split())
    assert found == status
    assert cause in out


@pytest.mark.parametrize(
    ("fight", "lines"),
    [
        ("duel", ["the arriving knight first", "without cards: 1/2", "Strength: 13/16", "33/34"]),
        ("duel --rule strength=1", ["with Strength: 21/31"]),
        ("dragon", ["out of the game", "without cards: 1/6", "Shield: safe with any roll"]),
        ("dragon --rule shield=card-and-six", ["without cards: no roll", "with Shield: 1/6"]),
        ("wizard", ["Clairvoyance and Invisible: 1/6", "2 x Invisible: safe"]),
        ("", ["A duel", "A dragon attacks", "The wizard attacks"]),
        ("wizard shield", ["Shield does nothing", "without cards: 1/6"]),
        ("dragon 2 invisible", ["Invisible does nothing", "out of the game"]),
    ],
)
def test_the_odds_are_exact_and_a_useless_card_is_only_named(referee, fight, lines):
    status, out, _ = referee("fight", *fight.split())
    assert status == 0
    assert [line for line in lines if line not in out] == []
