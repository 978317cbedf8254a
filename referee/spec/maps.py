"""Reads the drawn map: a grid of cells, 4 characters wide and 2 lines high."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.errors import Unreadable
from referee.spec.board import CENTRE, SEATS, Board, Cell, cell_name
from referee.spec.deck import BLUE, YELLOW

MAX_CELLS = 26
DOTS = {"y": YELLOW, "b": BLUE}
GATES = {seat[0].upper(): seat for seat in SEATS}
_CLEAN = str.maketrans("YBmrgvw\u00a0", "ybMRGVW ")
_DASHES = re.compile(r"(?<=\+)(?!-+\+)[-‐‑–—−]{1,3}(?=\+)")
"""What a word processor makes of the `---` between two corners."""


class MapLine(NamedTuple):
    """A line of the map, and where it starts in its file."""

    text: str
    line: int
    column: int = 1


class MapFault(Unreadable):
    """What is wrong with a map."""

    cells: tuple[Cell, ...] = ()
    """Those that it concerns; none where something is missing."""
    further: tuple["MapFault", ...] = ()
    """The map's other faults, on the one that `parse_map` raises."""
    drawing: tuple[str, ...] = ()
    """On that one too, the map's lines, if they could be read as cells."""


def parse_map(lines: Sequence[MapLine]) -> Board:
    """A map that cannot be read as cells raises at once. Any other is checked to its end."""
    grid = _Grid(lines)
    cells, dots = _fields(grid)
    _check_centre(grid, cells)
    openings, gates = list(_openings(grid, cells)), _gates(grid, cells)
    _check_reach(grid, cells, openings)
    if grid.faults:
        first, *further = grid.faults
        first.further, first.drawing = tuple(further), grid.rows
        raise first
    return Board(grid.rows, cells, dots, openings, gates)


def board_of(drawing: Sequence[str]) -> Board:
    """The board of a map that stands in no file."""
    return parse_map([MapLine(text, number) for number, text in enumerate(drawing, 1)])


