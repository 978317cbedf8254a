import pytest
from PIL import ImageOps

from reditum_print.drawing.shapes import Group, Picture, Text
from reditum_print.pieces.boxes import folding_die
from reditum_print.pieces.figures import FOLD, counters, standing_figures
from reditum_print.pieces.vignettes import cover_picture, steps_table
from reditum_print.writers.pdf import pdf_bytes
from referee.rules import STEPS
from referee.spec import SEATS
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition, small_spec

CAST = {"wizard", "chest", *(f"{kind}-{seat}" for kind in ("knight", "dragon") for seat in SEATS)}


def test_every_piece_stands_and_has_a_counter_whoever_plays():
    assert set(standing_figures(edition(players=2))) == set(counters(edition(players=2))) == CAST


@pytest.mark.parametrize("name", sorted(CAST - {"chest"}))
def test_figure_folds_onto_a_base_of_18_by_12(name):
    figure = standing_figures(edition())[name]
    folds = [line for line in pdfs.strokes(pdf_bytes([figure])) if line.dotted]
    assert figure.width == 18
    assert pdfs.level(folds) == pytest.approx([12, figure.height / 2, figure.height - 12], abs=0.01)


@pytest.mark.parametrize("name", ["knight-white", "dragon-white", "chest"])
def test_no_outline_makes_a_fold_look_like_a_cut(name):
    figure = standing_figures(edition())[name]
    unfolded = [shape for shape in figure.shapes if getattr(shape, "paint", None) != FOLD]
    image = pdfs.render(pdf_bytes([Picture(*figure[:2], tuple(unfolded))]), per_mm=10)
    for y in pdfs.level(line for line in pdfs.strokes(pdf_bytes([figure])) if line.dotted):
        assert pdfs.darkness(pdfs.cut_out(image, 10, 1, y - 0.1, 16, 0.2)) < 0.15


def test_far_side_is_upright_once_it_is_folded():
    image = pdfs.render(pdf_bytes([standing_figures(edition())["dragon-green"]]), per_mm=8)
    far, near = (pdfs.cut_out(image, 8, 1, y, 16, 31) for y in (13, 46))
    assert pdfs.difference(ImageOps.flip(ImageOps.mirror(far)), near) < 30
    assert pdfs.difference(far, near) > 100


def test_opposite_faces_of_the_die_add_up_to_seven():
    (net,) = folding_die(edition()).shapes
    pips = {
        ((net.x + face.x) // 18, (net.y + face.y) // 18): face.shapes[0].data.count("M")
        for face in net.shapes
        if isinstance(face, Group)
    }
    opposites = [((0, 1), (2, 1)), ((1, 1), (3, 1)), ((1, 0), (1, 2))]
    assert sorted(pips.values()) == [1, 2, 3, 4, 5, 6]
    assert [pips[one] + pips[other] for one, other in opposites] == [7, 7, 7]


def test_table_shows_each_die_beside_the_steps_that_the_referee_gives():
    shapes = steps_table(edition(), 46).shapes[0].shapes
    numbers = [shape for shape in shapes if isinstance(shape, Text) and shape.text.isdigit()]
    shown = {}
    for die in (shape for shape in shapes if (getattr(shape, "name", "") or "").startswith("die")):
        (pips,) = die.shapes[-1].shapes
        beside = min(numbers, key=lambda number: abs(number.y - die.y))
        shown[pips.data.count("M")] = int(beside.text)
    assert shown == STEPS


def test_cover_carries_a_specs_title():
    cover = cover_picture(edition(small_spec("[print]\ntitle = 'Omas Irrgarten'")), 170)
    assert pdfs.texts(pdf_bytes([cover])) == ["Omas Irrgarten"]
