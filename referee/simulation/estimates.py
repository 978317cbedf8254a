"""Figures with their 95% intervals."""

from bisect import bisect_left
from collections.abc import Collection, Mapping
from itertools import accumulate
from math import floor, sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
_CHI_SQUARED = {2: 3.841, 3: 5.991, 4: 7.815}
"""What chance stays under 19 times in 20, by the number of shares."""


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0


def share(hits: int, tries: int) -> Estimate:
    """Wilson's interval, which stays honest near none and all."""
    if not tries:
        return Estimate(0, 0, 1)
    middle = (hits + _Z**2 / 2) / (tries + _Z**2)
    reach = _Z * sqrt(hits * (tries - hits) / tries + _Z**2 / 4) / (tries + _Z**2)
    low = middle - reach if hits else 0
    return Estimate(hits / tries, low, middle + reach if hits < tries else 1)


def rate(count: int, per: int, squares: float, games: int) -> Estimate:
    """A count per game or per turn; `squares` sums the games' squared departures from that rate.

    The variance is taken to grow with the rate, as Wilson does for a share. So a rare event gets a
    lopsided interval that stays above zero, and a common one gets the usual interval.
    """
    value = count / per
    dispersion = squares * games / (games - 1) / count if squares > 0 and games > 1 else 1
    half = _student(games) ** 2 * dispersion / per / 2
    reach = sqrt(2 * half * value + half**2)
    return Estimate(value, max(0, value + half - reach), value + half + reach)


def ranked(counts: Mapping[int, int], rank: float) -> int:
    """The value at this rank from the smallest, given how often each value occurs."""
    values = sorted(counts)
    reached = list(accumulate(counts[value] for value in values))
    return values[bisect_left(reached, rank)]


def median(counts: Mapping[int, int], most: int) -> Estimate:
    """Between two of the sorted values, whatever their distribution; none exceeds `most`."""
    total = sum(counts.values())
    middle = (ranked(counts, total / 2) + ranked(counts, total // 2 + 1)) / 2
    rank = floor((total + 1 - _Z * sqrt(total)) / 2)
    if rank < 1:
        return Estimate(middle, 0, most)
    return Estimate(middle, ranked(counts, rank), ranked(counts, total + 1 - rank))


def difference(before: Estimate, after: Estimate, correlation: float = 0) -> Estimate:
    """Newcombe's way, which builds on the two intervals and keeps their lopsidedness."""

    def reach(one: float, other: float) -> float:
        return sqrt(max(0, one**2 + other**2 - 2 * correlation * one * other))

    value = after.value - before.value
    low = value - reach(after.value - after.low, before.high - before.value)
    high = value + reach(after.high - after.value, before.value - before.low)
    return Estimate(value, low, high)


def are_even(shares: Collection[float], games: int) -> bool | None:
    """Whether chance explains how the wins are split; `None` if there are too few to tell."""
    expected = sum(shares) * games / len(shares)
    if expected < 5:
        return None
    misfit = sum((part * games - expected) ** 2 for part in shares) / expected
    return misfit < _CHI_SQUARED[len(shares)]


def _student(games: int) -> float:
    """Student's t for a mean of so many, by its series in powers of one over the freedom."""
    freedom = max(1, games - 1)
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return float(sum(term / freedom**power for power, term in enumerate(terms)))
