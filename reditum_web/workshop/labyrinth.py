"""The labyrinth's tab: the tools, the plan, and its faults."""

import re
from collections.abc import Sequence

from htpy import Element, Node, b, div, h2, img, li, ol, p, section, span

from reditum_print.art.theme import Theme
from reditum_web.screens.visit import Visit
from reditum_web.workshop import canvas, fairness
from reditum_web.workshop.assets import PITCH, sprite
from reditum_web.workshop.drafts import Draft, check
from reditum_web.workshop.plans import MARKS, Plan, Spot, is_cell, spot_of
from reditum_web.workshop.widgets import (
    chosen,
    open_draft,
    option,
    remembered,
    sign,
    switch,
    theme_of,
)
from referee.spec import SEATS
from referee.spec.board import Cell, cell_name
from referee.spec.deck import PILES
from referee.spec.maps import MapFault
from referee.spec.writing import with_map

_LAYERS = ("ground", "floors", "walls", "emblems", "marks", "buttons")
_TOOL_PICTURES = {"wall": "wall-level", "field": "floor", "centre": "chest"}
_SPOT = re.compile(r"(\d{1,2}),(\d{1,2})")
_MOST_NAMED = 8

Told = tuple[str, tuple[Cell, ...]]
"""A fault in words, and its cells."""


def frame() -> Element:
    return div(".drawing")[
        div("#plan-tools.paper"),
        div("#plan", data_draw="workshop/draw", data_unit=PITCH // 2)[
            (div(id=f"plan-{name}") for name in _LAYERS)
        ],
        div(".stack.aside")[
            section("#plan-faults.paper.stack", aria_live="polite"),
            section("#fairness.paper.stack")[div("#shares.stack"), div("#improving.stack")],
        ],
    ]


def parts(visit: Visit, draft: Draft) -> dict[str, Node]:
    plan, theme, tool = Plan(draft.checked.drawing), theme_of(draft), chosen(visit, "tool", MARKS)
    faults, fair = _told(visit, draft.checked.faults), fairness.panel(visit, draft)
    shown = Plan(fair.proposal) if fair.proposal else plan
    numbers = {cell: number for number, (_, cells) in enumerate(faults, 1) for cell in cells}
    free = plan.free_for_gates() if tool in SEATS and not fair.is_searching else []
    marks = [
        (canvas.marked(spot_of(cell), "fault", number) for cell, number in numbers.items()),
        (canvas.marked(s, "changed") for s in plan.marks if plan.marks[s] != shown.marks[s]),
        (canvas.marked(wall, "free") for wall in free),
        canvas.gate_badges(shown, theme, fair.at_gates),
    ]
    return {
        "plan-tools": _tools(visit, plan, theme, tool),
        "plan-ground": canvas.ground(plan, theme),
        "plan-floors": canvas.floors(shown),
        "plan-walls": canvas.walls(shown),
        "plan-emblems": canvas.emblems(shown, theme),
        "plan-marks": canvas.layer(plan)[marks],
        "plan-buttons": not fair.is_searching and _buttons(visit, plan, tool, faults),
        "plan-faults": faults and _fault_list(visit, faults),
        "shares": fair.shares,
        "improving": fair.improving,
    }


def draw(visit: Visit) -> None:
    """A stroke is sent again as it grows, each time from its start."""
    stroke = [(int(x), int(y)) for x, y in _SPOT.findall(visit.text("spots"))]

    def drawn(text: str) -> str:
        plan = Plan(check(text).drawing)
        plan.draw(chosen(visit, "tool", MARKS), stroke, bool(remembered(visit, "symmetry")))
        if (drawing := plan.drawing()) == check(text).drawing:
            return text
        # Its games are out of date, and would only slow down the saving and the next view.
        visit.stop_job("shares")
        return with_map(text, drawing)

    open_draft(visit).change(drawn, visit.text("step"))


def _tools(visit: Visit, plan: Plan, theme: Theme, tool: str) -> Node:
    buttons = [
        option("tool", one, one == tool)[
            img(src=sprite(_TOOL_PICTURES.get(one, one), theme), alt="", draggable="false"),
            span[_tool_name(visit, one)],
        ]
        for one in MARKS
    ]
    if plan.width == plan.height:
        buttons.append(switch(visit, "symmetry")[sign("turn"), span[visit.say("make.symmetry")]])
    return [
        div(".tools-of-plan", role="group", aria_label=visit.say("make.tools"))[buttons],
        p(".how")[visit.say(f"make.how.{_kind(tool)}")],
    ]


def _kind(tool: str) -> str:
    return "gate" if tool in SEATS else "dot" if tool in PILES else tool


def _tool_name(visit: Visit, tool: str) -> str:
    name = visit.say(f"make.tool.{_kind(tool)}", seat=tool, pile=tool)
    return name[0].upper() + name[1:]


def _buttons(visit: Visit, plan: Plan, tool: str, faults: Sequence[Told]) -> Element:
    """Each is named by its place, with any fault that lies there."""
    about = {spot_of(cell): sentence for sentence, cells in faults for cell in cells}

    def label(spot: Spot) -> str:
        if not is_cell(spot) and (side := plan.outer_side(spot)):
            return visit.say(f"make.side.{side}", cell=plan.name(spot))
        return f"{plan.name(spot)} {about.get(spot, '')}".strip()

    name = visit.say("make.plan", tool=_tool_name(visit, tool))
    return canvas.layer(plan, **{"role": "group", "aria-label": name})[
        (
            canvas.button(spot, label(spot), plan.has(tool, spot), tool != "wall")
            for spot in plan.targets(tool)
        )
    ]


def _told(visit: Visit, faults: Sequence[MapFault]) -> list[Told]:
    """Faults of one kind share a sentence."""
    kinds: dict[str, list[MapFault]] = {}
    for fault in faults:
        kinds.setdefault(fault.key.removeprefix("map."), []).append(fault)
    told = []
    for kind, alike in kinds.items():
        cells = tuple(dict.fromkeys(cell for fault in alike for cell in fault.cells))
        seats = list(dict.fromkeys(fault.facts["seat"] for fault in alike if "seat" in fault.facts))
        names = [cell_name(cell) for cell in cells]
        if len(names) > _MOST_NAMED + 1:
            names[_MOST_NAMED:] = [visit.say("make.more", count=len(names) - _MOST_NAMED)]
        count = len(seats or cells)
        told.append((visit.say(f"make.fault.{kind}", cells=names, seats=seats, count=count), cells))
    return told


def _fault_list(visit: Visit, faults: Sequence[Told]) -> Node:
    return [
        h2[visit.say("make.faults")],
        ol(".faults")[
            (li[b[number], span[sentence]] for number, (sentence, _) in enumerate(faults, 1))
        ],
    ]


HANDLERS = {"draw": draw}
