"""Which rules are the author's. All others are our rulings."""

_SET_UP = ("1.1", "1.2", "1.3", "1.5", "2.1", "2.3")
_PLAY = ("3.1", "3.2", "4.1", "5.1", "5.2", "5.4", "6.1", "6.2", "6.3", "7.1", "8.1", "8.2", "8.4")

AUTHORS_RULES = frozenset(_SET_UP + _PLAY)
"""Some of these carry a ruling of ours as well."""

RULED_EVENTS = frozenset(("own-wizard-attack", "found", "monster-drew"))
"""Events that rest on our part of a rule that is otherwise the author's."""
