import re
from pathlib import Path

import pytest

from reditum_print.commands import main
from referee.spec import shipped_boards
from tests.reditum_print.kits import small_spec, spec_text


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    def run(text, language="en", encoding="utf-8"):
        (tmp_path / "own.toml").write_bytes(text.encode(encoding))
        return main(["check", "own.toml", "--lang", language]), *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    return run


@pytest.mark.parametrize("board", shipped_boards())
def test_shipped_board_passes_without_a_warning(board, capsys):
    assert main(["check", board, "--lang", "en"]) == 0
    out, err = capsys.readouterr()
    assert ("playable" in out, "sheets of A4" in out, err) == (True, True, "")


@pytest.mark.parametrize(
    ("old", "new", "where", "told"),
    [
        ("| .   y   b |", "| .   y   b|", "5:13", "ragged"),
        ("+ V +", "+---+", "4:1", "Violet has no entrance"),
        ("name =", "nmae =", "2:1", "format, name, map"),
    ],
)
def test_bad_spec_is_explained_by_line_and_column(check, old, new, where, told):
    status, out, err = check(small_spec().replace(old, new, 1))
    assert (status, out) == (2, "")
    assert err.startswith(f"own.toml:{where}: ")
    assert told in err


def test_warnings_for_a_board_that_plays_badly(check):
    text = spec_text(5, 3, [(1, 1)])
    text = (
        text.replace(" R ", " X ").replace(" V ", " R ").replace(" X ", " V ").replace(" b ", " . ")
    )
    status, out, err = check(text)
    assert (status, "playable" in out, err.count("own.toml: Warning: ")) == (0, True, 3)
    for told in ("White needs 3 steps", "are Red, White, Violet, Green", "blue dot"):
        assert told in err


def test_character_that_would_not_print_is_found_in_either_language(check):
    text = small_spec("# 龍 is a dragon\n[print.cards.shield]\nline.de = 'gegen 龍'")
    status, _, err = check(text.replace("\n", "\r\n"), encoding="utf-16")
    assert status == 2
    assert err.startswith("own.toml:14:18: ")
    assert "U+9F8D" in err


def test_title_too_long_to_print_is_found(check):
    status, _, err = check(small_spec(f"[print]\ntitle = '{'Labyrinth ' * 150}'"), "de")
    assert status == 2
    assert err.startswith("own.toml:13:10: ")
    assert "7 pt" in err


def test_manuals_example_gives_the_answers_that_it_shows(check):
    manual = (Path(__file__).parents[3] / "docs" / "boards.md").read_text(encoding="utf-8")
    example = re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]
    _, good, _ = check(example)
    _, _, bad = check(example.replace("| # | y", "| #   y"))
    assert f"check mine.toml\n{good}```" in manual
    assert f"```\n{bad.replace('own', 'mine', 1)}```" in manual


@pytest.mark.parametrize(
    ("settings", "warning"),
    [
        ("colours.green = '#e8672a'", "Red and Green look alike. Change colours.red or"),
        ("colours = { red = '#000000', white = '#202030' }", "Red and White look alike"),
        ("colours.yellow = '#4a90e2'", "The yellow and the blue cards look alike"),
        ("colours = { floor = '#403830', wall = '#403838' }", "The walls look like the floor"),
        ("cards.speed.title = 'Dragon'", "'Dragon' is printed, but to the referee"),
        ("seats = { red = 'Tom', white = 'Tom' }", "'Tom' is printed, but to the referee"),
        (f"cards.exit.text = '{'Go on and on. ' * 35}'", "The pocket kit cannot be built"),
    ],
)
def test_a_look_that_would_confuse_is_warned_of(check, settings, warning):
    status, _, err = check(small_spec(f"[print]\n{settings}"))
    assert status == 0
    assert warning in err


def test_an_own_text_is_said_to_leave_the_effect_as_it_is(check):
    _, out, _ = check(small_spec("[print.cards.speed]\ntitle = 'Broom'\ntext = 'Fly anywhere.'"))
    assert re.search("Your text on Broom does not change what the card does: .*2", out)


@pytest.mark.parametrize(
    ("language", "other", "name"), [("en", "de", "the card Exit"), ("de", "en", "Karte Ausgang")]
)
def test_a_card_is_named_in_the_readers_language(check, language, other, name):
    text = f"[print]\ncards.exit.text.{other} = '{'Go on and on. ' * 90}'"
    assert f" {name}: " in check(small_spec(text), language)[2]


def test_every_fault_of_a_map_is_told(check):
    _, _, err = check(small_spec().replace("+ V +", "+---+").replace("+ R +", "+---+"))
    assert ("Violet has no" in err, "Red has no" in err, err.count("own.toml:")) == (True, True, 2)
