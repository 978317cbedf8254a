"""The chances of a single fight."""

from fractions import Fraction
from functools import cache

from referee.rules import STEPS, Position
from referee.rules.duels import duel_bonus

SAVE = Fraction(1, len(STEPS))


@cache
def duel_chance(bonus: int = 0) -> Fraction:
    """That the arriving knight wins. A tie is rolled again, so ties do not count (4.2)."""
    margins = [attack + bonus - defence for attack in STEPS for defence in STEPS]
    return Fraction(sum(margin > 0 for margin in margins), sum(margin != 0 for margin in margins))


def present_duel_chance(position: Position) -> Fraction:
    """With the cards in play, and with the arriving knight's roll if he has made it."""
    fresh = duel_chance(duel_bonus(position))
    attack = position.arrival.attack if position.arrival else 0
    if not attack:
        return fresh
    return (sum(attack > defence for defence in STEPS) + (attack in STEPS) * fresh) / len(STEPS)
