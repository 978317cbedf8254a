from pathlib import Path
from xml.etree import ElementTree

import pytest

from reditum_print.commands import main
from tests.reditum_print import pdfs

HEAD = 'reditum 1\nboard quick\nplayers red violet\nname red "Łucja <&>"\n'
SCENARIOS = Path(__file__).parents[2] / "scenarios"


@pytest.fixture
def draw(tmp_path, monkeypatch):
    def run(record, out="game.pdf"):
        Path("game.reditum").write_text(record, encoding="utf-8")
        assert main(["position", "game.reditum", "--lang", "en", "--out", out]) == 0
        return Path(out).read_bytes()

    monkeypatch.chdir(tmp_path)
    return run


def test_page_tells_the_turn_and_the_card_counts(draw):
    data = draw(HEAD + "set hand red shield exit speed; set turn violet; set knight red D1; roll 4")
    (text,) = pdfs.texts(data)
    for told in (
        "Łucja <&> (Red)",
        "2 yellow cards and 1 blue card",
        "the turn of Violet",
        "the roll was a 4",
    ):
        assert told in text
    assert pdfs.page_sizes(data) == [(210, 297)]
    assert min(pdfs.ink_box(pdfs.render(data, 0, 20), 20)[:2]) >= 6
    assert pdfs.finest(data)[0] >= (0.25, 7)


@pytest.mark.parametrize("out", ["game.pdf", "game.SVG"])
def test_picture_is_the_same_whichever_cards_are_hidden(draw, out):
    hands = ("shield speed", "exit clairvoyance", "yellow blue")
    assert len({draw(f"{HEAD}set hand red {hand}", out) for hand in hands}) == 1


def test_moving_a_figure_changes_the_board(draw):
    one, other = (pdfs.render(draw(f"{HEAD}set dragon red {place}")) for place in ("D1", "D7"))
    board = (0, 0, one.width, one.height * 2 // 3)
    assert pdfs.difference(one.crop(board), other.crop(board)) > 100


def test_svg_keeps_a_name_as_text(draw):
    assert "Łucja <&> (Red)" in "".join(ElementTree.fromstring(draw(HEAD, "game.svg")).itertext())


def test_finished_game_names_its_winner(draw):
    (text,) = pdfs.texts(draw((SCENARIOS / "game-standard-4-players.reditum").read_text()))
    assert "has won" in text


def test_name_that_cannot_be_set_gives_way_to_the_colour(draw, capsys):
    (text,) = pdfs.texts(draw(HEAD + 'name violet "Mia 🐉"'))
    assert "Mia" not in text
    assert "U+1F409" in capsys.readouterr().err


def test_picture_goes_beside_the_record_and_never_over_it(tmp_path, capsys):
    record = tmp_path / "odd.pdf"
    record.write_text(HEAD, encoding="utf-8")
    assert main(["position", str(record)]) == 0
    assert (tmp_path / "odd.pdf.pdf").exists()
    assert main(["position", str(record), "--out", str(record)]) == 2
    assert main(["position", str(record), "--out", str(tmp_path / "odd.jpg")]) == 2
    assert record.read_text(encoding="utf-8") == HEAD
    assert ".svg" in capsys.readouterr().err


def test_widest_name_is_cut_short(draw):
    (text,) = pdfs.texts(draw(f'{HEAD}name violet "{"W" * 40}"'))
    assert "WWW… (Violet)" in text


def test_earlier_turn_shows_what_the_shorter_game_would(draw, capsys):
    first = HEAD + "roll 1; knight D1; dragon C2-M\n"
    shorter = draw(first)
    assert draw(first + "roll 1; knight D7; dragon C2-M\n") != shorter
    assert main(["position", "game.reditum", "--lang", "en", "--turn", "1"]) == 0
    assert Path("game-turn-1.pdf").read_bytes() == shorter
    for turn in ("3", "-1"):
        assert main(["position", "game.reditum", "--lang", "en", "--turn", turn]) != 0
        assert "2" in capsys.readouterr().err
