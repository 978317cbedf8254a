"""The whole kit: which pieces go on which pages, and the pages as a document.

Several copies make a class set, in which each piece has the letter of its table. Cards have it on
their fronts only, so all backs of a pile stay alike.
"""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import chain, product
from string import ascii_uppercase

from reditum_print.art.theme import in_black_and_white
from reditum_print.drawing.shapes import Box, Picture
from reditum_print.drawing.type import fit_text
from reditum_print.edition import Edition
from reditum_print.pieces.boxes import folding_die
from reditum_print.pieces.figures import counters, players_figures, standing_figures
from reditum_print.rulebook import player_aids, rulebook_pages, teach_page
from reditum_print.rulebook.blocks import batches, row, sideways
from reditum_print.sheets.box_sheets import card_box
from reditum_print.sheets.card_sheets import card_pages, figure_places
from reditum_print.sheets.class_set import board_signs, teacher_page
from reditum_print.sheets.effort import crafting_effort
from reditum_print.sheets.first_page import FirstPage, figure_diagram
from reditum_print.sheets.printer import Flip, Printer
from reditum_print.sheets.sheet import TEXT_WIDTH, Packer, table_sign
from reditum_print.sheets.tiling import tile_pages, tiled_board
from reditum_print.writers.pdf import Document, pdf_file
from reditum_print.writers.svg import svg_bytes
from referee.spec.deck import CARDS, PILES, deck


class Kit:
    def __init__(self, edition: Edition, printer: Printer) -> None:
        self.edition = edition
        self.printer = printer
        self.board, self.tiling = tiled_board(edition, printer)
        self.minutes = crafting_effort(edition, printer, self.tiling).minutes
        self.parts = _class_set(self) if edition.copies > 1 else _one_game(self)
        """Their pages by the name of their file, in the order of `kit.pdf`."""
        self.spans: dict[str, range] = {}
        """Where in `pages` each part is."""
        start = 1
        for name, part in self.parts.items():
            self.spans[name] = range(start, start + len(part))
            start += len(part)
        first = FirstPage(edition, printer, self.tiling).picture(self.spans, self.minutes)
        starts = {"first": 0} | {name: span.start for name, span in self.spans.items()}
        bookmarks = [(edition.say(f"part.{name}"), start) for name, start in starts.items()]
        whole = document(edition, "kit", [first, *chain(*self.parts.values())])
        self.document = whole._replace(bookmarks=bookmarks)
        self.pages = whole.pages
        backs = len(self.parts["cards"]) // 2 if printer.turning else 0
        self.sheets = len(self.pages) - backs

    def files(self) -> dict[str, bytes]:
        """`kit.pdf`, a file for each of its parts, and the board as SVG."""
        from reditum_print.writers.png import pdf_part

        whole = pdf_file(self.document)
        files = {"kit.pdf": whole}
        for part, span in self.spans.items():
            flip = self.printer.turning if part == "cards" else None
            files[f"{part}.pdf"] = pdf_part(whole, span, document(self.edition, part, (), flip))
        board = document(self.edition, "board", [self.board])
        return files | {"board.svg": svg_bytes(board.pages[0], board.title)}


def _one_game(kit: Kit) -> dict[str, list[Picture]]:
    edition, printer = kit.edition, kit.printer
    board = tile_pages(edition, kit.board, kit.tiling)
    cards = (*deck(edition.players), *figure_places(edition))
    if edition.size == "pocket":
        rules = _enlarged(partial(teach_page, edition, crafting=kit.minutes), printer)
        return {"board": board, "cards": card_pages(edition, printer, cards), "rules": [rules]}
    (box,) = Packer(edition, printer).add([card_box(edition, printer)], "box.cards").rows
    return {
        "board": board,
        "cards": card_pages(edition, printer, cards, filler=box),
        "tokens": token_pages(edition, printer),
        "rules": _rulebook(kit) + _aid_pages(kit, player_aids(edition).values()),
    }


