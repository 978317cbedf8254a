from itertools import combinations

import pytest

from reditum_print.art.inking import pattern
from reditum_print.drawing.shapes import Group, Picture, Text
from reditum_print.kit import Kit, document
from reditum_print.pieces.board import board_picture
from reditum_print.pieces.layout import board_layout
from reditum_print.sheets.box_sheets import box_pages
from reditum_print.sheets.printer import Printer
from reditum_print.writers.pdf import pdf_bytes
from referee.spec import SEATS
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition


def colours(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from colours(shape.shapes)
        else:
            yield from [shape.colour] if isinstance(shape, Text) else filter(None, shape.paint[:2])


@pytest.mark.parametrize(("size", "copies"), [("full", 1), ("pocket", 2)])
def test_kit_and_boxes_are_black_and_white_alone(size, copies):
    chosen = edition("quick", ink="lines", size=size)._replace(copies=copies)
    pages = [*Kit(chosen, Printer()).pages, *box_pages(chosen, Printer())]
    for page in document(chosen, "kit", pages).pages:
        assert set(colours(page.shapes)) <= {"#000000", "#ffffff"}


def test_walls_are_black_and_fields_are_bare():
    chosen = edition("quick", ink="lines")
    image = pdfs.render(pdf_bytes([board_picture(chosen)]), per_mm=2)
    x, y, _, _ = board_layout(chosen.spec).cell((2, 2))
    assert pdfs.darkness(pdfs.cut_out(image, 2, x - 5, y - 5, 10, 10)) > 0.7
    assert pdfs.darkness(pdfs.cut_out(image, 2, x - 29, y - 29, 9, 9)) < 0.05


def test_each_seat_has_a_pattern_of_its_own():
    square = "M 0 0 L 10 0 L 10 10 L 0 10 Z"
    swatches = pdf_bytes([Picture(10, 10, pattern(seat, square, 0.25)) for seat in SEATS])
    for one, other in combinations(pdfs.renders(swatches, per_mm=12), 2):
        assert pdfs.difference(one, other) > 100
