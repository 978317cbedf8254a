import json


def test_a_question_is_answered_once_as_json(referee):
    status, out, _ = referee("ask", "from E1 to F1-G1 with a 4?", "--json")
    found = json.loads(out)
    assert (status, found["verdict"], found["rules"]) == (0, "no", ["3.2", "8.6"])
    assert found["understood"] == "A knight from E1 to F1-G1 on standard, with a 4 and no cards"


def test_the_board_and_the_house_rules_are_options(referee):
    options = ("--board", "lair", "--rule", "speed=1")
    out = referee("ask", "d1", "to", "d3", "4", "speed", *options).out
    assert "on lair" in out
    assert "speed=1" in out
    assert "\nNo: it is 4 steps" in out


def test_rules_odds_and_questions_back_are_no_verdict(referee):
    for question in ("may my dragon stay?", "duel", "E1 to F1 with a 4, blindfolded"):
        assert json.loads(referee("ask", question, "--json").out)["verdict"] is None
