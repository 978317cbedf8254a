"""Pictures that stand alone on a page, for the rulebook and the cover."""

from reditum_print.art.artist import STATURE, Artist, artist_for
from reditum_print.art.ornament import banner, die, name_height
from reditum_print.art.outlines import inset, slab
from reditum_print.art.own_pictures import own_picture
from reditum_print.drawing.shapes import Box, Group, Path, Picture
from reditum_print.drawing.type import text_width
from reditum_print.edition import Edition, game_title
from reditum_print.pieces.corners import TABLE, steps_plaque
from reditum_print.pieces.figures import FIGURE_PEN, portrait

_KNIGHT_OFF_CENTRE = 40
_COVER = (720, 380)
COVER_SHAPE = 0.53
"""The height to allow for the cover, as a share of its width."""


def character(edition: Edition, kind: str, height: float, seat: str = "red") -> Picture:
    """A `knight`, `dragon`, `wizard` or `chest`."""
    scale = height / (STATURE[kind] + 4)
    artist, width = artist_for(edition, FIGURE_PEN * (6 * scale) ** 0.6), 104 * scale
    own = portrait(edition, artist, kind, seat, inset(Box(0, 0, width, height), 2 * scale))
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
    artist = artist_for(edition, FIGURE_PEN)
    face = die(artist, pips, size - FIGURE_PEN)
    return Picture(size, size, (face._replace(x=size / 2, y=size / 2),))


def steps_table(edition: Edition, width: float) -> Picture:
    """Its type falls below 7 pt if it is narrower than 34 mm."""
    scale = width / TABLE[0]
    table = steps_plaque(edition, artist_for(edition))._replace(scale=scale)
    return Picture(width, TABLE[1] * scale, (table,))


def cover_picture(edition: Edition, width: float, height: float | None = None) -> Picture:
    """With the game's title. Any `height` but the usual one shows a part of the picture."""
    height = height or width * _COVER[1] / _COVER[0]
    scale = max(width / _COVER[0], height / _COVER[1])
    artist, whole = artist_for(edition, max(1.25 * scale, 0.11)), Box(0, 0, width, height)
    frame = slab(*inset(whole, 0.4), min(4, width / 20))
    x = width / 2 + _KNIGHT_OFF_CENTRE * scale * (width < height)
    own = own_picture(edition, "cover", whole)
    scene = own or artist.draw("scene.cover", x, height - _COVER[1] * scale, scale)
    shapes = (
        Group((scene,), clip=frame),
        Path(frame, artist.paint(line="ink", pens=1.8)),
        _title(artist, game_title(edition), whole, is_low=bool(own)),
    )
    return Picture(width, height, shapes)


def _title(artist: Artist, title: str, cover: Box, is_low: bool) -> Group:
    """The ribbon grows with a long title. On a photograph it is low, to keep clear of the faces."""
    high = max(6, min(cover.height * 0.17, cover.width * 0.14))
    wide = max(cover.width * 0.46, high * 4.5, text_width(title, high * 1.2, "title"))
    wide = min(wide, cover.width - high - 2)
    size = round(high * 2.1)
    high = min(max(high, name_height(title, wide - 2) / 0.86), cover.height * 0.8)
    top = cover.height * 0.93 - high if is_low else cover.height * 0.06
    return banner(artist, Box((cover.width - wide) / 2, top, wide, high), "ruby", title, size)
