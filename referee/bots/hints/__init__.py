"""The legal choices in order of their winning chances, each with a reason."""

from referee.bots.hints.ranking import Hint, hints
from referee.bots.hints.telling import hints_json, tell_hints

__all__ = ["Hint", "hints", "hints_json", "tell_hints"]
