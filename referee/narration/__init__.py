"""Events, positions and refusals in words. Nothing here shows a card that was not played."""

from referee.narration.events import (
    LogPart,
    citation,
    tell_event,
    tell_game,
    tell_heading,
    tell_house_rules,
    tell_opening,
)
from referee.narration.positions import (
    explain,
    status_json,
    tell_action,
    tell_hand,
    tell_position,
    what_is_due,
)
from referee.narration.table import Chore, Notice, tell_chore, tell_events, tell_notice, tell_set_up

__all__ = [
    "Chore",
    "LogPart",
    "Notice",
    "citation",
    "explain",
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
    "tell_opening",
    "tell_position",
    "tell_set_up",
    "what_is_due",
]
