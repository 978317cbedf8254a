"""The public Python interface. These names keep working; every other module is internal."""

from referee.bots import Bot, choices, make_bot, play_game
from referee.errors import Problem, Refusal, Unreadable
from referee.record import load_record, parse_actions
from referee.rules import Action, Game, Position, Ruling, apply, legal_actions, view
from referee.spec import HouseRules, load_spec

__all__ = [
    "Action",
    "Bot",
    "Game",
    "HouseRules",
    "Position",
    "Problem",
    "Refusal",
    "Ruling",
    "Unreadable",
    "apply",
    "choices",
    "legal_actions",
    "load_record",
    "load_spec",
    "make_bot",
    "parse_actions",
    "play_game",
    "view",
]
