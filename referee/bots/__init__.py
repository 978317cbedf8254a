"""Computer players, the dealer who rolls and deals for them, and hints."""

from referee.bots.dealer import ROLL, Bot, Dealer, choices
from referee.bots.driver import LEVELS, TURN_CAP, make_bot, next_action, play_game, play_on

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
