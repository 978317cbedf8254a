"""Gives an edition its artist and its title."""

from reditum_print.art.artist import Artist
from reditum_print.art.theme import PEN, Theme
from reditum_print.edition import Edition

STATURE = {"knight": 150, "dragon": 150, "wizard": 150, "chest": 90}
"""The height of each character in its sketch, where all are 100 units wide."""


def artist_for(edition: Edition, pen: float = PEN) -> Artist:
    return Artist(Theme.of(edition.spec.look.colours, edition.ink), pen)


def game_title(edition: Edition) -> str:
    return edition.spec.look.title.get(edition.words.language) or edition.words.say("piece.game")
