"""The rules, pure: no files, no words and no random numbers."""

from referee.rules.actions import DRAW, PASS, ROLLS, STAY, Action
from referee.rules.adjudication import apply, legal_actions
from referee.rules.events import Event, Ruling
from referee.rules.hands import may_hold
from referee.rules.knights import STEPS
from referee.rules.position import Arrival, Game, Position
from referee.rules.secrets import public_action, public_event, view

__all__ = [
    "DRAW",
    "PASS",
    "ROLLS",
    "STAY",
    "STEPS",
    "Action",
    "Arrival",
    "Event",
    "Game",
    "Position",
    "Ruling",
    "apply",
    "legal_actions",
    "may_hold",
    "public_action",
    "public_event",
    "view",
]
