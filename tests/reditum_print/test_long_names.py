"""An edition's own names and title are printed whole on every piece, or refused by name."""

import re

import pytest

from reditum_print.kit import Kit
from reditum_print.pieces.board import board_picture
from reditum_print.sheets.box_sheets import box_pages
from reditum_print.sheets.printer import Printer
from referee.errors import Problem
from referee.spec import SEATS
from tests.reditum_print.kits import edition
from tests.reditum_print.rulebook.layouts import lines
from tests.referee.games import ROOT

TITLE = "Die unglaublich lange Reise der tapferen Ritter von Groß-Łódź durch das alte Labyrinth"
NAMES = ("Schneewittchen", "Rumpelstilzchenmaus", "Die wilden Wikinger", "WOLFGANG AMADEUS MOZ")
PILE = "Überraschungswunder"
KINDS = {"full": ("full", 1), "pocket": ("pocket", 1), "class": ("pocket", 2)}


def own(board, kind, title=TITLE):
    text = (ROOT / "layouts" / f"{board}.toml").read_text(encoding="utf-8")
    text += f"\n[print]\ntitle = '{title}'\npiles.yellow = '{PILE}'\n"
    text += "".join(f"seats.{seat} = '{name}'\n" for seat, name in zip(SEATS, NAMES, strict=True))
    size, copies = KINDS[kind]
    return edition(text, "de", size=size)._replace(copies=copies)


def letters(text):
    return re.sub(r"[\s-]", "", text)


def printed(*pages):
    return letters("".join(line.text for page in pages for line, _ in lines(page.shapes)))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("board", ["quick", "standard"])
def test_names_and_title_are_whole(board, kind):
    chosen, printer = own(board, kind), Printer("letter", 6 if board == "standard" else 20)
    kit, boxes = Kit(chosen, printer), box_pages(chosen, printer)
    rules, cards = kit.parts["rules"][0], kit.parts["cards"][0]
    assert "…" not in printed(*kit.pages, *boxes)
    for page in (kit.pages[0], rules, cards, boxes[0]):
        assert letters(TITLE) in printed(page)
    assert PILE in printed(cards)
    for name in NAMES:
        assert letters(name) in printed(board_picture(chosen))
        assert letters(name) in printed(rules)


@pytest.mark.parametrize("kind", KINDS)
def test_a_title_that_no_card_holds_is_refused_by_name(kind):
    with pytest.raises(Problem, match="Burg Burg"):
        Kit(own("quick", kind, "Burg " * 45), Printer())
