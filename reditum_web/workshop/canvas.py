"""A plan as layers of SVG, so that a tap draws only one or two of them anew.

The kit's art lies in patterns, and so all walls together are a single path.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from htpy import Element, Node, circle, defs, g, image, path, pattern, rect, svg, text
from markupsafe import Markup

from reditum_print.art.theme import Theme
from reditum_web.workshop.assets import PITCH, sprite
from reditum_web.workshop.plans import FIELD, GARDEN, MARKS, OPEN, WALL, Plan, Spot, is_cell
from referee.spec import CENTRE
from referee.spec.board import OUTWARD
from referee.spec.deck import PILES
from referee.spec.maps import DOTS

_HALF = PITCH // 2
_HALF_WALL = 8
_MARGIN = 46
_PATTERNS = {
    **dict.fromkeys(("floor", "centre", *PILES), (0, 0)),
    **dict.fromkeys(("door-level", "wall-level"), (0, _HALF)),
    "pier": (_HALF, _HALF),
    **dict.fromkeys(("door-upright", "wall-upright"), (_HALF, 0)),
}
"""Each one's offset from the cells."""


def layer(plan: Plan, **attributes: str) -> Element:
    width, height = (count * _HALF + 2 * _MARGIN for count in (plan.width, plan.height))
    box = f"{-_MARGIN} {-_MARGIN} {width} {height}"
    return svg(attributes or {"aria-hidden": "true"}, viewBox=box)


def ground(plan: Plan, theme: Theme) -> Element:
    """The garden, and the patterns that `floors` and `walls` are filled with."""
    patterns = []
    for name, (x, y) in _PATTERNS.items():
        size = dict.fromkeys(("width", "height"), 2 * PITCH if name == "floor" else PITCH)
        frame = pattern(size, id=f"art-{name}", x=x, y=y, patternUnits="userSpaceOnUse")
        patterns.append(frame[image(size, href=sprite(name, theme))])
    lawn = rect(x=-_MARGIN, y=-_MARGIN, width="100%", height="100%", fill=theme.colour("grass"))
    cells = path(".plots", d=_boxes(filter(is_cell, plan.marks)))
    return layer(plan)[defs[patterns], lawn, cells]


def floors(plan: Plan) -> Element:
    cells = {spot: mark for spot, mark in plan.marks.items() if is_cell(spot)}
    marks = {"floor": FIELD + "".join(DOTS), "centre": CENTRE, **{DOTS[one]: one for one in DOTS}}
    return _filled(plan, {name: [s for s in cells if cells[s] in marks[name]] for name in marks})


def walls(plan: Plan) -> Element:
    names = "door-level", "wall-level", "pier", "door-upright", "wall-upright"
    spots: dict[str, list[Spot]] = {name: [] for name in names}
    for (x, y), mark in plan.marks.items():
        if not is_cell((x, y)) and _shows(plan, (x, y)):
            kind, way = "wall" if mark == WALL else "door", "level" if x % 2 else "upright"
            spots[f"{kind}-{way}"].append((x, y))
            spots["pier"] += [(x - 1, y), (x + 1, y)] if x % 2 else [(x, y - 1), (x, y + 1)]
    return _filled(plan, spots)


