"""What a bot is, and what it may choose. The pips of a die and the card on top are not choices."""

from random import Random
from typing import Protocol

from referee.rules import ROLLS, Action, Position, legal_actions

ROLL = Action("roll")
"""The choice to roll; the dealer adds the pips."""


class Bot(Protocol):
    def choose(self, position: Position, rng: Random) -> Action:
        """One of `choices(position)`, for `position.actor`, who sees his own `view` of it."""


def choices(position: Position) -> tuple[Action, ...]:
    """The legal actions, with the six rolls of a die as one."""
    actions = legal_actions(position)
    return (ROLL, *actions[len(ROLLS) :]) if actions[:1] == ROLLS[:1] else actions


class RandomBot:
    """Takes any choice, each as likely as the others."""

    def choose(self, position: Position, rng: Random) -> Action:
        return rng.choice(choices(position))
