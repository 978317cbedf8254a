from collections import Counter
from random import Random
from statistics import fmean, stdev

import pytest

from referee.simulation.estimates import are_even, difference, median, rate, share


def mean_of(counts):
    squares = sum((count - fmean(counts)) ** 2 for count in counts)
    return rate(sum(counts), len(counts), squares, len(counts))


@pytest.mark.parametrize(
    ("hits", "tries", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718), (0, 0, 0, 1)],
)
def test_a_share_has_wilsons_interval(hits, tries, low, high):
    assert share(hits, tries)[1:] == pytest.approx((low, high), abs=1e-4)


def test_every_share_lies_within_its_interval():
    for tries in range(1, 200):
        for hits in (0, tries):
            value, low, high = share(hits, tries)
            assert 0 <= low <= value <= high <= 1


def test_a_common_event_has_the_usual_interval():
    counts = [60 + number % 21 for number in range(2100)]
    reach = 1.961 * stdev(counts) / len(counts) ** 0.5
    assert mean_of(counts) == pytest.approx((70, 70 - reach, 70 + reach), abs=1e-3)


def test_an_event_that_was_never_seen_is_not_ruled_out():
    assert mean_of([0] * 1000) == pytest.approx((0, 0, 0.00385), abs=1e-5)


@pytest.mark.parametrize(("games", "chance"), [(20, 0.5), (200, 0.02), (200, 0.7)])
def test_the_interval_of_a_mean_holds_the_truth_19_times_in_20(games, chance):
    rng = Random(1)

    def streak():
        return 1 + streak() if rng.random() < chance else 0

    found = [mean_of([streak() for _ in range(games)]) for _ in range(600)]
    assert 0.92 < fmean(low <= chance / (1 - chance) <= high for _, low, high in found) < 0.98


def test_a_median_lies_between_the_binomial_ranks():
    assert median(Counter(range(1, 101)), 1000) == (50.5, 40, 61)
    assert median(Counter(range(1, 10)), 1000) == (5, 2, 8)


def test_five_games_say_nothing_of_the_median():
    assert median(Counter([3, 4, 5, 6, 7]), 1000) == (5, 0, 1000)


def test_a_difference_of_shares_has_newcombes_interval():
    assert difference(share(48, 80), share(56, 70)) == pytest.approx(
        (0.2, 0.0524, 0.3339), abs=1e-4
    )


def test_wins_are_uneven_only_beyond_chance():
    assert are_even([0.28, 0.24, 0.24, 0.24], 1000) is True
    assert are_even([0.28, 0.24, 0.24, 0.24], 2000) is False
    assert are_even([0.5, 0, 0, 0], 10) is None
