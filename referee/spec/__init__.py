"""The board spec: the labyrinth, the deck, the house rules and the look of the print."""

from referee.spec.board import CENTRE, OUTSIDE, SEATS, Board
from referee.spec.house_rules import HouseRules
from referee.spec.reading import Spec, edition_zip, load_spec, parse_spec, read_spec, shipped_boards

__all__ = [
    "CENTRE",
    "OUTSIDE",
    "SEATS",
    "Board",
    "HouseRules",
    "Spec",
    "edition_zip",
    "load_spec",
    "parse_spec",
    "read_spec",
    "shipped_boards",
]
