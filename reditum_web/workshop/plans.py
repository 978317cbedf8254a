"""A map while it is drawn, and what each tool does to it. It may have faults."""

from collections.abc import Iterator, Sequence
from typing import Self, TypeAlias

from referee.spec import CENTRE, SEATS
from referee.spec.board import Cell, cell_name
from referee.spec.deck import PILES
from referee.spec.maps import DOTS, GATES

Spot: TypeAlias = tuple[int, int]
"""Counted in half cells from the top left: a cell is at odd, odd, and a corner at even, even."""

WALL, OPEN, FIELD, GARDEN = "|", " ", ".", "#"
MARKS = {
    "wall": WALL,
    "field": FIELD,
    **{pile: mark for mark, pile in DOTS.items()},
    "centre": CENTRE,
    **{seat: mark for mark, seat in GATES.items()},
}
"""What each tool writes into the map."""


class Plan:
    def __init__(self, drawing: Sequence[str]) -> None:
        self.width, self.height = len(drawing[0]) // 2, len(drawing) - 1
        self.marks = {
            (x, y): mark.replace("-", WALL)
            for y, row in enumerate(drawing)
            for x, mark in enumerate(row[::2])
            if x % 2 or y % 2
        }
        """The character of each cell and wall."""

    @classmethod
    def outline(cls, columns: int, rows: int) -> Self:
        """Fields within an outer wall, and nothing else."""
        edge, between = "+---" * columns + "+", "+   " * columns + "+"
        fields = "|" + " ".join([" . "] * columns) + "|"
        return cls([edge, *[fields, between] * (rows - 1), fields, edge])

    def drawing(self) -> tuple[str, ...]:
        return tuple(
            "".join(self._written((x, y)) for x in range(self.width + 1))
            for y in range(self.height + 1)
        )

    def targets(self, tool: str) -> list[Spot]:
        """The spots that this tool can change."""
        return [spot for spot in self.marks if self._takes(tool, spot)]

    def has(self, tool: str, spot: Spot) -> bool:
        if tool == "field":
            return self.marks[spot] != GARDEN
        return self.marks[spot] == MARKS[tool]

    def draw(self, tool: str, stroke: Sequence[Spot], is_symmetric: bool = False) -> None:
        """A stroke that starts on what the tool makes rubs that out. A gate moves to its end."""
        stroke = [spot for spot in stroke if spot in self.marks and self._takes(tool, spot)]
        if not stroke:
            return
        turns = range(4 if is_symmetric and self.width == self.height else 1)
        if tool in SEATS:
            for turn in turns:
                seat = SEATS[(SEATS.index(tool) + turn) % len(SEATS)]
                self._move_gate(MARKS[seat], self._turned(stroke[-1], turn))
            return
        rubs_out = self.has(tool, stroke[0])
        for spot in (self._turned(spot, turn) for spot in stroke for turn in turns):
            if self._takes(tool, spot) and self.has(tool, spot) == rubs_out:
                self._toggle(tool, spot)

    def sides(self, wall: Spot) -> tuple[str, ...]:
        """The marks of the two cells beside a wall. Beyond the map lies garden."""
        return tuple(self.marks.get(cell, GARDEN) for cell in cells_beside(wall))

    def gates(self) -> dict[Spot, str]:
        return {spot: GATES[mark] for spot, mark in self.marks.items() if mark in GATES}

    def free_for_gates(self) -> list[Spot]:
        """The outer walls where a gate would lead to a field."""
        walls = (spot for spot in self.targets(SEATS[0]) if self.marks[spot] == WALL)
        return [wall for wall in walls if set(self.sides(wall)) - {GARDEN, CENTRE}]

    def name(self, spot: Spot) -> str:
        """`C3` for a cell and for its outer wall, and `C3-D3` for a wall between cells."""
        cells = [spot] if is_cell(spot) else cells_beside(spot)
        return "-".join(cell_name((x // 2, y // 2)) for x, y in cells if (x, y) in self.marks)

    def outer_side(self, wall: Spot) -> str | None:
        x, y = wall
        edges = {
            "top": y == 0,
            "right": x == self.width,
            "bottom": y == self.height,
            "left": x == 0,
        }
        return next((side for side, is_there in edges.items() if is_there), None)

    def _takes(self, tool: str, spot: Spot) -> bool:
        if is_cell(spot):
            return tool in ("field", "centre") or (tool in PILES and self.marks[spot] != CENTRE)
        if tool != "wall":
            return tool in SEATS and self.outer_side(spot) is not None
        # A wall whose state is a fault can be put right, and then stays as it must be.
        sides = self.sides(spot)
        if GARDEN in sides:
            return self.marks[spot] == OPEN
        return sides != (CENTRE, CENTRE) or self.marks[spot] == WALL

    def _toggle(self, tool: str, spot: Spot) -> None:
        if tool == "wall":
            self.marks[spot] = OPEN if self.has(tool, spot) else WALL
        elif not self.has(tool, spot):
            self._set_cell(spot, MARKS[tool])
        else:
            self._set_cell(spot, GARDEN if tool == "field" else FIELD)

    def _set_cell(self, cell: Spot, mark: str) -> None:
        """The garden is walled off, a new field is open to its neighbours, and a centre is one."""
        is_new = self.marks[cell] == GARDEN
        self.marks[cell] = mark
        for wall in _walls_of(cell):
            sides = self.sides(wall)
            if self.marks[wall] in GATES:
                continue
            if GARDEN in sides:
                self.marks[wall] = WALL
            elif is_new or sides == (CENTRE, CENTRE):
                self.marks[wall] = OPEN

    def _move_gate(self, mark: str, wall: Spot) -> None:
        """A gate that stands there already changes places with it."""
        displaced = self.marks[wall] if self.marks[wall] in GATES.keys() - {mark} else WALL
        for old in [spot for spot, found in self.marks.items() if found == mark]:
            self.marks[old], displaced = displaced, WALL
        self.marks[wall] = mark

    def _turned(self, spot: Spot, turns: int) -> Spot:
        x, y = spot
        for _ in range(turns):
            x, y = self.height - y, x
        return x, y

    def _written(self, spot: Spot) -> str:
        mark = self.marks.get(spot, "+")
        if spot[0] % 2 == 0:
            return mark
        return "---" if mark == WALL else f" {mark} "


def is_cell(spot: Spot) -> bool:
    return spot[0] % 2 == spot[1] % 2 == 1


def spot_of(cell: Cell) -> Spot:
    return 2 * cell[0] + 1, 2 * cell[1] + 1


def cells_beside(wall: Spot) -> list[Spot]:
    x, y = wall
    return [(x, y - 1), (x, y + 1)] if x % 2 else [(x - 1, y), (x + 1, y)]


def _walls_of(cell: Spot) -> Iterator[Spot]:
    x, y = cell
    yield from ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
