"""A class set: several games packed together, each piece with the letter of its table.

Cards have the letter on their fronts only, so all backs of a pile stay alike.
"""

from functools import partial
from itertools import product
from math import dist
from string import ascii_uppercase

from reditum_print.art.outlines import Point, around, inset, middle
from reditum_print.drawing.shapes import Box, Group, Picture
from reditum_print.edition import Edition
from reditum_print.pieces.figures import players_figures
from reditum_print.pieces.layout import edition_layout, overlap
from reditum_print.rulebook import player_aids, teach_page
from reditum_print.sheets.board_sheets import tile_pages
from reditum_print.sheets.card_sheets import card_pages
from reditum_print.sheets.packing import Section, packed_pages
from reditum_print.sheets.printer import Printer
from reditum_print.sheets.rule_sheets import aid_pages, book_pages, on_paper
from reditum_print.sheets.sheet import table_sign
from reditum_print.sheets.teacher_page import teacher_page
from reditum_print.sheets.tiling import Tile, Tiling
from referee.spec import CENTRE
from referee.spec.deck import CARDS, PILES, deck

_ON_THE_BOARD = 6.0


def class_parts(
    edition: Edition, printer: Printer, board: Picture, tiling: Tiling, crafting: int
) -> dict[str, list[Picture]]:
    """`crafting` is the minutes that one person takes to make one game."""
    tables = ascii_uppercase[: edition.copies]
    spots = [_spot_on(tile, tiling, edition) for tile in tiling.tiles]
    boards = (
        _with(board, *(table_sign(table, *spot, _ON_THE_BOARD) for spot in spots))
        for table in tables
    )
    return {
        "teacher": [on_paper(partial(teacher_page, edition, tables, crafting), printer)],
        "board": [page for board in boards for page in tile_pages(board, tiling, edition.words)],
        "cards": _cards(edition, printer, tables),
        "tokens": _figures(edition, printer, tables),
        "rules": _rules(edition, printer, tables, crafting),
    }


def _with(piece: Picture, *signs: Group) -> Picture:
    return piece._replace(shapes=(*piece.shapes, *signs))


def _spot_on(tile: Tile, tiling: Tiling, edition: Edition) -> Point:
    """Where walls meet, so that the letter hides nothing, and where no other tile is glued on."""
    layout, board = edition_layout(edition), edition.spec.board
    x, y, width, height = tile.box
    shown = inset(Box(x, y, width - tiling.overlap, height - tiling.overlap), _ON_THE_BOARD)
    busy = [layout.places[CENTRE].box, *(corner.box for corner in layout.corners.values())]
    crossings = (
        around(layout.cell(cell)[:2], 1, 1)
        for cell in product(range(board.columns + 1), range(board.rows + 1))
    )
    spots = (
        Box(*(side * layout.scale for side in crossing))
        for crossing in crossings
        if not any(overlap(crossing, box) for box in busy)
    )
    free = [middle(spot) for spot in spots if overlap(spot, shown)]
    return min(free, key=partial(dist, (x, y)), default=middle(shown))


def _cards(edition: Edition, printer: Printer, tables: str) -> list[Picture]:
    """Each table has sheets of its own, unless sharing them saves paper."""

    def pages(tables: str) -> list[Picture]:
        dealt = list(product(tables, deck(edition.players)))
        if edition.size == "full":
            dealt.sort(key=lambda pair: PILES.index(CARDS[pair[1]]))
        letters, cards = zip(*dealt, strict=True)
        return card_pages(edition, printer, cards, tables=letters)

    together = pages(tables)
    if len(together) < len(tables) * len(pages(tables[0])):
        return together
    return [page for table in tables for page in pages(table)]


def _figures(edition: Edition, printer: Printer, tables: str) -> list[Picture]:
    """A row for each table. The letter is at the end of a strip: on its flap, or at its foot."""
    figures = players_figures(edition)
    sections = [
        Section([_with(one, table_sign(table, 2.1, one.height - 2.1)) for one in figures], gap=0)
        for table in tables
    ]
    return packed_pages(sections, printer, edition.words, "sheet.tokens")


def _rules(edition: Edition, printer: Printer, tables: str, crafting: int) -> list[Picture]:
    """One page for each table. A full-size set has its player aids too, and one rulebook."""
    page = on_paper(partial(teach_page, edition), printer)
    corner = page.width - printer.margin - 7, printer.margin + 4
    pages = [_with(page, table_sign(table, *corner, 7)) for table in tables]
    if edition.size == "pocket":
        return pages
    aids = [
        _with(aid, table_sign(table, aid.width - 6, aid.height - 6, 5))
        for table, aid in product(tables, player_aids(edition).values())
    ]
    return pages + aid_pages(edition, printer, aids) + book_pages(edition, printer, crafting)
