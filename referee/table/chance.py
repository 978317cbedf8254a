"""The referee's own dice, cards and bots."""

import random
from random import Random

from referee.bots import ROLL, Dealer, make_bot, next_action
from referee.errors import Refusal
from referee.record import Record
from referee.rules import DRAW, Action
from referee.table.match import Match

_SEEDS = 10**9


def fresh_seed() -> int:
    return random.SystemRandom().randrange(_SEEDS)


def resolved(match: Match, action: Action) -> Action:
    """With the die rolled or the card dealt, where that is left to the referee."""
    if action == ROLL:
        return Dealer(_luck(match.record, "dice")).roll()
    position = match.position
    dealing = match.header.deals and not match.awaits_bot
    if dealing and action.verb == position.awaits == "draw":
        if action != DRAW:
            raise Refusal("table.referee-deals")
        return _dealer(match.record).deal(position)
    return action


def bot_action(match: Match) -> Action:
    record, position = match.record, match.position
    bot = make_bot(record.header.bots[record.header.seats[position.actor]])
    return next_action(position, bot, _dealer(record), _luck(record, "bot"))


def _dealer(record: Record) -> Dealer:
    """Only a draw needs to know which cards have gone under."""
    drawing = record.position.awaits == "draw"
    return Dealer.after(record.entries if drawing else (), _luck(record, "dice"))


def _luck(record: Record, purpose: str) -> Random:
    """With a seed, taking a roll back and rolling again gives the same pips."""
    seed = record.header.seed
    return Random(None if seed is None else f"{purpose} {seed} {len(record.entries)}")
