import pytest

from reditum_print.art.theme import GROUNDS, PROPS, SIGNALS, WHITE, Theme, lightness

OWN = ["#000000", "#20202a", "#808080", "#ff0000", "#00c8c8", "#f4f4f0", "#ffffff"]


@pytest.mark.parametrize("name", SIGNALS | GROUNDS | PROPS)
def test_tones_run_from_light_to_deep(name):
    tones = [f"{name}.light", name, f"{name}.dim", f"{name}.shade", f"{name}.deep"]
    values = [lightness(Theme().colour(tone)) for tone in tones]
    assert values == sorted(values, reverse=True)


@pytest.mark.parametrize("ink", ["full", "low"])
@pytest.mark.parametrize("colour", OWN)
def test_field_names_stand_out_from_every_flagstone(colour, ink):
    theme = Theme.of({"floor": colour}, ink)
    letters = lightness(theme.lettering("floor"))
    for tone in ("floor", "floor.soft", "floor.dim"):
        assert abs(letters - lightness(theme.colour(tone))) > 0.3


@pytest.mark.parametrize("colour", OWN)
def test_pale_ground_of_any_seat_takes_dark_type_and_differs_from_the_seat(colour):
    theme = Theme.of({"white": colour}, "full")
    ground = lightness(theme.colour("white.pale"))
    assert ground > 0.7
    assert abs(ground - lightness(colour)) > 0.04


def test_low_ink_leaves_grounds_bare_but_keeps_the_seats_apart():
    theme = Theme.of({}, "low")
    assert {theme.colour(ground) for ground in GROUNDS} == {WHITE}
    assert len({theme.colour(signal) for signal in SIGNALS}) == len(SIGNALS)
