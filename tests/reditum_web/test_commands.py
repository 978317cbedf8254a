import json
import os
import stat
import subprocess
import sys
import time

import pytest

from reditum_web.commands import main, replay
from reditum_web.room import KEPT_FOR, Room
from reditum_web.server.serving import Server
from referee.bots import make_bot, play_game
from referee.file_store import FileStore
from referee.record import Record
from referee.review import Review
from referee.spec import shipped_boards
from referee.table import HOST
from referee.table.commands import Rematch
from tests.reditum_web.serving import Client, host_address, seen, served
from tests.reditum_web.test_starting import FORM, WON
from tests.referee.games import ROOT, record_of


@pytest.fixture
def rooms(monkeypatch):
    """The command serves nothing, and its rooms are noted."""
    made = []
    monkeypatch.setattr(Server, "run", lambda server, _: made.append(server.app.room))
    return made


def room_for(path=None):
    return Room(FileStore(), file=path and os.path.realpath(path))


@pytest.mark.parametrize("name", ["notes.txt", "nowhere/game.reditum"])
def test_a_file_that_is_no_game_is_named(rooms, capsys, tmp_path, name):
    (tmp_path / "notes.txt").write_text("milk, eggs")
    assert main([name, "--no-browser", "--port", "0"]) == 2
    assert name.split("/")[-1] in capsys.readouterr().err


def test_a_restart_keeps_the_keys_but_another_game_or_evening_gets_new_ones(game_file, monkeypatch):
    path = game_file()
    first = room_for(path).saved
    assert room_for(path).saved == room_for().saved == first
    assert room_for(game_file()).saved.guest_key != first.guest_key
    monkeypatch.setattr("reditum_web.room.RESUMED_WITHIN", -60)
    assert not room_for().table.has_game


def test_an_evening_lasts_from_its_last_move_and_keys_go_after_a_month(game_file):
    path = game_file()
    first = room_for(path).saved
    (kept,) = FileStore().listing("web")
    long_ago = time.time() - KEPT_FOR - 60
    os.utime(kept.name, (long_ago, long_ago))
    assert room_for().saved == first
    for file in (kept.name, path):
        os.utime(file, (long_ago, long_ago))
    assert room_for(path).saved.guest_key != first.guest_key
    assert not os.path.exists(kept.name)


def test_the_first_file_of_keys_and_seats_still_opens(game_file, tmp_path):
    path = os.path.realpath(game_file("set hand violet exit"))
    # The device is the SHA-256 digest of its cookie, "abc".
    device = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
    stored = {
        "name": "0a1b2c3d",
        "host_key": "11" * 12,
        "guest_key": "22" * 12,
        "game": path,
        "seats": {path: {"violet": device}},
    }
    (folder := tmp_path / "games" / "web").mkdir(parents=True)
    (folder / "0a1b2c3d.json").write_text(json.dumps(stored))
    for file in (None, path):
        with served(file) as room:
            assert host_address(room).endswith(f"/{'11' * 12}/")
            phone = Client(host_address(room).replace("11" * 12, "22" * 12))
            phone.headers["Cookie"] = "reditum-device=abc"
            assert "Exit" in phone.view()["parts"]["hand"]


@pytest.mark.skipif(sys.platform == "win32", reason="on Windows the folder decides who may read")
def test_the_keys_and_a_game_with_dealt_hands_are_their_owners_alone(serve):
    room = serve(None)
    Client(host_address(room)).do("start", **FORM | {"deals": "referee"})
    (keys,) = FileStore().listing("web")
    assert [stat.S_IMODE(os.stat(file).st_mode) for file in (keys.name, room.saved.game)] == [
        0o600
    ] * 2


def test_a_restart_with_the_file_goes_on_to_its_rematch_and_says_so(rooms, game_file, capsys):
    path = game_file(WON)
    before = room_for(path)
    before.handle(HOST, Rematch())
    assert main([str(path), "--no-browser", "--port", "0"]) == 0
    assert (rooms[0].saved, seen(rooms[0]).winner) == (before.saved, None)
    assert "has a rematch" in capsys.readouterr().out


def test_a_new_file_gets_the_first_new_game(tmp_path):
    with served(tmp_path / "ours.reditum") as room:
        Client(host_address(room)).do("start", **FORM)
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


def test_a_replay_replaces_an_earlier_replay_but_no_other_page(game_file, capsys):
    path = game_file("roll 4")
    assert main(["replay", str(path)]) == 0
    path.write_text(path.read_text() + "knight E1\n")
    assert main(["replay", str(path)]) == 0
    assert "goes to E1" in path.with_suffix(".html").read_text("utf-8")
    path.with_suffix(".html").write_text("<!doctype html><p>My homework")
    assert main(["replay", str(path)]) == 2
    assert "game-1.html" in capsys.readouterr().err
    assert "homework" in path.with_suffix(".html").read_text()


def test_the_other_commands_load_nothing_of_the_web():
    code = (
        "import sys, referee.commands, reditum_print.commands, reditum_web.commands;"
        "print({'starlette', 'uvicorn', 'htpy', 'segno', 'ifaddr'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b"set()"
