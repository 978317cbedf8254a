"""What is shown reads the same on a white terminal, and through a pipe on Windows."""

import io
import re

from rich.console import Console

from referee.table.commands import Setup
from referee.terminal.display.screen import Screen
from referee.terminal.display.terminal import Terminal
from referee.terminal.game_loop import GameLoop
from referee.words import Words
from tests.referee.terminal.sitting import Script, table_with

PALE = {"33", "93", "37", "97"}
"""The codes of yellow and white text."""


def test_no_refusal_or_board_is_yellow_or_white():
    script = Script(["1 g5", "xyzzy", "board", "set hand red yellow", "status"])
    script.console = Console(
        file=io.StringIO(), width=100, color_system="256", no_color=False, legacy_windows=False
    )
    GameLoop(table_with("", "red white"), Screen(script, Words("en")), Setup()).run()
    shown = script.console.file.getvalue()
    codes = set(";".join(re.findall(r"\x1b\[([\d;]+)m", shown)).split(";"))
    assert "(rule 3.2)" in shown
    assert "91" in codes
    assert not codes & PALE


def test_a_pipe_on_windows_keeps_its_last_column(monkeypatch):
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: True)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    assert Console().width < Terminal().console.width == 80
