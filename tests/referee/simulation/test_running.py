import multiprocessing
import pickle
from collections import Counter
from contextlib import closing
from statistics import fmean, median, stdev

import pytest

from referee.errors import Problem
from referee.record import Record
from referee.rules import Action
from referee.simulation import Simulation, Trial
from referee.simulation.report_file import report_json
from referee.simulation.running import tally_games
from referee.simulation.workers import Workers, run_trial
from tests.referee.simulation.trials import compared, setup, single


def turns(record):
    return sum(e.before.awaits == "roll" and e.ruling.action.verb == "roll" for e in record.entries)


def test_the_figures_are_those_of_the_saved_games():
    trial = Trial((setup(),), 60, 1)
    games = [Record.parse(trial.record(setup(), number).text) for number in range(1, 61)]
    (run,) = single().runs
    winners = Counter(game.header.seats[game.position.winner] for game in games)
    assert {seat: round(e.value * 60) for seat, e in run.figures["seat_wins"].items()} == winners
    starters = fmean(game.position.winner == 0 for game in games)
    assert run.figures["order_wins"]["1"].value == pytest.approx(starters)
    assert run.lengths == Counter(map(turns, games))
    assert run.figures["game"]["median_turns"].value == median(map(turns, games))
    lost = fmean(game.position.knights.count(None) for game in games)
    assert run.figures["game"]["knights_lost"].value == pytest.approx(lost)
    walks = [
        {
            place
            for e in game.entries
            if e.ruling.action.verb == "knight"
            for place in e.ruling.action.args
        }
        for game in games
    ]
    assert run.reached == {f: sum(f in walked for walked in walks) for f in run.board.fields}
    assert turns(games[run.examples["longest"] - 1]) == max(run.lengths)


def test_each_seat_starts_as_often_and_play_stays_clockwise():
    orders = [setup(players=3).header(number).seats for number in (1, 2, 3, 4)]
    assert [" ".join(order) for order in orders] == [
        "red green violet",
        "green violet red",
        "violet red green",
        "red green violet",
    ]


def test_spawned_workers_give_the_figures_of_one_core():
    trial = Trial((setup(), setup("standard", treasure="returns")), 60, 1)
    assert report_json(run_trial(trial, cores=3)) == report_json(compared())
    assert not multiprocessing.active_children()


def test_another_seed_gives_other_games():
    assert run_trial(Trial((setup(),), 60, 2), cores=1).runs[0].lengths != single().runs[0].lengths


def test_a_game_stops_at_the_turn_cap_and_nobody_wins_it():
    (run,) = run_trial(Trial((setup(),), 8, 1, turn_cap=5), cores=1).runs
    assert run.lengths == {5: 8}
    assert run.figures["game"]["capped"].value == 1
    assert not any(share.value for share in run.figures["seat_wins"].values())


def test_a_difference_has_the_interval_of_the_paired_games():
    trial = Trial((setup(), setup(speed=3)), 100, 1)
    gaps = [
        turns(trial.record(trial.setups[1], number)) - turns(trial.record(trial.setups[0], number))
        for number in range(1, 101)
    ]
    run = run_trial(trial, cores=1).runs[1]
    value, low, high = run.differences["game"]["mean_turns"]
    assert value == pytest.approx(fmean(gaps))
    assert (high - low) / 2 == pytest.approx(1.984 * stdev(gaps) / 10, rel=0.1)


def test_setups_that_never_differed_are_not_proved_equal():
    run = run_trial(Trial((setup(), setup()), 30, 1), cores=1).runs[1]
    for group in run.differences.values():
        assert all(low < value == 0 < high for value, low, high in group.values())


def test_an_opening_is_no_turn_and_goes_into_the_record():
    gifted = setup()._replace(opening=(Action("set", ("hand", "red", "speed")),))
    trial = Trial((gifted,), 2, 1, turn_cap=3)
    assert run_trial(trial, cores=1).runs[0].lengths == {3: 2}
    assert "set hand red speed" in trial.record(gifted, 2).text.splitlines()


def test_a_tally_keeps_nothing_of_single_games():
    trial = Trial((setup(),), 1000, 1, turn_cap=8)
    few, many = (len(pickle.dumps(tally_games(trial, range(1, end)))) for end in (100, 1000))
    assert many < 1.1 * few


def test_a_killed_worker_is_reported_and_the_others_are_stopped():
    with pytest.raises(Problem, match="ended early"), closing(Workers(2)) as workers:
        for _ in Simulation(Trial((setup(),), 100_000, 1)).steps(workers):
            for worker in multiprocessing.active_children()[:1]:
                worker.kill()
    assert not multiprocessing.active_children()


def test_a_simulation_has_a_report_after_every_small_step_and_ends_like_any_other():
    simulation = Simulation(Trial((setup(),), 60, 1))
    widths = {}
    for done in simulation.steps():
        report = simulation.report()
        assert report.games == round(60 * done) == sum(report.runs[0].lengths.values())
        _, low, high = report.runs[0].figures["seat_wins"]["red"]
        widths[report.games] = high - low
    assert widths[4] > widths[20] > widths[60]
    assert report_json(report) == report_json(single())
