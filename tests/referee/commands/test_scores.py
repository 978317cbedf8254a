import json

import pytest

from referee.file_store import VARIABLE
from tests.referee.games import HEAD

WIN = "set knight red E1; set treasure red\nroll 1; knight outside\n"


@pytest.fixture
def folder(monkeypatch, tmp_path):
    monkeypatch.setenv(VARIABLE, str(tmp_path))
    return tmp_path


def test_finished_games_count_once_and_by_name(referee, folder):
    games = {
        "1": f'name red "Anna"\nname violet "Ben"\n{WIN}',
        "1 (conflicted copy)": f'name red "Anna"\nname violet "Ben"\n{WIN}',
        "2": f'name red "ANNA"\nbot violet strong\n{WIN}',
        "3": f'name violet "anna"\n{WIN}',
        "4": 'name red "Ben"\nroll 1\n',
    }
    for name, text in games.items():
        (folder / f"{name}.reditum").write_text(HEAD + text, encoding="utf-8")
    (folder / "other.reditum").write_text("not a record", encoding="utf-8")
    found = json.loads(referee("scores", "--json").out)
    assert (found["finished"], found["unfinished"]) == (3, 1)
    rows = [(one["label"].lower(), one["wins"], one["games"]) for one in found["players"]]
    assert rows[:2] == [("anna", 2, 3), ("red (no name)", 1, 1)]
    assert sorted(rows[2:]) == [("ben", 0, 1), ("bot (strong)", 0, 1)]
    assert "     2      3    67%  anna" in referee("scores").out.lower()


def test_no_games_is_an_answer(referee, folder):
    assert referee("scores") == (0, "No saved game has been finished yet.\n", "")
