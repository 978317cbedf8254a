"""Small trials that several tests share."""

from functools import cache

from referee.simulation import Setup, Trial
from referee.simulation.workers import run_trial
from referee.spec import HouseRules, load_spec
from referee.spec.board import default_seats


def setup(board="quick", players=4, level="racer", **rules):
    return Setup(
        load_spec(board), HouseRules(**rules), dict.fromkeys(default_seats(players), level)
    )


@cache
def single():
    return run_trial(Trial((setup(),), 60, 1), cores=1)


@cache
def compared():
    setups = (setup(), setup("standard", treasure="returns"))
    return run_trial(Trial(setups, 60, 1), cores=1)
