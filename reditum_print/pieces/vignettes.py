"""Pictures that stand alone on a page, for the rulebook and the cover."""

from reditum_print.art.artist import STATURE, artist_for
from reditum_print.art.own_pictures import own_picture
from reditum_print.drawing.outlines import slab
from reditum_print.drawing.shapes import Box, Picture
from reditum_print.drawing.type import name_height, text_width
from reditum_print.edition import Edition
from reditum_print.pieces.corners import TABLE, steps_plaque
from reditum_print.pieces.figures import FIGURE_PEN, Figure, portrait

_KNIGHT_OFF_CENTRE = 40
_COVER = (720, 380)
COVER_SHAPE = 0.53
"""The height to allow for the cover, as a share of its width."""


def character(edition: Edition, kind: str, height: float, seat: str = "red") -> Picture:
    """A `knight`, `dragon`, `wizard` or `chest`."""
    scale = height / (STATURE[kind] + 4)
    artist, width = artist_for(edition, FIGURE_PEN * (6 * scale) ** 0.6), 104 * scale
    own = portrait(edition, artist, Figure(kind, seat), Box(0, 0, width, height).inset(2 * scale))
    drawn = own or artist.draw(kind, width / 2, 2 * scale, scale, seat=seat)
    return Picture(width, height, (drawn,))


def coat_of_arms(edition: Edition, seat: str, size: float) -> Picture:
    return _badge(edition, "arms", size, 51, seat)


def dot(edition: Edition, pile: str, size: float) -> Picture:
    return _badge(edition, f"dot.{pile}", size, 32, pile)


def _badge(edition: Edition, name: str, size: float, units: float, seat: str) -> Picture:
    artist = artist_for(edition, 0.14 + size / 100)
    return Picture(size, size, (artist.draw(name, size / 2, size / 2, size / units, seat=seat),))


def die_face(edition: Edition, pips: int, size: float) -> Picture:
    face = artist_for(edition, FIGURE_PEN).die(pips, size - FIGURE_PEN)
    return Picture(size, size, (face.at(size / 2, size / 2),))


def steps_table(edition: Edition, width: float) -> Picture:
    """Its type falls below 7 pt if it is narrower than 34 mm."""
    scale = width / TABLE[0]
    table = steps_plaque(artist_for(edition), edition.say("piece.roll"), edition.say("piece.steps"))
    return Picture(width, TABLE[1] * scale, (table._replace(scale=scale),))


def cover_picture(edition: Edition, width: float, height: float | None = None) -> Picture:
    """With the game's title. Any `height` but the usual one shows a part of the picture."""
    height = height or width * _COVER[1] / _COVER[0]
    scale = max(width / _COVER[0], height / _COVER[1])
    artist, whole = artist_for(edition, max(1.25 * scale, 0.11)), Box(0, 0, width, height)
    x = width / 2 + _KNIGHT_OFF_CENTRE * scale * (width < height)
    own = own_picture(edition, "cover", whole)
    scene = own or artist.draw("scene.cover", x, height - _COVER[1] * scale, scale)
    framed = artist.framed([scene], slab(*whole.inset(0.4), min(4, width / 20)), pens=1.8)
    # The ribbon grows with a long title. On a photograph it is low, to keep clear of the faces.
    high = max(6, min(height * 0.17, width * 0.14))
    wide = max(width * 0.46, high * 4.5, text_width(edition.title, high * 1.2, "title"))
    wide, size = min(wide, width - high - 2), round(high * 2.1)
    high = min(max(high, name_height(edition.title, wide - 2) / 0.86), height * 0.8)
    ribbon = Box((width - wide) / 2, height * 0.93 - high if own else height * 0.06, wide, high)
    return Picture(width, height, (framed, artist.banner(ribbon, "ruby", edition.title, size)))
