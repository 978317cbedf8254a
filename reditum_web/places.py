"""Where places and figures are on the board's picture, and which place a tap means."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import hypot

from reditum_print.drawing.shapes import Box, Point
from reditum_print.pieces.layout import Layout
from reditum_print.pieces.position import stances, standing_of
from referee.rules import Event, Position
from referee.spec import CENTRE, OUTSIDE

_WIDTH = 140
"""Of a figure, in units of its sketch. That is a third more than on paper, for phones."""
_CARRIED = 0.62
_DOORSTEP = 15


def box_of(layout: Layout, place: str, seat: str) -> Box:
    """`seat` says whose outside is meant."""
    return layout.outside[seat] if place == OUTSIDE else layout.places[place]


def points_of(layout: Layout, way: Sequence[str], seat: str) -> list[Point]:
    """The middle of each place; but the centre is large, so a way only just enters it."""
    points = [box_of(layout, place, seat).middle for place in way]
    hall = layout.places[CENTRE].inset(_DOORSTEP)
    for index in (index for index, place in enumerate(way) if place == CENTRE and len(way) > 1):
        x, y = points[index - 1 if index else 1]
        points[index] = (
            min(max(x, hall.x), hall.x + hall.width),
            min(max(y, hall.y), hall.y + hall.height),
        )
    return points


def gate_of(position: Position, way: Sequence[str]) -> str:
    """The seat whose gate the knight on turn takes on this way, or else his own."""
    seat, entrances = position.game.seats[position.turn], position.game.board.entrances
    before = (position.knights[position.turn], *way)[-2:][0] if way[-1:] == (OUTSIDE,) else None
    return next((owner for owner, field in entrances.items() if field == before), seat)


def distance(box: Box, point: Point) -> float:
    """0 for a point in the box."""
    x, y = point
    across = max(box.x - x, 0, x - box.x - box.width)
    return hypot(across, max(box.y - y, 0, y - box.y - box.height))


def place_at(layout: Layout, point: Point) -> str:
    boxes = list(layout.places.items())
    boxes += [(OUTSIDE, box) for box in layout.outside.values()]
    return min(boxes, key=lambda pair: distance(pair[1], point))[0]


def figures(
    layout: Layout, position: Position, events: Iterable[Event] = ()
) -> Iterator[dict[str, object]]:
    """From the back to the front, as `page/figures.js` takes them; `events` give their ways."""
    standing, ways = standing_of(position), _ways(layout, events)
    for (kind, seat), (x, y), scale in stances(layout, standing):
        name, width = f"{kind}-{seat}" if kind in ("knight", "dragon") else kind, _WIDTH * scale
        way = [_percent(layout, point) for point in ways.get(name, ())]
        yield _figure(layout, name, (x, y + 2), width, way)
        if kind == "knight" and seat == standing.treasure:
            yield _figure(layout, "chest", (x - 0.3 * width, y + 4), width * _CARRIED, way)


def _ways(layout: Layout, events: Iterable[Event]) -> Mapping[str, list[Point]]:
    """The points that each knight passes, unless he was beaten since."""
    ways = {}
    for event in events:
        if event.kind == "walked":
            ways[f"knight-{event.seat}"] = points_of(layout, event.places, event.seat)[:-1]
        elif event.beaten:
            ways.pop(f"knight-{event.beaten}", None)
    return ways


def _figure(
    layout: Layout, name: str, foot: Point, width: float, way: list[Point]
) -> dict[str, object]:
    x, y = _percent(layout, foot)
    return {"id": name, "x": x, "y": y, "width": _percent(layout, (width, 0))[0], "way": way}


def _percent(layout: Layout, point: Point) -> Point:
    return round(100 * point[0] / layout.width, 2), round(100 * point[1] / layout.height, 2)
