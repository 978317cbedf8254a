"""Each player's corner of the board: his camp, the steps that a roll gives, and his cards."""

from collections.abc import Iterator

from reditum_print.art.artist import Artist, label
from reditum_print.art.ornament import banner, die, plaque
from reditum_print.art.outlines import middle, polyline
from reditum_print.drawing.shapes import Box, Group, Path, Rect, Shape, Text
from reditum_print.drawing.type import centred_baseline, fit_text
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
    corner = layout.corners[seat]
    if corner.box.width < _POST:
        return plain_corner(artist, seat, corner)._replace(turn=corner.turn)
    if edition.size == "pocket":
        shapes = _pocket_camp(edition, artist, seat, corner.box.width, layout.scale)
    elif card := card_place(corner):
        shapes = _camp(edition, artist, seat, card)
    else:
        shapes = _post(edition, artist, seat, corner.box.width)
    return Group(tuple(shapes), *middle(corner.box), turn=corner.turn)


def plain_corner(artist: Artist, seat: str, corner: Corner) -> Group:
    """Upright and without text, so that it can be reduced to any size."""
    size = corner.box.width
    if size < _POST:
        return artist.draw("arms", *middle(corner.box), 0.2, seat=seat)
    tent = artist.draw("camp", 0, size * 0.36, size / 260, seat=seat)
    arms = artist.draw("arms", size * 0.2, size * 0.28, size / 190, seat=seat)
    return Group((tent, arms), *middle(corner.box))


def _pocket_camp(
    edition: Edition, artist: Artist, seat: str, size: float, scale: float
) -> Iterator[Shape]:
    """The name is drawn at its printed size, which undoes the board's reduction by `scale`."""
    yield artist.draw("camp", 0, size * 0.18, size / 290, seat=seat)
    yield artist.draw("arms", size * 0.27, size * 0.06, size / 210, seat=seat)
    name = _name(edition, artist._replace(pen=artist.pen * scale), seat, Box(-15, 0, 30, 7), 13)
    yield Group((name,), 0, size * 0.23, 1 / scale)


def _camp(edition: Edition, artist: Artist, seat: str, card: Box) -> Iterator[Shape]:
    x, y = middle(card)
    yield Rect(card, artist.paint(f"{seat}.pale", "ink", 1.2), 3)
    yield artist.draw("card-place", x, y, 0.25, seat=seat)
    hint = edition.words.say("piece.your-cards")
    line = Box(card.x + 8, card.y + 67, card.width - 16, 8)
    yield from fit_text(hint, line, 14, piece=hint, face="title", colour=artist.theme.colour("ink"))
    yield _name(edition, artist, seat, Box(x - 23, card.y - 17, 46, 11), 22)
    left = card.x - TABLE[0] - 2.5
    top = card.y + card.height - TABLE[1]
    yield artist.draw("camp", left + TABLE[0] / 2, top - 6, 0.3, seat=seat)
    yield artist.draw("knight", left + 34, top - 33, 0.2, seat=seat)
    yield steps_plaque(edition, artist)._replace(x=left, y=top)


def _post(edition: Edition, artist: Artist, seat: str, size: float) -> Iterator[Shape]:
    head = min(size - TABLE[1] - 6, 20)
    top = -(head + TABLE[1]) / 2
    yield steps_plaque(edition, artist)._replace(x=-TABLE[0] / 2, y=top + head)
    yield _name(edition, artist, seat, Box(-8, top + head / 2 - 5, 30, 8), 15)
    yield artist.draw("arms", -17, top + head / 2 - 0.5, head / 50, seat=seat)


def _name(edition: Edition, artist: Artist, seat: str, box: Box, size: float) -> Group:
    return banner(artist, box, seat, edition.words.say(f"colour.{seat}"), size)


def steps_plaque(edition: Edition, artist: Artist) -> Group:
    """The rolls that give a knight the same number of steps share a row (3.2)."""
    width, height = TABLE
    ink = artist.theme.colour("ink")
    roll, steps = (edition.words.say(f"piece.{head}") for head in ("roll", "steps"))
    shapes: list[Shape] = [
        plaque(artist, Box(0, 0, width, height)),
        Text(4, 7, roll, 9.5, "title", ink),
        Text(width - 4, 7, steps, 9.5, "title", ink, "end"),
    ]
    counts = sorted(set(STEPS.values()))
    pitch = (height - 11.5) / len(counts)
    for row, count in enumerate(counts):
        top = 9 + row * pitch
        y = top + pitch / 2
        rolls = [pips for pips, given in sorted(STEPS.items()) if given == count]
        shapes.append(Path(polyline(((4, top), (width - 4, top))), artist.paint(line="sand.shade")))
        shapes += (die(artist, n, 6)._replace(x=7 + 6.8 * i, y=y) for i, n in enumerate(rolls))
        shapes += (
            artist.draw("footprint", 35 - 3.9 * i, y + (i % 2 - 0.5) * 2.4, 0.19, turn=90)
            for i in range(count)
        )
        shapes.append(Text(width - 4, centred_baseline(y, 17), str(count), 17, "bold", ink, "end"))
    return Group(tuple(shapes), name=label("steps", artist, roll, steps))
