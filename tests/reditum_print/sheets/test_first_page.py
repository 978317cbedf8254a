import pytest

from reditum_print.sheets.first_page import FirstPage
from reditum_print.sheets.printer import Printer
from reditum_print.sheets.tiling import tile_board
from reditum_print.writers.pdf import pdf_bytes
from referee.spec.house_rules import CHOICES
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition, kit

SPANS = {
    "board": range(1, 7),
    "cards": range(7, 15),
    "tokens": range(15, 16),
    "rules": range(16, 21),
}


def text_of(chosen, printer):
    page = FirstPage(chosen, printer, tile_board(510, 510, printer)).picture(SPANS, 75)
    return pdfs.texts(pdf_bytes([page]))[0]


def test_page_says_what_to_print_what_else_it_takes_and_how_to_make_it():
    text = pdfs.texts(kit()["kit.pdf"])[0]
    for part in ("p. 2–7 Board", "p. 8–15 Cards 29 cards", "p. 16 Figures", "g/m²", "on one side"):
        assert part in text
    for part in ("a die, scissors", "glue", "Fold each sheet", "self-published by its author"):
        assert part in text


def test_hinged_kit_shows_its_tapes_and_asks_for_card():
    text = text_of(edition(), Printer(join="hinge"))
    for part in ("1 2 3 4 5 6", "tape on the front", "tape on the back", "stiff card", "zigzag"):
        assert part in text


def test_duplex_page_names_the_pages_to_print_on_both_sides():
    text = text_of(edition(players=3), Printer("letter", backs="duplex", flip="short"))
    assert "Letter" in text
    assert "pages 8–15 on both sides, flipped on the short edge" in text
    assert "22 cards" in text


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("backs", ["fold", "duplex", "separate", "none"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_house_rule_fits_at_the_widest_margin(language, backs, paper):
    chosen = edition(language=language)
    rules = chosen.spec.rules.with_options(
        f"{name}={values[-1]}" for name, values in CHOICES.items()
    )
    chosen = chosen._replace(spec=chosen.spec._replace(rules=rules))
    assert chosen.words.say("house.treasure.returns") in text_of(chosen, Printer(paper, 20, backs))
