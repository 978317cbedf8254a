"""The manual's pictures of the kit, made of its real pieces."""

from collections.abc import Iterator
from math import cos, radians, sin

from reditum_print.drawing.outlines import slab
from reditum_print.drawing.shapes import Box, Ellipse, Group, Paint, Path, Picture, Rect, Shape
from reditum_print.edition import Edition
from reditum_print.kit import Kit
from reditum_print.pieces.board import board_picture
from reditum_print.pieces.cards import card_back, card_front
from reditum_print.pieces.layout import board_layout
from reditum_print.pieces.vignettes import character, cover_picture, die_face
from reditum_print.sheets.printer import Printer

_TABLE, _SHADOW = "#33485c", "#223242"
_FIGURES = (
    ("knight", "red", "E2-E3"),
    ("dragon", "green", "G3"),
    ("knight", "white", "B5"),
    ("wizard", "red", "C7"),
    ("dragon", "red", "G6"),
    ("knight", "green", "H5"),
    ("dragon", "violet", "C3"),
    ("knight", "violet", "E7"),
    ("dragon", "white", "F8"),
    ("chest", "red", "F3"),
)
_HAND = ("clairvoyance", "strength", "escape", "shield")


def table_picture(edition: Edition) -> Picture:
    """A game under way, with the cover and a hand of cards beside it."""
    width, height = 980, 550
    shapes = (
        Rect(Box(0, 0, width, height), Paint(_TABLE)),
        _laid(_board_in_play(edition), 277, 275, turn=-2),
        _laid(cover_picture(edition, 200), 762, 128, 1.95, 2, corner=4),
        *_fan(edition),
        _laid(die_face(edition, 6, 34), 735, 510, turn=-14, corner=7),
        _laid(die_face(edition, 4, 34), 785, 506, turn=18, corner=7),
    )
    return Picture(width, height, shapes)


def sheets_picture(edition: Edition) -> Picture:
    """The first page of the kit and of each of its parts."""
    kit = Kit(edition, Printer())
    pages = [kit.pages[0], *(kit.parts[part][0] for part in ("board", "cards", "tokens"))]
    step, gap = pages[0].width + 10, 10
    width, height = len(pages) * step + gap, pages[0].height + 2 * gap
    laid = (_laid(page, (at + 0.5) * step + gap / 2, height / 2) for at, page in enumerate(pages))
    return Picture(width, height, (Rect(Box(0, 0, width, height), Paint(_TABLE)), *laid))


def _board_in_play(edition: Edition) -> Picture:
    board, layout = board_picture(edition), board_layout(edition.spec)
    shapes = list(board.shapes)
    for pile, box in layout.piles.items():
        back = card_back(edition, pile)
        shapes.append(_laid(back, box.x + box.width / 2, box.y + box.height / 2, corner=3, lift=1))
    for kind, seat, place in _FIGURES:
        box = layout.places[place]
        figure = character(edition, kind, 30 if kind == "chest" else 56, seat)
        x, y = box.x + box.width / 2, box.y + box.height / 2 + 9
        shapes.append(Ellipse(x, y - 2, figure.width * 0.45, 4.5, Paint("#8d7f78")))
        shapes.append(Group(figure.shapes, x - figure.width / 2, y - figure.height))
    return board._replace(shapes=tuple(shapes))


def _fan(edition: Edition) -> Iterator[Shape]:
    reach = 640
    for at, card in enumerate(_HAND):
        turn = (at - (len(_HAND) - 1) / 2) * 8
        x, y = 760 + reach * sin(radians(turn)), 360 + reach * (1 - cos(radians(turn)))
        yield _laid(card_front(edition, card), x, y, 2.05, turn, corner=3, lift=1)


def _laid(
    piece: Picture,
    x: float,
    y: float,
    scale: float = 1,
    turn: float = 0,
    *,
    corner: float = 0,
    lift: float = 2.5,
) -> Group:
    """Cut out, with its middle at (x, y) and a shadow under it."""
    outline = slab(0, 0, piece.width, piece.height, corner)
    paper = Path(outline, Paint("#ffffff"))
    layers = (
        Group((Path(outline, Paint(_SHADOW, _SHADOW, 0.5)),), lift * 0.6, lift),
        Group((paper, *piece.shapes), clip=outline),
    )
    return Group((Group(layers, -piece.width / 2, -piece.height / 2),), x, y, scale, turn)
