"""The pieces as pictures for a screen: PNG files for virtual tabletops, and all in one overview."""

import math

from reditum_print.drawing.shapes import Group, Paint, Picture, Rasteriser, Rect
from reditum_print.edition import Edition
from reditum_print.pieces.board import board_picture
from reditum_print.pieces.cards import card_back, card_front
from reditum_print.pieces.figures import cast, standing_figures
from reditum_print.pieces.vignettes import character, cover_picture
from reditum_print.rulebook.blocks import in_rows, row, stack
from referee.spec.deck import CARDS, PILES, deck

_LARGEST = 4096
"""Pixels along a side; many tabletops take no larger texture."""
_PER_MM = 12
_DECK_PER_MM = 9
_FIGURE_HEIGHT = 40
_GAP = 3.0
_EDGE = Paint(stroke="#555555")


def tabletop_files(edition: Edition, rasterise: Rasteriser) -> dict[str, bytes]:
    board = board_picture(edition)
    per_mm = min(_PER_MM, _LARGEST / max(board.width, board.height))
    fronts = {card: _trimmed(card_front(edition, card)) for card in CARDS}
    files = {"board.png": rasterise(board, per_mm, False)}
    for card, front in fronts.items():
        files[f"card-{card}.png"] = rasterise(front, _PER_MM, False)
    for pile in PILES:
        back = _trimmed(card_back(edition, pile))
        cards = [fronts[card] for card in deck(edition.players, pile)]
        columns, rows = deck_grid(len(cards))
        sheet = in_rows(cards + [back] * (columns * rows - len(cards)), columns, 0)
        files[f"back-{pile}.png"] = rasterise(back, _PER_MM, False)
        files[f"deck-{pile}.png"] = rasterise(sheet, _DECK_PER_MM, False)
    for figure in cast():
        picture = character(edition, figure.kind, _FIGURE_HEIGHT, figure.seat)
        files[f"{figure.name}.png"] = rasterise(picture, _PER_MM, True)
    return files


def deck_grid(cards: int) -> tuple[int, int]:
    """Columns and rows. Tabletops show the last cell for a hidden card, so it is one more."""
    columns = math.ceil(math.sqrt(cards + 1))
    return columns, math.ceil((cards + 1) / columns)


def overview_picture(edition: Edition) -> Picture:
    """The board is scaled to the height of the other pieces, which keep their size."""
    cards = [card_front(edition, card) for card in CARDS]
    cards += (card_back(edition, pile) for pile in PILES)
    cards.append(cover_picture(edition, 2 * cards[0].width + _GAP))
    figures = [_trimmed(figure, _EDGE) for figure in standing_figures(edition).values()]
    grid = in_rows([_trimmed(card, _EDGE) for card in cards], 4, _GAP)
    pieces = stack((grid, row(figures, _GAP)), _GAP)
    board = _trimmed(board_picture(edition), _EDGE)
    scale = pieces.height / max(board.width, board.height)
    left = board.width * scale + 2 * _GAP
    shapes = board.at(_GAP, _GAP, scale), pieces.at(left, _GAP)
    return Picture(left + pieces.width + _GAP, pieces.height + 2 * _GAP, shapes)


def _trimmed(piece: Picture, edge: Paint | None = None) -> Picture:
    """Without its bleed."""
    line = [Rect(piece.box, edge)] if edge else []
    return piece._replace(shapes=(Group(piece.shapes, clip=piece.box), *line))
