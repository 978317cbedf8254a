"""Divides a board among as few sheets as it takes, and hinges the panels so that it folds."""

import math
from itertools import cycle, pairwise
from typing import Literal, NamedTuple, TypeAlias

from reditum_print.drawing.shapes import Box
from reditum_print.pieces.labyrinth import Seams
from reditum_print.sheets.printer import Printer
from reditum_print.sheets.sheet import Sheet, arrangements

OVERLAP = 10.0

_BANDS = (12.0, 17.0)
"""The least and the most room for the assembly map."""
_LINE_ROOM = 0.4
_MARK_ROOM = 4.0
Side: TypeAlias = Literal["front", "back"]

_TAPE_SIDES: tuple[Side, ...] = ("back", "front")
"""The back comes first, which puts less tape on the picture."""


class Tile(NamedTuple):
    number: int
    column: int
    row: int
    box: Box
    """Its part of the board."""


class Tiling(NamedTuple):
    sheet: Sheet
    columns: int
    rows: int
    width: float
    height: float
    """Of one tile."""
    overlap: float
    """Nothing for panels that meet edge to edge."""

    @property
    def seams(self) -> Seams:
        """The edges that show when the board is put together."""
        return Seams(
            tuple(column * (self.width - self.overlap) for column in range(1, self.columns)),
            tuple(row * (self.height - self.overlap) for row in range(1, self.rows)),
        )

    @property
    def tiles(self) -> list[Tile]:
        """Row by row, which is the order of gluing: each lies on those before it."""
        across, down = self.width - self.overlap, self.height - self.overlap
        cells = ((column, row) for row in range(self.rows) for column in range(self.columns))
        return [
            Tile(number, column, row, Box(column * across, row * down, self.width, self.height))
            for number, (column, row) in enumerate(cells, 1)
        ]


def tile_board(width: float, height: float, printer: Printer) -> Tiling:
    overlap = OVERLAP if printer.join == "overlap" else 0
    tilings = (_tiling(width, height, sheet, overlap) for sheet in arrangements(printer, _BANDS[0]))
    best = min(tilings, key=lambda tiling: tiling.columns * tiling.rows)
    sheet = best.sheet
    across_band = sheet.sideband != sheet.turned
    spare = sheet.width - best.width if across_band else sheet.height - best.height
    band = min(sheet.band + max(0, spare - _MARK_ROOM), _BANDS[1])
    return best._replace(sheet=sheet._replace(band=band))


def _tiling(width: float, height: float, sheet: Sheet, overlap: float) -> Tiling:
    columns, tile_width = _divide(width, sheet.width, overlap)
    rows, tile_height = _divide(height, sheet.height, overlap)
    return Tiling(sheet, columns, rows, tile_width, tile_height, overlap)


def _divide(length: float, room: float, overlap: float) -> tuple[int, float]:
    count = math.ceil((length - overlap) / (room - _LINE_ROOM - overlap))
    return count, (length - overlap) / count + overlap


class Hinge(NamedTuple):
    one: Tile
    other: Tile
    side: Side
    """Where the tape goes. These faces of the two panels meet when the board is folded."""


def hinges(tiling: Tiling) -> list[Hinge]:
    """One chain that winds through all panels and folds like an accordion.

    No hinge then wraps round another panel, so tape without a gap will do on card of any
    thickness. The chain runs across the panels' longer edges, which make the firmer hinges.
    """

    def position_in_chain(tile: Tile) -> tuple[int, int]:
        line, step = tile.row, tile.column
        if tiling.width > tiling.height:
            line, step = step, line
        return line, -step if line % 2 else step

    chain = sorted(tiling.tiles, key=position_in_chain)
    return [Hinge(*pair, side) for pair, side in zip(pairwise(chain), cycle(_TAPE_SIDES))]
