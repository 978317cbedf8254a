import pytest

from referee.commands.options import parse_bots
from referee.errors import Unreadable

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
        (["strong", "random", "red=strong", "red=racer"], {"red": "racer", "violet": "random"}),
    ],
)
def test_seats_and_levels_are_read_in_every_form(options, bots):
    assert parse_bots(options, SEATS) == bots


@pytest.mark.parametrize("option", ["green", "red=clever", "clever", "=strong", "red=violet"])
def test_an_empty_seat_or_an_unknown_word_is_refused(option):
    with pytest.raises(Unreadable):
        parse_bots([option], SEATS)
