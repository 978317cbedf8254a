"""How much work one game is, counted from its layout.

A cut is one straight line. The pieces that a game can do without are left out: the flat counters
of the full size, the dice and the box.
"""

import math
from typing import NamedTuple

from reditum_print.edition import Edition
from reditum_print.pieces.cards import card_size
from reditum_print.pieces.figures import figure_cards, players_figures
from reditum_print.sheets.card_sheets import card_grid
from reditum_print.sheets.mini_card_sheets import mini_grid
from reditum_print.sheets.printer import Printer
from reditum_print.sheets.tiling import Tiling, hinges
from referee.spec import SEATS
from referee.spec.deck import deck

_MINUTES = (0.4, 0.25, 1.25)
"""Our guess for one cut, one fold and one joint."""
_MOUNTING = 4
"""The minutes more that it takes to glue a panel onto card and cut through both."""
_TENTS = 2 * len(SEATS) + 1


class Effort(NamedTuple):
    cuts: int = 0
    folds: int = 0
    joints: int = 0
    """Of glue or tape."""


def crafting_effort(edition: Edition, printer: Printer, tiling: Tiling) -> Effort:
    if edition.size == "pocket":
        # Each figure takes a cut and a fold.
        count = len(players_figures(edition))
        others = [*mini_card_effort(edition, printer), Effort(count, count)]
    else:
        # The figures and the chest stand in a row, and the four aids in a square.
        figures = Effort(_TENTS + 2 + 3, 3 * _TENTS + 1, _TENTS)
        others = [*card_effort(edition, printer), figures, Effort(cuts=6)]
    return Effort(*map(sum, zip(board_effort(tiling), *others, strict=True)))


def crafting_minutes(edition: Edition, printer: Printer, tiling: Tiling) -> int:
    """An estimate, rounded up to five minutes."""
    counts = zip(crafting_effort(edition, printer, tiling), _MINUTES, strict=True)
    mounting = 0 if tiling.overlap else _MOUNTING * len(tiling.tiles)
    return 5 * math.ceil(round(mounting + sum(count * each for count, each in counts)) / 5)


def board_effort(tiling: Tiling) -> Effort:
    tiles = len(tiling.tiles)
    if not tiling.overlap:
        return Effort(4 * tiles, joints=tiles + len(hinges(tiling)))
    seams = 2 * tiles - tiling.columns - tiling.rows
    return Effort(4 * tiles - seams, joints=seams)


def card_effort(edition: Edition, printer: Printer) -> list[Effort]:
    """Sheet by sheet."""
    efforts = []
    for strips in card_grid(printer).deal(deck(edition.players)):
        if printer.backs == "fold":
            cuts = sum(len(strip.cards) + 3 for strip in strips) + len(strips) - 1
            efforts.append(Effort(cuts, len(strips), len(strips)))
        else:
            cuts = max(len(strip.cards) for strip in strips) + 1 + 2 * len(strips)
            efforts.append(Effort(cuts, joints=int(printer.backs == "separate")))
    return efforts


def mini_card_effort(edition: Edition, printer: Printer) -> list[Effort]:
    grid = mini_grid(printer, card_size(edition))
    folds, joints = int(printer.backs == "fold"), int(printer.backs in ("fold", "separate"))
    extras = len(figure_cards(edition)) if edition.copies == 1 else 0
    counts = grid.counts(len(deck(edition.players)) + extras)
    return [Effort(len(grid.cuts(count)), folds, joints) for count in counts]