class _Grid:
    """The characters of a map whose lines are known to form whole cells."""

    def __init__(self, lines: Sequence[MapLine]) -> None:
        self.lines = [
            MapLine(text.strip(), line, column + len(text) - len(text.lstrip()))
            for text, line, column in lines
            if text.strip()
        ]
        self.faults: list[MapFault] = []
        if not self.lines:
            raise Unreadable("map.empty").at(line=lines[0].line if lines else None)
        self.rows = tuple(_DASHES.sub("---", line.text.translate(_CLEAN)) for line in self.lines)
        self.width, self.height = len(self.rows[0]), len(self.rows)
        self._check_shape()
        for y, row in enumerate(self.rows):
            for x in range(0, self.width, 4) if y % 2 == 0 else range(1, self.width, 2):
                self.expect(x, y, 1, ("+",) if y % 2 == 0 else (" ",), row)

    def _check_shape(self) -> None:
        if self.width > 4 * MAX_CELLS + 1:
            raise self.fault("too-large", 4 * MAX_CELLS + 1, 0, limit=MAX_CELLS)
        if self.height > 2 * MAX_CELLS + 1:
            raise self.fault("too-large", 0, 2 * MAX_CELLS + 1, limit=MAX_CELLS)
        widths = [len(row) for row in self.rows]
        usual = max(widths, key=widths.count)
        for y, row in enumerate(self.rows):
            if "\t" in row:
                raise self.fault("tab", row.index("\t"), y)
            if len(row) != usual:
                raise self.fault("ragged", min(len(row), usual), y, found=len(row), usual=usual)
        if self.width % 4 != 1 or self.width < 5:
            raise self.fault("part-cell", self.width - 1, 0)
        if self.height % 2 != 1 or self.height < 3:
            raise self.fault("part-cell", 0, self.height - 1)

    def cells(self) -> list[Cell]:
        return [(x, y) for y in range(self.height // 2) for x in range(self.width // 4)]

    def expect(self, x: int, y: int, size: int, accepted: Sequence[str], row: str) -> str:
        found = row[x : x + size]
        if found not in accepted:
            shown = [f"'{choice}'" for choice in accepted]
            raise self.fault("character", x, y, found=found, accepted=shown)
        return found

    def wall(self, x: int, y: int, outer: bool = False) -> str:
        """`|` for a wall, a blank for none, or a gate's letter."""
        marks = (*GATES, " ") if outer else (" ",)
        if y % 2:
            return self.expect(x, y, 1, ("|", *marks), self.rows[y])
        found = self.expect(x - 1, y, 3, ("---", *(f" {mark} " for mark in marks)), self.rows[y])
        return found[1].replace("-", "|")

    def fault(self, key: str, x: int, y: int, **facts: object) -> MapFault:
        _, line, column = self.lines[y]
        return MapFault(f"map.{key}", None, **facts).at(line=line, column=column + x)

    def note(self, key: str, x: int, y: int, /, *cells: Cell, **facts: object) -> None:
        """Keep a fault that does not stop the reading."""
        self.faults.append(self.fault(key, x, y, **facts))
        self.faults[-1].cells = cells


def _middle(cell: Cell) -> tuple[int, int]:
    return 4 * cell[0] + 2, 2 * cell[1] + 1


def _fields(grid: _Grid) -> tuple[dict[Cell, str], dict[str, str]]:
    cells, dots = {}, {}
    for cell in grid.cells():
        x, y = _middle(cell)
        mark = grid.expect(x, y, 1, (".", *DOTS, CENTRE, "#"), grid.rows[y])
        if mark != "#":
            cells[cell] = CENTRE if mark == CENTRE else cell_name(cell)
        if mark in DOTS:
            dots[cells[cell]] = DOTS[mark]
    return cells, dots


def _check_centre(grid: _Grid, cells: dict[Cell, str]) -> None:
    centre = [cell for cell, field in cells.items() if field == CENTRE]
    if not centre:
        grid.note("no-centre", 0, 0)
        return
    columns, rows = zip(*centre, strict=True)
    for row in range(min(rows), max(rows) + 1):
        for column in range(min(columns), max(columns) + 1):
            if cells.get((column, row)) != CENTRE:
                gap = (column, row)
                grid.note("centre-shape", *_middle(gap), gap, cell=cell_name(gap))


def _openings(grid: _Grid, cells: dict[Cell, str]) -> Iterator[tuple[Cell, Cell]]:
    for cell in grid.cells():
        for right, down in ((1, 0), (0, 1)):
            x, y = _middle(cell)
            x, y = x + 2 * right, y + down
            if x == grid.width - 1 or y == grid.height - 1:
                continue
            other = (cell[0] + right, cell[1] + down)
            sides = (cells.get(cell), cells.get(other))
            is_open = grid.wall(x, y) == " "
            if sides == (CENTRE, CENTRE):
                if not is_open:
                    grid.note("centre-wall", x, y, cell, other)
            elif is_open and all(sides):
                yield cell, other
            elif is_open and any(sides):
                inner = cell if sides[0] else other
                grid.note("into-nothing", x, y, inner, field=cells[inner])


def _check_reach(grid: _Grid, cells: dict[Cell, str], openings: list[tuple[Cell, Cell]]) -> None:
    beyond: dict[Cell, list[Cell]] = {cell: [] for cell in cells}
    for one, other in openings:
        beyond[one].append(other)
        beyond[other].append(one)
    queue = [cell for cell, field in cells.items() if field == CENTRE]
    reached = set(queue)
    for cell in queue:
        queue += (other for other in beyond[cell] if other not in reached)
        reached.update(beyond[cell])
    for cell, field in cells.items():
        if reached and cell not in reached:
            grid.note("unreachable", *_middle(cell), cell, field=field)


def _outer_wall(grid: _Grid) -> Iterator[tuple[Cell, str, int, int]]:
    for cell in grid.cells():
        x, y = _middle(cell)
        sides = {"top": (x, y - 1), "right": (x + 2, y), "bottom": (x, y + 1), "left": (x - 2, y)}
        for side, (wall_x, wall_y) in sides.items():
            if wall_x in (0, grid.width - 1) or wall_y in (0, grid.height - 1):
                yield cell, side, wall_x, wall_y


def _gates(grid: _Grid, cells: dict[Cell, str]) -> dict[str, tuple[Cell, str]]:
    gates: dict[str, tuple[Cell, str]] = {}
    for cell, side, x, y in _outer_wall(grid):
        mark = grid.wall(x, y, outer=True)
        if mark == " ":
            grid.note("outer-gap", x, y, cell)
        if mark not in GATES:
            continue
        seat = GATES[mark]
        if seat in gates:
            grid.note("entrance-doubled", x, y, cell, seat=seat, first=cell_name(gates[seat][0]))
            continue
        if cells.get(cell, CENTRE) == CENTRE or any(cell == gate[0] for gate in gates.values()):
            grid.note("entrance-field", x, y, cell, seat=seat)
        gates[seat] = (cell, side)
    for mark, seat in GATES.items():
        if seat not in gates:
            grid.note("entrance-missing", 0, 0, seat=seat, mark=mark)
    return gates
