import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.referee.games import HEAD, ROOT, SCENARIOS


@pytest.fixture
def game(tmp_path):
    path = tmp_path / "Größe und Spaß.txt"
    path.write_text(HEAD, encoding="utf-8")
    return path


def test_new_writes_the_header(referee):
    options = ["--players", "Grün,weiss", "--name", 'green=A "b"; #c', "--rule", "speed=3"]
    assert referee("new", "g", "--board", "quick", *options).status == 0
    assert Path("g").read_text(encoding="utf-8") == (
        'reditum 1\nboard quick\nplayers green white\nname green "A \\"b\\"; #c"\nrule speed 3\n\n'
    )
    assert 'A "b"; #c (Green) is to roll.' in referee("status", "g").out


def test_new_never_overwrites(referee, game):
    status, _, err = referee("new", game, "--players", "4")
    assert (status, game.read_text(encoding="utf-8")) == (2, HEAD)
    assert "already" in err


def test_own_board_is_copied_into_the_record(referee):
    quick = (ROOT / "layouts" / "quick.toml").read_text()
    Path("own.toml").write_text(quick + '[rules]\ndraws = "knight"\nspeed = 4\n')
    referee("new", "g", "--players", "2", "--board", "own.toml", "--rule", "speed=2")
    Path("own.toml").unlink()
    assert referee("do", "g", "roll 1; knight D1").status == 0
    text = Path("g").read_text()
    assert 'board custom "quick"\nmap "+---+---+---+ R +---+---+---+"\n' in text
    assert "rule draws knight" in text
    assert "speed" not in text


def test_do_writes_one_turn_a_line_in_english_with_every_step(referee, game):
    referee("do", game, "WURF 6; Ritter f1")
    referee("do", game, "ziehe; drache mf3; würfel 2")
    assert game.read_text(encoding="utf-8") == (
        HEAD + "roll 6; knight E1 E1-F1 F1; draw; dragon F3-M\nroll 2\n"
    )


@pytest.mark.parametrize(("statements", "status"), [("knight F1", 1), ("knigt E1", 2)])
def test_do_is_all_or_nothing(referee, game, statements, status):
    result = referee("do", game, f"roll 1; {statements}")
    assert (result.status, result.out, game.read_text(encoding="utf-8")) == (status, "", HEAD)
    assert result.err.startswith(f"{game}:4: ")


def test_refusal_says_what_is_legal_instead(referee, game):
    assert referee("do", game, "roll 5; knight F1").err.splitlines() == [
        f"{game}:4: The way to F1 takes 3 steps, and the knight has only 1 (rule 3.2).",
        "Red may move the knight 1 step. He can go to E1, or stay.",
        "Nothing was saved: enter the statements before this one again too.",
    ]


def test_undo_takes_back_one_statement_and_then_has_nothing_left(referee, game):
    referee("do", game, "roll 4")
    assert "Taken back: Red rolls a 4" in referee("undo", game).out
    assert referee("undo", game).status == 1
    assert "Entered again: Red rolls a 4" in referee("redo", game).out
    assert game.read_text(encoding="utf-8") == HEAD + "roll 4\n"


def test_undo_goes_back_to_the_persons_entry_and_says_what_to_move(referee, game):
    game.write_text(f"{HEAD}bot violet racer\nroll 1; knight E1; dragon F3-M; roll 1; knight E9\n")
    assert "Take the violet knight from E9" in referee("undo", game).out
    assert json.loads(referee("status", game, "--json").out)["awaits"] == "monster"


def test_do_changes_a_rule_and_names_the_winner_in_format_3(referee, game):
    assert referee("do", game, "roll 1; set rule speed 3").status == 1
    assert referee("do", game, "set rule speed 7").status == 2
    assert referee("do", game, "set rule speed 3; roll 1; set winner violet").status == 0
    assert game.read_text(encoding="utf-8").startswith("reditum 3\n")
    assert json.loads(referee("status", game, "--json").out)["winner"] == "violet"
    for command in ("log", "review", "odds", "hint", "moves"):
        assert referee(command, game).status == 0


def test_moves_lists_statements_that_do_accepts(referee, game):
    referee("do", game, "roll 4")
    moves = json.loads(referee("moves", game, "--json").out)
    assert moves == ["knight stay", "knight E1", "knight E1 D1-E1", "knight E1 E1-F1"]
    assert referee("moves", game).out.splitlines() == moves


def test_plain_moves_are_typed_in_the_readers_language_and_mark_cards(referee, game):
    referee("do", game, "set hand red speed; roll 1")
    lines = referee("moves", game, "--lang", "de").out.splitlines()
    assert lines[:3] == ["ritter bleibt", "ritter E1", "spiele schnelligkeit  # falls auf der Hand"]
    assert referee("do", game, "ritter nach E1").status == 0


