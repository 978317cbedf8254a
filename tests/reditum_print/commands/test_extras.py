import os
from pathlib import Path

import pytest
from PIL import Image

from reditum_print.commands import extras, main
from reditum_print.sheets.printer import Printer
from reditum_print.spares import Spares
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition, kit, small_spec


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: main([*line.split(), "--lang", "en"])


def test_reprinted_tile_is_the_kits_own(run):
    assert run("reprint tile-5") == 0
    (page,) = pdfs.renders(Path("output/standard-en-a4/reprint-tile-5.pdf").read_bytes())
    assert page == pdfs.render(kit()["board.pdf"], 4)


def test_reprint_gives_just_what_was_asked_for(run):
    assert run("reprint wizard exit exit --out lost.pdf") == 0
    cards, figure = pdfs.texts(Path("lost.pdf").read_bytes())
    assert (cards.count("choose freely"), cards.count("Event cards")) == (2, 2)
    assert ("100 mm" in figure, figure.count("glue")) == (True, 1)


def test_pieces_go_by_their_names_in_either_language():
    spares = Spares(edition(), Printer())
    typed = {
        "STÄRKE": "strength",
        "rot-ritter": "knight-red",
        "Drache Weiß": "dragon-white",
        "truhe": "chest",
        "wuerfel": "die",
        "blatt3": "tile-3",
        "marke-zauberer": "counter-wizard",
        "spielhilfe-grün": "aid-green",
    }
    assert {word: spares.find(word) for word in typed} == typed


@pytest.mark.parametrize(
    ("piece", "told"), [("tile-7", "tile-1 to tile-6"), ("sheild", "mean shield?")]
)
def test_unknown_piece_is_explained(run, piece, told, capsys):
    assert run(f"reprint {piece}") == 2
    assert told in capsys.readouterr().err


def test_poster_is_one_page(run):
    assert run("poster --board quick --out .") == 0
    assert pdfs.page_sizes(Path("poster.pdf").read_bytes()) == [(420, 594)]


def test_duplex_test_asks_for_both_sides(run):
    assert run("duplex-test --paper letter --out test.pdf") == 0
    assert pdfs.page_sizes(Path("test.pdf").read_bytes()) == [(215.9, 279.4)] * 2
    with pdfs.structure(Path("test.pdf").read_bytes()) as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipLongEdge"


def test_png_pictures_suit_a_virtual_tabletop(run, capsys):
    Path("own.toml").write_text(small_spec())
    assert run("png --board own.toml --players 2 --out .") == 0
    assert "deck-yellow.png has 10 cards in 4 columns and 3 rows" in capsys.readouterr().out
    assert len(os.listdir()) == 1 + 1 + 8 + 2 + 2 + 10
    with Image.open("card-shield.png") as card, Image.open("deck-yellow.png") as deck:
        assert (card.size, deck.size) == ((63 * 12, 88 * 12), (4 * 63 * 9, 3 * 88 * 9))
        first = deck.crop((0, 0, 63 * 9, 88 * 9))
        assert pdfs.difference(first, card.resize(first.size), blur=18) < 30
    with Image.open("knight-red.png") as knight:
        assert knight.getchannel("A").getextrema() == (0, 255)


def test_png_without_its_extra_says_what_to_install(run, monkeypatch, capsys):
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    assert run("png") == 2
    assert "pip install pypdfium2" in capsys.readouterr().err


def test_a_card_goes_by_the_title_that_is_printed_on_it():
    chosen = edition()
    look = chosen.spec.look._replace(cards={"blank": {"title": {"en": "Cobweb"}}})
    spares = Spares(chosen._replace(spec=chosen.spec._replace(look=look)), Printer())
    assert spares.find("cobweb") == "blank"
