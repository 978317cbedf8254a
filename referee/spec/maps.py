"""Reads the drawn map, whose cells are 4 characters wide and 2 lines high, and finds its faults."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from referee.errors import Unreadable
from referee.spec.board import CENTRE, Board, Cell, cell_name
from referee.spec.grid import DOTS, FIELD, GARDEN, GATES, OPEN, WALL, Grid, Spot, cell_of, spot_of

MAX_CELLS = 26
_CLEAN = str.maketrans("YBmrgvw\u00a0", "ybMRGVW ")
_DASHES = re.compile(r"(?<=\+)(?!-+\+)[-‐‑–—−]{1,3}(?=\+)")
"""What a word processor makes of the `---` between two corners."""


class MapLine(NamedTuple):
    """A line of the map, and where it starts in its file."""

    text: str
    line: int
    column: int = 1


class MapFault(Unreadable):
    """What is wrong with a map that can be read as cells."""

    cells: tuple[Cell, ...] = ()
    """Those that it concerns; none where something is missing."""
    further: tuple["MapFault", ...] = ()
    """The map's other faults, on the one that `parse_map` raises."""
    board: Board
    """On that one too, the board as far as it is drawn."""


def parse_map(lines: Sequence[MapLine]) -> Board:
    """A map that cannot be read as cells raises at once. Any other is checked to its end."""
    drawn = _DrawnMap(lines)
    if faults := list(drawn.faults()):
        faults[0].further, faults[0].board = tuple(faults[1:]), drawn.board
        raise faults[0]
    return drawn.board


def board_of(drawing: Sequence[str]) -> Board:
    """The board of a map that stands in no file."""
    return parse_map([MapLine(text, number) for number, text in enumerate(drawing, 1)])


@cache
def _accepted(x: int, y: int, is_outer: bool) -> tuple[str, ...]:
    """What may stand so far from a cell's top left corner."""
    openings = (*GATES, OPEN) if is_outer else (OPEN,)
    if y == 0:
        return ("---", *(f" {mark} " for mark in openings)) if x else ("+",)
    if x == 0:
        return WALL, *openings
    return (FIELD, *DOTS, CENTRE, GARDEN) if x == 2 else (" ",)


