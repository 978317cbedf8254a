"""A game in a real file: writers at once, kills, and full disks."""

import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee import safe_files
from referee.commands.entering import _change
from referee.errors import Problem
from referee.file_store import FileStore
from referee.record.loading import load_record
from referee.record.record import MAX_BYTES
from referee.rules import Action
from referee.table import HOST, Table
from referee.table.commands import Setup, Start, Write
from referee.words import Words
from tests.referee.games import HEAD


@pytest.fixture
def path(tmp_path):
    (tmp_path / "g").write_bytes(HEAD.encode())
    return tmp_path / "g"


def correct(path):
    _change(str(path), lambda _: Write([Action("set", ("wizard", "G1"))]), Words("en"))
    return load_record(path)


def start(path):
    Table(FileStore()).handle(HOST, Start(Setup(("red", "violet")), str(path)))


def failing(error, times, then):
    failures = [error] * times

    def call(*arguments):
        if failures:
            raise failures.pop()
        return then(*arguments)

    return call


def test_writers_at_once_lose_nothing(path):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(correct, [path] * 40))
    assert len(load_record(path).entries) == 40
    assert os.listdir(path.parent) == ["g"]


def test_a_full_disk_leaves_the_game_whole(path, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(OSError(errno.ENOSPC, "full"), 1, os.fsync))
    with pytest.raises(Problem, match="disk is full"):
        correct(path)
    assert (path.read_text(), os.listdir(path.parent)) == (HEAD, ["g"])


def test_a_file_held_for_a_moment_is_waited_for(path, monkeypatch):
    monkeypatch.setattr(os, "replace", failing(PermissionError(errno.EACCES, ""), 5, os.replace))
    correct(path)
    assert len(load_record(path).entries) == 1


def test_a_file_held_for_good_gets_a_plain_message(path, monkeypatch):
    monkeypatch.setattr(safe_files, "PATIENCE", 0.02)
    monkeypatch.setattr(os, "replace", failing(PermissionError(errno.EACCES, ""), 999, os.replace))
    with pytest.raises(Problem, match="holds it open"):
        correct(path)
    assert path.read_text() == HEAD


def test_a_kill_in_mid_save_leaves_the_game_and_no_lock(path):
    script = (
        "import os, sys; from referee.commands import main\n"
        "os.replace = lambda *_: os._exit(9)\n"
        "main(['do', sys.argv[1], 'roll 4'])"
    )
    assert subprocess.run([sys.executable, "-c", script, path], check=False).returncode == 9
    assert path.read_text() == HEAD
    assert len(correct(path).entries) == 1
    assert os.listdir(path.parent) == ["g"]


def test_a_new_game_overwrites_none(path):
    start(path.parent / "new")
    assert load_record(path.parent / "new").header.seats == ("red", "violet")
    with pytest.raises(Problem, match="already"):
        start(path)
    assert path.read_text() == HEAD


def test_windows_line_ends_are_kept(path):
    path.write_bytes(HEAD.replace("\n", "\r\n").encode())
    correct(path)
    assert path.read_bytes().endswith(b"violet\r\nset wizard G1\r\n")


def test_a_game_is_never_saved_past_the_limit_that_would_keep_it_shut(path):
    path.write_bytes(HEAD.ljust(MAX_BYTES - 1, "#").encode())
    with pytest.raises(Problem, match="would pass the limit"):
        correct(path)
    assert load_record(path).entries == ()


@pytest.mark.skipif(os.name == "nt", reason="links and modes need special rights on Windows")
def test_a_link_and_the_files_mode_are_kept(path):
    path.chmod(0o600)
    (path.parent / "link").symlink_to(path)
    correct(path.parent / "link")
    assert (len(load_record(path).entries), path.stat().st_mode & 0o777) == (1, 0o600)
