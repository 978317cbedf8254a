import json
import os
import signal
import subprocess
import sys
import time

import pytest

from referee.commands import main
from referee.record.loading import load_record


@pytest.fixture
def simulate(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(options):
        usual = {"--lang": "en", "--board": "quick", "--games": 8, "--cores": 1}
        rest = (f"{name} {value}" for name, value in usual.items() if name not in options.split())
        status = main(" ".join(("simulate", *rest, options)).split())
        return status, *capsys.readouterr()

    return call


def test_json_is_alone_on_stdout_and_progress_is_on_stderr(simulate):
    status, out, err = simulate("--json --players 2 --rule treasure=returns --bot violet=random")
    (run,) = json.loads(out)["runs"]
    assert (status, run["rules"]["treasure"]) == (0, "returns")
    assert run["bots"] == {"red": "racer", "violet": "random"}
    assert err.splitlines() == ["0 of 8 games", "8 of 8 games"]


def test_the_second_run_keeps_the_rules_of_the_first_but_for_its_own(simulate):
    options = "--rule speed=3 --rule draws=knight --versus-rule speed=1 --versus-board standard"
    runs = json.loads(simulate(f"--json {options}")[1])["runs"]
    assert [(run["board"], run["rules"]["speed"], run["rules"]["draws"]) for run in runs] == [
        ("quick", 3, "knight"),
        ("standard", 1, "knight"),
    ]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    "options", ["", "--games 1 --turn-cap 10000 --bot random --versus-board standard"]
)
def test_the_text_fits_80_columns(simulate, language, options):
    status, out, _ = simulate(f"{options} --lang {language}")
    assert status == 0
    assert max(map(len, out.splitlines())) < 80
    assert {"en": "Knights lost", "de": "Ausgeschiedene Ritter"}[language] in out


def test_a_saved_game_opens_with_its_rules_and_is_never_replaced(simulate, tmp_path):
    assert simulate("--save 2 --versus-rule speed=3")[0] == 0
    records = [load_record(f"game-2-{letter}.reditum") for letter in "ab"]
    assert [record.header.rules.speed for record in records] == [2, 3]
    assert records[0].header.seats[0] == "green"
    assert records[0].position.winner is not None
    status, _, err = simulate("--save 3 --save-as game-2-a.reditum")
    assert (status, "is there already" in err) == (2, True)
    assert (tmp_path / "game-2-a.reditum").read_text() == records[0].text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--games 0", "between 1 and 10000000"),
        ("--games 99999999999", "between 1 and 10000000"),
        ("--games many", "--games"),
        ("--cores 0", "between 1 and 60"),
        ("--turn-cap 10001", "between 1 and 10000"),
        ("--seed -1", "--seed"),
        ("--save 9", "between 1 and 8"),
        ("--save-as x.reditum", "which game"),
        ("--bot clever", "racer"),
        ("--players 2 --bot green=random", "not among the players"),
        ("--versus-rule speed=1 --versus-rule Speed=3", "both 'speed=1' and 'Speed=3'"),
        ("--rule speed=2 --rule draws=knight --rule speed=3", "only one can hold"),
        ("--players 2,3,4", "Run it once for each"),
        ("--versus-board quik", "Did you mean quick"),
        ("--versus-rule treasure", "needs a name and a value"),
    ],
)
def test_bad_options_are_refused_before_any_game(simulate, options, message):
    status, out, err = simulate(options)
    assert (status, out) == (2, "")
    assert message in err
    assert "0 of" not in err


@pytest.mark.skipif(os.name == "nt", reason="needs process groups")
@pytest.mark.parametrize("lines_read", [1, 2], ids=["as workers start", "in mid-run"])
def test_ctrl_c_stops_every_process_without_a_traceback(lines_read):
    call = [sys.executable, "-m", "referee", "simulate", "--games", "1000", "--cores", "2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}

    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(call, start_new_session=True, preexec_fn=hear_ctrl_c, **pipes) as process:
        for _ in range(lines_read):
            process.stderr.readline()
        time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        # The pipes close only when the workers have ended too.
        out, err = process.communicate(timeout=60)
    assert (process.returncode, out) == (130, "")
    assert "Traceback" not in err
