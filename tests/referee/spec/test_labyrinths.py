import zlib

import pytest

from referee.spec import CENTRE, SEATS, load_spec
from referee.spec.labyrinths import SIZES, fresh_map
from referee.spec.maps import MapLine, parse_map

CASES = [(9, seed) for seed in range(40)] + [
    (size, seed) for size in range(SIZES[0], SIZES[1] + 1) for seed in (101, 102, 2**64 - 1)
]


@pytest.fixture(scope="module", params=CASES, ids=str)
def board(request):
    size, seed = request.param
    board = parse_map([MapLine(row, 1) for row in fresh_map(size, seed)])
    assert (board.columns, board.rows) == (size, size)
    return board


def reachable(board, start, without):
    found = [start]
    for field in found:
        found += {near for near in board.neighbours[field] if near not in (*found, without)}
    return set(found)


def test_a_quarter_turn_gives_the_next_seat_the_same_board(board):
    def turned(cell):
        return board.columns - 1 - cell[1], cell[0]

    doors = {frozenset(cells) for cells in board.passages.values()}
    assert {frozenset(map(turned, door)) for door in doors} == doors
    for cell, field in board.cells.items():
        assert board.dots.get(board.cells[turned(cell)]) == board.dots.get(field)
    gates = [board.gates[seat][0] for seat in SEATS]
    assert list(map(turned, gates)) == gates[1:] + gates[:1]


def test_no_single_field_bars_the_way_to_the_centre(board):
    entrance = board.entrances["red"]
    assert CENTRE not in board.neighbours[entrance]
    for field in board.fields - {entrance, CENTRE}:
        assert CENTRE in reachable(board, entrance, without=field)


def test_all_fields_are_joined_even_without_the_centre(board):
    assert reachable(board, board.entrances["red"], without=CENTRE) == board.fields - {CENTRE}


def test_both_colours_lie_on_a_shortest_way_in(board):
    inward, outward = board.distances(board.entrances["red"]), board.distances(CENTRE)
    passed = [field for field in board.dots if inward[field] + outward[field] == inward[CENTRE]]
    assert {board.dots[field] for field in passed} == {"yellow", "blue"}
    assert not set(board.entrances.values()) & set(board.dots)


def test_it_winds_and_has_no_open_squares(board):
    straight = 2 * ((board.columns - 3) // 2) + 1
    assert board.steps_to_centre()["red"] > straight
    for above, row, below in zip(*(board.drawing[at::2] for at in (1, 2, 3)), strict=False):
        for x in range(4, len(row) - 1, 4):
            if row[x - 1] == row[x + 1] == above[x] == below[x] == " ":
                assert above[x - 2] == above[x + 2] == below[x - 2] == below[x + 2] == "M"


def test_the_corners_are_free_for_cards(board):
    side = 2 if board.columns >= 9 else 1
    assert not any((x, y) in board.cells for x in range(side) for y in range(side))


def test_seeds_give_different_labyrinths():
    assert len({fresh_map(9, seed) for seed in range(30)}) == 30


def test_a_seed_keeps_its_labyrinth_for_ever():
    maps = repr([fresh_map(size, 1) for size in (7, 8, 9, 12)])
    assert zlib.crc32(maps.encode()) == 2404909225


def test_the_long_board_is_the_one_that_the_search_found():
    assert load_spec("long").board.drawing == fresh_map(9, 2721)
