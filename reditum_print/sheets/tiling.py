"""The board on paper: as tiles to glue together, as panels to hinge, or on one large page."""

import math
from collections.abc import Iterator
from itertools import cycle, pairwise, product
from typing import NamedTuple

from reditum_print.art.theme import WHITE
from reditum_print.drawing.extents import Cropper
from reditum_print.drawing.shapes import INK, Box, Ellipse, Group, Paint, Picture, Rect, Shape
from reditum_print.drawing.type import caption, text_width
from reditum_print.edition import Edition
from reditum_print.pieces.board import Seams, board_picture, board_size
from reditum_print.sheets.printer import Printer
from reditum_print.sheets.sheet import BAND, CUT, KERF, Line, Sheet, arrangements, lines
from referee.errors import Problem

OVERLAP = 10.0
POCKET_SHEETS = 4
"""The most that a pocket board may take."""

_BANDS = (12.0, 17.0)
"""The least and the most room for the assembly map."""
_LINE_ROOM = 0.4
_MARK_ROOM = 4.0
_REACH = 5.0
"""How far a cut line runs on, so that its end survives the cut across it."""
_CROSS = 1.5
_CROSS_INSET = 16.0
_A_SIZES = ((297, 420), (420, 594), (594, 841), (841, 1189))
_ARCH_SIZES = ((457.2, 609.6), (609.6, 914.4), (914.4, 1219.2))


class Tile(NamedTuple):
    number: int
    column: int
    row: int
    box: Box
    """Its part of the board."""


class Tiling:
    """A board divided evenly among as few of these sheets as it takes."""

    def __init__(self, width: float, height: float, sheet: Sheet, overlap: float) -> None:
        """Panels that meet edge to edge have no `overlap`."""
        self.sheet = sheet
        self.overlap = overlap
        self.columns = math.ceil((width - overlap) / (sheet.width - _LINE_ROOM - overlap))
        self.rows = math.ceil((height - overlap) / (sheet.height - _LINE_ROOM - overlap))
        across = (width - overlap) / self.columns
        down = (height - overlap) / self.rows
        self.width, self.height = across + overlap, down + overlap
        """Of one tile."""
        cells = product(range(self.rows), range(self.columns))
        self.tiles = [
            Tile(number, column, row, Box(column * across, row * down, self.width, self.height))
            for number, (row, column) in enumerate(cells, 1)
        ]
        """Row by row, which is the order of gluing: each lies on those before it."""
        self.seams = Seams(
            tuple(column * across for column in range(1, self.columns)),
            tuple(row * down for row in range(1, self.rows)),
        )
        """The edges that show when the board is put together."""

    @property
    def hinges(self) -> list[tuple[Tile, Tile, str]]:
        """Two panels and the side of their tape, in one chain that folds like an accordion.

        No hinge then wraps round another panel, so tape without a gap will do on card of any
        thickness. The chain runs across the panels' longer edges, which make the firmer hinges.
        It starts on the back, which puts less tape on the picture.
        """

        def position_in_chain(tile: Tile) -> tuple[int, int]:
            line, step = tile.row, tile.column
            if self.width > self.height:
                line, step = step, line
            return line, -step if line % 2 else step

        chain = sorted(self.tiles, key=position_in_chain)
        return [(*pair, side) for pair, side in zip(pairwise(chain), cycle(("back", "front")))]


def tile_board(width: float, height: float, printer: Printer) -> Tiling:
    overlap = OVERLAP if printer.join == "overlap" else 0
    tilings = (Tiling(width, height, sheet, overlap) for sheet in arrangements(printer, _BANDS[0]))
    best = min(tilings, key=lambda tiling: len(tiling.tiles))
    sheet = best.sheet
    across_band = sheet.sideband != sheet.turned
    spare = sheet.width - best.width if across_band else sheet.height - best.height
    band = min(sheet.band + max(0, spare - _MARK_ROOM), _BANDS[1])
    best.sheet = sheet._replace(band=band)
    return best


def tiled_board(edition: Edition, printer: Printer) -> tuple[Picture, Tiling]:
    """The board's tiles, and its picture with the names clear of their seams."""
    tiling = tile_board(*board_size(edition), printer)
    if edition.size == "pocket" and len(tiling.tiles) > POCKET_SHEETS:
        board, sheets = edition.spec.board, len(tiling.tiles)
        facts = {"columns": board.columns, "rows": board.rows, "paper": printer.paper}
        raise Problem("pocket.too-large", None, sheets=sheets, most=POCKET_SHEETS, **facts)
    return board_picture(edition, tiling.seams), tiling


def tile_pages(edition: Edition, board: Picture, tiling: Tiling) -> list[Picture]:
    """A tile holds only its own part, or a printer would work through the whole board for each."""
    cropper, sheet = Cropper(board.shapes), tiling.sheet
    pages = []
    for tile in tiling.tiles:
        x, y = tile.box.middle
        shapes = (cropper.within(tile.box), *_marks(edition, tiling, tile))
        part = Group(shapes, sheet.width / 2 - x, sheet.height / 2 - y)
        label = edition.say("sheet.tile", number=tile.number, total=len(tiling.tiles))
        hint = _hint(edition, tiling, tile)
        pages.append(sheet.page([part], label, hint, _assembly_map(tiling, tile)))
    return pages


