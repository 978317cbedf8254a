from itertools import combinations, product

import pytest

from reditum_print.drawing.shapes import Box
from reditum_print.pieces.board import board_picture
from reditum_print.pieces.corners import card_place
from reditum_print.pieces.layout import BASE, CARD, board_layout
from reditum_print.writers.pdf import pdf_bytes
from referee.errors import Problem
from referee.spec import CENTRE, SEATS
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition, small_spec, spec_text
from tests.reditum_print.pieces.mazes import bases_on, random_edition


def is_within(inner, outer):
    return Box.spanning(inner, outer) == pytest.approx(outer)


@pytest.mark.parametrize("seed", range(40))
def test_nothing_on_any_board_lies_on_anything_else(seed):
    layout = board_layout(random_edition(seed).spec)
    corners = (corner.box for corner in layout.corners.values())
    boxes = [*layout.places.values(), *layout.outside.values(), *corners, *layout.captions]
    assert all(is_within(box, Box(0, 0, layout.width, layout.height)) for box in boxes)
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize("seed", range(40))
def test_field_holds_three_bases_and_passage_two_on_any_board(seed):
    spec = random_edition(seed).spec
    layout = board_layout(spec)
    assert set(layout.places) == set(spec.board.steps)
    for name, box in layout.places.items():
        bases = bases_on(layout, name)
        assert len(bases) >= (2 if name in spec.board.passages else 3), name
        assert all(is_within(base, box) for base in bases)
        taken = (*bases, *layout.piles.values())
        assert not any(one.overlaps(other) for one, other in combinations(taken, 2))
    assert all(min(box.width, box.height) >= BASE[0] for box in layout.outside.values())


@pytest.mark.parametrize("seed", range(40))
def test_passage_touches_its_two_fields_and_no_other(seed):
    spec = random_edition(seed).spec
    places = board_layout(spec).places
    for passage in spec.board.passages:
        reach = places[passage].inset(-0.1)
        touched = {field for field in spec.board.fields if reach.overlaps(places[field])}
        assert touched == set(spec.board.steps[passage])


@pytest.mark.parametrize("seed", range(8))
def test_any_board_prints_its_names_its_title_and_the_credit(seed):
    chosen = random_edition(seed)
    (text,) = pdfs.texts(pdf_bytes([board_picture(chosen)]))
    assert chosen.spec.board.fields | {"Reditum"} <= set(text.split())
    assert "2024" in text


@pytest.mark.parametrize("board", ["standard", "quick"])
def test_centre_holds_both_piles_and_six_figures(board):
    layout = board_layout(edition(board).spec)
    hall = layout.places[CENTRE]
    assert [box[2:] for box in layout.piles.values()] == [CARD, CARD]
    assert all(is_within(box, hall) for box in layout.piles.values())
    assert len(bases_on(layout, CENTRE)) >= 6


def test_corner_lies_at_its_players_right_hand_and_faces_him():
    layout = board_layout(edition().spec)
    found = [(*layout.corners[seat].box.middle, layout.corners[seat].turn) for seat in SEATS]
    assert found == [(59, 59, 180), (451, 59, 270), (451, 451, 0), (59, 451, 90)]


def test_only_a_corner_with_room_has_a_place_for_cards():
    for corner in board_layout(edition().spec).corners.values():
        half = corner.box.width / 2
        assert is_within(card_place(corner), Box(-half, -half, 2 * half, 2 * half))
    assert not any(map(card_place, board_layout(edition("quick").spec).corners.values()))


@pytest.mark.parametrize(("words", "shown"), [(1, 1), (4, 4), (9, 9), (20, 0)])
def test_a_pocket_board_shows_its_title_whole_wherever_it_fits(words, shown):
    title = " ".join(["Granny"] * words)
    spec = spec_text(7, 7, product((2, 3, 4), repeat=2), f"[print]\ntitle = '{title}'")
    picture = board_picture(edition(spec, size="pocket"))
    (printed,) = pdfs.texts(pdf_bytes([picture]))
    assert printed.count("Granny") == shown


def test_title_that_cannot_fit_is_refused_by_name():
    with pytest.raises(Problem, match="the board's title"):
        board_picture(edition(small_spec(f"[print]\ntitle = '{'far too long ' * 60}'")))
