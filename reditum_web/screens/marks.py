"""The overlay on the board: the places that may be tapped, what a tap means, and the last moves."""

from collections.abc import Iterable, Sequence
from math import dist, isfinite
from typing import NamedTuple

from htpy import Element, circle, g, polyline, rect, svg, text

from reditum_print.art.outlines import Point, middle
from reditum_print.drawing.shapes import Box
from reditum_print.pieces.layout import Layout
from reditum_web.places import box_of, distance, gate_of, place_at, points_of
from reditum_web.screens.visit import Visit
from referee.bots import ROLL
from referee.errors import Problem
from referee.narration import what_is_due
from referee.rules import STAY, Action, Position, apply
from referee.rules.position import FIGURES
from referee.spec import OUTSIDE
from referee.table import View
from referee.table import commands as do


class Target(NamedTuple):
    move: Action
    place: str
    box: Box


class Trail(NamedTuple):
    seat: str
    places: Sequence[str]
    """From where the figure stood to where it went."""


def targets(layout: Layout, position: Position, choices: Iterable[Action]) -> list[Target]:
    """Where each move ends."""
    found = []
    for move in choices:
        if move.verb in FIGURES:
            figures = position.knights if move.verb == "knight" else position.dragons
            place = str(figures[position.turn]) if move.args == STAY else move.args[-1]
            found.append(Target(move, place, box_of(layout, place, gate_of(position, move.args))))
    return found


def lit_targets(visit: Visit) -> list[Target]:
    """The ends of the moves that this device may enter."""
    view = visit.view
    moves = dict(view.question.choices) if view.may(do.Enter(ROLL)) else {}
    return targets(visit.art.layout, view.position, moves)


def tapped_moves(visit: Visit) -> list[Target]:
    """Those to the nearest legal place, if the finger was near enough; or else raise why not."""
    (point, snap), position = _finger(visit), visit.view.position
    lit = targets(visit.art.layout, position, dict(visit.view.question.choices))
    visit.require(lit, "not-now", due=what_is_due(position, visit.words))

    def nearness(one: Target) -> tuple[float, float]:
        return distance(one.box, point), dist(middle(one.box), point)

    nearest = min(lit, key=nearness)
    if distance(nearest.box, point) > snap:
        # The rules refuse it for the figure that is nearer, unless it is another gate.
        place, board = tapped_place(visit), position.game.board
        steps = board.distances(place) if place in board.steps else {}
        figure = min(lit, key=lambda one: steps.get(one.place, 0)).move.verb
        apply(position, Action(figure, (place,)))
        raise Problem("web.refused.not-lit")
    return [one for one in lit if one.box == nearest.box]


def tapped_place(visit: Visit) -> str:
    return place_at(visit.art.layout, _finger(visit)[0])


def _finger(visit: Visit) -> tuple[Point, float]:
    """Where it was, and how far it may miss, in the board's millimetres."""
    try:
        x, y, snap = (float(visit.text(name)) for name in ("x", "y", "snap"))
    except ValueError:
        raise Problem("web.refused.unreadable") from None
    visit.require(isfinite(x + y + snap), "unreadable")
    layout = visit.art.layout
    return (x * layout.width, y * layout.height), snap * layout.width


def last_trails(view: View) -> list[Trail]:
    """The latest player's moves; or all bots' in a row, which the people must copy on the table."""
    header, trails = view.header, list[Trail]()
    for before, ruling, *_ in reversed(view.entries(len(header.seats) + 1)):
        (verb, way), seat = ruling.action, header.seats[before.turn]
        latest = trails[0].seat if trails else seat
        if verb == "set" or (seat != latest and not {seat, latest} <= header.bots.keys()):
            break
        if verb in FIGURES and way != STAY:
            starts = {"knight": before.knights, "dragon": before.dragons}.get(verb)
            start = starts[before.turn] if starts else before.wizard
            trails.append(Trail(seat, (str(start), *way)[: len(way) + (way[-1] != OUTSIDE)]))
        if len(trails) == 2 * len(header.seats):
            break
    return trails


def marks(
    layout: Layout, lit: Sequence[Target], trails: Iterable[Trail], position: Position
) -> Element:
    """A rival's knight hides the lit field that he stands on, so he is lit too."""
    places = {one.box: one for one in lit}
    fields = position.game.board.fields.intersection(one.place for one in lit)
    knights = enumerate(zip(position.game.seats, position.knights, strict=True))
    hiding = [f"lit-{seat}" for at, (seat, on) in knights if on in fields and at != position.turn]
    return svg(
        viewBox=f"0 0 {layout.width:g} {layout.height:g}", aria_hidden="true", class_=hiding
    )[
        (_trail(layout, trail) for trail in trails),
        (_frame(box, "edge") for box in places),
        (_frame(box, f"legal {one.move.verb}", one.place) for box, one in places.items()),
        (_name(one) for one in places.values() if "-" not in one.place and one.place != OUTSIDE),
    ]


def _frame(box: Box, style: str, place: str | None = None) -> Element:
    x, y, width, height = (f"{length:g}" for length in box)
    return rect(x=x, y=y, width=width, height=height, rx=3, class_=style, data_place=place)


def _name(field: Target) -> Element:
    """The printed names are too small for a phone."""
    x, y, width, height = field.box
    return text(x=f"{x + width / 2:g}", y=f"{y + height - 4:g}")[field.place]


def _trail(layout: Layout, trail: Trail) -> Element:
    points = [(round(x), round(y)) for x, y in points_of(layout, trail.places, trail.seat)]
    line = " ".join(f"{x},{y}" for x, y in points)
    return g(class_=trail.seat)[
        polyline(".way.under", points=line),
        polyline(".way", points=line),
        circle(".start", cx=points[0][0], cy=points[0][1], r=5),
    ]
