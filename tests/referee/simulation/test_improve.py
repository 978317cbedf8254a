from contextlib import closing
from functools import cache
from random import Random

import pytest

from benchmarks.lopsided import OUTLINES, lopsided
from referee.simulation import Estimate, Runner, Setup, Trial
from referee.simulation.improve import Change, Search, tell_change, tell_outcome
from referee.simulation.improve.plans import Outline
from referee.simulation.improve.ranking import measure
from referee.simulation.workers import Workers, run_trial
from referee.spec import load_spec, parse_spec
from referee.spec.maps import board_of
from referee.words import Words

ENGLISH = Words("en")
BUDGET = 500
BESIDE_THE_CENTRE = (
    "+---+ R +---+",
    "W .   .   . G",
    "+   +   +   +",
    "| .   M   . |",
    "+   +   +   +",
    "| .   .   . |",
    "+ V +---+---+",
)


class Recorder(Runner):
    """Notes the board and the seed of every game."""

    def __init__(self):
        self.games = []

    def run(self, function, jobs):
        (trial,) = function.args
        for job in jobs:
            self.games += [(trial.setups[0].spec.board.drawing, trial.seed)] * len(job)
            yield function(job)


@cache
def searched():
    search, runner = Search(lopsided("cross", 3), games=BUDGET, seed=5), Recorder()
    return search, list(search.steps(runner)), runner.games


def walked(spec, steps=300):
    """The outline, and a plan after many changes."""
    outline, rng = Outline(spec), Random(1)
    plan = outline.original
    for _ in range(steps):
        other = outline.varied(plan, rng)
        plan = other if measure(outline, other) else plan
    return outline, plan


def test_a_lopsided_board_gets_fairer_within_its_budget():
    search, progress, games = searched()
    result = search.best()
    assert result.after.widest_edge()[0] < result.before.widest_edge()[0] / 2
    assert 0 < len(result.changes) < 20
    assert len(games) == search.played <= BUDGET
    assert progress == sorted(progress) and progress[-1] <= 1


def test_the_claim_is_from_games_that_came_last_and_that_simulate_repeats():
    search, _, games = searched()
    spec, _, _, after = search.best()
    fresh = [(spec.board.drawing, after.seed)] * (after.games + after.cautious_games)
    assert games[-len(fresh) :] == fresh
    assert after.seed not in {seed for _, seed in games[: -len(fresh)]}
    saved = parse_spec(spec.text)
    trial = Trial((Setup(saved, saved.rules, after.runs[0].bots),), after.games, after.seed)
    assert run_trial(trial, cores=1).runs[0].figures == after.runs[0].figures


def test_the_same_seed_gives_the_same_board_on_several_cores():
    search = Search(lopsided("cross", 3), games=BUDGET, seed=5)
    with closing(Workers(2)) as workers:
        list(search.steps(workers))
    assert search.best().spec.text == searched()[0].best().spec.text


def test_a_fair_board_comes_back_unchanged():
    search = Search(load_spec("lair"), games=BUDGET)
    list(search.steps())
    assert (search.best().changes, search.best().spec) == ((), load_spec("lair"))


@pytest.mark.parametrize("name", OUTLINES)
def test_the_changes_lead_to_the_new_board_and_leave_the_outline_alone(name):
    outline, plan = walked(lopsided(name, 1))
    old, new = outline.board, outline.build(plan).board
    assert (new.cells, new.gates) == (old.cells, old.gates)
    doors, dots = set(map(frozenset, old.passages.values())), set(old.dots.items())
    changes = list(outline.changes(plan))
    for kind, cells, pile in changes:
        if kind == "dot":
            dots ^= {(old.cells[cell], pile) for cell in cells}
        elif kind != "rule":
            assert (frozenset(cells) in doors) == (kind == "close")
            doors ^= {frozenset(cells)}
    assert (doors, dots) == (set(map(frozenset, new.passages.values())), set(new.dots.items()))
    assert len(changes) == outline.count_changes(plan)


def test_a_symmetric_board_stays_symmetric():
    outline, plan = walked(load_spec("standard"))
    assert plan.doors != outline.original.doors and plan.dots != outline.original.dots
    assert Outline(outline.build(plan)).is_symmetric
    assert not Outline(lopsided("cross", 1)).is_symmetric


@pytest.mark.parametrize(
    ("change", "english", "german"),
    [
        (Change("open", ((2, 0), (3, 0))), "Open the wall between C1 and D1.", "C1 und D1"),
        (Change("close", ((3, 1), (3, 2))), "Put a wall between D2 and the centre.", "der Mitte"),
        (Change("dot", ((1, 0), (2, 0)), "blue"), "Move the blue dot from B1 to C1.", "blauen"),
        (Change("rule", (), "start=cards"), "Play with start=cards. Before", "Spielt mit"),
    ],
)
def test_each_change_is_a_sentence(change, english, german):
    board = load_spec("quick").board
    assert tell_change(change, board, ENGLISH).startswith(english)
    assert german in tell_change(change, board, Words("de"))


def verdict(board, red, stand_offs=0):
    """If red had won this share, and all else were even."""
    result = searched()[0].best()
    (run,) = result.after.runs
    even = {g: dict.fromkeys(run.figures[g], Estimate(0.25, 0.24, 0.26)) for g in run.figures}
    even["seat_wins"]["red"] = Estimate(red, red - 0.01, red + 0.01)
    runs = (run._replace(figures=even, board=board),)
    after = result.after._replace(runs=runs, stand_offs=stand_offs)
    return tell_outcome(result._replace(after=after), ENGLISH)[0]


def test_a_shortfall_is_told_with_its_size_and_its_cause():
    lair, uneven = load_spec("lair").board, lopsided("small", 7).board
    assert verdict(lair, 0.27).startswith("Fair.")
    assert "by 0.5. That may be chance" in verdict(lair, 0.275)
    assert "Red wins 34.0% of the games, which misses" in verdict(uneven, 0.34)
    assert "by 7.0. The centre is 9 steps from Green and 21 from Red" in verdict(uneven, 0.34)
    assert "2 of 7 games ended in a stand-off" in verdict(lair, 0.25, stand_offs=2)
    assert "gate of Red is next to the centre" in verdict(board_of(BESIDE_THE_CENTRE), 0.5)
