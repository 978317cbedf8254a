"""The name of each field, twice: in opposite corners, for opposite sides of the table."""

from collections.abc import Iterator
from itertools import product
from math import dist
from typing import NamedTuple

from reditum_print.art.artist import Artist
from reditum_print.art.ornament import caption
from reditum_print.art.outlines import Point, around, inset, middle
from reditum_print.drawing.shapes import POINT, Box, Group, Rect
from reditum_print.drawing.type import CAP_HEIGHT, text_width
from reditum_print.pieces.labyrinth import emblem_box, roominess
from reditum_print.pieces.layout import BASE, Layout, overlap
from referee.spec import CENTRE, Board

_SIZE = 20.0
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

    def cross(self, box: Box) -> bool:
        return any(box.x < x < box.x + box.width for x in self.upright) or any(
            box.y < y < box.y + box.height for y in self.level
        )


NO_SEAMS = Seams()


class NameTag(NamedTuple):
    name: str
    box: Box
    size: float
    upside_down: bool


def name_tags(board: Board, layout: Layout, seams: Seams = NO_SEAMS) -> Iterator[NameTag]:
    """A tag that a seam would cut moves to the nearest free spot on its field."""
    for name in sorted(board.fields):
        field = layout.hoard if name == CENTRE else layout.places[name].box
        scale = 1.2 if name == CENTRE else roominess(field)
        size = round(scale * _SIZE * min(1, _WIDEST / text_width(name, _SIZE, "bold")), 1)
        width = text_width(name, size, "bold") + 2 * _PADDING
        height = CAP_HEIGHT * size * POINT + 2 * _PADDING
        x, y = middle(field)
        across = max(field.width / 2, _LEAST_REACH) - width / 2
        down = max(field.height / 2, _LEAST_REACH) - height / 2
        # Below the hoard lie the piles, so both of its tags are at the top.
        lower = y - down if name == CENTRE and layout.piles else y + down
        for upside_down, corner in ((False, (x + across, lower)), (True, (x - across, y - down))):
            box = _clear_of(seams, around(corner, width, height), field)
            yield NameTag(name, box, size, upside_down)


def tag_picture(artist: Artist, tag: NameTag) -> Group:
    _, _, width, height = tag.box
    plate = Rect(around((0, 0), width, height), artist.paint("paper", "floor.deep", 0.7), 2)
    text = caption(tag.name, (0, 0), tag.size, artist.theme.lettering("paper"))
    return Group((plate, text), *middle(tag.box), turn=180 * tag.upside_down)


def _clear_of(seams: Seams, tag: Box, field: Box) -> Box:
    def is_cut(box: Box) -> bool:
        return seams.cross(inset(box, 0.01 - _SEAM_CLEARANCE))

    if not is_cut(tag):
        return tag
    (x, y), (home_x, home_y) = middle(field), middle(tag)
    beside_figure = (BASE[0] + tag.width) / 2
    xs = [home_x, 2 * x - home_x, x - beside_figure, x + beside_figure]
    xs += _beside(seams.upright, tag.width, home_x, 2 * x - home_x)
    ys = [home_y, *_beside(seams.level, tag.height, home_y, y)]

    def drawbacks(point: Point) -> tuple[bool, bool, bool, float]:
        box = around(point, tag.width, tag.height)
        under_figure = overlap(box, around((x, y), *BASE))
        return is_cut(box), under_figure, overlap(box, emblem_box(field)), dist(point, middle(tag))

    return around(min(product(xs, ys), key=drawbacks), tag.width, tag.height)


def _beside(seams: tuple[float, ...], length: float, one: float, other: float) -> Iterator[float]:
    """The middles of a tag that just clears a seam, as far as they lie between the two limits."""
    for seam, side in product(seams, (-1, 1)):
        centre = seam + side * (length / 2 + _SEAM_CLEARANCE)
        if min(one, other) <= centre <= max(one, other):
            yield centre