def emblems(plan: Plan, theme: Theme) -> Element:
    """The fields' names, each gate's coat of arms, and the chest."""
    centre = [spot for spot, mark in plan.marks.items() if mark == CENTRE]
    fields = [s for s, mark in plan.marks.items() if is_cell(s) and mark not in (GARDEN, CENTRE)]
    pictures = [
        _picture(sprite(seat, theme), *_outside(plan, wall, 14), 40)
        for wall, seat in plan.gates().items()
    ]
    if centre:
        x, y = (_HALF * sum(parts) // len(centre) for parts in zip(*centre, strict=True))
        pictures.append(_picture(sprite("chest", theme), x, y, 34 if len(centre) < 4 else 64))
    return layer(plan)[g(".names")[(_name(plan.name(spot), spot) for spot in fields)], pictures]


def marked(spot: Spot, style: str, label: int | None = None) -> Element:
    """A ring round a cell or a wall."""
    x, y = spot[0] * _HALF, spot[1] * _HALF
    across, down = (20 if part % 2 else 11 for part in spot)
    return g(class_=style)[
        rect(x=x - across, y=y - down, width=2 * across, height=2 * down, rx=8),
        label and [circle(cx=x, cy=y, r=11), text(x=x, y=y + 5)[label]],
    ]


def gate_badges(plan: Plan, theme: Theme, lines: Mapping[str, tuple[str, str]]) -> Node:
    """A large and a small line of text on each of these seats' gates."""
    badges = []
    for wall, seat in plan.gates().items():
        if seat in lines:
            x, y = _outside(plan, wall, 18)
            badge = g(".badge", transform=f"translate({x} {y})", fill=theme.lettering(seat))[
                rect(x=-26, y=-21, width=52, height=42, rx=9, fill=theme.colour(seat)),
                text(y=-1)[lines[seat][0]],
                text(".small", y=15)[lines[seat][1]],
            ]
            badges.append(badge)
    return badges


@lru_cache(maxsize=4096)
def button(spot: Spot, label: str, is_pressed: bool, is_square: bool) -> Markup:
    """A square, or a diamond that reaches to the middles of the cells on either side."""
    x, y = spot
    diamond = f"M{(x - 1) * _HALF} {y * _HALF}l{_HALF}-{_HALF} {_HALF} {_HALF}-{_HALF} {_HALF}z"
    return Markup(
        path(
            id=f"spot-{x}-{y}",
            d=_boxes([spot], _HALF) if is_square else diamond,
            data_spot=f"{x},{y}",
            role="button",
            tabindex="-1",
            aria_label=label,
            aria_pressed=str(is_pressed).lower(),
        )
    )


def thumbnail(plan: Plan, theme: Theme) -> Element:
    """In flat colours, for a list of many."""
    marks = plan.marks
    floor = [spot for spot, mark in marks.items() if is_cell(spot) and mark != GARDEN]
    walls = [spot for spot, mark in marks.items() if mark == WALL and _shows(plan, spot)]
    strokes = "".join(
        f"M{(x - x % 2) * _HALF} {(y - y % 2) * _HALF}{'h' if x % 2 else 'v'}{PITCH}"
        for x, y in walls
    )
    colours = {MARKS[name]: name for name in MARKS if name not in ("wall", "field", "centre")}
    return layer(plan, **{"class": "thumbnail", "aria-hidden": "true"})[
        rect(x=-_MARGIN, y=-_MARGIN, width="100%", height="100%", fill=theme.colour("grass")),
        path(d=_boxes(floor), fill=theme.colour("floor")),
        path(d=_boxes(s for s in floor if marks[s] == CENTRE), fill=theme.colour("gold")),
        path(".walls", d=strokes, stroke=theme.colour("wall.deep")),
        (
            circle(cx=x * _HALF, cy=y * _HALF, r=12 if x * y % 2 else 21, fill=theme.colour(name))
            for (x, y), mark in marks.items()
            if (name := colours.get(mark))
        ),
    ]


def _filled(plan: Plan, spots: Mapping[str, Iterable[Spot]]) -> Element:
    """A layer with each pattern at its spots, the last on top."""
    return layer(plan)[(path(d=_boxes(spots[name]), fill=f"url(#art-{name})") for name in spots)]


def _shows(plan: Plan, wall: Spot) -> bool:
    """Walls within the garden are not printed, and the centre is one hall."""
    sides, mark = plan.sides(wall), plan.marks[wall]
    return sides != (GARDEN, GARDEN) and (sides != (CENTRE, CENTRE) or mark != OPEN)


def _boxes(spots: Iterable[Spot], reach: int = _HALF_WALL) -> str:
    """A path round each spot, which reaches so far from a wall's line."""
    boxes = []
    for x, y in sorted(set(spots)):
        across, down = (_HALF if part % 2 else reach for part in (x, y))
        corner = f"M{x * _HALF - across} {y * _HALF - down}"
        boxes.append(f"{corner}h{2 * across}v{2 * down}h-{2 * across}z")
    return "".join(boxes)


def _outside(plan: Plan, wall: Spot, distance: int) -> tuple[int, int]:
    across, down = OUTWARD[plan.outer_side(wall) or "top"]
    return wall[0] * _HALF + across * distance, wall[1] * _HALF + down * distance


def _picture(address: str, x: int, y: int, size: int) -> Element:
    return image(href=address, x=x - size // 2, y=y - size // 2, width=size, height=size)


@lru_cache(maxsize=1024)
def _name(name: str, cell: Spot) -> Markup:
    return Markup(text(x=cell[0] * _HALF - 17, y=cell[1] * _HALF + 16)[name])
