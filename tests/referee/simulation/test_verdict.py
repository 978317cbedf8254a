import re

import pytest

from referee.simulation import Estimate, Trial
from referee.simulation.estimates import share
from referee.simulation.wording import tell_report, tell_verdict
from referee.simulation.workers import run_trial
from referee.words import Words
from tests.referee.simulation.trials import setup, single

ENGLISH = Words("en")
EVEN = (25, 25, 25, 25)


def verdict(games=2000, order=EVEN, seats=EVEN, dragons=None, **changes):
    """Of a run with these percentages of wins."""
    (run,) = single().runs
    figures = dict(run.figures)
    for group, wins in (("order_wins", order), ("seat_wins", seats)):
        shares = (share(games * percent // 100, games) for percent in wins)
        figures[group] = dict(zip(figures[group], shares, strict=True))
    if dragons:
        figures["dragons"] = {name: Estimate(value, 0, 99) for name, value in dragons.items()}
    run = run._replace(figures=figures, lengths={40: games})._replace(**changes)
    return tell_verdict(run, ENGLISH)


@pytest.mark.parametrize(
    ("wins", "said"),
    [
        ({"order": (26, 25, 25, 24)}, "Fair. Wherever you sit and whenever you start, you win 24%"),
        ({"order": (26, 25, 25, 24), "games": 100_000}, "Fair."),
        ({"order": (28, 25, 25, 22)}, "Nearly fair. The turn order matters: First wins 28%"),
        ({"order": (31, 26, 23, 20)}, "Not fair. The turn order matters: First wins 31%"),
        ({"seats": (20, 31, 26, 23)}, "Not fair. The seat matters: Green wins 31%"),
        ({"order": (31, 26, 23, 20), "games": 100}, "Too few games"),
        ({"order": (70, 10, 10, 10), "games": 100}, "Not fair."),
        ({"order": (0, 0, 0, 0), "seats": (0, 0, 0, 0)}, "Too few games"),
    ],
)
def test_fairness_goes_by_the_size_of_an_edge_and_by_how_sure_it_is(wins, said):
    assert verdict(**wins)[0].startswith(said)


def test_a_better_bot_does_not_make_its_seat_unfair():
    bots = {**single().runs[0].bots, "red": "strong"}
    assert verdict(seats=(40, 20, 20, 20), bots=bots)[0].startswith("Fair.")


def test_the_length_names_the_turn_by_which_nine_games_in_ten_are_over():
    assert verdict(lengths={90: 200, 40: 1700, 70: 100})[1].endswith("over after 70 turns.")


def test_the_minutes_are_those_of_the_median_game():
    (run,) = single().runs
    game = {**run.figures["game"], "median_turns": Estimate(61, 60, 62)}
    said = verdict(figures={**run.figures, "game": game})[1]
    assert "61 turns: some 40 minutes, at 40 seconds a turn" in said


@pytest.mark.parametrize(("out", "word"), [(0.02, "Gentle"), (0.3, "Risky"), (0.56, "Harsh")])
def test_harshness_says_how_often_how_early_and_for_how_long(out, word):
    dragons = {"someone_out": out, "first_out_turn": 36.7, "turns_watched": 26.1}
    assert verdict(dragons=dragons)[2].startswith(
        f"{word}. In {out:.0%} of the games someone is put out, the first around turn 37. "
        "Whoever is out watches for about 26 turns."
    )


def test_a_field_is_idle_below_one_game_in_twenty():
    assert "visit 2 of the" in verdict(reached={"A1": 0, "A2": 99, "A3": 100})[3]
    assert len(verdict(reached={"A1": 100})) == 3


def test_the_report_ends_with_the_verdict_even_if_no_game_ended():
    lines = tell_report(run_trial(Trial((setup(),), 4, 1, turn_cap=5), cores=1), ENGLISH)
    said = " ".join(lines[lines.index("Verdict") :])
    assert "100% of the games had no winner after 5 turns" in said
    assert "Nobody was put out" in said


def test_an_unfair_seat_does_not_hide_an_unfair_turn_order():
    assert verdict(seats=(55, 20, 15, 10), order=(31, 26, 23, 20))[0] == (
        "Not fair. The seat matters: Red wins 55% of the games, and White 10%. "
        "The turn order matters: First wins 31% of the games, and Fourth 20%."
    )


def test_a_comparison_opens_with_what_changed_beyond_chance():
    def opening(**rules):
        report = run_trial(Trial((setup(), setup(**rules)), 40, 1), cores=1)
        return " ".join(tell_report(report, ENGLISH)).partition("Wins by seat")[0]

    assert re.search("beyond chance: .*First taker wins .35.0 points;", opening(draws="knight"))
    assert "nothing changes beyond chance" in opening()
