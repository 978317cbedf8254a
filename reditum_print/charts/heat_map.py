"""A board as a plain plan, with each place coloured by how much happens there."""

from collections.abc import Iterator, Mapping
from math import sqrt

from reditum_print.art.theme import WHITE, lightness, mix
from reditum_print.charts.panels import SMALL, THEME, below_heading, heading, label
from reditum_print.drawing.outlines import polygon, slab
from reditum_print.drawing.shapes import INK, Box, Colour, Ellipse, Paint, Path, Rect, Shape
from reditum_print.drawing.type import text_width
from referee.simulation import Report
from referee.simulation.wording import marked
from referee.spec.board import OUTWARD, Board
from referee.words import Words

_HEAT = ("#fffdf3", "#fde79b", "#f9ab4d", "#e2563c", "#9c2555", "#43185a")
"""Ever darker, so that a grey print reads the same."""
_GATE = 3.2
_LEGEND = 9.0
_SWATCHES = 30


def heat_maps(report: Report, boxes: tuple[Box, Box], words: Words) -> Iterator[Shape]:
    """Visits and fights, or the visits of both runs on one scale."""
    panels = [("visits", mark, run) for mark, run in marked(report).items()]
    panels.append(("fights", "", report.runs[0]))
    for (kind, mark, run), box in zip(panels, boxes, strict=False):
        most = max(count for each in report.runs for count in (1, *getattr(each, kind).values()))
        heat = {place: count / report.games for place, count in getattr(run, kind).items()}
        yield from heading(mark + words.say(f"chart.{kind}"), box)
        unit = words.say(f"chart.{kind}-scale")
        yield from heat_map(run.board, heat, most / report.games, unit, below_heading(box), words)


def heat_map(
    board: Board, heat: Mapping[str, float], most: float, unit: str, box: Box, words: Words
) -> Iterator[Shape]:
    """`most` gets the darkest colour. A passage that `heat` leaves out blends into its fields."""
    room = box._replace(height=box.height - _LEGEND).inset(_GATE)
    pitch = min(room.width / board.columns, room.height / board.rows)
    plan = Box.around(room.middle, pitch * board.columns, pitch * board.rows)
    cells = {}
    fields: dict[str, Box] = {}
    for (x, y), field in board.cells.items():
        cell = Box(plan.x + x * pitch, plan.y + y * pitch, pitch, pitch)
        cells[x, y] = cell
        fields[field] = Box.spanning(cell, fields.get(field, cell))
    for field, area in fields.items():
        yield Rect(area, Paint(_colour(heat.get(field, 0) / most)))
    # Walls go all round each field, and the doors are drawn over them.
    walls = " ".join(slab(*area) for area in fields.values())
    yield Path(walls, Paint(None, INK, 0.075 * pitch))
    for passage, (one, other) in board.passages.items():
        between = (heat.get(board.cells[one], 0) + heat.get(board.cells[other], 0)) / 2
        width, height = (0.12, 0.68) if one[1] == other[1] else (0.68, 0.12)
        middle = Box.spanning(cells[one], cells[other]).middle
        door = Box.around(middle, width * pitch, height * pitch)
        yield Rect(door, Paint(_colour(heat.get(passage, between) / most)))
    for seat, (gate, side) in board.gates.items():
        yield Path(_arrow_into(cells[gate], side), Paint(THEME.colour(seat), INK, 0.2))
    for field, pile in board.dots.items():
        dot = fields[field].inset(0.22 * pitch)
        radius = 0.085 * pitch
        yield Ellipse(dot.x, dot.y, radius, radius, Paint(THEME.colour(pile), INK, 0.12))
    for field, area in fields.items():
        value = heat.get(field, 0)
        text = words.number(value, 0 if most >= 100 else 1 if most >= 2 else 2)
        if text.strip("0.,") and text_width(text, SMALL) < 0.8 * area.width:
            ink = INK if lightness(_colour(value / most)) > 0.55 else WHITE
            yield label(text, area.middle, colour=ink)
    bar = Box.around((box.middle[0], plan.bottom + _GATE + 2.2), 60, 2.4)
    yield from _legend(most, unit, bar, words)


def _arrow_into(cell: Box, side: str) -> str:
    (x, y), (out_x, out_y) = cell.middle, OUTWARD[side]
    half = min(_GATE * 0.7, 0.3 * cell.width)
    tip = cell.width / 2 - 0.3 * half
    base = cell.width / 2 + 1.3 * half
    corners = [
        (x + out_x * reach + out_y * aside, y + out_y * reach + out_x * aside)
        for reach, aside in ((tip, 0), (base, half), (base, -half))
    ]
    return polygon(corners)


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
    for along in (0, 1 / 3, 2 / 3, 1):
        number = words.number(most * along**2, 1 if most >= 2 else 2)
        yield label(number, (bar.x + along * bar.width, bar.bottom + 2.2))
    yield label(unit, (bar.middle[0], bar.bottom + 5.3))
