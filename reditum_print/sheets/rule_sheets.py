"""The rulebook and the player aids on the chosen paper."""

from reditum_print.drawing.shapes import Group, Picture
from reditum_print.edition import Edition
from reditum_print.rulebook import player_aids, rulebook_pages
from reditum_print.sheets.packing import Section, packed_pages
from reditum_print.sheets.printer import Printer


def rule_pages(edition: Edition, printer: Printer) -> list[Picture]:
    return _book(edition, printer) + _aids(edition, printer)


def _aids(edition: Edition, printer: Printer) -> list[Picture]:
    """Between wide margins, they take fewer sheets when they lie on their sides."""
    upright = list(player_aids(edition).values())
    sideways = [
        Picture(aid.height, aid.width, (Group(aid.shapes, 0, aid.width, turn=-90),))
        for aid in upright
    ]
    ways = (
        packed_pages([Section(aids, gap=0)], printer, edition.words, "sheet.aids")
        for aids in (upright, sideways)
    )
    return min(ways, key=len)


def _book(edition: Edition, printer: Printer) -> list[Picture]:
    """On A3 two pages lie side by side, since type of twice the size would help nobody."""
    width, height = printer.size
    margin = printer.margin
    if printer.paper != "a3":
        pages = rulebook_pages(edition, *printer.printable)
        return [Picture(width, height, (Group(page.shapes, margin, margin),)) for page in pages]
    half = height / 2
    pages = rulebook_pages(edition, half - 2 * margin, width - 2 * margin)
    placed = [
        Group(page.shapes, margin, height - margin - at % 2 * half, turn=-90)
        for at, page in enumerate(pages)
    ]
    return [Picture(width, height, tuple(placed[at : at + 2])) for at in range(0, len(placed), 2)]
