"""What may be wrong with a spec that can be read. A warning stops neither printing nor play."""

from collections.abc import Iterator
from itertools import combinations

from reditum_print.art.theme import Theme, distance
from reditum_print.edition import Edition
from reditum_print.kit import Kit
from reditum_print.sheets.printer import Printer
from reditum_print.writers.pdf import pdf_bytes
from referee.errors import Problem
from referee.spec import SEATS, Board
from referee.spec.deck import PILES
from referee.spec.look import Look
from referee.spec.names import typing_of
from referee.typed_text import excerpt

_LEAST_DISTANCE = 0.12
"""Between two colours that players must tell apart. Our nearest seats are 0.23 apart."""


def check_printing(edition: Edition) -> None:
    """Raises if a text does not fit its piece, or has a letter that the fonts lack."""
    pdf_bytes(Kit(edition, Printer()).pages)


def look_warnings(look: Look) -> Iterator[Problem]:
    theme = Theme.of(look.colours, "full")
    for kind, names in {"seats": SEATS, "piles": PILES, "walls": ("floor", "wall")}.items():
        for one, other in combinations(names, 2):
            if distance(theme.colour(one), theme.colour(other)) < _LEAST_DISTANCE:
                yield Problem(f"check.{kind}-alike", one=one, other=other)
    for keyword, name in typing_of(look.names).clashes:
        yield Problem("check.name-taken", name=excerpt(name), keyword=keyword)


def map_warnings(board: Board) -> Iterator[Problem]:
    steps = board.steps_to_centre()
    nearest, farthest = min(steps, key=steps.__getitem__), max(steps, key=steps.__getitem__)
    if steps[nearest] != steps[farthest]:
        facts = {"near": nearest, "far": farthest, "least": steps[nearest], "most": steps[farthest]}
        yield Problem("check.unequal", None, **facts)
    if (order := _clockwise(board)) != SEATS:
        yield Problem("check.not-clockwise", found=order, wanted=SEATS)
    for pile in PILES:
        if pile not in board.dots.values():
            yield Problem("check.no-dots", pile=pile, mark=pile[0])


def _clockwise(board: Board) -> tuple[str, ...]:
    """The seats along the outer wall, starting with the first."""
    along = {}
    for seat, ((column, row), side) in board.gates.items():
        places = {"top": (0, column), "right": (1, row), "bottom": (2, -column), "left": (3, -row)}
        along[seat] = places[side]
    order = sorted(SEATS, key=along.__getitem__)
    start = order.index(SEATS[0])
    return (*order[start:], *order[:start])
