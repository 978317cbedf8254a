"""The board: its labyrinth and corners, the gold and the piles in its centre, and its names."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from math import dist
from typing import NamedTuple

from reditum_print.art.artist import Artist, artist_for
from reditum_print.art.theme import PEN
from reditum_print.drawing.shapes import POINT, Box, Group, Picture, Point, Rect, Shape
from reditum_print.drawing.type import (
    CAP_HEIGHT,
    Unprintable,
    caption,
    fit_name,
    fit_text,
    text_width,
)
from reditum_print.edition import Edition, own_credit
from reditum_print.pieces.corners import corner_picture
from reditum_print.pieces.labyrinth import emblem_box, grounds, roominess
from reditum_print.pieces.layout import BASE, Layout, edition_layout
from referee.spec import CENTRE

_POCKET_PEN = 0.26
_GOLD = {"hoard": (540, 140, 5), "heap": (150, 130, 0)}
"""The width and height of each sketch, and the millimetres that are kept free above it."""
_CARPET = 252
_RIBBON = 14.0
_TITLE_SIZE, _SMALLEST_TITLE = 34, 12
_TAG_SIZE = 20.0
_WIDEST = 11.5
"""A longer name, such as W26, is set smaller."""
_PADDING = 0.9
_SEAM_CLEARANCE = 0.6
_LEAST_REACH = 17.3
"""From the middle of a field to the outer edges of its tags, which keeps them off its dot."""


class Seams(NamedTuple):
    """Where the sheets of a board meet."""

    upright: tuple[float, ...] = ()
    level: tuple[float, ...] = ()


class NameTag(NamedTuple):
    name: str
    box: Box
    size: float
    upside_down: bool


NO_SEAMS = Seams()


def board_size(edition: Edition) -> tuple[float, float]:
    layout = edition_layout(edition)
    return layout.width * layout.scale, layout.height * layout.scale


def board_picture(edition: Edition, seams: Seams = NO_SEAMS) -> Picture:
    """The fields' names keep clear of `seams`.

    A pocket board has no small type, except for a title that has no ribbon.
    """
    layout, is_pocket = edition_layout(edition), edition.size == "pocket"
    artist = artist_for(edition, _POCKET_PEN / layout.scale if is_pocket else PEN)
    title = _pocket_title(edition.title, layout) if is_pocket else ()
    captions = layout.captions if title or not is_pocket else ()
    shapes = [
        *grounds(artist, layout, captions),
        *centre_art(artist, layout),
        *_centre_details(edition.title, artist, layout),
        *(corner_picture(edition, artist, seat, layout) for seat in layout.corners),
    ]
    paint = artist.paint("paper", "floor.deep", 0.7)
    unreduced = Seams(*(tuple(at / layout.scale for at in ats) for ats in seams))
    for name, box, size, upside_down in name_tags(layout, unreduced):
        plate = Rect(Box.around((0, 0), box.width, box.height), paint, 2)
        text = caption(name, (0, 0), size)
        shapes.append(Group((plate, text), *box.middle, turn=180 * upside_down))
    if is_pocket:
        shapes += map(artist.plaque, captions)
        shapes = [*(Group((shape,), scale=layout.scale) for shape in shapes), *title]
    else:
        shapes += _small_type(edition, artist, layout)
    return Picture(*board_size(edition), tuple(shapes))


def gold(layout: Layout) -> tuple[str, Point, float]:
    """Which sketch of gold fits the centre, the middle of its foot, and its scale."""
    box = layout.hoard
    name = "hoard" if box.width >= 110 and box.height >= 33 else "heap"
    x, y = box.middle
    width, height, headroom = _GOLD[name]
    scale = min(box.width / width, (box.height - headroom) / height, 0.45)
    foot = box.bottom - 1 if layout.piles else y + (height * scale + headroom) / 2
    return name, (x, foot), scale


def centre_art(artist: Artist, layout: Layout) -> Iterator[Shape]:
    name, foot, scale = gold(layout)
    yield artist.draw(name, *foot, scale)
    for pile, box in layout.piles.items():
        yield Rect(box, artist.paint(pile, "ink", 1.2), 3)
        yield artist.draw("carpet", *box.middle, box.width / _CARPET, seat=pile)


def _centre_details(title: str, artist: Artist, layout: Layout) -> Iterator[Shape]:
    """What a position leaves out: statues that could pass for figures, and the title."""
    name, (x, y), scale = gold(layout)
    yield artist.draw("chest", x, y - 54 * scale, 0.45 * scale)
    if name == "hoard":
        yield artist.draw("hoard.guardians", x, y, scale)
    if ribbon := _ribbon(title, layout):
        yield artist.banner(ribbon, "ruby", title, _TITLE_SIZE)


def _ribbon(title: str, layout: Layout) -> Box | None:
    """Where the title stands between the guardians, if they leave room for it."""
    name, (x, y), scale = gold(layout)
    width = min(text_width(title, _TITLE_SIZE, "title") + 12, 280 * scale)
    if name != "hoard" or text_width(title, _SMALLEST_TITLE, "title") >= width - 4:
        return None
    top = max(y - 118 * scale - _RIBBON, layout.hoard.y + 1.5)
    return Box(x - width / 2, top, width, _RIBBON)


def _pocket_title(title: str, layout: Layout) -> tuple[Shape, ...]:
    """Its lines in the margin. None if it has a ribbon, or does not fit there whole."""
    if layout.captions and not _ribbon(title, layout):
        reduced = layout.captions[0].scaled(layout.scale)
        with suppress(Unprintable):
            return fit_name(title, reduced.inset(2.5, 0.9), 12)
    return ()


def _small_type(edition: Edition, artist: Artist, layout: Layout) -> Iterator[Shape]:
    """The names of the piles, the title and the credit."""
    for pile, box in layout.piles.items():
        plate = Box(box.x + 6, box.y + 65, box.width - 12, 10)
        yield artist.plaque(plate, trim=f"{pile}.shade")
        yield from fit_name(edition.say(f"deck.{pile}"), plate.inset(2), 12)
    title, credit = layout.captions
    yield artist.plaque(title)
    piece = edition.say("piece.board-title")
    yield from fit_name(edition.title, title.inset(3.5, 1.5), 20, piece=piece)
    yield artist.plaque(credit)
    text = "\n".join(own_credit(edition)) or edition.say("piece.credit")
    yield from fit_text(text, credit.inset(3.5, 1.5), 8)


def name_tags(layout: Layout, seams: Seams) -> Iterator[NameTag]:
    """Two for each field, for opposite sides of the table. One that a seam would cut moves."""
    for name in sorted(layout.board.fields):
        field = layout.ground(name)
        scale = 1.2 if name == CENTRE else roominess(field)
        size = round(scale * _TAG_SIZE * min(1, _WIDEST / text_width(name, _TAG_SIZE, "bold")), 1)
        width = text_width(name, size, "bold") + 2 * _PADDING
        height = CAP_HEIGHT * size * POINT + 2 * _PADDING
        x, y = field.middle
        across = max(field.width / 2, _LEAST_REACH) - width / 2
        down = max(field.height / 2, _LEAST_REACH) - height / 2
        # Below the hoard lie the piles, so both of its tags are at the top.
        lower = y - down if name == CENTRE and layout.piles else y + down
        for upside_down, corner in ((False, (x + across, lower)), (True, (x - across, y - down))):
            box = _clear_of(seams, Box.around(corner, width, height), field)
            yield NameTag(name, box, size, upside_down)


def _clear_of(seams: Seams, tag: Box, field: Box) -> Box:
    def is_cut(box: Box) -> bool:
        box = box.inset(0.01 - _SEAM_CLEARANCE)
        is_cut_upright = any(box.x < x < box.right for x in seams.upright)
        return is_cut_upright or any(box.y < y < box.bottom for y in seams.level)

    def drawbacks(box: Box) -> tuple[bool, bool, bool, float]:
        on_base = box.overlaps(Box.around(field.middle, *BASE))
        on_dot = box.overlaps(emblem_box(field))
        return is_cut(box), on_base, on_dot, dist(box.middle, tag.middle)

    if not is_cut(tag):
        return tag
    (x, y), (home_x, home_y) = field.middle, tag.middle
    beside_figure = (BASE[0] + tag.width) / 2
    xs = [home_x, 2 * x - home_x, x - beside_figure, x + beside_figure]
    xs += _beside(seams.upright, tag.width, home_x, 2 * x - home_x)
    ys = [home_y, *_beside(seams.level, tag.height, home_y, y)]
    return min((Box.around(at, tag.width, tag.height) for at in product(xs, ys)), key=drawbacks)


def _beside(seams: tuple[float, ...], length: float, one: float, other: float) -> Iterator[float]:
    """The middles of a tag that just clears a seam, as far as they lie between the two limits."""
    for seam, side in product(seams, (-1, 1)):
        centre = seam + side * (length / 2 + _SEAM_CLEARANCE)
        if min(one, other) <= centre <= max(one, other):
            yield centre
