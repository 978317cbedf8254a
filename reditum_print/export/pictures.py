"""The board, the cards and the figures as PNG pictures for virtual tabletops."""

import math

from reditum_print.drawing.shapes import Box, Group, Picture, Rasteriser
from reditum_print.edition import Edition
from reditum_print.pieces.board import board_picture
from reditum_print.pieces.cards import card_back, card_front
from reditum_print.pieces.vignettes import character
from referee.spec import SEATS
from referee.spec.deck import CARDS, PILES, deck

LARGEST = 4096
"""Pixels along a side; many tabletops take no larger texture."""

_PER_MM = 12
_DECK_PER_MM = 9
_FIGURE_HEIGHT = 40


def tabletop_files(edition: Edition, rasterise: Rasteriser) -> dict[str, bytes]:
    board = board_picture(edition)
    per_mm = min(_PER_MM, LARGEST / max(board.width, board.height))
    fronts = {card: card_front(edition, card) for card in CARDS}
    files = {"board.png": rasterise(board, per_mm, False)}
    files |= {
        f"card-{card}.png": rasterise(front, _PER_MM, False) for card, front in fronts.items()
    }
    for pile in PILES:
        back = card_back(edition, pile)
        cards = [fronts[card] for card in deck(edition.players, pile)]
        files[f"back-{pile}.png"] = rasterise(back, _PER_MM, False)
        files[f"deck-{pile}.png"] = rasterise(_deck_sheet(cards, back), _DECK_PER_MM, False)
    for name, figure in _figures(edition).items():
        files[f"{name}.png"] = rasterise(figure, _PER_MM, True)
    return files


def deck_grid(cards: int) -> tuple[int, int]:
    """Columns and rows. Tabletops show the last cell for a hidden card, so it is one more."""
    columns = math.ceil(math.sqrt(cards + 1))
    return columns, math.ceil((cards + 1) / columns)


def _deck_sheet(cards: list[Picture], back: Picture) -> Picture:
    columns, rows = deck_grid(len(cards))
    cells = [*cards, *[back] * (columns * rows - len(cards))]
    trim = Box(0, 0, back.width, back.height)
    shapes = tuple(
        Group(cell.shapes, at % columns * back.width, at // columns * back.height, clip=trim)
        for at, cell in enumerate(cells)
    )
    return Picture(columns * back.width, rows * back.height, shapes)


def _figures(edition: Edition) -> dict[str, Picture]:
    figures = {
        f"{figure}-{seat}": character(edition, figure, _FIGURE_HEIGHT, seat)
        for figure in ("knight", "dragon")
        for seat in SEATS
    }
    return figures | {
        name: character(edition, name, _FIGURE_HEIGHT) for name in ("wizard", "chest")
    }
