"""The labyrinth's tab: the tools and what each does, the map, and its faults."""

import re
from collections.abc import Sequence

from htpy import Element, Node, b, div, h2, img, li, ol, p, section, span

from reditum_web.screens.widgets import icon
from reditum_web.workshop import fairness
from reditum_web.workshop.assets import PITCH, sprite
from reditum_web.workshop.canvas import Canvas, ring, spot_button
from reditum_web.workshop.drafts import check
from reditum_web.workshop.visit import HostVisit, option
from referee.spec.board import CENTRE, SEATS, Cell, cell_name
from referee.spec.deck import PILES
from referee.spec.grid import (
    DOTS,
    FIELD,
    GARDEN,
    GATES,
    OPEN,
    WALL,
    Grid,
    Spot,
    cell_of,
    is_cell,
    spot_of,
)
from referee.spec.writing import with_map

MARKS = {
    "wall": WALL,
    "field": FIELD,
    **{pile: mark for mark, pile in DOTS.items()},
    "centre": CENTRE,
    **{seat: mark for mark, seat in GATES.items()},
}
"""What each tool writes into the map."""

_LAYERS = ("ground", "floors", "walls", "emblems", "marks", "buttons")
_TOOL_PICTURES = {"wall": "wall-level", "field": "floor", "centre": "chest"}
_SPOT = re.compile(r"(\d{1,2}),(\d{1,2})")
_MOST_NAMED = 8


class Tool:
    """One of `MARKS`, at work on a map."""

    def __init__(self, name: str, grid: Grid) -> None:
        self.name, self.mark, self.grid = name, MARKS[name], grid

    def can_change(self, spot: Spot) -> bool:
        grid, mark = self.grid, self.grid.marks[spot]
        if is_cell(spot):
            return self.name in ("field", "centre") or (self.name in PILES and mark != CENTRE)
        if self.name != "wall":
            return self.name in SEATS and bool(grid.outer_side(spot))
        # A wall whose state is a fault can be put right, and then stays as it must be.
        if GARDEN in grid.sides(spot):
            return mark == OPEN
        return grid.sides(spot) != (CENTRE, CENTRE) or mark == WALL

    def has_made(self, spot: Spot) -> bool:
        mark = self.grid.marks[spot]
        return mark != GARDEN if self.name == "field" else mark == self.mark

    def free_for_gates(self) -> list[Spot]:
        """The outer walls where this gate would lead to a field; none for another tool."""
        walls = filter(self.can_change, self.grid.spots(WALL)) if self.name in SEATS else ()
        return [wall for wall in walls if set(self.grid.sides(wall)) - {GARDEN, CENTRE}]

    def draw(self, stroke: Sequence[Spot], is_symmetric: bool = False) -> None:
        """A stroke that starts on what the tool makes rubs that out. A gate moves to its end."""
        grid = self.grid
        turns = 4 if is_symmetric and grid.width == grid.height else 1
        stroke = [spot for spot in stroke if spot in grid.marks and self.can_change(spot)]
        if not stroke:
            return
        if self.name in SEATS:
            for turn in range(turns):
                seat = SEATS[(SEATS.index(self.name) + turn) % len(SEATS)]
                self._move_gate(MARKS[seat], grid.turns(stroke[-1])[turn])
            return
        rubs_out = self.has_made(stroke[0])
        for spot in stroke:
            for image in grid.turns(spot)[:turns]:
                if self.can_change(image) and self.has_made(image) == rubs_out:
                    self._toggle(image)

    def _toggle(self, spot: Spot) -> None:
        if self.name == "wall":
            self.grid.marks[spot] = OPEN if self.has_made(spot) else WALL
        elif self.has_made(spot):
            self.grid.set_cell(spot, GARDEN if self.name == "field" else FIELD)
        else:
            self.grid.set_cell(spot, self.mark)

    def _move_gate(self, gate: str, wall: Spot) -> None:
        """A gate that stands there already changes places with it."""
        marks = self.grid.marks
        displaced = marks[wall] if marks[wall] in GATES.keys() - {gate} else WALL
        for old in self.grid.spots(gate):
            marks[old], displaced = displaced, WALL
        marks[wall] = gate


def draw(visit: HostVisit) -> None:
    """A stroke is sent again as it grows, each time from its start."""
    stroke = [(int(x), int(y)) for x, y in _SPOT.findall(visit.text("spots"))]

    def drawn(text: str) -> str:
        before = check(text)[0].board.drawing
        grid = Grid(before)
        tool = Tool(visit.chosen("tool", MARKS), grid)
        tool.draw(stroke, bool(visit.remembered("symmetry")))
        if grid.drawing() == before:
            return text
        # Its games are out of date, and would only slow down the saving and the next view.
        visit.stop_job("shares")
        return with_map(text, grid.drawing())

    visit.change(drawn)


