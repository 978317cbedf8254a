"""The set-up picture. The figures are drawn large and beside the board, so they hide no field."""

from reditum_print.art.outlines import Point, middle
from reditum_print.drawing.shapes import Group, Picture, Shape
from reditum_print.pieces.position import position_view, view_picture
from reditum_print.rulebook.blocks import placed, row, stack
from reditum_print.rulebook.diagrams import NOBODY, callout, framed, without_names
from reditum_print.rulebook.typesetter import Typesetter
from referee.spec import OUTSIDE
from referee.spec.board import OUTWARD, default_seats

_FIGURE = 10.0
_CALLOUT = 4.2
_BESIDE, _ABOVE = 5.5, 8.0
"""The room round the board for the knights."""


def set_up_picture(book: Typesetter, width: float, piles: bool) -> Picture:
    """Callout 1 is at a knight, 2 at the centre and its figures, and 3 at the `piles`."""
    figures = _centre_figures(book)
    return row((_board(book, width - figures.width - 1, piles), figures), 1, 0.5)


def _board(book: Typesetter, width: float, piles: bool) -> Picture:
    size = width - 2 * _BESIDE
    view = position_view(book.edition, size, size)
    board = view_picture(book.edition, NOBODY, view)
    shapes: list[Shape] = [*framed(without_names(board), ()).shapes]
    beside_knights = []
    for seat in default_seats(book.edition.players):
        knight, (x, y) = book.character("knight", _FIGURE, seat), view.point(OUTSIDE, seat)
        across, down = OUTWARD[book.edition.spec.board.gates[seat][1]]
        x, y = x + across * knight.width * 0.45, y + down * _FIGURE * 0.42
        shapes.append(_centred_on(knight, (x, y)))
        beside_knights.append((x - abs(down) * 6, y - abs(across) * 7.5))
    spots = [beside_knights[0], view.shown(middle(view.layout.hoard))]
    if piles:
        first = next(iter(view.layout.piles.values()))
        spots.append(view.shown((middle(view.layout.hoard)[0], first.y + first.height * 0.9)))
    shapes += (_centred_on(callout(at, _CALLOUT), spot) for at, spot in enumerate(spots, 1))
    whole = Group(tuple(shapes), (width - board.width) / 2, _ABOVE)
    return Picture(width, board.height + 2 * _ABOVE, (whole,))


def _centre_figures(book: Typesetter) -> Picture:
    seats = default_seats(book.edition.players)
    dragons = [book.character("dragon", _FIGURE, seat) for seat in seats]
    others = [book.character(kind, _FIGURE) for kind in ("wizard", "chest")]
    pairs = (row(pair, 0, 1) for pair in (dragons[:2], dragons[2:], others) if pair)
    return book.panel(stack((callout(2, _CALLOUT), *pairs), 0.8, 0.5))


def _centred_on(picture: Picture, point: Point) -> Group:
    return placed(picture, point[0] - picture.width / 2, point[1] - picture.height / 2)
