"""Draws replayed positions on the real board, with arrows and tags."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import atan2, degrees, dist

from reditum_print.art.theme import WHITE
from reditum_print.drawing.outlines import polygon, polyline, slab
from reditum_print.drawing.shapes import INK, Box, Ellipse, Group, Paint, Path, Picture, Point, Rect
from reditum_print.drawing.type import caption, text_width
from reditum_print.edition import Edition
from reditum_print.pieces.position import Standing, View, position_view, standing_of, view_picture
from reditum_print.rulebook.examples import Example, Route
from reditum_print.rulebook.prose import SMALL

_HEADROOM = 3.0
"""On the board, for plumes and hats that rise above a field's wall."""
_TALLEST = 0.62
"""Of a close-up, as a share of its width."""
_ROW = 3.16
"""The cells that a close-up is wide, so that all have one scale and share their stored art."""


def example_diagram(
    edition: Edition, example: Example, width: float, tags: Mapping[str, str]
) -> Picture:
    """The position before the example, an arrow for each step, and `tags` in place of names."""
    view = _close_up(edition, example.places, width)
    picture = framed_view(edition, standing_of(example.shown[0].before), view, has_names=not tags)
    arrows = (arrow for seat, way in moves(example) for arrow in _arrows(view, way, seat))
    return picture.plus(*arrows, *_tags(tags, view, picture.box, 11))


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
    view = _close_up(edition, route, width)
    picture = framed_view(edition, {}, view, has_names=True)
    tags = {
        route.start: edition.say("book.field", place=route.start),
        route.way_out: edition.say("book.passage", place=route.way_out),
    }
    return picture.plus(*_arrows(view, route[:3]), *_tags(tags, view, picture.box, -10))


def framed_view(edition: Edition, standing: Standing, view: View, has_names: bool) -> Picture:
    picture = view_picture(edition, standing, view)
    shapes = tuple(part for part in picture.shapes if has_names or isinstance(part, Group))
    frame = slab(*picture.box.inset(0.2), 2)
    edge = Path(frame, Paint(None, INK, 0.4))
    return picture._replace(shapes=(Group(shapes, clip=frame), edge))


def _close_up(edition: Edition, places: Sequence[str], width: float) -> View:
    layout, box, _ = position_view(edition, width, width, places)
    top = max(box.y - _HEADROOM, 0)
    wide = max(_ROW * layout.pitch, box.width, (box.bottom - top) / _TALLEST)
    shown = min(wide, layout.width)
    x = min(max(box.middle[0] - shown / 2, 0), layout.width - shown)
    return View(layout, Box(x, top, shown, box.bottom - top), width / wide)


def _arrows(view: View, way: Sequence[str], seat: str = "red") -> Iterator[Group]:
    """One for each step. It stops short at both ends, where figures stand."""
    for start, end in pairwise(view.point(place, seat) for place in way):
        length = dist(start, end)
        clear = min(length * 0.2, 9 * view.scale)
        tail, tip = clear * 1.5, length - clear * 0.6
        neck = tip - min(3.2, (tip - tail) * 0.6)
        side = ((tail, 1), (neck, 1), (neck, 2.4))
        outline = polygon((*side, (tip, 0), *((x, -y) for x, y in reversed(side))))
        shapes = (Path(outline, Paint(None, WHITE, 1)), Path(outline, Paint(INK)))
        angle = atan2(end[1] - start[1], end[0] - start[0])
        yield Group(shapes, *start, turn=degrees(angle))


def _tags(tags: Mapping[str, str], view: View, frame: Box, below: float) -> Iterator[Group]:
    """Each text hangs so far `below` its place, or on another side if a tag is there."""
    taken: list[Box] = []
    sides = ((0, below), (0, -below), (18, 0), (-18, 0))
    for place, text in tags.items():
        wide = text_width(text, SMALL, "bold") + 3
        x, y = view.point(place)
        boxes = [_kept_in(frame.inset(1), (x + dx, y + dy), wide, 4.6) for dx, dy in sides]
        box = min(boxes, key=lambda box: any(map(box.inset(-0.5).overlaps, taken)))
        taken.append(box)
        line = Path(polyline((box.middle, (x, y))), Paint(None, INK, 0.45))
        dot = Ellipse(x, y, 0.9, 0.9, Paint(INK, WHITE, 0.25))
        plate = Rect(box, Paint(WHITE, INK, 0.3), 1.2)
        yield Group((line, dot, plate, caption(text, box.middle, SMALL)))


def _kept_in(room: Box, middle: Point, width: float, height: float) -> Box:
    """A box of this size, as near to `middle` as the `room` allows."""
    x = max(middle[0] - width / 2, room.x)
    y = max(middle[1] - height / 2, room.y)
    return Box(min(x, room.right - width), min(y, room.bottom - height), width, height)
