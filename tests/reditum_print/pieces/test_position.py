from itertools import combinations
from math import dist
from random import Random

import pytest
from PIL import ImageChops

from reditum_print.drawing.shapes import Box
from reditum_print.pieces.figures import CHEST, WIZARD, Figure
from reditum_print.pieces.layout import board_layout
from reditum_print.pieces.position import (
    position_picture,
    position_view,
    stances,
    view_picture,
)
from reditum_print.writers.pdf import pdf_bytes
from referee.spec import OUTSIDE, SEATS
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition
from tests.reditum_print.pieces.mazes import random_edition


def placed(knights=None, dragons=None, wizard=None, treasure=None):
    found = {Figure("knight", seat): place for seat, place in (knights or {}).items()}
    found |= {Figure("dragon", seat): place for seat, place in (dragons or {}).items()}
    return found | {WIZARD: wizard, CHEST: treasure}


def shown(standing, *around):
    view = position_view(edition(), 170, 170, around)
    return pdfs.render(pdf_bytes([view_picture(edition(), standing, view)]))


@pytest.mark.parametrize("seed", range(60))
def test_every_figure_has_its_feet_on_its_place_and_apart_from_the_others(seed):
    spec, chance = (random_edition(seed) if seed % 2 else edition()).spec, Random(seed)
    layout = board_layout(spec)
    field = chance.choice([*sorted(spec.board.fields)[:3], "M"])
    places = chance.sample([field, spec.board.steps[field][0]], chance.randint(1, 2))
    knights = {seat: chance.choice([*places, *places, OUTSIDE, None]) for seat in SEATS}
    dragons = {seat: chance.choice(places) for seat in SEATS}
    found = stances(layout, placed(knights, dragons, field, field))
    assert len(found) == 6 + sum(map(bool, knights.values()))
    for (kind, seat), foot, _ in found:
        place = {"knight": knights, "dragon": dragons}.get(kind, {}).get(seat, field)
        box = layout.outside[seat] if place == OUTSIDE else layout.places[place]
        assert Box.around(foot, 0.1, 0.1).overlaps(box)
    assert all(dist(one[1], other[1]) >= 5 for one, other in combinations(found, 2))


@pytest.mark.parametrize("place", ["G3", "F3-M", "E7-E8", OUTSIDE])
def test_knight_is_drawn_where_the_view_says_that_his_place_is(place):
    change = ImageChops.difference(shown({}), shown(placed({"green": place})))
    left, top, right, bottom = (edge / 4 for edge in change.getbbox())
    x, y = position_view(edition(), 170, 170).point(place, "green")
    assert (left + right) / 2 == pytest.approx(x, abs=1)
    assert top < y < bottom
    assert bottom - top >= 8


def test_carrier_is_seen_to_hold_the_chest():
    knights = {"red": "G3", "violet": "G3"}
    pictures = [shown(placed(knights, treasure=seat), "G3") for seat in (None, "red", "violet")]
    assert all(pdfs.difference(one, other) > 80 for one, other in combinations(pictures, 2))


@pytest.mark.parametrize("places", [("C3", "D3"), ("M",), ("white", "B5"), ("G7", "G8")])
def test_close_up_shows_all_that_the_whole_board_has_there(places):
    view = position_view(edition(), 1000, 1000, places)._replace(scale=0.5)
    whole = view_picture(edition(), {}, position_view(edition(), 255, 255))
    part = view_picture(edition(), {}, view)
    whole, part = (picture._replace(shapes=picture.shapes[:1]) for picture in (whole, part))
    images = pdfs.renders(pdf_bytes([whole, part]))
    size = (part.width - 2, part.height - 2)
    expected = pdfs.cut_out(images[0], 4, view.box.x / 2 + 1, view.box.y / 2 + 1, *size)
    assert pdfs.difference(expected, pdfs.cut_out(images[1], 4, 1, 1, *size), blur=8) < 15


@pytest.mark.parametrize("width", [60, 120, 190])
def test_reduced_position_keeps_its_type_and_lines_printable(width):
    standing = placed(dict.fromkeys(SEATS, OUTSIDE), dict.fromkeys(SEATS, "M"), "M", "M")
    data = pdf_bytes([position_picture(edition(), standing, width, width)])
    ((line, size),) = pdfs.finest(data)
    assert line >= 0.25
    assert size >= 6.99
    assert {"A5", "I7", "M"} <= set(pdfs.texts(data)[0].split())