class _DrawnMap:
    def __init__(self, lines: Sequence[MapLine]) -> None:
        self.lines = [line for line in lines if line.text.strip()]
        if not self.lines:
            raise Unreadable("map.empty").at(line=lines[0].line if lines else None)
        self.rows = [_DASHES.sub("---", one.text.strip().translate(_CLEAN)) for one in self.lines]
        self.width, self.height = len(self.rows[0]), len(self.rows)
        self._check_shape()
        self._check_characters()
        self.grid = Grid(self.rows)
        self.board = self._board()

    def faults(self) -> Iterator[MapFault]:
        yield from self._centre_faults()
        yield from self._wall_faults()
        yield from self._gate_faults()
        for cell, field in self.board.cells.items():
            if CENTRE in self.board.fields and field not in self.board.distances(CENTRE):
                yield self._fault("unreachable", spot_of(cell), cell, field=field)

    def _check_shape(self) -> None:
        if self.width > 4 * MAX_CELLS + 1:
            raise self._unreadable("too-large", 4 * MAX_CELLS + 1, 0, limit=MAX_CELLS)
        if self.height > 2 * MAX_CELLS + 1:
            raise self._unreadable("too-large", 0, 2 * MAX_CELLS + 1, limit=MAX_CELLS)
        widths = [len(row) for row in self.rows]
        usual = max(widths, key=widths.count)
        for y, width in enumerate(widths):
            if "\t" in self.rows[y]:
                raise self._unreadable("tab", self.rows[y].index("\t"), y)
            if width != usual:
                raise self._unreadable("ragged", min(width, usual), y, found=width, usual=usual)
        if self.width % 4 != 1 or self.width < 5:
            raise self._unreadable("part-cell", self.width - 1, 0)
        if self.height % 2 != 1 or self.height < 3:
            raise self._unreadable("part-cell", 0, self.height - 1)

    def _check_characters(self) -> None:
        for y, row in enumerate(self.rows):
            is_outer_row = y in (0, self.height - 1)
            x = 0
            while x < self.width:
                is_outer = is_outer_row or x in (0, self.width - 1)
                accepted = _accepted(x % 4, y % 2, is_outer)
                found = row[x : x + len(accepted[0])]
                if found not in accepted:
                    shown = [f"'{choice}'" for choice in accepted]
                    raise self._unreadable("character", x, y, found=found, accepted=shown)
                x += len(found)

    def _board(self) -> Board:
        grid = self.grid
        cells, dots = {}, {}
        for spot in grid.spots(FIELD, *DOTS, CENTRE):
            cell, mark = cell_of(spot), grid.marks[spot]
            cells[cell] = CENTRE if mark == CENTRE else cell_name(cell)
            if mark in DOTS:
                dots[cells[cell]] = DOTS[mark]
        openings = map(grid.cells_beside, grid.passages())
        gates = {
            seat: (grid.cells_beside(wall)[0], grid.outer_side(wall))
            for wall, seat in grid.gates().items()
        }
        return Board(tuple(self.rows), cells, dots, openings, gates)

    def _centre_faults(self) -> Iterator[MapFault]:
        centre = [cell for cell, field in self.board.cells.items() if field == CENTRE]
        if not centre:
            yield self._fault("no-centre", (0, 0))
            return
        columns, rows = zip(*centre, strict=True)
        for row in range(min(rows), max(rows) + 1):
            for column in range(min(columns), max(columns) + 1):
                gap = (column, row)
                if self.board.cells.get(gap) != CENTRE:
                    yield self._fault("centre-shape", spot_of(gap), gap, cell=cell_name(gap))

    def _wall_faults(self) -> Iterator[MapFault]:
        grid, fields = self.grid, self.board.cells
        for wall in grid.spots(WALL, OPEN):
            sides, is_open = grid.sides(wall), grid.marks[wall] == OPEN
            if is_open and grid.outer_side(wall):
                yield self._fault("outer-gap", wall, *grid.cells_beside(wall))
            elif is_open and sides.count(GARDEN) == 1:
                (cell,) = fields.keys() & grid.cells_beside(wall)
                yield self._fault("into-nothing", wall, cell, field=fields[cell])
            elif not is_open and sides == (CENTRE, CENTRE):
                yield self._fault("centre-wall", wall, *grid.cells_beside(wall))

    def _gate_faults(self) -> Iterator[MapFault]:
        entrances: dict[str, Cell] = {}
        for wall, seat in self.grid.gates().items():
            (cell,) = self.grid.cells_beside(wall)
            if seat in entrances:
                first = cell_name(entrances[seat])
                yield self._fault("entrance-doubled", wall, cell, seat=seat, first=first)
            elif self.board.cells.get(cell, CENTRE) == CENTRE or cell in entrances.values():
                yield self._fault("entrance-field", wall, cell, seat=seat)
            entrances.setdefault(seat, cell)
        for mark, seat in GATES.items():
            if seat not in entrances:
                yield self._fault("entrance-missing", (0, 0), seat=seat, mark=mark)

    def _unreadable(self, key: str, x: int, y: int, **facts: object) -> Unreadable:
        return Unreadable(f"map.{key}", None, **facts).at(None, *self._position(x, y))

    def _fault(self, key: str, spot: Spot, /, *cells: Cell, **facts: object) -> MapFault:
        fault = MapFault(f"map.{key}", None, **facts)
        fault.cells = cells
        return fault.at(None, *self._position(2 * spot[0], spot[1]))

    def _position(self, x: int, y: int) -> tuple[int, int]:
        """The line and column in the file of a character of the map."""
        text, line, column = self.lines[y]
        return line, column + len(text) - len(text.lstrip()) + x
