"""The chances of the roll that is due. What each face does is for the rules to say."""

from collections.abc import Hashable, Iterable
from fractions import Fraction
from functools import cache
from typing import TypeAlias

from referee.rules import ROLLS, Action, Position, Ruling, apply
from referee.rules.attacks import needs_both, save_result
from referee.rules.duels import duel_bonus, duel_result
from referee.rules.knights import steps_for
from referee.rules.monsters import may_move_wizard
from referee.rules.position import Figure, Hand
from referee.spec import HouseRules

Dice: TypeAlias = tuple[Action, ...]
Results: TypeAlias = dict[Hashable, tuple[Fraction, Dice]]
"""Each result that the rules tell apart, with its chance and dice that bring it about."""

_FACES = tuple(enumerate(ROLLS, 1))
_FACE = Fraction(1, len(ROLLS))


def dice_ends(position: Position) -> list[tuple[Fraction, Ruling]]:
    """Each way that the roll due can turn out, with its chance. A duel is fought to its end."""
    rules, arrival = position.game.rules, position.arrival
    if arrival is None:
        results = _moves(rules)
    elif position.awaits == "duel-roll":
        results = _duels(rules, position.in_play, arrival.attack)
    else:
        results = _saves(rules, arrival.figure)
    ends = []
    for chance, (first, *more) in results.values():
        ruling = apply(position, first)
        for roll in more:
            ruling = apply(ruling.position, roll)
        ends.append((chance, ruling))
    return ends


def duel_chance(rules: HouseRules, in_play: Hand = (), attack: int = 0) -> Fraction:
    """That the arriving knight wins, with these cards and with his `attack` if he has rolled."""
    return _chance(_duels(rules, in_play, attack), "won")


def present_duel_chance(position: Position) -> Fraction:
    attack = position.arrival.attack if position.arrival else 0
    return duel_chance(position.game.rules, position.in_play, attack)


def save_chance(rules: HouseRules, figure: Figure) -> Fraction:
    """That an attacked knight rolls what it takes, whether or not he needs a card as well."""
    return _chance(_saves(rules, figure), "needs-cards" if needs_both(rules, figure) else "saved")


@cache
def _moves(rules: HouseRules) -> Results:
    return _gathered(
        ((steps_for(rules, pips), may_move_wizard(pips)), _FACE, (roll,)) for pips, roll in _FACES
    )


@cache
def _saves(rules: HouseRules, figure: Figure) -> Results:
    return _gathered((save_result(rules, figure, pips), _FACE, (roll,)) for pips, roll in _FACES)


@cache
def _duels(rules: HouseRules, in_play: Hand, attack: int) -> Results:
    if not attack:
        # A tie is rolled again, so the pairs that decide share all of the chance (4.2).
        bonus = duel_bonus(rules, in_play)
        decided = [
            (result, (roll, answer))
            for pips, roll in _FACES
            for defence, answer in _FACES
            if (result := duel_result(rules, pips + bonus, defence)) != "tie"
        ]
        return _gathered((result, Fraction(1, len(decided)), dice) for result, dice in decided)
    throws: list[tuple[Hashable, Fraction, Dice]] = []
    for defence, answer in _FACES:
        result = duel_result(rules, attack, defence)
        ends = _duels(rules, in_play, 0) if result == "tie" else {result: (Fraction(1), ())}
        throws += [(end, _FACE * chance, (answer, *dice)) for end, (chance, dice) in ends.items()]
    return _gathered(throws)


def _gathered(throws: Iterable[tuple[Hashable, Fraction, Dice]]) -> Results:
    results: Results = {}
    for result, chance, dice in throws:
        so_far, first = results.get(result, (Fraction(), dice))
        results[result] = (so_far + chance, first)
    return results


def _chance(results: Results, result: str) -> Fraction:
    return results[result][0] if result in results else Fraction()
