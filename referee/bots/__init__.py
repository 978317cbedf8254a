"""Computer players, the dealer who rolls and deals for them, and hints."""

from referee.bots.choices import ROLL, Bot, choices
from referee.bots.dealer import Dealer
from referee.bots.driver import TURN_CAP, next_action, play_game, play_on
from referee.bots.levels import LEVELS, make_bot

__all__ = [
    "LEVELS",
    "ROLL",
    "TURN_CAP",
    "Bot",
    "Dealer",
    "choices",
    "make_bot",
    "next_action",
    "play_game",
    "play_on",
]