def test_a_bad_file_does_not_stop_the_others(referee, game):
    status, out, _ = referee("status", "--json", "missing", SCENARIOS / "wrong-exit.reditum", game)
    missing, refused, good = map(json.loads, out.splitlines())
    assert (status, missing["error"]["rule"], refused["error"]["rule"]) == (2, None, "2.3")
    assert good["turn"] == "red"


@pytest.mark.parametrize("command", ["status", "moves", "log", "odds", "undo"])
def test_output_is_the_same_whichever_card_was_drawn(referee, game, command):
    outputs = set()
    for held, drawn in (("exit", "speed"), ("shield", "clairvoyance")):
        tail = "" if command == "undo" else "; dragon F3-M; set turn red"
        moves = f"set hand red {held}\nroll 6; knight F1; draw {drawn}{tail}"
        game.write_text(HEAD, encoding="utf-8")
        outputs.add((referee("do", game, moves), referee(command, game)))
    assert [(done.status, shown.status) for done, shown in outputs] == [(0, 0)]


def test_names_cannot_steer_the_terminal(referee):
    referee("new", "g", "--players", "2", "--name", "red=\x1b[2J{seat}\n\u202eŁ")
    assert "?[2J{seat}??Ł (Red)" in referee("status", "g").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["stauts"], "Did you mean status?"),
        (["new", "g"], "--players SEATS is missing"),
        (["new", "g", "--players", "5"], "2 to 4 different seats"),
        (["new", "g", "--players", "red"], "2 to 4 different seats"),
        (["new", "g", "--players", "2", "--name", "green=A"], "Green is not among"),
        (["new", "g", "--players", "2", "--rule", "sheild=x"], "Did you mean shield?"),
        (["new", "no/g", "--players", "2"], "no such file or folder"),
        (["status", "."], "is a folder"),
        (["log", "a", "b"], "too many arguments"),
        (["status", "g", "--jsno", "--lang", "de"], "Meintest du --json?"),
        (["--lang", "xx"], "Choose de or en"),
    ],
)
def test_wrong_usage_is_explained(referee, arguments, message):
    status, _, err = referee(*arguments)
    assert (status, os.listdir()) == (2, [])
    assert message in err


@pytest.mark.parametrize(("locale", "word"), [("de_AT.UTF-8", "Aufruf"), ("fr_FR", "Usage")])
def test_language_follows_the_locale(referee, monkeypatch, locale, word):
    monkeypatch.setenv("LC_ALL", locale)
    assert referee("--help").out.startswith(word)


@pytest.mark.parametrize(("encoding", "shown"), [("ascii", "Gruen"), ("cp850", "Grün")])
def test_output_survives_a_small_code_page(encoding, shown):
    command = [sys.executable, "-m", "referee", "status", SCENARIOS / "set-up.reditum", "--lang=de"]
    env = os.environ | {"PYTHONIOENCODING": encoding}
    assert shown in subprocess.check_output(command, env=env).decode(encoding)


def test_messages_name_the_command_that_a_checkouts_user_has(referee, monkeypatch):
    monkeypatch.setenv("REDITUM_LAUNCHER", "py run.py")
    assert "See: py run.py referee new --help" in referee("new").err
    assert referee("--help").out.startswith("Usage: py run.py referee COMMAND")


ATTACK = "set knight violet E2; set wizard F2; set hand violet {}\n"
ATTACK += "roll 6; knight stay; wizard E2; roll 3"


@pytest.mark.parametrize(
    "then", [[], ["no"], ["nein; no"], ["no", "undo"], ["no; no; roll 1", "undo"]]
)
def test_plain_output_does_not_betray_a_defence(referee, game, then):
    outputs = set()
    for card in ("invisible", "blank"):
        game.write_text(HEAD, encoding="utf-8")
        steps = [ATTACK.format(card), *then]
        told = [
            referee("undo", game) if step == "undo" else referee("do", game, step) for step in steps
        ]
        told += [referee(command, game) for command in ("status", "moves", "log", "odds", "hint")]
        outputs.add(tuple(told))
    (told,) = outputs
    assert "Violet may play Invisible" in told[0].out
    assert {result.status for result in told} == {0}


def test_json_stays_exact_and_a_program_need_not_answer_the_question(referee, game):
    referee("do", game, ATTACK.format("blank"))
    assert json.loads(referee("status", game, "--json").out)["awaits"] == "draw"
    assert referee("do", game, "draw").status == 0
    assert json.loads(referee("status", game, "--json").out)["awaits"] == "roll"


def test_status_shows_an_earlier_turn(referee, game):
    referee("do", game, "roll 1; knight E1; dragon F3-M; roll 1; knight E9")
    knights = [
        json.loads(referee("status", game, "--json", "--turn", n).out)["knights"] for n in "01"
    ]
    assert [list(each.values()) for each in knights] == [["outside"] * 2, ["E1", "outside"]]
    assert "Violet is to roll" in referee("status", game, "--turn", "1").out
    assert referee("status", game, "--turn", "3").status == 2
