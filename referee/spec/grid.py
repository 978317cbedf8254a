"""A map as the mark of each cell and wall, which can be changed and drawn again."""

from collections.abc import Sequence
from typing import TypeAlias

from referee.spec.board import CENTRE, OUTWARD, SEATS, Cell
from referee.spec.deck import BLUE, YELLOW

WALL, OPEN, FIELD, GARDEN = "|", " ", ".", "#"
DOTS = {"y": YELLOW, "b": BLUE}
GATES = {seat[0].upper(): seat for seat in SEATS}

Spot: TypeAlias = tuple[int, int]
"""Counted in half cells from the top left: a cell is at odd, odd, and a corner at even, even."""


class Grid:
    """The map must consist of whole cells, and may have any other fault."""

    def __init__(self, drawing: Sequence[str]) -> None:
        self.width, self.height = len(drawing[0]) // 2, len(drawing) - 1
        self.marks = {
            (x, y): mark.replace("-", WALL)
            for y, row in enumerate(drawing)
            for x, mark in enumerate(row[::2])
            if x % 2 or y % 2
        }

    def drawing(self) -> tuple[str, ...]:
        return tuple(
            "".join(self._written((x, y)) for x in range(self.width + 1))
            for y in range(self.height + 1)
        )

    def spots(self, *marks: str) -> list[Spot]:
        """Those with any of these marks, line by line."""
        return [spot for spot, mark in self.marks.items() if mark in marks]

    def passages(self) -> list[Spot]:
        """The open walls between two fields, of which one may be the centre."""
        found = []
        for wall in self.spots(OPEN):
            sides = self.sides(wall)
            if GARDEN not in sides and sides != (CENTRE, CENTRE):
                found.append(wall)
        return found

    def gates(self) -> dict[Spot, str]:
        return {wall: GATES[self.marks[wall]] for wall in self.spots(*GATES)}

    def sides(self, wall: Spot) -> tuple[str, str]:
        """The marks of the two cells beside a wall. Beyond the map lies garden."""
        one, other = _beside(wall)
        return self.marks.get(one, GARDEN), self.marks.get(other, GARDEN)

    def cells_beside(self, wall: Spot) -> list[Cell]:
        """Two, or one for a part of the outer wall."""
        return [cell_of(spot) for spot in _beside(wall) if spot in self.marks]

    def outer_side(self, wall: Spot) -> str:
        """`top`, `right`, `bottom` or `left`; empty for a wall between cells."""
        x, y = wall
        if x % 2:
            return {0: "top", self.height: "bottom"}.get(y, "")
        return {0: "left", self.width: "right"}.get(x, "")

    def turns(self, spot: Spot) -> list[Spot]:
        """A spot of a square map, and where each quarter turn takes it, clockwise."""
        (x, y), last = spot, self.width
        return [(x, y), (last - y, x), (last - x, last - y), (y, last - x)]

    def set_cell(self, cell: Spot, mark: str) -> None:
        """The garden is walled off, a new field is open to its neighbours, and a centre is one."""
        is_new = self.marks[cell] == GARDEN
        self.marks[cell] = mark
        for across, down in OUTWARD.values():
            wall = cell[0] + across, cell[1] + down
            sides = self.sides(wall)
            if self.marks[wall] in GATES:
                continue
            if GARDEN in sides:
                self.marks[wall] = WALL
            elif is_new or sides == (CENTRE, CENTRE):
                self.marks[wall] = OPEN

    def _written(self, spot: Spot) -> str:
        mark = self.marks.get(spot, "+")
        if spot[0] % 2 == 0:
            return mark
        return "---" if mark == WALL else f" {mark} "


def outline(size: int) -> tuple[str, ...]:
    """The map of a square of fields within an outer wall."""
    edge, between = "+---" * size + "+", "+   " * size + "+"
    fields = "|" + " ".join([" . "] * size) + "|"
    return edge, *[fields, between] * (size - 1), fields, edge


def is_cell(spot: Spot) -> bool:
    return spot[0] % 2 == spot[1] % 2 == 1


def spot_of(cell: Cell) -> Spot:
    return 2 * cell[0] + 1, 2 * cell[1] + 1


def cell_of(spot: Spot) -> Cell:
    return spot[0] // 2, spot[1] // 2


def _beside(wall: Spot) -> tuple[Spot, Spot]:
    x, y = wall
    return ((x, y - 1), (x, y + 1)) if x % 2 else ((x - 1, y), (x + 1, y))
