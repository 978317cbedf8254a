"""The chances of a single fight."""

from fractions import Fraction
from functools import cache
from typing import TypeVar

from referee.rules import ROLLS, STEPS, Position, Ruling, apply
from referee.rules.duels import duel_bonus

_Chance = TypeVar("_Chance", Fraction, float)

_LOW, _HIGH = ROLLS[0], ROLLS[-1]
SAVE = Fraction(1, len(STEPS))
SAVING_ROLLS = ((1 - SAVE, _LOW), (SAVE, _HIGH))
MOVEMENT_ROLLS = ((Fraction(4, 6), _LOW), (Fraction(1, 6), ROLLS[3]), (Fraction(1, 6), _HIGH))
"""One roll of each kind that the rules tell apart, with its chance: 1, 2, 3 and 5 are alike."""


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


def duel_ends(position: Position, won: _Chance) -> list[tuple[_Chance, Ruling]]:
    """Won and lost, with their chances. Rolling every pair would never end, because of ties."""
    return [
        (share, apply(apply(position, attack).position, answer))
        for share, attack, answer in ((won, _HIGH, _LOW), (1 - won, _LOW, _HIGH))
        if share
    ]
