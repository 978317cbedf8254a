"""Each player's corner of the board: his camp, the steps that a roll gives, and his cards."""

from collections.abc import Iterator

from reditum_print.art.artist import Artist, stored
from reditum_print.drawing.outlines import polyline
from reditum_print.drawing.shapes import Box, Group, Path, Rect, Shape, Text
from reditum_print.drawing.type import caption, fit_text
from reditum_print.edition import Edition
from reditum_print.pieces.layout import CARD, Corner, Layout
from referee.rules import STEPS

TABLE = (46.0, 39.0)

_CAMP, _TIGHTEST_CAMP = 118.0, 112.0
"""The size of a corner that holds a card."""
_POST = 54.0
"""The size of a corner that holds the table."""


def card_place(corner: Corner) -> Box | None:
    """Where a card lies, from the middle of the corner as its player sees it."""
    if corner.box.width < _TIGHTEST_CAMP:
        return None
    half = min(corner.box.width, _CAMP) / 2
    return Box(half - CARD[0] - 2.5, half - CARD[1] - 4, *CARD)


def corner_picture(edition: Edition, artist: Artist, seat: str, layout: Layout) -> Group:
    """Turned to its player."""
    corner, name = layout.corners[seat], edition.say(f"colour.{seat}")
    size, card = corner.box.width, card_place(corner)
    table = steps_plaque(artist, edition.say("piece.roll"), edition.say("piece.steps"))
    if size < _POST:
        return plain_corner(artist, seat, corner.box)._replace(turn=corner.turn)
    shapes: tuple[Shape, ...]
    if edition.size == "pocket":
        # The name is drawn at its printed size, which undoes the board's reduction.
        unreduced = artist._replace(pen=artist.pen * layout.scale)
        banner = unreduced.banner(Box(-15, 0, 30, 7), seat, name, 13)
        shapes = (
            artist.draw("camp", 0, size * 0.18, size / 290, seat=seat),
            artist.draw("arms", size * 0.27, size * 0.06, size / 210, seat=seat),
            Group((banner,), 0, size * 0.23, 1 / layout.scale),
        )
    elif card:
        x, y = card.middle
        left, top = card.x - TABLE[0] - 2.5, card.bottom - TABLE[1]
        hint = Box(card.x + 8, card.y + 67, card.width - 16, 8)
        shapes = (
            Rect(card, artist.paint(f"{seat}.pale", "ink", 1.2), 3),
            artist.draw("card-place", x, y, 0.25, seat=seat),
            *fit_text(edition.say("piece.your-cards"), hint, 14, face="title"),
            artist.banner(Box(x - 23, card.y - 17, 46, 11), seat, name, 22),
            artist.draw("camp", left + TABLE[0] / 2, top - 6, 0.3, seat=seat),
            artist.draw("knight", left + 34, top - 33, 0.2, seat=seat),
            table.at(left, top),
        )
    else:
        head = min(size - TABLE[1] - 6, 20)
        shapes = (
            table.at(-TABLE[0] / 2, (head - TABLE[1]) / 2),
            artist.banner(Box(-8, -TABLE[1] / 2 - 5, 30, 8), seat, name, 15),
            artist.draw("arms", -17, -TABLE[1] / 2 - 0.5, head / 50, seat=seat),
        )
    return Group(shapes, *corner.box.middle, turn=corner.turn)


def plain_corner(artist: Artist, seat: str, box: Box) -> Group:
    """Upright and without text, so that it can be reduced to any size."""
    size = box.width
    if size < _POST:
        return artist.draw("arms", *box.middle, 0.2, seat=seat)
    tent = artist.draw("camp", 0, size * 0.36, size / 260, seat=seat)
    arms = artist.draw("arms", size * 0.2, size * 0.28, size / 190, seat=seat)
    return Group((tent, arms), *box.middle)


@stored
def steps_plaque(artist: Artist, roll_heading: str, steps_heading: str) -> Iterator[Shape]:
    """The rolls that give a knight the same number of steps share a row (3.2)."""
    right, counts = TABLE[0] - 4, sorted(set(STEPS.values()))
    pitch = (TABLE[1] - 11.5) / len(counts)
    yield artist.plaque(Box(0, 0, *TABLE))
    yield Text(4, 7, roll_heading, 9.5, "title")
    yield Text(right, 7, steps_heading, 9.5, "title", anchor="end")
    for row, count in enumerate(counts):
        top, y = 9 + row * pitch, 9 + (row + 0.5) * pitch
        yield Path(polyline(((4, top), (right, top))), artist.paint(line="sand.shade"))
        for at, roll in enumerate(roll for roll in sorted(STEPS) if STEPS[roll] == count):
            yield artist.die(roll, 6).at(7 + 6.8 * at, y)
        for at in range(count):
            yield artist.draw("footprint", 35 - 3.9 * at, y + (at % 2 - 0.5) * 2.4, 0.19, turn=90)
        yield caption(str(count), (right, y), 17, anchor="end")
