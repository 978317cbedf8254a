"""Events, positions and refusals in words. Nothing here shows a card that was not played."""

from referee.narration.choices import explain, legal_instead, tell_action, what_is_due
from referee.narration.events import citation, tell_event, tell_house_rules
from referee.narration.log import LogPart, game_log, tell_game, tell_heading
from referee.narration.positions import status_json, tell_hand, tell_position
from referee.narration.table import Chore, Notice, tell_chore, tell_events, tell_notice, tell_set_up

__all__ = [
    "Chore",
    "LogPart",
    "Notice",
    "citation",
    "explain",
    "game_log",
    "legal_instead",
    "status_json",
    "tell_action",
    "tell_chore",
    "tell_event",
    "tell_events",
    "tell_game",
    "tell_hand",
    "tell_heading",
    "tell_house_rules",
    "tell_notice",
    "tell_position",
    "tell_set_up",
    "what_is_due",
]
