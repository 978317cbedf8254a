"""The walls and dots of a labyrinth as a value, and the changes that lead from one to another."""

from collections.abc import Iterator
from itertools import chain, product
from math import dist
from random import Random
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from referee.spec import CENTRE, SEATS, Spec
from referee.spec.board import Cell
from referee.spec.maps import board_of

Door: TypeAlias = tuple[Cell, Cell]
"""Two cells side by side, the left or upper one first."""
START_CARDS, MUST_MOVE = "start=cards", "carrier=must-move"
_Item = TypeVar("_Item")


class Plan(NamedTuple):
    """All that the search may change on a board."""

    doors: frozenset[Door]
    """Those that are open."""
    dots: frozenset[tuple[Cell, str]]
    """Each with its pile."""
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
        cells = board.cells
        self.doors = [
            ((x, y), other)
            for x, y in sorted(cells)
            for other in ((x + 1, y), (x, y + 1))
            if other in cells and cells[other] != cells[x, y]
        ]
        doors = frozenset(_door(*sides) for sides in board.passages.values())
        dots = ((cell, board.dots[field]) for cell, field in cells.items() if field in board.dots)
        self.original = Plan(doors, frozenset(dots))
        taken = (CENTRE, *board.entrances.values())
        self._room_for_dots = [cell for cell in sorted(cells) if cells[cell] not in taken]
        self.is_symmetric = self._is_symmetric()
        """Whether the board looks the same after a quarter turn. Its variations then do too."""

    def varied(self, plan: Plan, rng: Random) -> Plan:
        """The plan with a wall or two opened or closed, a dot moved, or the other start."""
        kind = rng.random()
        if kind < 0.03 and self.spec.rules.start == "empty":
            return plan._replace(rules=plan.rules ^ {START_CARDS})
        if kind < 0.35 and plan.dots:
            return self._with_dot_moved(plan, rng)
        changed = sorted(plan.doors ^ self.original.doors)
        doors = [_pick(changed if changed and rng.random() < 0.4 else self.doors, rng)]
        if rng.random() < 0.5:
            beside = [door for door in self.doors if door[0] in doors[0] or door[1] in doors[0]]
            doors.append(_pick(_pick([beside, self.doors, changed or beside], rng), rng))
        images = (zip(*map(self._images, door), strict=True) for door in doors)
        return plan._replace(doors=plan.doors ^ {_door(*pair) for pair in chain(*images)})

    def count_changes(self, plan: Plan) -> int:
        old = self.original
        return len(plan.doors ^ old.doors) + len(plan.dots - old.dots) + len(plan.rules)

    def changes(self, plan: Plan) -> Iterator[Change]:
        """From the original. Each dot that is gone is paired with the nearest new one."""
        old = self.original
        yield from (Change("open", door) for door in sorted(plan.doors - old.doors))
        yield from (Change("close", door) for door in sorted(old.doors - plan.doors))
        gone, new = set(old.dots - plan.dots), set(plan.dots - old.dots)
        moves = product(sorted(gone), sorted(new))
        for source, target in sorted(moves, key=lambda move: dist(move[0][0], move[1][0])):
            if source in gone and target in new and source[1] == target[1]:
                gone.remove(source)
                new.remove(target)
                yield Change("dot", (source[0], target[0]), source[1])
        yield from (Change("rule", (), rule) for rule in sorted(plan.rules))

    def build(self, plan: Plan) -> Spec:
        """Its text is still the original's."""
        rows = [list(row) for row in self.board.drawing]
        for (x, y), (other_x, other_y) in self.doors:
            is_open = ((x, y), (other_x, other_y)) in plan.doors
            if other_x > x:
                rows[2 * y + 1][4 * other_x] = " " if is_open else "|"
            else:
                rows[2 * other_y][4 * x + 1 : 4 * x + 4] = "   " if is_open else "---"
        for (x, y), _ in self.original.dots:
            rows[2 * y + 1][4 * x + 2] = "."
        for (x, y), pile in plan.dots:
            rows[2 * y + 1][4 * x + 2] = pile[0]
        board = board_of(["".join(row) for row in rows])
        rules = self.spec.rules.with_options(plan.rules)
        return self.spec._replace(board=board, rules=rules, shipped=False)

    def _with_dot_moved(self, plan: Plan, rng: Random) -> Plan:
        """If the new field has a dot, the two change places."""
        dots = dict(plan.dots)
        emptied = sorted(cell for cell, _ in self.original.dots - plan.dots)
        targets = emptied if emptied and rng.random() < 0.3 else self._room_for_dots
        if not targets:
            return plan
        source, target = _pick(sorted(dots), rng), _pick(targets, rng)
        if target not in self._images(source):
            for one, other in zip(self._images(source), self._images(target), strict=True):
                dots[one], dots[other] = dots.get(other, ""), dots[one]
        return plan._replace(dots=frozenset(dot for dot in dots.items() if dot[1]))

    def _images(self, cell: Cell) -> list[Cell]:
        """The cells that change together."""
        images = [cell]
        while self.is_symmetric and len(images) < 4:
            images.append(self._turned(images[-1]))
        return images

    def _turned(self, cell: Cell) -> Cell:
        return self.board.rows - 1 - cell[1], cell[0]

    def _is_symmetric(self) -> bool:
        board, (doors, dots, _), turned = self.board, self.original, self._turned
        marks = {cell: field == CENTRE for cell, field in board.cells.items()}
        gates = [board.gates[seat][0] for seat in SEATS]
        return (
            marks == {turned(cell): mark for cell, mark in marks.items()}
            and [*gates[1:], gates[0]] == list(map(turned, gates))
            and doors == {_door(*map(turned, door)) for door in doors}
            and dots == {(turned(cell), pile) for cell, pile in dots}
        )


def _door(one: Cell, other: Cell) -> Door:
    return (one, other) if one < other else (other, one)


def _pick(items: list[_Item], rng: Random) -> _Item:
    """Python promises the same numbers in every version for `random`, but not for `choice`."""
    return items[int(rng.random() * len(items))]
