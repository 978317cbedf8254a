"""How much work one game is, counted from its layout.

A cut is one straight line. The pieces that a game can do without are left out: the flat counters
of the full size, the dice and the box.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from reditum_print.edition import Edition
from reditum_print.pieces.cards import card_size
from reditum_print.sheets.card_sheets import card_grid, figure_places
from reditum_print.sheets.printer import Printer
from reditum_print.sheets.tiling import Tiling
from referee.spec import SEATS
from referee.spec.deck import deck

_MINUTES = (0.4, 0.25, 1.25, 4)
"""Our guess for one cut, one fold, one joint and one mounted panel."""
_TENTS = 2 * len(SEATS) + 1


class Effort(NamedTuple):
    cuts: int = 0
    folds: int = 0
    joints: int = 0
    """Of glue or tape."""
    panels: int = 0
    """That are glued onto card, and cut through both."""

    @property
    def minutes(self) -> int:
        """An estimate, rounded up to five minutes."""
        exact = math.fsum(count * each for count, each in zip(self, _MINUTES, strict=True))
        return 5 * math.ceil(round(exact) / 5)


def crafting_effort(edition: Edition, printer: Printer, tiling: Tiling) -> Effort:
    return Effort(*map(sum, zip(*_efforts(edition, printer, tiling), strict=True)))


def _efforts(edition: Edition, printer: Printer, tiling: Tiling) -> Iterator[Effort]:
    tiles = len(tiling.tiles)
    if tiling.overlap:
        seams = 2 * tiles - tiling.columns - tiling.rows
        yield Effort(4 * tiles - seams, joints=seams)
    else:
        yield Effort(4 * tiles, joints=tiles + len(tiling.hinges), panels=tiles)
    cards = (*deck(edition.players), *figure_places(edition))
    for blocks in card_grid(printer, card_size(edition)).deal(cards):
        upright = [len(block.rows[0]) + 1 for block in blocks]
        level = sum(len(block.rows) + 1 for block in blocks)
        if printer.backs == "fold":  # The blocks are parted first.
            yield Effort(sum(upright) + level + len(blocks) - 1, len(blocks), len(blocks))
        else:
            yield Effort(max(upright) + level, joints=int(printer.backs == "separate"))
    if edition.size == "pocket":  # Each figure takes a cut and a fold.
        yield Effort(2 * edition.players + 2, 2 * edition.players + 2)
    else:  # The figures and the chest stand in a row, and the four aids in a square.
        yield Effort(_TENTS + 2 + 3, 3 * _TENTS + 1, _TENTS)
        yield Effort(cuts=6)
