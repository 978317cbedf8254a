"""Each rule's example is true to it."""

import pytest

from referee.disputes import grammar
from referee.disputes.cards import find_cards
from referee.disputes.questions import parsed
from referee.disputes.read_fight import read_attack, read_duel
from referee.disputes.read_way import read_way
from referee.disputes.sentence import Sentence
from referee.spec import load_spec
from referee.words import Words
from tests.referee.games import after

DUEL = "set knight red E1; set knight violet F1; roll 4; knight F1"
ATTACK = "set knight violet F3; set dragon red F3-M; roll 1; knight stay; dragon F3"
GAMES = {"hint:game": "roll 4", "hint:duel": DUEL, "hint:attack": ATTACK}
TABLES = {name: rules for name, rules in vars(grammar).items() if isinstance(rules, tuple)}
RULES = [(name, *rule[1:]) for name, rules in TABLES.items() if name[0] != "_" for rule in rules]


@pytest.mark.parametrize(("table", "pattern", "example"), RULES)
def test_a_rule_matches_its_example_when_its_turn_comes(table, pattern, example, monkeypatch):
    find, matched = Sentence.find, set()

    def noting(sentence, sought):
        if found := find(sentence, sought):
            matched.add(sought)
        return found

    monkeypatch.setattr(Sentence, "find", noting)
    position = next((after(GAMES[hint]) for hint in GAMES if hint in pattern), None)
    sentence = parsed(example, Words("en"), "me", position, mend=False)
    if table == "TOPICS":
        sentence.find(pattern)
    sentence.apply(grammar.HOUSE_RULES)
    find_cards(sentence, dice=1)
    if table in ("DUEL", "ATTACK"):
        (read_duel if table == "DUEL" else read_attack)(sentence, None)
    else:
        read_way(sentence, load_spec("standard").board, None, "me")
    assert pattern in matched
