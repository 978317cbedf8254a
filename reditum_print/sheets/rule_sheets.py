"""The rulebook and the player aids on the chosen paper."""

from collections.abc import Callable
from functools import partial

from reditum_print.drawing.shapes import Group, Picture
from reditum_print.edition import Edition
from reditum_print.rulebook import player_aids, rulebook_pages, teach_page
from reditum_print.sheets.packing import Section, packed_pages, sideways
from reditum_print.sheets.printer import Printer


def rule_pages(edition: Edition, printer: Printer, crafting: int) -> list[Picture]:
    """`crafting` is the minutes that the kit takes to make."""
    if edition.size == "pocket":
        return [on_paper(partial(teach_page, edition, crafting=crafting), printer)]
    aids = list(player_aids(edition).values())
    return book_pages(edition, printer, crafting) + aid_pages(edition, printer, aids)


def on_paper(page: Callable[[float, float], Picture], printer: Printer) -> Picture:
    """`page` is drawn for a width and a height, and enlarged on A3."""
    scale, margin = printer.enlargement, printer.margin
    drawn = page(*(side / scale for side in printer.printable))
    return Picture(*printer.size, (Group(drawn.shapes, margin, margin, scale),))


def aid_pages(edition: Edition, printer: Printer, upright: list[Picture]) -> list[Picture]:
    """Between wide margins, they take fewer sheets when they lie on their sides."""
    ways = (
        packed_pages([Section(aids, gap=0)], printer, edition.words, "sheet.aids")
        for aids in (upright, list(map(sideways, upright)))
    )
    return min(ways, key=len)


def book_pages(edition: Edition, printer: Printer, crafting: int) -> list[Picture]:
    """On A3 two pages lie side by side, since type of twice the size would help nobody."""
    width, height = printer.size
    margin = printer.margin
    if printer.paper != "a3":
        pages = rulebook_pages(edition, *printer.printable, crafting)
        return [Picture(width, height, (Group(page.shapes, margin, margin),)) for page in pages]
    half = height / 2
    pages = rulebook_pages(edition, half - 2 * margin, width - 2 * margin, crafting)
    placed = [
        Group(page.shapes, margin, height - margin - at % 2 * half, turn=-90)
        for at, page in enumerate(pages)
    ]
    return [Picture(width, height, tuple(placed[at : at + 2])) for at in range(0, len(placed), 2)]
