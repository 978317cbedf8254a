"""The whole kit: its parts as pages."""

from collections.abc import Sequence
from typing import NamedTuple

from reditum_print.art.line_art import in_black_and_white
from reditum_print.drawing.shapes import Picture
from reditum_print.edition import Edition
from reditum_print.pieces.figures import figure_cards
from reditum_print.sheets.board_sheets import tile_pages, tiled_board
from reditum_print.sheets.box_sheets import card_box_section
from reditum_print.sheets.card_sheets import card_pages
from reditum_print.sheets.class_set import class_parts
from reditum_print.sheets.effort import crafting_minutes
from reditum_print.sheets.first_page import first_page
from reditum_print.sheets.mini_card_sheets import mini_card_pages
from reditum_print.sheets.packing import headed
from reditum_print.sheets.printer import Flip, Printer
from reditum_print.sheets.rule_sheets import rule_pages
from reditum_print.sheets.tiling import Tiling
from reditum_print.sheets.token_sheets import token_pages
from reditum_print.writers.pdf import Document
from referee.spec.deck import deck


class Kit(NamedTuple):
    edition: Edition
    printer: Printer
    board: Picture
    first_page: Picture
    parts: dict[str, list[Picture]]
    """By the name of their file, in the order of `kit.pdf`."""
    minutes: int
    """That one person takes to make one game, by our estimate."""

    @property
    def pages(self) -> list[Picture]:
        return [self.first_page, *(page for pages in self.parts.values() for page in pages)]


def lay_out(edition: Edition, printer: Printer) -> Kit:
    board, tiling = tiled_board(edition, printer)
    minutes = crafting_minutes(edition, printer, tiling)
    make_parts = class_parts if edition.copies > 1 else _parts
    parts = make_parts(edition, printer, board, tiling, minutes)
    counts = {part: len(pages) for part, pages in parts.items()}
    first = first_page(edition, printer, tiling, counts)
    return Kit(edition, printer, board, first, parts, minutes)


def _parts(
    edition: Edition, printer: Printer, board: Picture, tiling: Tiling, crafting: int
) -> dict[str, list[Picture]]:
    cards = deck(edition.players)
    parts = {"board": tile_pages(board, tiling, edition.words)}
    if edition.size == "pocket":
        parts["cards"] = mini_card_pages(edition, printer, cards, figure_cards(edition))
    else:
        box = headed(card_box_section(edition, printer))
        parts["cards"] = card_pages(edition, printer, cards, filler=box)
        parts["tokens"] = token_pages(edition, printer)
    return parts | {"rules": rule_pages(edition, printer, crafting)}


def document(
    edition: Edition, part: str, pages: Sequence[Picture], flip: Flip | None = None
) -> Document:
    words = edition.words
    if edition.ink == "lines":
        pages = [in_black_and_white(page) for page in pages]
    title = words.say("part.title", board=edition.spec.name, part=part)
    return Document(pages, title, words.language, flip=flip)
