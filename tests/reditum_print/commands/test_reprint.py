from pathlib import Path

import pytest

from reditum_print.sheets.printer import Printer
from reditum_print.spares import Spares
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition, kit, small_spec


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


def test_a_card_goes_by_the_title_that_is_printed_on_it():
    chosen = edition()
    look = chosen.spec.look._replace(cards={"blank": {"title": {"en": "Cobweb"}}})
    spares = Spares(chosen._replace(spec=chosen.spec._replace(look=look)), Printer())
    assert spares.find("cobweb") == "blank"


def test_pocket_kit_and_hinged_board_get_spares_of_their_own_size(run):
    options = "--board quick --size pocket --join hinge"
    assert run(f"reprint shield knight-red tile-2 {options} --out spares.pdf") == 0
    assert run(f"build {options} --out kit") == 0
    spares, board = Path("spares.pdf").read_bytes(), Path("kit/board.pdf").read_bytes()
    assert pdfs.render(spares, 2) == pdfs.render(board, 1)
    top, bottom = pdfs.level([line for line in pdfs.strokes(spares) if not line.dotted])
    assert bottom - top == pytest.approx(63, abs=0.2)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("knight-foxes", "knight-red"),
        ("Füchse Drache", "dragon-red"),
        ("aid-red-kites", "aid-white"),
    ],
)
def test_a_piece_goes_by_its_renamed_seat(typed, name):
    seats = "seats = { red = { en = 'Foxes', de = 'Füchse' }, white = 'Red Kites' }"
    assert Spares(edition(small_spec(f"[print]\n{seats}")), Printer()).find(typed) == name


def test_a_card_of_a_pocket_class_set_is_reprinted_at_its_size(run):
    assert run("reprint shield --board quick --size pocket --copies 6 --out lost.pdf") == 0
    cuts = [line for line in pdfs.strokes(Path("lost.pdf").read_bytes()) if not line.dotted]
    top, bottom = pdfs.level(cuts)
    assert bottom - top == pytest.approx(51, abs=0.2)
