from random import Random

import pytest

from reditum_web.workshop.labyrinth import MARKS, Tool
from referee.spec import load_spec, shipped_boards
from referee.spec.grid import Grid, outline
from referee.spec.maps import MapFault, board_of


def faults(plan):
    try:
        board_of(plan.drawing())
    except MapFault as fault:
        assert fault.board.drawing == plan.drawing()
        return {one.key for one in (fault, *fault.further)}
    return set()


@pytest.mark.parametrize("name", shipped_boards())
def test_a_plan_gives_its_map_back(name):
    drawing = load_spec(name).board.drawing
    assert Grid(drawing).drawing() == drawing


def test_two_symmetric_taps_make_an_outline_playable():
    plan = Grid(outline(5))
    assert faults(plan) == {"map.no-centre", "map.entrance-missing"}
    Tool("centre", plan).draw([(5, 5)], True)
    Tool("green", plan).draw([(10, 3)], True)
    entrances = board_of(plan.drawing()).entrances
    assert entrances == {"red": "B1", "green": "E2", "violet": "D5", "white": "A4"}


def test_the_first_spot_of_a_stroke_decides_between_drawing_and_rubbing_out():
    plan, walls = Grid(outline(5)), [(2, 1), (2, 3), (2, 5)]
    Tool("wall", plan).draw(walls[1:2])
    Tool("wall", plan).draw(walls)
    assert all(plan.marks[wall] == "|" for wall in walls)
    Tool("wall", plan).draw([*walls, (2, 7)])
    assert plan.drawing() == Grid(outline(5)).drawing()


def test_dots_leave_the_centre_alone():
    plan = Grid(outline(5))
    Tool("centre", plan).draw([(5, 5)])
    Tool("yellow", plan).draw([(3, 5), (5, 5), (7, 5)])
    assert [plan.marks[x, 5] for x in (3, 5, 7)] == ["y", "M", "y"]


def test_a_gate_that_is_moved_onto_another_changes_places_with_it():
    plan = Grid(load_spec("quick").board.drawing)
    Tool("red", plan).draw([(7, 14)])
    entrances = board_of(plan.drawing()).entrances
    assert (entrances["red"], entrances["violet"]) == ("D7", "D1")


@pytest.mark.parametrize("seed", range(5))
def test_no_tool_leaves_a_gap_or_a_second_gate_and_symmetry_holds(seed):
    rng, plan = Random(seed), Grid(outline(6))
    for _ in range(80):
        tool = rng.choice(list(MARKS))
        Tool(tool, plan).draw(rng.sample([*plan.marks, (99, 99)], 6), True)
        beyond_the_tools = {"outer-gap", "into-nothing", "centre-wall", "entrance-doubled"}
        assert not faults(plan) & {f"map.{key}" for key in beyond_the_tools}
        for (x, y), mark in plan.marks.items():
            assert plan.marks[12 - y, x] == mark.translate(str.maketrans("RGVW", "GVWR"))
