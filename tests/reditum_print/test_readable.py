"""Every printed text is measured against what lies behind it."""

import math

import pytest

from reditum_print.art.theme import contrast
from reditum_print.drawing.shapes import POINT, Group, Text
from reditum_print.drawing.type import left_edge, text_width
from reditum_print.kit import Kit
from reditum_print.sheets.box_sheets import box_pages
from reditum_print.sheets.position_sheet import position_page
from reditum_print.sheets.printer import Printer
from reditum_print.writers.png import raster
from referee.rules import Game
from referee.spec import SEATS
from referee.spec.look import COLOURS
from tests.reditum_print.kits import edition

PER_MM = 1.5
LEAST_CONTRAST = 3


def without_text(shapes):
    return tuple(
        shape._replace(shapes=without_text(shape.shapes)) if isinstance(shape, Group) else shape
        for shape in shapes
        if not isinstance(shape, Text)
    )


def spots(shapes):
    """Each text, with points along its middle."""
    for shape in shapes:
        if isinstance(shape, Text) and shape.text.strip():
            left, width = left_edge(shape), text_width(shape.text, shape.size, shape.face)
            y = shape.y - 0.35 * shape.size * POINT
            yield shape, [(left + width * tenth / 10, y) for tenth in (1, 3, 5, 7, 9)]
        elif isinstance(shape, Group):
            for text, points in spots(shape.shapes):
                if not isinstance(shape.clip, tuple) or all(holds(shape.clip, p) for p in points):
                    yield text, [moved(point, shape) for point in points]


def holds(box, point):
    return 0 <= point[0] - box[0] < box[2] and 0 <= point[1] - box[1] < box[3]


def moved(point, group):
    x, y = point[0] * group.scale * (-1 if group.mirror else 1), point[1] * group.scale
    cos, sin = math.cos(math.radians(group.turn)), math.sin(math.radians(group.turn))
    return group.x + x * cos - y * sin, group.y + x * sin + y * cos


def unreadable(page):
    ground = raster(page._replace(shapes=without_text(page.shapes)), PER_MM).convert("RGB")
    for text, points in spots(page.shapes):
        if all(holds((0, 0, page.width, page.height), point) for point in points):
            behind = (ground.getpixel((int(x * PER_MM), int(y * PER_MM))) for x, y in points)
            contrasts = sorted(contrast(text.colour, f"#{bytes(rgb).hex()}") for rgb in behind)
            if contrasts[2] < LEAST_CONTRAST:
                yield text.text


def coloured(colour):
    usual = edition("quick")
    look = usual.spec.look._replace(colours=dict.fromkeys(COLOURS, colour))
    return usual._replace(spec=usual.spec._replace(look=look))


@pytest.mark.parametrize("colour", ["#000000", "#00c800", "#ffffff"])
def test_text_is_readable_on_any_colour(colour):
    full = coloured(colour)
    pages = [
        *Kit(full, Printer()).pages,
        *Kit(full._replace(size="pocket"), Printer(join="hinge")).pages,
        *box_pages(full, Printer()),
        position_page(full, Printer(), Game(full.spec.board, SEATS, full.spec.rules).start()),
    ]
    assert {text for page in pages for text in unreadable(page)} == set()
