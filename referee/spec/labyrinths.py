"""Makes up labyrinths. Each looks the same after a quarter turn, so no seat is favoured."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import TypeVar

from referee.spec.board import CENTRE, OUTWARD
from referee.spec.grid import DOTS, FIELD, GARDEN, GATES, OPEN, WALL, Grid, Spot, outline

SIZES = (7, 15)
"""Cells along a side. A smaller board has no room for a labyrinth, a larger fits few tables."""

_DETOURS = (1.3, 2.7)
"""The shortest way to the centre, as a multiple of the straight one."""
_LOOPS = (0.16, 0.3)
"""Passages for each field, beyond those that it takes to join all fields."""
_MOST_DEAD_ENDS = 0.15
_DOTTED = 0.36

_Item = TypeVar("_Item")


def fresh_map(size: int, seed: int) -> tuple[str, ...]:
    """The lines of a map, which depend on nothing but the size and the seed."""
    rng = Random(f"labyrinth {size} {seed}")
    while True:
        maze = _Maze(size)
        maze.raise_walls(rng)
        if maze.is_labyrinth():
            maze.scatter_dots(rng)
            return maze.drawing()


class _Maze(Grid):
    """Starts as one open hall round the centre. Whatever is done to it is done four times."""

    def __init__(self, size: int) -> None:
        super().__init__(outline(size))
        self.ring = (size - 3) // 2
        """Fields in a straight line from the outer wall to the centre."""
        for cell in self.spots(FIELD):
            depths = [min(part, self.width - part) // 2 for part in cell]
            if min(depths) >= self.ring:
                self.set_cell(cell, CENTRE)
            elif max(depths) < min(2, self.ring - 1):
                self.set_cell(cell, GARDEN)
        self.fields = sorted(self.spots(FIELD))
        self.centre = sorted(self.spots(CENTRE))
        self.doors = set(self.passages())
        """The passages at the start, whether or not they are still open."""
        self._beside = {field: list(_walls_and_cells_beside(field)) for field in self.fields}
        middle = size // 2 * 2 + 1
        self.entrance = (middle, 1)
        self.marks.update(zip(self.turns((middle, 0)), GATES, strict=True))

    def raise_walls(self, rng: Random) -> None:
        """First round the centre, then across every open square, then wherever there is room."""
        doors = _shuffled(sorted(self.doors, key=self.cells_beside), rng)
        inner = [door for door in doors if CENTRE in self.sides(door)]
        gates = len(GATES) * (1 if rng.random() < 0.5 else 2)
        for door in inner:
            if self._count_open(inner) > gates:
                self._close(door)
        for square in _shuffled(self._open_squares(), rng):
            for door in _shuffled(square, rng):
                if self._count_open(square) == len(square):
                    self._close(door)
        fewest, most = _LOOPS
        wanted = len(self.fields) * (1 + fewest + rng.random() * (most - fewest))
        for door in doors:
            if self._count_open(doors) > wanted and door not in inner:
                self._close(door)

    def is_labyrinth(self) -> bool:
        dead_ends = sum(len(self._exits(field)) == 1 for field in self.fields)
        least, most = _DETOURS
        return (
            least <= len(self._way_in()) / self.ring <= most
            and dead_ends <= _MOST_DEAD_ENDS * len(self.fields)
            and not self._open_squares()
        )

    def scatter_dots(self, rng: Random) -> None:
        """Both colours on the shortest way in, more on the second, and some to reward a detour."""
        shortest = _shuffled(self._way_in()[1:], rng)
        second = _shuffled(self._way_in(shortest)[1:], rng)
        self._put_dot("y", shortest)
        self._put_dot("b", shortest)
        self._put_dot("y", second)
        fields = sorted(_shuffled(self.fields, rng), key=lambda field: len(self._exits(field)) > 1)
        while len(self.spots(*DOTS)) + len(GATES) / 2 < _DOTTED * len(fields):
            lacks_blue = len(self.spots("b")) < 0.38 * len(self.spots(*DOTS))
            self._put_dot("b" if lacks_blue else "y", fields)

    def _put_dot(self, mark: str, fields: Iterable[Spot]) -> None:
        """On the first of these that is free, and if possible not beside another dot."""
        dots, entrances = set(self.spots(*DOTS)), self.turns(self.entrance)
        free = [field for field in fields if field not in dots and field not in entrances]
        apart = [field for field in free if dots.isdisjoint(self._exits(field))]
        if free:
            self._mark((apart or free)[0], mark)

    def _close(self, door: Spot) -> None:
        """Unless that cuts the labyrinth in parts, or lets one field bar the way in."""
        if self.marks[door] == WALL:
            return
        self._mark(door, WALL)
        reached = {way[-1] for way in self._ways()}
        way = self._way_in() if reached.issuperset(self.fields) else []
        if not way or not all(self._way_in([field]) for field in way[1:]):
            self._mark(door, OPEN)

    def _mark(self, spot: Spot, mark: str) -> None:
        self.marks.update(dict.fromkeys(self.turns(spot), mark))

    def _count_open(self, doors: Iterable[Spot]) -> int:
        return sum(self.marks[door] == OPEN for door in doors)

    def _exits(self, cell: Spot) -> list[Spot]:
        return [other for wall, other in self._beside[cell] if self.marks[wall] == OPEN]

    def _ways(self, avoiding: Iterable[Spot] = ()) -> Iterator[list[Spot]]:
        """A shortest way from the first entrance to each cell, nearest first.

        None crosses the centre, so that a carrier can be headed off round the outside.
        """
        ways, seen = [[self.entrance]], {self.entrance, *avoiding}
        for way in ways:
            yield way
            if self.marks[way[-1]] == CENTRE:
                continue
            for other in self._exits(way[-1]):
                if other not in seen:
                    seen.add(other)
                    ways.append([*way, other])

    def _way_in(self, avoiding: Iterable[Spot] = ()) -> list[Spot]:
        """The fields of a shortest way from the first entrance to the centre, if there is one."""
        for way in self._ways(avoiding):
            if self.marks[way[-1]] == CENTRE:
                return way[:-1]
        return []

    def _open_squares(self) -> list[list[Spot]]:
        """The doors round each point that no wall touches."""
        squares = []
        for x, y in (*self.fields, *self.centre):
            walls = (x, y + 1), (x + 1, y), (x + 2, y + 1), (x + 1, y + 2)
            doors = [wall for wall in walls if wall in self.doors]
            if doors and all(self.marks.get(wall) == OPEN for wall in walls):
                squares.append(doors)
        return squares


def _walls_and_cells_beside(cell: Spot) -> Iterator[tuple[Spot, Spot]]:
    x, y = cell
    for across, down in OUTWARD.values():
        yield (x + across, y + down), (x + 2 * across, y + 2 * down)


def _shuffled(items: Sequence[_Item], rng: Random) -> list[_Item]:
    """Python promises the same numbers in every version for `random`, but not for `shuffle`."""
    return sorted(items, key=lambda _: rng.random())
