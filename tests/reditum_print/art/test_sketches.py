import re

import pytest

from reditum_print.art.artist import STATURE, Artist
from reditum_print.art.sketchbook import PLACINGS, has_seat, sketch, sources
from reditum_print.art.theme import Theme
from reditum_print.drawing.outlines import mirrored
from reditum_print.drawing.shapes import Picture
from reditum_print.writers.pdf import pdf_bytes
from referee.spec import SEATS
from referee.spec.deck import PILES
from tests.reditum_print import pdfs

OF_PILES = ("inlay", "medallion", "carpet")
PATH = re.compile(r"([ML]n{2}|Qn{4}|Cn{6}|Z)+")


def parts_of(name):
    return [inner for part in sketch(name).parts for inner in (part, *part.inside)]


def test_every_command_in_every_form_has_its_numbers():
    for name in sources():
        for part in parts_of(name):
            assert part.style in (*PLACINGS, "solid", "flat", "patch", "line", "stripe", "limb")
            form = re.sub(r"-?\d+(\.\d+)?", "n", part.form).replace(" ", "")
            assert part.style in PLACINGS or PATH.fullmatch(form), name


@pytest.mark.parametrize("ink", ["full", "low"])
def test_every_drawing_finds_its_colours_and_its_parts(ink):
    artist = Artist(Theme.of({}, ink))
    for name in sources():
        for seat in PILES if name in OF_PILES else SEATS:
            assert artist.draw(name, 0, 0, seat=seat).shapes


@pytest.mark.parametrize("kind", STATURE)
def test_characters_keep_to_the_room_that_they_are_given(kind):
    artist = Artist(Theme(), 1.3)
    pages = [Picture(140, 190, (artist.draw(kind, 70, 20, seat=seat),)) for seat in SEATS]
    for image in pdfs.renders(pdf_bytes(pages), per_mm=2):
        left, top, right, bottom = pdfs.ink_box(image, 2)
        assert 18 <= left < right <= 122
        assert top >= 18
        assert bottom == pytest.approx(20 + STATURE[kind], abs=3)


def test_drawing_without_a_seat_is_stored_once_for_all_seats():
    artist = Artist(Theme())
    assert [has_seat(name) for name in ("knight", "chest", "scene.shield")] == [True, False, False]
    assert len({artist.draw("chest", 0, 0, seat=seat).name for seat in SEATS}) == 1
    assert len({artist.draw("knight", 0, 0, seat=seat).name for seat in SEATS}) == 4


def test_drawings_in_other_colours_have_other_names():
    themes = Theme(), Theme.of({}, "low"), Theme.of({"red": "#123456"}, "full")
    assert len({Artist(theme).draw("knight", 0, 0).name for theme in themes}) == 3


def test_mirror_image_changes_only_x():
    assert mirrored("M 1 2 Q -3 4 5 6 Z") == "M -1.00 2.00 Q 3.00 4.00 -5.00 6.00 Z"
