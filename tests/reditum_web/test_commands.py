import socket
import subprocess
import sys
from types import SimpleNamespace

import ifaddr
import pytest

from reditum_web.commands import main, replay
from reditum_web.commands import serve as command
from reditum_web.server.listening import LOOPBACK, open_port
from reditum_web.table import saved_table
from reditum_web.table.addresses import lan_addresses
from reditum_web.table.table import Table
from referee.bots import make_bot, play_game
from referee.record import Record
from referee.review import Review
from referee.spec import shipped_boards
from tests.reditum_web.serving import Client, host_address
from tests.referee.games import ROOT, record_of


@pytest.fixture
def bound(monkeypatch):
    """Notes what the command asks for, but listens on loopback and serves nothing."""
    asked = []
    monkeypatch.setattr(
        command, "open_port", lambda _, lan: asked.append(lan) or open_port(0, False)
    )
    monkeypatch.setattr(command, "run_table", lambda table, _: asked.append(table))
    return asked


@pytest.mark.parametrize("name", ["notes.txt", "nowhere/game.reditum"])
def test_a_file_that_is_no_game_is_named(bound, capsys, tmp_path, name):
    (tmp_path / "notes.txt").write_text("milk, eggs")
    assert main([name, "--no-browser"]) == 2
    assert name.split("/")[-1] in capsys.readouterr().err


def test_a_restart_keeps_the_keys_but_another_game_or_evening_gets_new_ones(game_file, monkeypatch):
    path = str(game_file())
    first = Table(path, 0).saved
    assert Table(path, 0).saved == Table(None, 0).saved == first
    assert Table(str(game_file()), 0).saved.guest_key != first.guest_key
    monkeypatch.setattr(saved_table, "RESUMED_WITHIN", -60)
    assert Table(None, 0).session is None


def test_a_new_file_gets_the_first_new_game(tmp_path):
    Table(str(tmp_path / "ours.reditum"), 0).start(record_of())
    assert (tmp_path / "ours.reditum").read_text().startswith("reditum 1")


@pytest.mark.parametrize("board", shipped_boards())
def test_a_long_replay_is_one_file_under_a_megabyte(game_file, monkeypatch, board):
    record = Record.new(record_of(players="red green violet white", board=board).header)
    rulings = play_game(record.header.game(), [make_bot("random")] * 4, 1, turn_cap=500)
    path = game_file()
    path.write_text(record.extended(ruling.action for ruling in rulings).text, encoding="utf-8")
    monkeypatch.setattr(replay, "review_game", lambda _: Review((), [], [], False))
    assert main(["replay", str(path)]) == 0
    assert 300_000 < path.with_suffix(".html").stat().st_size < 1_000_000


def test_an_unfinished_replay_keeps_its_secrets(game_file):
    def written(card, seed):
        moves = f"set knight red D1; roll 4; knight C1; draw {card}  # {card}"
        path = game_file(f"seed {seed}\n{moves}")
        assert main(["replay", str(path), "--out", "out.html"]) == 0
        return (path.parent / "out.html").read_bytes()

    assert written("shield", 1) == written("exit", 2)


def test_a_replay_never_replaces_its_game(game_file, capsys):
    path = game_file().rename("game.html")
    assert main(["replay", str(path), "--out", str(path)]) == 2
    assert "the game itself" in capsys.readouterr().err
    assert path.read_text().startswith("reditum 1")


def test_the_other_commands_load_nothing_of_the_web():
    code = (
        "import sys, referee.commands, reditum_print.commands, reditum_web.commands;"
        "print({'starlette', 'uvicorn', 'htpy', 'segno', 'ifaddr'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b"set()"
