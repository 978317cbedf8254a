"""The game on the board's picture: the figures, the lit places, the last moves, and taps."""

from collections.abc import Iterable, Iterator, Sequence
from math import dist
from typing import Any, NamedTuple, TypeAlias

from htpy import Element, circle, g, polyline, rect, svg, text

from reditum_print.drawing.shapes import Box, Point
from reditum_print.pieces.figures import CHEST
from reditum_print.pieces.layout import Layout
from reditum_print.pieces.position import stances, standing_of
from referee.errors import Problem
from referee.rules import STAY, Action, Event, Position, apply
from referee.rules.position import FIGURES
from referee.spec import CENTRE, OUTSIDE
from referee.table import View

Figure: TypeAlias = dict[str, Any]
"""As `page/figures.js` takes it, with lengths in percent of the board."""

_WIDTH = 140
"""Of a figure, in units of its sketch. That is a third more than on paper, for phones."""
_CARRIED = 0.62
_DOORSTEP = 15


class Target(NamedTuple):
    """Where a move ends."""

    move: Action
    place: str
    box: Box


class Places:
    """Points and boxes are in the board's millimetres."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.shape = round(layout.width / layout.height, 4)

    def figures(self, position: Position, events: Iterable[Event]) -> Iterator[Figure]:
        """From the back to the front. A knight who walked has his way, unless he was beaten."""
        standing = standing_of(position)
        ways: dict[str, list[Point]] = {}
        for event in events:
            if event.kind == "walked":
                ways[f"knight-{event.seat}"] = self._points(event.places, event.seat)[:-1]
            elif event.beaten:
                ways.pop(f"knight-{event.beaten}", None)
        for figure, (x, y), scale in stances(self.layout, standing):
            width, way = _WIDTH * scale, ways.get(figure.name, [])
            yield self._figure(figure.name, (x, y + 2), width, way)
            if figure.kind == "knight" and figure.seat == standing[CHEST]:
                yield self._figure("chest", (x - 0.3 * width, y + 4), width * _CARRIED, way)

    def targets(self, view: View) -> list[Target]:
        """Those of the legal moves. A knight leaves by any gate, and waits outside his own."""
        gates = {field: seat for seat, field in view.position.game.board.entrances.items()}
        found = []
        for move, _ in view.question.choices:
            if move.verb in FIGURES:
                way = (_standing(view.position, move.verb), *move.args)
                place = way[0] if move.args == STAY else way[-1]
                gate = gates.get(way[-2], view.question.seat)
                found.append(Target(move, place, self._box(place, gate)))
        return found

    def place_at(self, point: Point) -> str:
        names = {box: place for place, box in self.layout.places.items()}
        names |= dict.fromkeys(self.layout.outside.values(), OUTSIDE)
        return names[min(names, key=lambda box: dist(point, _nearest(box, point)))]

    def tapped(
        self, position: Position, lit: Sequence[Target], point: Point, snap: float
    ) -> list[Target]:
        """The moves to the nearest lit place, if it is within `snap`; or else raise why not."""

        def nearness(box: Box) -> tuple[float, float]:
            return dist(point, _nearest(box, point)), dist(point, box.middle)

        nearest = min((one.box for one in lit), key=nearness)
        if nearness(nearest)[0] <= snap:
            return [one for one in lit if one.box == nearest]
        # The rules refuse it for the figure that is nearer, unless it is another gate.
        place, board = self.place_at(point), position.game.board
        steps = board.distances(place) if place in board.steps else {}
        figure = min(lit, key=lambda one: steps.get(one.place, 0)).move.verb
        apply(position, Action(figure, (place,)))
        raise Problem("web.refused.not-lit")

    def marks(self, view: View, lit: Sequence[Target]) -> Element:
        """The overlay. A rival's knight hides the lit field that he stands on, so he is lit too."""
        position = view.position
        places = {one.box: one for one in lit}
        fields = {one.place: one.box for one in lit if one.place in position.game.board.fields}
        rivals = dict(zip(position.game.seats, position.knights, strict=True))
        del rivals[position.game.seats[position.turn]]
        hiding = [f"lit-{seat}" for seat, place in rivals.items() if place in fields]
        names = (  # The printed ones are too small for a phone.
            text(x=f"{box.middle[0]:g}", y=f"{box.bottom - 4:g}")[name]
            for name, box in fields.items()
        )
        size = f"0 0 {self.layout.width:g} {self.layout.height:g}"
        return svg(viewBox=size, aria_hidden="true", class_=hiding)[
            (self._trail(seat, way) for seat, way in _last_moves(view)),
            (_frame(box, "edge") for box in places),
            (_frame(box, f"legal {one.move.verb}", one.place) for box, one in places.items()),
            names,
        ]

    def _trail(self, seat: str, way: Sequence[str]) -> Element:
        points = [(round(x), round(y)) for x, y in self._points(way, seat)]
        line = " ".join(f"{x},{y}" for x, y in points)
        return g(class_=seat)[
            polyline(".way.under", points=line),
            polyline(".way", points=line),
            circle(".start", cx=points[0][0], cy=points[0][1], r=5),
        ]

    def _points(self, way: Sequence[str], seat: str) -> list[Point]:
        """The middle of each place; but the centre is large, so a way only just enters it."""
        points = [self._box(place, seat).middle for place in way]
        for index, place in enumerate(way):
            if place == CENTRE and len(way) > 1:
                neighbour = points[index - 1 if index else 1]
                points[index] = _nearest(self.layout.places[CENTRE].inset(_DOORSTEP), neighbour)
        return points

    def _box(self, place: str, seat: str) -> Box:
        """`seat` says whose outside is meant."""
        return self.layout.outside[seat] if place == OUTSIDE else self.layout.places[place]

    def _figure(self, name: str, foot: Point, width: float, way: list[Point]) -> Figure:
        x, y = self._percent(foot)
        width, _ = self._percent((width, 0))
        way = [self._percent(point) for point in way]
        return {"id": name, "x": x, "y": y, "width": width, "way": way}

    def _percent(self, point: Point) -> Point:
        x, y = point
        return round(100 * x / self.layout.width, 2), round(100 * y / self.layout.height, 2)


def _last_moves(view: View) -> list[tuple[str, Sequence[str]]]:
    """The latest player's ways; or all bots' in a row, which the people must copy on the table."""
    header, moves = view.header, list[tuple[str, Sequence[str]]]()
    for before, ruling, *_ in reversed(view.entries(len(header.seats) + 1)):
        (verb, way), seat = ruling.action, header.seats[before.turn]
        latest = moves[0][0] if moves else seat
        if verb == "set" or (seat != latest and not {seat, latest} <= header.bots.keys()):
            break
        if verb in FIGURES and way != STAY:
            inside = way[:-1] if way[-1] == OUTSIDE else way
            moves.append((seat, (_standing(before, verb), *inside)))
    return moves[: 2 * len(header.seats)]


def _standing(position: Position, figure: str) -> str:
    """Where the wizard stands, or the knight or the dragon of the player on turn."""
    owned = position.knights if figure == "knight" else position.dragons
    return str(position.wizard if figure == "wizard" else owned[position.turn])


def _nearest(box: Box, point: Point) -> Point:
    """The point of the box that is nearest to this one."""
    x = min(max(point[0], box.x), box.right)
    y = min(max(point[1], box.y), box.bottom)
    return x, y


def _frame(box: Box, style: str, place: str | None = None) -> Element:
    x, y, width, height = (f"{length:g}" for length in box)
    return rect(x=x, y=y, width=width, height=height, rx=3, class_=style, data_place=place)
