"""A command that fails says truly what it saved, and a killed one leaves nothing for good."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from referee import safe_files
from referee.command_line import run
from referee.commands import main
from referee.errors import Problem
from referee.safe_files import lock, write_new, write_together

OLD = {"a": b"old a", "c": b"old c"}
NEW = dict.fromkeys("abc", b"new")
needs_full_device = pytest.mark.skipif(
    sys.platform != "linux", reason="only Linux has a device that is always full"
)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setattr(safe_files, "PATIENCE", 0)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def game():
    main(["new", "game", "--players=2"])
    return Path("game")


def referee(*arguments, stdout, stderr=subprocess.PIPE):
    command = [sys.executable, "-m", "referee", *arguments, "--lang=en"]
    return subprocess.run(command, stdout=stdout, stderr=stderr, text=True, check=False)


def into_closed_pipe(*arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        return referee(*arguments, stdout=pipe)


def folder():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def build():
    write_together(NEW)


def build_while_replacing_fails(monkeypatch, fails):
    write_together(OLD)
    calls, replace = [], os.replace

    def held(draft, path):
        calls.append(path)
        if fails(len(calls)):
            raise PermissionError(errno.EACCES, "held")
        replace(draft, path)

    monkeypatch.setattr(os, "replace", held)
    return run("program", {"build": f"{__name__}:build"}, ["build"])


@needs_full_device
def test_output_to_a_full_disk_tells_whether_the_game_was_saved(game):
    with open("/dev/full", "wb") as full:
        done = referee("do", game, "roll 4", stdout=full)
        looked = referee("status", game, stdout=full)
        silenced = referee("do", game, "nonsense", stdout=full, stderr=full)
    assert "roll 4" in game.read_text()
    cause = "stdout: The disk is full. Make some room.\n"
    assert (done.returncode, done.stderr) == (2, cause + "But game was saved before that.\n")
    assert (looked.returncode, looked.stderr) == (2, cause + "Nothing was changed.\n")
    assert silenced.returncode == 2


def test_a_closed_pipe_is_worth_a_message_only_after_a_save(game):
    done = into_closed_pipe("do", game, "roll 4")
    assert "roll 4" in game.read_text()
    assert done.returncode == 2
    assert done.stderr.endswith("has stopped.\nBut game was saved before that.\n")
    assert into_closed_pipe("status", game).stderr == ""


def test_a_command_works_without_any_output(game, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["do", "game", "roll 4"]) == 0
    assert "roll 4" in game.read_text()


def test_files_that_belong_together_are_put_back_if_the_last_is_held(monkeypatch, capsys):
    assert build_while_replacing_fails(monkeypatch, lambda call: call == 3) == 2
    assert folder() == OLD
    assert capsys.readouterr().err.endswith("holds it open.\nNothing was changed.\n")


def test_a_file_that_cannot_be_put_back_is_named(monkeypatch, capsys):
    assert build_while_replacing_fails(monkeypatch, lambda call: call >= 3) == 2
    assert folder() == OLD | {"a": b"new"}
    assert capsys.readouterr().err.endswith("holds it open.\nBut a was saved before that.\n")


@pytest.mark.parametrize("write", [build, lambda: write_new("d", b"")])
def test_the_next_writer_clears_the_drafts_of_a_killed_one(write):
    script = (
        "import os; from referee.safe_files import write_together\n"
        "os.replace = lambda *_: os._exit(9)\n"
        "write_together({'x': b'1', 'y': b'2'})"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 9
    assert sum(name.endswith(".saving") for name in os.listdir()) == 2
    write()
    assert [name for name in os.listdir() if name.startswith(".")] == []


def test_the_drafts_of_a_writer_at_work_are_left_alone(monkeypatch):
    monkeypatch.setattr(safe_files, "LOCK_PATIENCE", 0)
    draft = Path(".reditum-0123abcd.1.saving")
    with lock("game"):
        draft.touch()
        with pytest.raises(Problem):
            build()
    assert draft.exists()


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows needs a lock file")
def test_a_lock_file_left_by_a_power_cut_does_not_block_the_game(game):
    Path(".reditum.lock").touch()
    assert main(["do", "game", "roll 4"]) == 0
    assert os.listdir() == ["game"]
