"""The walls and dots of a labyrinth as a value, and the changes that lead from one to another."""

from collections.abc import Iterator
from itertools import product
from math import dist
from random import Random
from typing import Literal, NamedTuple, TypeVar

from referee.spec import SEATS, Spec
from referee.spec.board import Cell
from referee.spec.grid import DOTS, FIELD, OPEN, WALL, Grid, Spot, cell_of, spot_of
from referee.spec.maps import board_of

START_CARDS, MUST_MOVE = "start=cards", "carrier=must-move"
_Item = TypeVar("_Item")


class Plan(NamedTuple):
    """All that the search may change on a board."""

    doors: frozenset[Spot]
    """Those that are open."""
    dots: frozenset[tuple[Spot, str]]
    """Each with its mark."""
    rules: frozenset[str] = frozenset()
    """The house rules that it adds."""


class Change(NamedTuple):
    kind: Literal["open", "close", "dot", "rule"]
    cells: tuple[Cell, ...]
    """The two sides of a wall, or where a dot was and where it goes; none for a rule."""
    name: str = ""
    """The pile of a dot, or a rule such as `start=cards`."""


class Outline:
    """What stays of a board: its fields, its centre and its gates."""

    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.board = board = spec.board
        self._grid = grid = Grid(board.drawing)
        cells = board.cells
        self.sides = {
            (x + other[0] + 1, y + other[1] + 1): ((x, y), other)
            for x, y in sorted(cells)
            for other in ((x + 1, y), (x, y + 1))
            if other in cells and cells[other] != cells[x, y]
        }
        """The two cells beside each wall that can have a door."""
        doors = (wall for wall in self.sides if grid.marks[wall] == OPEN)
        dots = ((spot, grid.marks[spot]) for spot in grid.spots(*DOTS))
        self.original = Plan(frozenset(doors), frozenset(dots))
        gates = [spot_of(board.gates[seat][0]) for seat in SEATS]
        self._room_for_dots = sorted(set(grid.spots(FIELD, *DOTS)) - set(gates))
        marks = {spot: grid.marks[spot] for spot in (*self.sides, *map(spot_of, cells))}
        turned = {grid.turns(spot)[1]: mark for spot, mark in marks.items()}
        self.is_symmetric = marks == turned and gates == grid.turns(gates[0])
        """Whether the board looks the same after a quarter turn. Its variations then do too."""

    def varied(self, plan: Plan, rng: Random) -> Plan:
        """The plan with a wall or two opened or closed, a dot moved, or the other start."""
        kind = rng.random()
        if kind < 0.03 and self.spec.rules.start == "empty":
            return plan._replace(rules=plan.rules ^ {START_CARDS})
        if kind < 0.35 and plan.dots:
            return self._with_dot_moved(plan, rng)
        walls, sides = list(self.sides), self.sides
        changed = sorted(plan.doors ^ self.original.doors, key=sides.__getitem__)
        doors = [_pick(changed if changed and rng.random() < 0.4 else walls, rng)]
        if rng.random() < 0.5:
            cells = set(sides[doors[0]])
            beside = [wall for wall in walls if not cells.isdisjoint(sides[wall])]
            doors.append(_pick(_pick([beside, walls, changed or beside], rng), rng))
        images = {image for door in doors for image in self._images(door)}
        return plan._replace(doors=plan.doors ^ images)

    def count_changes(self, plan: Plan) -> int:
        old = self.original
        return len(plan.doors ^ old.doors) + len(plan.dots - old.dots) + len(plan.rules)

    def changes(self, plan: Plan) -> Iterator[Change]:
        """From the original. Each dot that is gone is paired with the nearest new one."""
        old = self.original
        opened = map(self.sides.__getitem__, plan.doors - old.doors)
        closed = map(self.sides.__getitem__, old.doors - plan.doors)
        yield from (Change("open", cells) for cells in sorted(opened))
        yield from (Change("close", cells) for cells in sorted(closed))
        gone, new = set(old.dots - plan.dots), set(plan.dots - old.dots)
        moves = product(sorted(gone), sorted(new))
        for source, target in sorted(moves, key=lambda move: dist(move[0][0], move[1][0])):
            if source in gone and target in new and source[1] == target[1]:
                gone.remove(source)
                new.remove(target)
                cells = cell_of(source[0]), cell_of(target[0])
                yield Change("dot", cells, DOTS[source[1]])
        yield from (Change("rule", (), rule) for rule in sorted(plan.rules))

    def build(self, plan: Plan) -> Spec:
        """Its text is still the original's."""
        grid = Grid(self.board.drawing)
        grid.marks |= {wall: OPEN if wall in plan.doors else WALL for wall in self.sides}
        grid.marks |= {spot: FIELD for spot, _ in self.original.dots}
        grid.marks |= plan.dots
        board = board_of(grid.drawing())
        rules = self.spec.rules.with_options(plan.rules)
        return self.spec._replace(board=board, rules=rules, shipped=False)

    def _with_dot_moved(self, plan: Plan, rng: Random) -> Plan:
        """If the new field has a dot, the two change places."""
        dots = dict(plan.dots)
        emptied = sorted(spot for spot, _ in self.original.dots - plan.dots)
        targets = emptied if emptied and rng.random() < 0.3 else self._room_for_dots
        if not targets:
            return plan
        source, target = _pick(sorted(dots), rng), _pick(targets, rng)
        if target not in self._images(source):
            for one, other in zip(self._images(source), self._images(target), strict=True):
                dots[one], dots[other] = dots.get(other, ""), dots[one]
        return plan._replace(dots=frozenset(dot for dot in dots.items() if dot[1]))

    def _images(self, spot: Spot) -> list[Spot]:
        """The cells or walls that change together."""
        return self._grid.turns(spot) if self.is_symmetric else [spot]


def _pick(items: list[_Item], rng: Random) -> _Item:
    """Python promises the same numbers in every version for `random`, but not for `choice`."""
    return items[int(rng.random() * len(items))]
