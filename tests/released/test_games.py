"""Lines of the forms that the manual shows, piped to `play`, give the record that the release made.

The prose, the questions and the order of lists may change.

`games.toml` has a table for each game: the options of `play`, the record that it finds `before`,
the `typed` lines, and the exit `status` and `record` that the release gave.
"""

import io
import re
import sys
import tomllib
from pathlib import Path

import pytest

from referee.commands import main

GAMES = tomllib.loads((Path(__file__).parent / "games.toml").read_text(encoding="utf-8"))


def statements(record):
    parts = re.split("[;\n]", re.sub("#.*", "", record))
    return [part.strip() for part in parts if part.strip()]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_piped_game_gives_the_released_record(game, monkeypatch, tmp_path):
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setenv("REDITUM_GAMES", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(game["typed"].encode()), "utf-8"))
    if "before" in game:
        Path("game.reditum").write_text(game["before"], encoding="utf-8")
    assert main(["play", *game["options"].split()]) == game["status"]
    saved = "".join(path.read_text(encoding="utf-8") for path in tmp_path.glob("*.reditum"))
    assert statements(saved) == statements(game["record"])
