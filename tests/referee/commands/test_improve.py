import json
import os
import signal
import subprocess
import sys

import pytest

from benchmarks.lopsided import lopsided
from referee.spec import load_spec

QUICKLY = ("--games", 300, "--cores", 1)
NOTES = '# For Käthe.\n{}\n[print]\ntitle = "Burg" # her choice\nseats.red = "Fox"\n'


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old.toml").write_text(NOTES.format(lopsided("cross", 3).text), "utf-8")
    return tmp_path / "old.toml"


def test_it_draws_both_boards_tells_each_change_and_keeps_the_comments(referee, old, tmp_path):
    text = old.read_text("utf-8")
    status, out, err = referee("improve", "--board", old, "--out", "new.toml", *QUICKLY)
    before, after = load_spec(old), load_spec("new.toml")
    assert (status, old.read_text("utf-8"), after.look) == (0, text, before.look)
    assert before.board.drawing != after.board.drawing
    for one, other in zip(before.board.drawing, after.board.drawing, strict=True):
        assert f"{one}  {other}" in out
    assert max(map(len, out.splitlines())) < 80
    assert " - Play with start=cards." in out and "before: Fox" in out
    assert "of 300 games" in err
    saved = (tmp_path / "new.toml").read_text("utf-8")
    assert saved.startswith("# For Käthe.") and "# her choice" in saved


def test_json_has_the_figures_that_simulate_gives(referee, old):
    options = ("--board", old, "--out", "new.zip", "--players", "2,3", "--json")
    found = json.loads(referee("improve", *options, *QUICKLY).out)
    assert found["changes"] and all(change.endswith(".") for change in found["changes"])
    for key, board in (("before", old), ("after", "new.zip")):
        games = ("--games", found[key]["games"], "--seed", found[key]["seed"], "--cores", 1)
        for players, run in ((3, found[key]), (2, *found[key]["fewer_players"])):
            again = referee("simulate", "--board", board, "--players", players, *games, "--json")
            assert json.loads(again.out)["runs"][0]["figures"] == run["figures"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--out old.toml", "is there already"),
        ("--out new.toml --players 5", "takes 2, 3 or 4"),
        ("--out new.toml --games 10", "between 300 and"),
        ("--out new.toml --seed -1", "--seed"),
        ("--out elsewhere/new.toml", "would not find its pictures"),
        ("", "--out"),
    ],
)
def test_bad_options_are_refused_before_any_game(referee, old, tmp_path, options, message):
    text = old.read_text("utf-8") + 'cover = "castle.jpg"\n'
    old.write_text(text, "utf-8")
    status, out, err = referee("improve", "--board", "old.toml", *options.split())
    assert (status, out, old.read_text("utf-8")) == (2, "", text)
    assert message in err and "0 of" not in err
    assert list(tmp_path.iterdir()) == [old]


@pytest.mark.skipif(os.name == "nt", reason="needs process groups")
def test_ctrl_c_keeps_the_best_so_far_and_claims_nothing(old, tmp_path):
    options = ["--board", old, "--out", tmp_path / "new.toml", "--games", "2000", "--json"]
    call = [sys.executable, "-m", "referee", "improve", *options, "--cores", "2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}

    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(call, start_new_session=True, preexec_fn=hear_ctrl_c, **pipes) as process:
        for _ in range(2):
            process.stderr.readline()
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
    found = json.loads(out)
    assert (process.returncode, found["after"], found["fair"]) == (130, None, False)
    assert "Traceback" not in err
    assert load_spec(tmp_path / "new.toml").board.drawing != load_spec(old).board.drawing
