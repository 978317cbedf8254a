import random

import pytest

from reditum_print.drawing.extents import Cropper
from reditum_print.drawing.shapes import Box, Ellipse, Group, Paint, Path, Picture, Rect, Text
from reditum_print.writers.pdf import pdf_bytes
from tests.reditum_print import pdfs

PEN = Paint("#ffcc00", "#000000", 1.5)
SHAPES = (
    Path("M0 0C9-9 14 5 6 8Z", PEN),
    Path("M2 2L12 2L12 5Z", PEN),
    Rect(Box(3, -6, 9, 4), PEN),
    Ellipse(-5, 2, 3, 7, PEN),
    Text(0, 0, "Ägy", 20, "title", anchor="end"),
)


@pytest.mark.parametrize("seed", range(10))
def test_cropping_drops_shapes_and_changes_no_pixel(seed):
    chance = random.Random(seed)

    def placed(shape):
        x, y, turn = (chance.uniform(0, most) for most in (120, 120, 360))
        return Group((shape,), x, y, chance.uniform(0.3, 2), turn, chance.random() < 0.5)

    shapes, box = tuple(map(placed, SHAPES * 20)), Box(40, 40, 40, 40)
    cropped = Cropper(shapes).within(box)
    pages = [Picture(120, 120, (part,)) for part in (cropped, Group(shapes, clip=box))]
    one, other = pdfs.renders(pdf_bytes(pages), per_mm=2)
    assert one == other
    assert len(cropped.shapes) < 70
