"""The class set, measured on its pages."""

from collections import Counter

import pytest

from reditum_print.drawing.shapes import Picture
from reditum_print.kit import Kit
from reditum_print.pieces.cards import card_wording
from reditum_print.sheets.class_set import lesson_plan, teacher_page
from reditum_print.sheets.printer import Printer
from referee.spec.deck import CARDS, deck
from tests.reditum_print.kits import edition
from tests.reditum_print.rulebook.layouts import collisions, lines, prose, strays


def class_set(copies=6, board="quick", size="pocket", **options):
    return edition(board, size=size, **options)._replace(copies=copies)


def texts(pages: list[Picture]):
    return Counter(line.text for page in pages for line, _ in lines(page.shapes))


def signs(pages):
    return {text: count for text, count in texts(pages).items() if text in list("ABCDEFGHIJ")}


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("players", "sheets"), [(4, 33), (3, 30), (2, 27)])
def test_six_pocket_kits_take_few_sheets(paper, players, sheets):
    assert len(Kit(class_set(players=players), Printer(paper)).pages) == sheets


@pytest.mark.parametrize("size", ["pocket", "full"])
@pytest.mark.parametrize("players", [3, 4])
def test_every_piece_has_its_tables_letter(size, players):
    chosen = class_set(3, size=size, players=players)
    parts = Kit(chosen, Printer()).parts
    assert signs(parts["cards"]) == dict.fromkeys("ABC", len(deck(players)))
    assert signs(parts["tokens"]) == dict.fromkeys("ABC", 2 * players + 2)
    assert signs(parts["rules"]) == dict.fromkeys("ABC", 1 + players * (size == "full"))
    tiles = len(parts["board"]) // 3
    assert [set(signs([page])) for page in parts["board"]] == [
        {table} for table in "ABC" for _ in range(tiles)
    ]
    for card in CARDS:
        title = card_wording(chosen, card)["title"]
        assert texts(parts["cards"])[title] == 3 * deck(players).count(card)


@pytest.mark.parametrize("size", ["pocket", "full"])
def test_shared_sheets_still_give_each_table_a_whole_deck(size):
    chosen = class_set(3, size=size, players=3)
    titles = {card_wording(chosen, card)["title"]: card for card in CARDS}
    pages = Kit(chosen, Printer(backs="none")).parts["cards"]
    printed = [line.text for page in pages for line, _ in lines(page.shapes)]
    cards = [titles[text] for text in printed if text in titles]
    tables = [text for text in printed if text in list("ABC")]
    assert Counter(zip(tables, cards, strict=True)) == Counter(
        (table, card) for table in "ABC" for card in deck(3)
    )


@pytest.mark.parametrize("size", ["pocket", "full"])
def test_no_back_has_a_letter(size):
    pages = Kit(class_set(2, size=size), Printer(backs="duplex")).parts["cards"]
    assert signs(pages[::2]) == {"A": 29, "B": 29}
    assert signs(pages[1::2]) == {}


@pytest.mark.parametrize(("crafting", "first"), [(25, "craft"), (75, "set-up")])
def test_the_lesson_takes_45_minutes_and_most_of_them_are_play(crafting, first):
    plan = lesson_plan(class_set(), crafting)
    assert (sum(plan.values()), next(iter(plan))) == (45, first)
    assert plan["play"] >= 25
    page = prose(teacher_page(class_set(), "ABCDEF", crafting, 198, 285))
    assert ("in an earlier lesson" in page) == (first == "set-up")
    assert "40–45 min" in page


@pytest.mark.parametrize("area", [(198, 285), (203.9, 267.4), (176, 239), (170, 257)])
def test_the_teachers_page_fits(area):
    page = teacher_page(class_set(12, language="de"), "ABCDEFGHIJKL", 75, *area)
    assert strays(page) == collisions(page) == []
