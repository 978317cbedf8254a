import pytest

from referee.commands.options import parse_bots, parse_names
from referee.errors import Unreadable
from referee.spec import parse_spec
from tests.reditum_print.kits import small_spec

SEATS = ("red", "violet")


@pytest.mark.parametrize(
    ("options", "bots"),
    [
        ([], {}),
        (["violet"], {"violet": "racer"}),
        (["red=strong,violet"], {"red": "strong", "violet": "racer"}),
        (["Rot=stark violett=random"], {"red": "strong", "violet": "random"}),
        (["red= violet"], {"red": "racer", "violet": "racer"}),
        ([" red = strong "], {"red": "strong"}),
        (["random"], {"red": "random", "violet": "random"}),
        (["red=strong", "casual"], {"red": "strong", "violet": "casual"}),
        (["random", "random", "red", "rot=racer"], {"red": "racer", "violet": "random"}),
    ],
)
def test_seats_and_levels_are_read_in_every_form(options, bots):
    assert parse_bots(options, SEATS) == bots


@pytest.mark.parametrize("option", ["green", "red=clever", "clever", "=strong", "red=violet"])
def test_an_empty_seat_or_an_unknown_word_is_refused(option):
    with pytest.raises(Unreadable):
        parse_bots([option], SEATS)


@pytest.mark.parametrize(
    "options",
    [["casual", "random"], ["casual,random"], ["red=strong,rot=casual"], ["red", "red=strong"]],
)
def test_two_levels_for_the_same_seats_are_refused(options):
    with pytest.raises(Unreadable, match="only one can hold"):
        parse_bots(options, SEATS)


def test_two_names_for_a_renamed_seat_are_refused():
    spec = parse_spec(small_spec("[print]\nseats.red = 'Foxes'"))
    with pytest.raises(Unreadable, match="both 'Anna' and 'Ben'"):
        parse_names(["red=Anna", "foxes=Ben"], SEATS, spec)
