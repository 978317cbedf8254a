"""Makes up labyrinths. Each looks the same after a quarter turn, so no seat is favoured."""

from collections.abc import Iterable, Sequence
from itertools import product
from random import Random
from typing import TypeAlias, TypeVar

from referee.spec.board import CENTRE, SEATS, Cell

SIZES = (7, 15)
"""Cells along a side. A smaller board has no room for a labyrinth, a larger fits few tables."""

_DETOURS = (1.3, 2.7)
"""The shortest way to the centre, as a multiple of the straight one."""
_LOOPS = (0.16, 0.3)
"""Passages for each field, beyond those that it takes to join all fields."""
_MOST_DEAD_ENDS = 0.15
_DOTTED = 0.36

_Door: TypeAlias = frozenset[Cell]
_Item = TypeVar("_Item")


def fresh_map(size: int, seed: int) -> tuple[str, ...]:
    """The lines of a map, which depend on nothing but the size and the seed."""
    rng = Random(f"labyrinth {size} {seed}")
    while True:
        maze = _Maze(size)
        maze.raise_walls(rng)
        if maze.is_labyrinth():
            return _drawing(maze, _dots(maze, rng))


class _Maze:
    """Starts as one open hall round the centre. Whatever is done to it is done four times."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.ring = (size - 3) // 2
        """Fields in a straight line from the outer wall to the centre."""
        corner = min(2, self.ring - 1)
        cells = list(product(range(size), range(size)))
        depths = {cell: [min(part, size - 1 - part) for part in cell] for cell in cells}
        self.centre = {cell for cell in cells if min(depths[cell]) >= self.ring}
        self.fields = [c for c in cells if max(depths[c]) >= corner and c not in self.centre]
        self.entrance = (size // 2, 0)
        floor = {*self.fields, *self.centre}
        self.doors = {
            frozenset((cell, other))
            for cell in self.fields
            for other in _beside(cell)
            if other in floor
        }

    def turns(self, cell: Cell) -> list[Cell]:
        """A cell and its three images, clockwise."""
        (x, y), last = cell, self.size - 1
        return [(x, y), (last - y, x), (last - x, last - y), (y, last - x)]

    def exits(self, cell: Cell) -> list[Cell]:
        return [other for other in _beside(cell) if frozenset((cell, other)) in self.doors]

    def raise_walls(self, rng: Random) -> None:
        """First round the centre, then across every open square, then wherever there is room."""
        doors = _shuffled(sorted(self.doors, key=sorted), rng)
        inner = [door for door in doors if door & self.centre]
        gates = len(SEATS) * (1 if rng.random() < 0.5 else 2)
        for door in inner:
            if len(self.doors.intersection(inner)) > gates:
                self._close(door)
        for square in _shuffled(self._open_squares(), rng):
            for door in _shuffled(square, rng):
                if self.doors.issuperset(square):
                    self._close(door)
        fewest, most = _LOOPS
        wanted = len(self.fields) * (1 + fewest + rng.random() * (most - fewest))
        for door in doors:
            if len(self.doors) > wanted and door not in inner:
                self._close(door)

    def is_labyrinth(self) -> bool:
        dead_ends = sum(len(self.exits(field)) == 1 for field in self.fields)
        least, most = _DETOURS
        return (
            least <= len(self.way_in()) / self.ring <= most
            and dead_ends <= _MOST_DEAD_ENDS * len(self.fields)
            and not self._open_squares()
        )

    def way_in(self, avoiding: Iterable[Cell] = ()) -> list[Cell]:
        """The fields of a shortest way from the first entrance to the centre, if there is one."""
        ways = {self.entrance: [self.entrance]}
        seen, queue = {self.entrance, *avoiding}, [self.entrance]
        for cell in queue:
            for other in self.exits(cell):
                if other in self.centre:
                    return ways[cell]
                if other not in seen:
                    seen.add(other)
                    ways[other] = [*ways[cell], other]
                    queue.append(other)
        return []

    def _close(self, door: _Door) -> None:
        """Unless that cuts the labyrinth in parts, or lets one field bar the way in."""
        if door not in self.doors:
            return
        images = set(map(frozenset, zip(*map(self.turns, door), strict=True)))
        self.doors -= images
        way = self.way_in()
        if not (way and self._is_whole() and all(self.way_in([field]) for field in way[1:])):
            self.doors |= images

    def _is_whole(self) -> bool:
        """Without crossing the centre, so that a carrier can be headed off round the outside."""
        seen, queue = {self.entrance, *self.centre}, [self.entrance]
        for cell in queue:
            further = [other for other in self.exits(cell) if other not in seen]
            seen.update(further)
            queue += further
        return len(queue) == len(self.fields)

    def _open_squares(self) -> list[list[_Door]]:
        """The doors round each point that no wall touches."""
        squares = []
        for x, y in (*self.fields, *sorted(self.centre)):
            cells = ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1))
            sides = (frozenset((cell, cells[index - 1])) for index, cell in enumerate(cells))
            doors = [door for door in sides if not door <= self.centre]
            if doors and self.doors.issuperset(doors):
                squares.append(doors)
        return squares


def _dots(maze: _Maze, rng: Random) -> dict[Cell, str]:
    """Both colours on the shortest way in, more on the second, and some to reward a detour."""
    shortest = _shuffled(maze.way_in()[1:], rng)
    second = _shuffled(maze.way_in(shortest)[1:], rng)
    entrances = maze.turns(maze.entrance)
    dots: dict[Cell, str] = {}

    def put(mark: str, fields: Iterable[Cell]) -> None:
        free = [field for field in fields if field not in dots and field not in entrances]
        apart = [field for field in free if dots.keys().isdisjoint(maze.exits(field))]
        if free:
            dots.update(dict.fromkeys(maze.turns((apart or free)[0]), mark))

    put("y", shortest)
    put("b", shortest)
    put("y", second)
    fields = sorted(_shuffled(maze.fields, rng), key=lambda field: len(maze.exits(field)) > 1)
    while len(dots) + len(SEATS) / 2 < _DOTTED * len(fields):
        blue = list(dots.values()).count("b")
        put("b" if blue < 0.38 * len(dots) else "y", fields)
    return dots


def _drawing(maze: _Maze, dots: dict[Cell, str]) -> tuple[str, ...]:
    marks = dict.fromkeys(maze.fields, ".") | dict.fromkeys(maze.centre, CENTRE) | dots
    outside = (maze.entrance[0], -1)
    gates = dict(zip(maze.turns(outside), (seat[0].upper() for seat in SEATS), strict=True))
    entrances = maze.turns(maze.entrance)

    def between(one: Cell, other: Cell, wall: str) -> str:
        door = frozenset((one, other))
        if door in maze.doors or door <= maze.centre:
            return " " * len(wall)
        gate = gates.get(one) or gates.get(other)
        return gate.center(len(wall)) if gate and not door.isdisjoint(entrances) else wall

    lines, across = [], range(maze.size)
    for y in range(maze.size + 1):
        lines.append("".join(f"+{between((x, y - 1), (x, y), '---')}" for x in across) + "+")
        row = (f" {marks.get((x, y), '#')} {between((x, y), (x + 1, y), '|')}" for x in across)
        lines.append(between((-1, y), (0, y), "|") + "".join(row))
    return tuple(lines[:-1])


def _beside(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def _shuffled(items: Sequence[_Item], rng: Random) -> list[_Item]:
    """Python promises the same numbers in every version for `random`, but not for `shuffle`."""
    return sorted(items, key=lambda _: rng.random())
