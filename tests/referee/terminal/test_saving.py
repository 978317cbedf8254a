"""The record on the disk while others edit it, damage it, or leave no room for it."""

import errno
import sys

import pytest

from referee import safe_files
from referee.errors import Problem
from referee.record.loading import load_record
from tests.referee.games import HEAD
from tests.referee.terminal.sitting import sit

FIRST = "roll 4; knight E1 E1-F1; dragon F3-M\n"
SECOND = "roll 1; knight E9; dragon D7-M\n"


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.reditum"
    path.write_text(HEAD + FIRST)
    return path


def test_every_entry_is_saved_before_the_next_is_asked_for(path):
    seen = []
    sit(path, "1", lambda: seen.append(path.read_text()), "e9 d7m")
    assert seen == [f"{HEAD}{FIRST}roll 1\n"]
    assert path.read_text() == HEAD + FIRST + SECOND


def test_a_line_meant_for_a_record_that_was_edited_meanwhile_is_not_entered(path):
    sitting = sit(path, lambda: path.write_text(HEAD + FIRST + SECOND), "2 e9 c4m")
    assert "Violet rolls a 1" in sitting.screen
    assert "was not entered" in sitting.screen
    assert path.read_text() == HEAD + FIRST + SECOND


def test_a_comment_added_meanwhile_is_kept_and_costs_no_entry(path):
    sit(path, lambda: path.write_text(f"{HEAD}{FIRST}# tea\n"), "1 e9 d7m")
    assert path.read_text() == f"{HEAD}{FIRST}# tea\n{SECOND}"


def test_an_edit_during_a_side_question_is_not_overwritten(path):
    edited = HEAD + FIRST + SECOND
    sitting = sit(path, "fix 1", "1", "6", lambda: path.write_text(edited), "y")
    assert path.read_text() == edited
    assert "was not entered" in sitting.screen


@pytest.mark.parametrize("bad", ["roll 9", "roll 1; knight A5", 'name "'])
def test_a_bad_line_opens_up_to_it_and_the_rest_is_kept(path, bad):
    path.write_text(f"{HEAD}{FIRST}{bad}\n{SECOND}")
    whole = path.read_bytes()
    assert "game.reditum:5: " in sit(path, "status").screen
    assert path.read_bytes() == whole
    sitting = sit(path, "1 e9 d7m")
    (copy,) = path.parent.glob("*.bak")
    assert copy.name in sitting.screen
    assert (copy.read_bytes(), path.read_text()) == (whole, HEAD + FIRST + SECOND)


def test_a_file_that_is_no_record_is_refused(path):
    path.write_text("Dear diary\n")
    with pytest.raises(Problem, match="not a Reditum game"):
        sit(path)


def test_a_record_ruined_during_play_is_kept_and_the_game_goes_on(path):
    sit(path, lambda: path.write_text("oops\n"), "1 e9 d7m")
    assert [copy.read_text() for copy in path.parent.glob("*.bak")] == ["oops\n"]
    assert path.read_text() == HEAD + FIRST + SECOND


def test_a_record_removed_during_play_is_written_again(path):
    sit(path, path.unlink, "1 e9 d7m")
    assert path.read_text() == HEAD + FIRST + SECOND


def fill_disk(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "full")

    return lambda: monkeypatch.setattr(safe_files, "_draft", full)


def test_a_failed_save_is_not_acknowledged_and_enter_tries_again(path, monkeypatch):
    sitting = sit(path, fill_disk(monkeypatch), "1 e9 d7m", monkeypatch.undo, "")
    failed, _, _ = sitting.screen.partition("could not be saved")
    assert "The disk is full" in failed
    assert "rolls a 1" not in failed
    assert path.read_text() == HEAD + FIRST + SECOND


def test_the_game_can_go_on_in_another_file(path, monkeypatch):
    other = path.with_name("my stick.reditum")
    sit(path, fill_disk(monkeypatch), "1 e9 d7m", monkeypatch.undo, f"save {other}", "")
    assert (path.read_text(), other.read_text()) == (HEAD + FIRST, HEAD + FIRST + SECOND)


def test_a_bot_whose_move_cannot_be_saved_waits(path, monkeypatch):
    path.write_text(f"{HEAD}bot violet racer; seed 1\n{FIRST}")
    fill_disk(monkeypatch)()
    sitting = sit(path, monkeypatch.undo, "")
    assert sitting.screen.count("could not be saved") == 1
    assert load_record(path).position.turn == 0


@pytest.mark.skipif(sys.platform == "win32", reason="there the folder decides who may read")
def test_the_copy_of_a_private_record_is_private(path):
    path.write_text(f"{HEAD}roll 9\n")
    path.chmod(0o600)
    sit(path, "1")
    assert [copy.stat().st_mode & 0o777 for copy in path.parent.glob("*.bak")] == [0o600]
