"""A board as a plain plan, with each place coloured by how much happens there."""

from collections.abc import Iterator, Mapping
from math import sqrt

from reditum_print.art.outlines import around, inset, middle, polygon, slab
from reditum_print.art.theme import INK, WHITE, lightness, mix
from reditum_print.charts.style import QUIET, SMALL, THEME, label
from reditum_print.drawing.shapes import Box, Colour, Ellipse, Paint, Path, Rect, Shape
from reditum_print.drawing.type import text_width
from reditum_print.pieces.layout import span
from referee.simulation.wording import show_number
from referee.spec import Board
from referee.spec.board import OUTWARD, Cell
from referee.words import Words

_HEAT = ("#fffdf3", "#fde79b", "#f9ab4d", "#e2563c", "#9c2555", "#43185a")
"""Ever darker, so that a grey print reads the same."""
_GATE = 3.2
_LEGEND = 9.0
_SWATCHES = 30


def heat_map(
    board: Board, heat: Mapping[str, float], most: float, unit: str, box: Box, words: Words
) -> Iterator[Shape]:
    """`most` gets the darkest colour. A passage that `heat` leaves out blends into its fields."""
    plan = _Plan(board, inset(box._replace(height=box.height - _LEGEND), _GATE))
    for field, cells in plan.fields.items():
        yield Rect(cells, Paint(_colour(heat.get(field, 0) / most)))
    yield plan.walls()
    for passage, (one, other) in board.passages.items():
        between = (heat.get(board.cells[one], 0) + heat.get(board.cells[other], 0)) / 2
        yield Rect(plan.door(one, other), Paint(_colour(heat.get(passage, between) / most)))
    yield from plan.gates()
    for field, pile in board.dots.items():
        x, y, _, _ = plan.fields[field]
        corner, radius = 0.22 * plan.pitch, 0.085 * plan.pitch
        yield Ellipse(x + corner, y + corner, radius, radius, Paint(THEME.colour(pile), INK, 0.12))
    for field, cells in plan.fields.items():
        value = heat.get(field, 0)
        text = show_number(value, 0 if most >= 100 else 1 if most >= 2 else 2, words)
        if text.strip("0.,") and text_width(text, SMALL) < 0.8 * cells.width:
            ink = INK if lightness(_colour(value / most)) > 0.55 else WHITE
            yield label(*middle(cells), text, "middle", ink)
    floor = plan.box.y + plan.box.height + _GATE + 1
    yield from _legend(most, unit, around((middle(box)[0], floor + 1.2), 60, 2.4), words)


class _Plan:
    def __init__(self, board: Board, room: Box) -> None:
        self.board = board
        self.pitch = min(room.width / board.columns, room.height / board.rows)
        self.box = around(middle(room), self.pitch * board.columns, self.pitch * board.rows)
        self.fields: dict[str, Box] = {}
        for cell, field in board.cells.items():
            self.fields[field] = span(self.cell(cell), self.fields.get(field, self.cell(cell)))

    def cell(self, cell: Cell) -> Box:
        x, y = self.box.x + cell[0] * self.pitch, self.box.y + cell[1] * self.pitch
        return Box(x, y, self.pitch, self.pitch)

    def walls(self) -> Path:
        """All round each field; the doors are drawn over them."""
        outlines = (slab(*box) for box in self.fields.values())
        return Path(" ".join(outlines), Paint(None, INK, 0.075 * self.pitch))

    def door(self, one: Cell, other: Cell) -> Box:
        along, across = 0.12 * self.pitch, 0.68 * self.pitch
        point = middle(span(self.cell(one), self.cell(other)))
        return around(point, along, across) if one[1] == other[1] else around(point, across, along)

    def gates(self) -> Iterator[Shape]:
        """An arrow into each entrance."""
        half = min(_GATE * 0.7, 0.3 * self.pitch)
        for seat, (cell, side) in self.board.gates.items():
            (x, y), (out_x, out_y) = middle(self.cell(cell)), OUTWARD[side]
            tip, base = self.pitch / 2 - 0.3 * half, self.pitch / 2 + 1.3 * half
            corners = [
                (x + out_x * reach + out_y * aside, y + out_y * reach + out_x * aside)
                for reach, aside in ((tip, 0), (base, half), (base, -half))
            ]
            yield Path(polygon(corners), Paint(THEME.colour(seat), INK, 0.2))


def _colour(share: float) -> Colour:
    """By its root, or the centre, which everyone crosses, would leave all else pale."""
    position = sqrt(share) * (len(_HEAT) - 1)
    index = min(int(position), len(_HEAT) - 2)
    return mix(_HEAT[index], _HEAT[index + 1], position - index)


def _legend(most: float, unit: str, bar: Box, words: Words) -> Iterator[Shape]:
    for index in range(_SWATCHES):
        start = bar.width * index / _SWATCHES
        swatch = bar._replace(x=bar.x + start, width=bar.width - start)
        yield Rect(swatch, Paint(_colour(((index + 0.5) / _SWATCHES) ** 2)))
    yield Rect(bar, Paint(None, INK, 0.12))
    below = bar.y + bar.height + 2.2
    for along in (0, 1 / 3, 2 / 3, 1):
        number = show_number(most * along**2, 1 if most >= 2 else 2, words)
        yield label(bar.x + along * bar.width, below, number, "middle", QUIET)
    yield label(middle(bar)[0], below + 3.1, unit, "middle", QUIET)
