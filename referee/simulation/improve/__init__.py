"""Searches for the fewest changes that make a labyrinth fair."""

from referee.simulation.improve.plans import Change
from referee.simulation.improve.search import GAMES, Findings, Improvement, Search
from referee.simulation.improve.telling import tell_change, tell_outcome

__all__ = ["GAMES", "Change", "Findings", "Improvement", "Search", "tell_change", "tell_outcome"]