def frame() -> Element:
    layers = [div(id=f"plan-{name}") for name in _LAYERS]
    return div(".drawing")[
        div("#plan-tools.paper"),
        div("#plan", data_draw="workshop/draw", data_unit=PITCH // 2)[layers],
        div(".stack.aside")[
            section("#plan-faults.paper.stack", aria_live="polite"),
            section("#fairness.paper.stack")[div("#shares.stack"), div("#improving.stack")],
        ],
    ]


def parts(visit: HostVisit) -> dict[str, Node]:
    plan = Canvas(visit.draft.spec.board.drawing, visit.draft.theme)
    tool = Tool(visit.chosen("tool", MARKS), plan)
    faults = _told_faults(visit)
    fair = fairness.panel(visit)
    shown = Canvas(fair.proposal, plan.theme) if fair.proposal else plan
    numbers = {cell: number for number, cells in enumerate(faults.values(), 1) for cell in cells}
    free = [] if fair.is_searching else tool.free_for_gates()
    changed = [spot for spot, mark in plan.marks.items() if mark != shown.marks[spot]]
    marks = [
        (ring(spot_of(cell), "fault", number) for cell, number in numbers.items()),
        (ring(spot, "changed") for spot in changed),
        (ring(wall, "free") for wall in free),
        shown.badges(fair.at_gates),
    ]
    listed = [li[b[number], span[sentence]] for number, sentence in enumerate(faults, 1)]
    return {
        "plan-tools": _tools(visit, tool),
        "plan-ground": plan.ground(),
        "plan-floors": shown.floors(),
        "plan-walls": shown.walls(),
        "plan-emblems": shown.emblems(),
        "plan-marks": plan.layer()[marks],
        "plan-buttons": not fair.is_searching and _buttons(visit, plan, tool, faults),
        "plan-faults": listed and [h2[visit.say("make.faults")], ol(".faults")[listed]],
        "shares": fair.shares,
        "improving": fair.improving,
    }


def _tools(visit: HostVisit, tool: Tool) -> Node:
    buttons = []
    for name in MARKS:
        address = sprite(_TOOL_PICTURES.get(name, name), visit.draft.theme)
        face = img(src=address, alt="", draggable="false"), span[_tool_name(visit, name)]
        buttons.append(option("tool", name, name == tool.name)[face])
    if tool.grid.width == tool.grid.height:
        buttons.append(visit.switch("symmetry")[icon("turn"), span[visit.say("make.symmetry")]])
    return [
        div(".tools-of-plan", role="group", aria_label=visit.say("make.tools"))[buttons],
        p(".how")[visit.say(f"make.how.{_kind(tool.name)}")],
    ]


def _kind(tool: str) -> str:
    return "gate" if tool in SEATS else "dot" if tool in PILES else tool


def _tool_name(visit: HostVisit, tool: str) -> str:
    name = visit.say(f"make.tool.{_kind(tool)}", seat=tool, pile=tool)
    return name[0].upper() + name[1:]


def _buttons(visit: HostVisit, plan: Canvas, tool: Tool, faults: dict[str, list[Cell]]) -> Element:
    """Each is named by its place, such as `C3` or `C3-D3`, with any fault that lies there."""
    about = {spot_of(cell): sentence for sentence, cells in faults.items() for cell in cells}

    def label(spot: Spot) -> str:
        if is_cell(spot):
            return f"{cell_name(cell_of(spot))} {about.get(spot, '')}".strip()
        place = "-".join(map(cell_name, plan.cells_beside(spot)))
        side = plan.outer_side(spot)
        return visit.say(f"make.side.{side}", cell=place) if side else place

    name = visit.say("make.plan", tool=_tool_name(visit, tool.name))
    spots = filter(tool.can_change, plan.marks)
    is_square = tool.name != "wall"
    buttons = [spot_button(spot, label(spot), tool.has_made(spot), is_square) for spot in spots]
    return plan.layer({"role": "group", "aria-label": name})[buttons]


def _told_faults(visit: HostVisit) -> dict[str, list[Cell]]:
    """A sentence for each kind of fault, with the cells that it concerns."""
    told = {}
    for key in dict.fromkeys(fault.key for fault in visit.draft.faults):
        alike = [fault for fault in visit.draft.faults if fault.key == key]
        cells = list(dict.fromkeys(cell for fault in alike for cell in fault.cells))
        seats = list(dict.fromkeys(fault.facts["seat"] for fault in alike if "seat" in fault.facts))
        names = [cell_name(cell) for cell in cells]
        if len(names) > _MOST_NAMED + 1:
            names[_MOST_NAMED:] = [visit.say("make.more", count=len(names) - _MOST_NAMED)]
        kind = key.removeprefix("map.")
        count = len(seats or cells)
        told[visit.say(f"make.fault.{kind}", cells=names, seats=seats, count=count)] = cells
    return told
