"""A map as layers of SVG, so that a tap draws only one or two of them anew.

The kit's art lies in patterns, and so all walls together are a single path.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial

from htpy import Element, circle, defs, g, image, path, pattern, rect, svg, text
from markupsafe import Markup

from reditum_print.art.theme import Theme
from reditum_web.workshop.assets import PITCH, sprite
from referee.spec.board import CENTRE, OUTWARD, cell_name
from referee.spec.deck import PILES
from referee.spec.grid import DOTS, FIELD, GARDEN, GATES, OPEN, WALL, Grid, Spot, cell_of, is_cell

_HALF = PITCH // 2
_HALF_WALL = 8
_MARGIN = 46
_WALL_PATTERNS = {
    "door-level": (0, _HALF),
    "wall-level": (0, _HALF),
    "pier": (_HALF, _HALF),
    "door-upright": (_HALF, 0),
    "wall-upright": (_HALF, 0),
}
"""Each one's offset from the cells. The last lies on top."""
_PATTERNS = dict.fromkeys(("floor", "centre", *PILES), (0, 0)) | _WALL_PATTERNS


class Canvas(Grid):
    def __init__(self, drawing: Sequence[str], theme: Theme) -> None:
        super().__init__(drawing)
        self.theme = theme

    def layer(self, attributes: Mapping[str, str] | None = None) -> Element:
        width, height = (count * _HALF + 2 * _MARGIN for count in (self.width, self.height))
        box = f"{-_MARGIN} {-_MARGIN} {width} {height}"
        return svg(attributes or {"aria-hidden": "true"}, viewBox=box)

    def ground(self) -> Element:
        """The garden, and the patterns that `floors` and `walls` are filled with."""
        patterns = []
        for name, (x, y) in _PATTERNS.items():
            size = dict.fromkeys(("width", "height"), 2 * PITCH if name == "floor" else PITCH)
            frame = pattern(size, id=f"art-{name}", x=x, y=y, patternUnits="userSpaceOnUse")
            patterns.append(frame[image(size, href=sprite(name, self.theme))])
        cells = path(".plots", d=_boxes(filter(is_cell, self.marks)))
        return self.layer()[defs[patterns], self._lawn(), cells]

    def floors(self) -> Element:
        spots = {"floor": self.spots(FIELD, *DOTS), "centre": self.spots(CENTRE)}
        for mark, pile in DOTS.items():
            spots[pile] = self.spots(mark)
        return self._filled(spots)

    def walls(self) -> Element:
        spots: dict[str, list[Spot]] = {name: [] for name in _WALL_PATTERNS}
        for x, y in filter(self._shows, self.spots(WALL, OPEN, *GATES)):
            kind = "wall" if self.marks[x, y] == WALL else "door"
            spots[f"{kind}-level" if x % 2 else f"{kind}-upright"].append((x, y))
            spots["pier"] += [(x - 1, y), (x + 1, y)] if x % 2 else [(x, y - 1), (x, y + 1)]
        return self._filled(spots)

    def emblems(self) -> Element:
        """The fields' names, each gate's coat of arms, and the chest."""
        pictures = []
        for wall, seat in self.gates().items():
            pictures.append(self._picture(seat, *self._outside(wall, 14), 40))
        centre = self.spots(CENTRE)
        if centre:
            x, y = (_HALF * sum(parts) // len(centre) for parts in zip(*centre, strict=True))
            pictures.append(self._picture("chest", x, y, 34 if len(centre) < 4 else 64))
        names = map(_name, self.spots(FIELD, *DOTS))
        return self.layer()[g(".names")[names], pictures]

    def badges(self, lines: Mapping[str, tuple[str, str]]) -> Iterator[Element]:
        """A large and a small line of text on each of these seats' gates."""
        for wall, seat in self.gates().items():
            if seat in lines:
                x, y = self._outside(wall, 18)
                yield g(".badge", transform=f"translate({x} {y})", fill=self.theme.lettering(seat))[
                    rect(x=-26, y=-21, width=52, height=42, rx=9, fill=self.theme.colour(seat)),
                    text(y=-1)[lines[seat][0]],
                    text(".small", y=15)[lines[seat][1]],
                ]

    def thumbnail(self) -> Element:
        """In flat colours, for a list of many."""
        colour = self.theme.colour
        strokes = "".join(
            f"M{(x - x % 2) * _HALF} {(y - y % 2) * _HALF}{'h' if x % 2 else 'v'}{PITCH}"
            for x, y in filter(self._shows, self.spots(WALL))
        )
        discs = []
        for mark, name in (DOTS | GATES).items():
            disc = partial(circle, r=12 if mark in DOTS else 21, fill=colour(name))
            discs += [disc(cx=x * _HALF, cy=y * _HALF) for x, y in self.spots(mark)]
        return self.layer({"class": "thumbnail", "aria-hidden": "true"})[
            self._lawn(),
            path(d=_boxes(self.spots(FIELD, *DOTS, CENTRE)), fill=colour("floor")),
            path(d=_boxes(self.spots(CENTRE)), fill=colour("gold")),
            path(".walls", d=strokes, stroke=colour("wall.deep")),
            discs,
        ]

    def _lawn(self) -> Element:
        grass = self.theme.colour("grass")
        return rect(x=-_MARGIN, y=-_MARGIN, width="100%", height="100%", fill=grass)

    def _filled(self, spots: Mapping[str, Iterable[Spot]]) -> Element:
        """A layer with each pattern at its spots."""
        paths = [path(d=_boxes(spots[name]), fill=f"url(#art-{name})") for name in spots]
        return self.layer()[paths]

    def _shows(self, wall: Spot) -> bool:
        """Walls within the garden are not printed, and the centre is one hall."""
        sides = self.sides(wall)
        return sides != (GARDEN, GARDEN) and (sides != (CENTRE, CENTRE) or self.marks[wall] != OPEN)

    def _outside(self, wall: Spot, distance: int) -> tuple[int, int]:
        across, down = OUTWARD[self.outer_side(wall)]
        return wall[0] * _HALF + across * distance, wall[1] * _HALF + down * distance

    def _picture(self, name: str, x: int, y: int, size: int) -> Element:
        address = sprite(name, self.theme)
        return image(href=address, x=x - size // 2, y=y - size // 2, width=size, height=size)


def ring(spot: Spot, style: str, label: int | None = None) -> Element:
    x, y = spot[0] * _HALF, spot[1] * _HALF
    across, down = (20 if part % 2 else 11 for part in spot)
    return g(class_=style)[
        rect(x=x - across, y=y - down, width=2 * across, height=2 * down, rx=8),
        label and [circle(cx=x, cy=y, r=11), text(x=x, y=y + 5)[label]],
    ]


@lru_cache(maxsize=4096)
def spot_button(spot: Spot, label: str, is_pressed: bool, is_square: bool) -> Markup:
    """A square, or a diamond that reaches to the middles of the cells on either side."""
    x, y = spot
    diamond = f"M{(x - 1) * _HALF} {y * _HALF}l{_HALF}-{_HALF} {_HALF} {_HALF}-{_HALF} {_HALF}z"
    button = path(
        id=f"spot-{x}-{y}",
        d=_boxes([spot], _HALF) if is_square else diamond,
        data_spot=f"{x},{y}",
        role="button",
        tabindex="-1",
        aria_label=label,
        aria_pressed=str(is_pressed).lower(),
    )
    return Markup(button)


def _boxes(spots: Iterable[Spot], reach: int = _HALF_WALL) -> str:
    """A path round each spot, which reaches so far from a wall's line."""
    boxes = []
    for x, y in sorted(set(spots)):
        across, down = (_HALF if part % 2 else reach for part in (x, y))
        corner = f"M{x * _HALF - across} {y * _HALF - down}"
        boxes.append(f"{corner}h{2 * across}v{2 * down}h-{2 * across}z")
    return "".join(boxes)


@lru_cache(maxsize=1024)
def _name(cell: Spot) -> Markup:
    name = cell_name(cell_of(cell))
    return Markup(text(x=cell[0] * _HALF - 17, y=cell[1] * _HALF + 16)[name])
