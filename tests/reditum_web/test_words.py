import re
import subprocess
import sys
from pathlib import Path

import pytest

from reditum_web import PAGE_FOLDER, WORDS_FOLDER
from reditum_web.app import App
from reditum_web.commands import COMMANDS, main
from reditum_web.room import Device, Room
from referee.table import MemoryStore
from referee.words import Words
from tests.reditum_web.serving import seen
from tests.referee.games import ROOT, random_records
from tests.referee.words.test_languages import entries, placeholders


def test_german_has_every_entry_with_the_same_facts():
    english, german = entries("reditum_web", "en"), entries("reditum_web", "de")
    assert {key: placeholders(entry) for key, entry in english.items()} == {
        key: placeholders(entry) for key, entry in german.items()
    }


def test_every_key_in_the_code_has_an_entry():
    code = "".join(path.read_text("utf-8") for path in (ROOT / "reditum_web").rglob("*.py"))
    prefixes = {
        r"(?:visit|screen)\.say\(\s*": "web.",
        r"(?:words\.say|[ \[]say|Problem|Unreadable)\(\s*": "",
        r"Denied\(\d+, ": "web.denied.",
        r"require\(.*, ": "web.refused.",
    }
    for call, prefix in prefixes.items():
        keys = re.findall(rf'{call}"([\w.-]+)"[,) ]', code)
        assert keys
        assert all(Words("en", folder=WORDS_FOLDER).entry(prefix + key) for key in keys)


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_help_fits_the_screen(capsys, language):
    for command in COMMANDS:
        assert main([command, "--help", "--lang", language]) == 0
    assert max(map(len, capsys.readouterr().out.splitlines())) < 80


@pytest.mark.parametrize("seed", range(4))
def test_every_moment_of_a_crowded_game_can_be_shown(seed):
    store, app = MemoryStore(), None
    device = Device("phone", seed % 2 == 0, "de" if seed < 2 else "en")
    for record in random_records(seed, 120):
        store.items["game"] = record.text.encode(), 0
        app = app or App(Room(store, file="game"))
        app.tick()
        app.room.saved.seats["game"] = {seen(app.room).question.seat: "phone"}
        parts = app.view(device)["parts"]
        assert "data-do" in parts["prompt"]
        assert not re.search(r"None|False|[{}]", "".join(parts.values()))


def test_the_page_needs_nothing_that_a_browser_lacks():
    banned = {"starlette", "uvicorn", "typer", "asyncio", "segno", "multiprocessing"}
    code = f"import sys, reditum_web.app; print({banned} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b"set()"


def test_the_styles_suit_ios_and_androids_forced_dark_mode():
    styles = "".join(path.read_text("utf-8") for path in Path(PAGE_FOLDER).glob("*.css"))
    assert len(re.findall(r"(?<!-)user-select:", styles)) == styles.count("-webkit-user-select:")
    assert "color-scheme: only light" in styles
