import re

import pytest

from reditum_print.commands import main
from referee.simulation.improve import search
from referee.spec import HouseRules, load_spec, parse_spec
from referee.spec.house_rules import CHOICES
from referee.spec.labyrinths import fresh_map


@pytest.fixture(autouse=True)
def in_a_fresh_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(("language", "word"), [("en", "House rules"), ("de", "Hausregeln")])
def test_the_spec_is_commented_and_each_setting_works_without_its_hash(tmp_path, language, word):
    assert main(["new", "--size", "8", "--seed", "5", "new/a.toml", "--lang", language]) == 0
    spec, text = load_spec("new/a.toml"), (tmp_path / "new/a.toml").read_text("utf-8")
    assert (spec.board.drawing, spec.rules) == (fresh_map(8, 5), HouseRules())
    assert f"# {word}" in text
    assert max(map(len, text.splitlines())) < 80
    changed = parse_spec(re.sub(r"(?m)^# ([a-z.-]+ = )", r"\1", text))
    assert list(changed.rules.changes()) == list(CHOICES)
    assert all(changed.look)


def test_without_a_seed_the_spec_says_how_to_make_it_again(tmp_path):
    main(["new", "a.toml"])
    call = re.search(r"reditum-print (new .*)", (tmp_path / "a.toml").read_text("utf-8"))[1]
    main([*call.split(), "b.toml"])
    assert (tmp_path / "a.toml").read_bytes() == (tmp_path / "b.toml").read_bytes()


def test_a_fresh_board_passes_the_check_without_a_warning(capsys):
    main(["new", "--size", "10", "--seed", "1", "a.toml"])
    assert main(["check", "a.toml"]) == 0
    assert capsys.readouterr().err == ""


def test_a_fair_labyrinth_is_the_search_s_and_keeps_its_comments(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(search, "GAMES", 300)
    monkeypatch.setattr(search, "_LONG_WALK", 300)
    monkeypatch.setattr(search, "_SHORT_WALK", 10)
    monkeypatch.setattr(search.Findings, "is_fair", True)
    monkeypatch.setattr(search, "_may_be_fair", lambda *_: False)
    assert main(["new", "--size", "7", "--seed", "1", "--fair", "a.toml", "--lang", "en"]) == 0
    text, spec = (tmp_path / "a.toml").read_text("utf-8"), load_spec("a.toml")
    assert "games that the search never saw" in " ".join(capsys.readouterr().out.split())
    assert "new --size 7 --seed 1 --fair" in text
    assert spec.rules.start == "cards"
    assert parse_spec(re.sub(r"(?m)^# ([a-z.-]+ = )", r"\1", text)).board.cells == spec.board.cells


def test_a_file_is_never_replaced(tmp_path):
    (tmp_path / "a.toml").write_text("mine")
    assert main(["new", "a.toml"]) == 2
    assert (tmp_path / "a.toml").read_text() == "mine"


@pytest.mark.parametrize("size", ["6", "16", "1000000"])
def test_a_size_out_of_range_is_refused_with_the_range(tmp_path, capsys, size):
    assert main(["new", "--size", size, "a.toml", "--lang", "en"]) == 2
    assert "between 7 and 15" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
