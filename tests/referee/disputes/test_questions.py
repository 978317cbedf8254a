import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.disputes import answer
from referee.errors import Problem
from referee.spec import load_spec, parse_spec
from referee.words import Words
from tests.referee.games import ROOT

SPEC = load_spec("standard")


def ask(text, spec=SPEC):
    return answer(text, spec, spec.rules, Words("en"))


@pytest.mark.parametrize(
    ("text", "kind", "rule"),
    [
        ("way e1 f1 4", "way", "3.2"),
        ("e1 f1 4?", "way", "3.2"),
        ("Komme ich mit einer 4 von E1 nach F1?", "way", "3.2"),
        ("can my dragon go from M to F3?", "way", "5.1"),
        ("kampf drache 2 schutz", "fight", "5.3"),
        ("duel", "fight", "8.5"),
        ("duel 3 4?", "fight", "4.1"),
        ("dragon 2?", "fight", "5.2"),
        ("Duell mit 3 Rittern?", "rules", "4.3"),
        ("drache sechs", "fight", "5.3"),
        ("rules 5.2", "rules", "5.2"),
        ("Regeln: umkehren", "rules", "3.3"),
        ("dragon", "rules", "5.1"),
        ("fight in a passage?", "rules", "4.1"),
        ("way out without the treasure", "rules", "2.2"),
    ],
)
def test_a_line_is_taken_for_the_question_that_it_is(text, kind, rule):
    found = ask(text)
    assert (found.kind, rule in found.rules) == (kind, True)
    assert json.loads(json.dumps(found._asdict()))["lines"] == list(found.lines)


def test_a_specs_own_card_name_is_understood_and_spoken():
    standard = (ROOT / "layouts" / "standard.toml").read_text(encoding="utf-8")
    spec = parse_spec(f'{standard}\n[print]\ncards.speed.title = "Flying Carpet"')
    assert ask("way e1 g1 4 flying carpet", spec).verdict == "yes"
    assert "8.6 Flying Carpet" in ask("was macht Flying Carpet?", spec).lines


WORDS = "way fight duel dragon wizard rules e1 f1 m f3m outside z9 1 4 6 7 ² speed exit escape"
WORDS += " strength shield invisible clairvoyance green ? = - 5.2"


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=6))
def test_any_line_gets_an_answer_or_a_message(typed):
    with suppress(Problem):
        assert ask(" ".join(typed)).lines
