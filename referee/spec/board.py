"""The labyrinth as places and the steps between them (1.2)."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

SEATS = ("red", "green", "violet", "white")
CENTRE = "M"
OUTSIDE = "outside"
OUTWARD = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}
"""The step through each wall of a cell, clockwise."""

Cell: TypeAlias = tuple[int, int]
"""Column and row, from 0 at the top left."""


def cell_name(cell: Cell) -> str:
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"


def default_seats(players: int) -> tuple[str, ...]:
    """Two players sit opposite (2.2)."""
    return SEATS[::2] if players == 2 else SEATS[:players]


class Board:
    """Never changed. `parse_map` checks it; only a workshop's draft may have faults."""

    def __init__(
        self,
        drawing: tuple[str, ...],
        cells: Mapping[Cell, str],
        dots: Mapping[str, str],
        openings: Iterable[list[Cell]],
        gates: Mapping[str, tuple[Cell, str]],
    ) -> None:
        self.drawing = drawing
        """The lines of the map, in their clean spelling."""
        self.columns = len(drawing[0]) // 4
        self.rows = len(drawing) // 2
        self.cells = cells
        """The field in each cell that has one; the centre has several cells."""
        self.dots = dots
        """The pile that a dotted field draws from."""
        self.gates = gates
        """Each seat's entrance cell, and its wall: `top`, `right`, `bottom` or `left`."""
        self.entrances = {seat: cell_name(gates[seat][0]) for seat in SEATS if seat in gates}
        self.fields = frozenset(cells.values())
        self.passages: dict[str, tuple[Cell, Cell]] = {}
        """The two cells that each passage joins, in the order of its name."""
        steps: dict[str, list[str]] = {cells[cell]: [] for cell in sorted(cells)}
        beyond: dict[str, list[str]] = {field: [] for field in steps}
        for opening in sorted(openings):
            first, second = sorted(opening, key=lambda cell: (cells[cell] == CENTRE, cell))
            one, other = cells[first], cells[second]
            passage = f"{one}-{other}"
            self.passages[passage] = (first, second)
            steps[passage] = [one, other]
            for field, neighbour in ((one, other), (other, one)):
                steps[field].append(passage)
                beyond[field].append(neighbour)
        self.steps = {place: tuple(near) for place, near in steps.items()}
        """The places one step from each field and passage; outside is not among them."""
        self.neighbours = {field: tuple(near) for field, near in beyond.items()}
        """The fields one passage from each field."""
        self._distances: dict[str, dict[str, int]] = {}

    def distances(self, start: str) -> Mapping[str, int]:
        """The steps from a field or passage to every place, on an empty board."""
        if start not in self._distances:
            found = {start: 0}
            queue = [start]
            for place in queue:
                for step in self.steps[place]:
                    if step not in found:
                        found[step] = found[place] + 1
                        queue.append(step)
            self._distances[start] = found
        return self._distances[start]

    def steps_to_centre(self) -> dict[str, int]:
        """For each seat, counted from outside."""
        return {seat: self.distances(CENTRE)[field] + 1 for seat, field in self.entrances.items()}
