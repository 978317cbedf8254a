from tools.rules_manual import MANUAL, manual


def test_the_manual_has_the_referees_rule_texts():
    assert MANUAL.read_text("utf-8") == manual(), "run: python -m tools.rules_manual"
