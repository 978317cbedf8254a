import re

import pytest

from tests.referee.games import ROOT

MANUAL = (ROOT / "docs" / "disputes.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"\$ reditum-referee (.*?)\n(.*?)```", MANUAL, re.S))


def test_the_manual_has_examples():
    assert len(EXAMPLES) >= 2


@pytest.mark.parametrize("command", EXAMPLES)
def test_the_manuals_answer_is_the_referees(referee, command):
    assert referee(*command.split()) == (0, EXAMPLES[command], "")
