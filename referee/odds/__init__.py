"""Exact chances, from what the whole table can see."""

from referee.odds.telling import odds_json, tell_chance, tell_odds

__all__ = ["odds_json", "tell_chance", "tell_odds"]
