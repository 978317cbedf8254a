import io
import sys

import pytest

from referee.commands import main
from referee.file_store import VARIABLE


@pytest.fixture
def games(monkeypatch, tmp_path):
    """The user's folder, on an English system."""
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv(VARIABLE, str(tmp_path / "games"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "games"


@pytest.fixture
def piped(games, capsys, monkeypatch):
    """Runs a command line on piped input, and gives its exit status and all that it printed."""

    def run(command, *lines, data=None, encoding="utf-8"):
        data = "".join(f"{line}\n" for line in lines).encode() if data is None else data
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding))
        status = main(command.split())
        return status, "".join(capsys.readouterr())

    return run