def poster_page(edition: Edition, printer: Printer) -> Picture:
    """On the smallest size that copy shops keep, or on a page made to measure."""
    board = board_picture(edition)
    margin = printer.margin
    rim = 2 * (margin + _REACH)
    sizes = _ARCH_SIZES if printer.paper == "letter" else _A_SIZES
    sheets = [Sheet(size, margin, turned=turned) for size in sizes for turned in (False, True)]
    fitting = (s for s in sheets if s.width > board.width + 1 and s.height > board.height + 1)
    sheet = next(fitting, Sheet((board.width + rim, board.height + rim + BAND), margin))
    shapes = (Group(board.shapes, clip=board.box), lines(_edges(board.box).values(), CUT))
    placed = board._replace(shapes=shapes).on_page(sheet.width, sheet.height)
    return sheet.page(placed.shapes, edition.say("part.board"), edition.say("sheet.poster"))


def _assembly_map(tiling: Tiling, current: Tile) -> Group:
    """The tiles in their places, in a square of the band, and turned as the tile is."""
    sheet = tiling.sheet
    size = sheet.band - 1.5
    scale = size / max(tiling.columns * tiling.width, tiling.rows * tiling.height)
    width, height = tiling.width * scale, tiling.height * scale
    is_numbered = height > 2.6 and text_width(str(len(tiling.tiles)), 7, "bold") < width - 0.4
    shapes: list[Shape] = []
    for tile in tiling.tiles:
        paper, ink = (INK, WHITE) if tile == current else (WHITE, INK)
        column, row = tile.column - tiling.columns / 2, tile.row - tiling.rows / 2
        box = Box(column * width, row * height, width, height)
        shapes.append(Rect(box, Paint(paper, INK, 0.2)))
        if is_numbered:
            type_size = max(7, min(width, height, 9) * 1.6)
            shapes.append(caption(str(tile.number), box.middle, type_size, ink))
    turn = 90 * (sheet.sideband - sheet.turned)
    return Group(tuple(shapes), size / 2 + 0.3, size / 2 + 1.2, turn=turn)


def _hint(edition: Edition, tiling: Tiling, tile: Tile) -> str:
    if len(tiling.tiles) == 1:
        return edition.say("sheet.only-tile")
    if tiling.overlap:
        return edition.say("sheet.first-tile" if tile.number == 1 else "sheet.later-tile")
    tapes = [
        edition.say(f"sheet.hinge.{side}", number=(other if one == tile else one).number)
        for one, other, side in tiling.hinges
        if tile in (one, other)
    ]
    return edition.say("sheet.panel", tapes=tapes)


def _marks(edition: Edition, tiling: Tiling, tile: Tile) -> Iterator[Shape]:
    """The cut lines, and on each seam two crosses.

    The cut halves those of the upper tile, and the lower completes them. A flap's label keeps clear
    of the seam, so that it stays hidden after a careless cut.
    """
    box = tile.box
    x, y = box.middle
    cuts = _edges(box)
    upright = [box.x] if tiling.overlap and tile.column else []
    level = [box.y] if tiling.overlap and tile.row else []
    if tiling.overlap and tile.column < tiling.columns - 1:
        del cuts["right"]
        upright.append(box.right - OVERLAP)
        yield _flap_label(edition, tile.number + 1).at(box.right - 3.5, y, -90)
    if tiling.overlap and tile.row < tiling.rows - 1:
        del cuts["bottom"]
        level.append(box.bottom - OVERLAP)
        yield _flap_label(edition, tile.number + tiling.columns).at(x, box.bottom - 3.5)
    yield lines(cuts.values(), CUT)
    ends = box.inset(_CROSS_INSET)
    crosses = list(product(upright, (ends.y, ends.bottom)))
    crosses += product((ends.x, ends.right), level)
    for x, y in crosses:
        yield Ellipse(x, y, _CROSS, _CROSS, Paint(WHITE))
        arms = ((x - _CROSS, y, x + _CROSS, y), (x, y - _CROSS, x, y + _CROSS))
        yield lines(arms, Paint(None, INK, 0.3, round_caps=False))


def _edges(box: Box) -> dict[str, Line]:
    (left, top), _, (right, bottom), _ = box.inset(-KERF / 2).corners
    return {
        "top": (left - _REACH, top, right + _REACH, top),
        "bottom": (left - _REACH, bottom, right + _REACH, bottom),
        "left": (left, top - _REACH, left, bottom + _REACH),
        "right": (right, top - _REACH, right, bottom + _REACH),
    }


def _flap_label(edition: Edition, number: int) -> Group:
    text = edition.say("sheet.flap", number=number)
    box = Box.around((0, 0), text_width(text, 8, "bold") + 6, 4.8)
    plate = Rect(box, Paint(WHITE, INK, 0.2), 2.4)
    return Group((plate, caption(text, (0, 0), 8)))
