"""Draws replayed positions on the real board, with arrows and callouts."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import atan2, degrees, dist

from reditum_print.art.ornament import caption
from reditum_print.art.outlines import Point, around, inset, middle, polygon, polyline, slab
from reditum_print.art.theme import INK, WHITE
from reditum_print.drawing.shapes import Box, Ellipse, Group, Paint, Path, Picture, Rect, Shape
from reditum_print.drawing.type import text_width
from reditum_print.edition import Edition
from reditum_print.pieces.layout import overlap
from reditum_print.pieces.position import Standing, View, position_view, standing_of, view_picture
from reditum_print.rulebook.examples import Example, Route
from reditum_print.rulebook.prose import SMALL

NOBODY = Standing({}, {}, None, None)

_FRAME = Paint(None, INK, 0.4)
_TAG = Paint(WHITE, INK, 0.3)
_HEADROOM = 3.0
"""On the board, for plumes and hats that rise above a field's wall."""
_TALLEST = 0.62
"""Of a close-up, as a share of its width."""
_ROW = 3.16
"""The cells that a close-up is wide, so that all have one scale and share their stored art."""


def example_diagram(
    edition: Edition, example: Example, width: float, tags: Sequence[tuple[str, str]] = ()
) -> Picture:
    """The position before the example, an arrow for each step, and a text on some places."""
    picture, view = _close_up(edition, standing_of(example.before), example.places, width)
    arrows = [
        _arrow(view.point(start, seat), view.point(end, seat), view)
        for seat, way in moves(example)
        for start, end in pairwise(way)
    ]
    picture = without_names(picture) if tags else picture
    return framed(picture, (*arrows, *_tags(tags, view, picture, 11)))


def moves(example: Example) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Who moved a figure, and every place of its way from the one where it stood."""
    for entry in example.shown:
        before = entry.before
        starts = {
            "walked": before.knights[before.turn],
            "dragon": before.dragons[before.turn],
            "wizard": before.wizard,
        }
        for event in entry.ruling.events:
            if start := starts.get(event.kind):
                yield event.seat, (start, *event.places)


def places_diagram(edition: Edition, route: Route, width: float) -> Picture:
    """An empty part of the board, with a field and a passage named."""
    picture, view = _close_up(edition, NOBODY, route, width)
    say = edition.words.say
    tags = (
        (route.start, say("book.field", place=route.start)),
        (route.way_out, say("book.passage", place=route.way_out)),
    )
    steps = (_arrow(view.point(a), view.point(b), view) for a, b in pairwise(route[:3]))
    return framed(picture, (*steps, *_tags(tags, view, picture, -10)))


def callout(number: int, size: float = 4.8) -> Picture:
    """Its white rim lets it show on a dark ground too."""
    half = size / 2
    disc = Ellipse(half, half, half, half, Paint(INK, WHITE, size / 10))
    return Picture(size, size, (disc, caption(str(number), (half, half), size * 1.9, WHITE)))


def _close_up(
    edition: Edition, standing: Standing, places: Sequence[str], width: float
) -> tuple[Picture, View]:
    layout, box, _ = position_view(edition, width, width, places)
    above = min(_HEADROOM, box.y)
    box = box._replace(y=box.y - above, height=box.height + above)
    wide = max(_ROW * layout.pitch, box.width, box.height / _TALLEST)
    shown = min(wide, layout.width)
    x = min(max(middle(box)[0] - shown / 2, 0), layout.width - shown)
    view = View(layout, box._replace(x=x, width=shown), width / wide)
    return view_picture(edition, standing, view), view


def without_names(view: Picture) -> Picture:
    return view._replace(shapes=tuple(part for part in view.shapes if isinstance(part, Group)))


def framed(picture: Picture, marks: Iterable[Shape]) -> Picture:
    frame = slab(*inset(Box(0, 0, picture.width, picture.height), 0.2), 2)
    return picture._replace(shapes=(Group(picture.shapes, clip=frame), Path(frame, _FRAME), *marks))


def _arrow(start: Point, end: Point, view: View) -> Group:
    """It stops short at both ends, where figures stand."""
    length = dist(start, end)
    clear = min(length * 0.2, 9 * view.scale)
    tail, tip = clear * 1.5, length - clear * 0.6
    neck = tip - min(3.2, (tip - tail) * 0.6)
    side = ((tail, 1), (neck, 1), (neck, 2.4))
    outline = polygon((*side, (tip, 0), *((x, -y) for x, y in reversed(side))))
    shapes = (Path(outline, Paint(None, WHITE, 1)), Path(outline, Paint(INK)))
    return Group(shapes, *start, turn=degrees(atan2(end[1] - start[1], end[0] - start[0])))


def _tags(
    tags: Sequence[tuple[str, str]], view: View, picture: Picture, below: float
) -> Iterator[Shape]:
    """Each text hangs so far `below` its place, or on another side if a tag is there."""
    taken: list[Box] = []
    sides = ((0, below), (0, -below), (18, 0), (-18, 0))
    for place, text in tags:
        wide, high = text_width(text, SMALL, "bold") + 3, 4.6
        room = Box(wide / 2 + 1, high / 2 + 1, picture.width - wide - 2, picture.height - high - 2)
        x, y = view.point(place)
        spots = [_kept_in((x + across, y + down), room) for across, down in sides]
        boxes = [around(spot, wide, high) for spot in spots]
        box = min(boxes, key=lambda box: any(overlap(inset(box, -0.5), tag) for tag in taken))
        taken.append(box)
        yield Path(polyline((middle(box), (x, y))), Paint(None, INK, 0.45))
        yield Ellipse(x, y, 0.9, 0.9, Paint(INK, WHITE, 0.25))
        yield Rect(box, _TAG, 1.2)
        yield caption(text, middle(box), SMALL)


def _kept_in(point: Point, box: Box) -> Point:
    x, y = max(point[0], box.x), max(point[1], box.y)
    return min(x, box.x + box.width), min(y, box.y + box.height)