def _class_set(kit: Kit) -> dict[str, list[Picture]]:
    """Each table has a row of figures and a page of rules, and at full size its aids."""
    edition, printer = kit.edition, kit.printer
    tables = ascii_uppercase[: edition.copies]
    strips = players_figures(edition)
    page = _enlarged(partial(teach_page, edition), printer)
    corner = page.width - printer.margin - 7, printer.margin + 4
    figures = Packer(edition, printer)
    boards, rules = [], []
    for table in tables:
        board = kit.board.plus(*board_signs(edition, kit.tiling, table))
        boards += tile_pages(edition, board, kit.tiling)
        signed = (one.plus(table_sign(table, 2.1, one.height - 2.1)) for one in strips)
        figures.add(signed, gap=0)
        rules.append(page.plus(table_sign(table, *corner, 7)))
    if edition.size == "full":
        aids = [
            aid.plus(table_sign(table, aid.width - 6, aid.height - 6, 5))
            for table, aid in product(tables, player_aids(edition).values())
        ]
        rules += _aid_pages(kit, aids) + _rulebook(kit)
    return {
        "teacher": [_enlarged(partial(teacher_page, edition, tables, kit.minutes), printer)],
        "board": boards,
        "cards": _class_cards(edition, printer, tables),
        "tokens": figures.pages("sheet.tokens"),
        "rules": rules,
    }


def _class_cards(edition: Edition, printer: Printer, tables: str) -> list[Picture]:
    """Each table has sheets of its own, unless sharing them saves paper."""

    def pages(tables: str) -> list[Picture]:
        dealt = list(product(tables, deck(edition.players)))
        if edition.size == "full":
            dealt.sort(key=lambda pair: PILES.index(CARDS[pair[1]]))
        letters, cards = zip(*dealt, strict=True)
        return card_pages(edition, printer, cards, letters)

    apart = [page for table in tables for page in pages(table)]
    return min(apart, pages(tables), key=len)


def _enlarged(draw: Callable[[float, float], Picture], printer: Printer) -> Picture:
    """A page that is drawn for a width and a height, and enlarged on A3."""
    scale = printer.enlargement
    page = draw(*(side / scale for side in printer.printable))
    return Picture(*printer.size, (page.at(printer.margin, printer.margin, scale),))


def _rulebook(kit: Kit) -> list[Picture]:
    """On A3 two pages lie side by side, since type of twice the size would help nobody."""
    width, height = kit.printer.size
    is_halved = kit.printer.paper == "a3"
    size = (height / 2, width) if is_halved else (width, height)
    area = Box(0, 0, *size).inset(kit.printer.margin)
    drawn = rulebook_pages(kit.edition, area.width, area.height, kit.minutes)
    pages = [page.on_page(*size) for page in drawn]
    if is_halved:
        return [sideways(row(pair)._replace(width=height)) for pair in batches(pages, 2)]
    return pages


def _aid_pages(kit: Kit, aids: Collection[Picture]) -> list[Picture]:
    """Between wide margins, they take fewer sheets when they lie on their sides."""
    upright = Packer(kit.edition, kit.printer).add(aids, gap=0)
    turned = Packer(kit.edition, kit.printer).add(map(sideways, aids), gap=0)
    return min(upright.pages("sheet.aids"), turned.pages("sheet.aids"), key=len)


def token_pages(edition: Edition, printer: Printer) -> list[Picture]:
    """The standing figures with how to fold them, the flat counters and two dice."""
    diagram = figure_diagram(edition, with_chest=True)
    box = Box(diagram.width + 5, 0, TEXT_WIDTH - diagram.width - 5, diagram.height)
    advice = diagram.plus(*fit_text(edition.say("sheet.chest"), box, 9, anchor="start"))
    packer = Packer(edition, printer)
    packer.add(standing_figures(edition).values(), "sheet.figures", gap=0)
    packer.add([advice._replace(height=diagram.height + 2)])
    packer.add(counters(edition).values(), "sheet.counters", gap=0)
    packer.add([folding_die(edition)] * 2, "sheet.dice")
    return packer.pages("sheet.tokens")


def in_ink(edition: Edition, picture: Picture) -> Picture:
    return in_black_and_white(picture) if edition.ink == "lines" else picture


def document(
    edition: Edition, part: str, pages: Sequence[Picture], flip: Flip | None = None
) -> Document:
    inked = [in_ink(edition, page) for page in pages]
    title = edition.say("part.title", board=edition.spec.name, part=part)
    return Document(inked, title, edition.words.language, flip=flip)
