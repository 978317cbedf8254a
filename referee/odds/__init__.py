"""Exact chances, from what the whole table can see."""

from referee.odds.dangers import Danger, dangers
from referee.odds.dice import duel_chance
from referee.odds.telling import odds_json, tell_odds

__all__ = ["Danger", "dangers", "duel_chance", "odds_json", "tell_odds"]
