"""The rulebook and the player aids."""

from reditum_print.rulebook.aids import player_aids
from reditum_print.rulebook.pages import rulebook_pages

__all__ = ["player_aids", "rulebook_pages"]
