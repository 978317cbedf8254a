import doctest
import json
import re

import pytest

from referee import api
from referee.narration import status_json
from referee.odds import tell_odds
from referee.record import Record
from referee.words import Words
from tests.referee.games import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def block(name, kind):
    return re.search(rf"```{kind}\n(.*?)```", page(name), re.DOTALL)[1]


def test_the_api_examples_run():
    result = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False)
    assert result.attempted > 5
    assert result.failed == 0


def test_every_public_name_is_documented():
    assert [name for name in api.__all__ if f"`{name}" not in page("api.md")] == []


def test_the_odds_shown_are_the_referees():
    position = Record.parse(block("odds.md", "reditum")).position
    assert "\n".join(tell_odds(position, Words("en"))) + "\n" == block("odds.md", "odds")


def test_the_record_and_status_shown_belong_together():
    position = Record.parse(block("records.md", "reditum")).entries[2].ruling.position
    assert status_json(position) == json.loads(block("records.md", "json"))


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", path.read_text(encoding="utf-8"))
    assert [link for link in links if not (path.parent / link).exists()] == []
