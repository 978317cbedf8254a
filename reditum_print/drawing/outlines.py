"""Path data for the simple forms that sketches and stonework are built from."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain

from reditum_print.drawing.shapes import Box, Point

_KAPPA = 0.5523
_COMMAND, _NUMBER = re.compile(r"[A-Z]"), re.compile(r"-?[\d.]+")
NUMBERS = {"M": 2, "L": 2, "Q": 4, "C": 6, "Z": 0}
"""How many follow each command."""


def path(commands: str, *numbers: float) -> str:
    """Path data from its command letters and all of their numbers."""
    return _template(commands) % numbers


@cache
def _template(commands: str) -> str:
    return " ".join(command + " %.2f" * NUMBERS[command] for command in commands)


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    ry = ry or rx
    a, b = rx * _KAPPA, ry * _KAPPA
    return path(
        "MCCCCZ",
        *(x - rx, y),
        *(x - rx, y - b, x - a, y - ry, x, y - ry),
        *(x + a, y - ry, x + rx, y - b, x + rx, y),
        *(x + rx, y + b, x + a, y + ry, x, y + ry),
        *(x - a, y + ry, x - rx, y + b, x - rx, y),
    )


def slab(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    """A rectangle, with soft corners if it has a radius."""
    if radius:
        return worn(Box(x, y, width, height), radius, radius, radius, radius)
    return path("MLLLZ", x, y, x + width, y, x + width, y + height, x, y + height)


def worn(box: Box, a: float, b: float, c: float, d: float, hollow: float = 0) -> str:
    """A rectangle with a radius for each corner, clockwise from the top left.

    `hollow` pulls the corners' curves inwards.
    """
    x, y, right, below = box.x, box.y, box.right, box.bottom
    return path(
        "MLQLQLQLQZ",
        *(x + a, y),
        *(right - b, y, right - hollow, y + hollow, right, y + b),
        *(right, below - c, right - hollow, below - hollow, right - c, below),
        *(x + d, below, x + hollow, below - hollow, x, below - d),
        *(x, y + a, x + hollow, y + hollow, x + a, y),
    )


def polyline(points: Sequence[Point]) -> str:
    return path("M" + "L" * (len(points) - 1), *chain(*points))


def polylines(lines: Iterable[Sequence[Point]]) -> str:
    return " ".join(map(polyline, lines))


def polygon(points: Sequence[Point]) -> str:
    return polyline(points) + " Z"


def billow(points: Sequence[Point]) -> str:
    """A cloud or a bush: it bulges outwards between points that go round clockwise."""
    numbers = list(points[0])
    for (x, y), (to_x, to_y) in zip(points, (*points[1:], points[0]), strict=True):
        out_x, out_y = (to_y - y) * 0.5, (x - to_x) * 0.5
        numbers += (x + out_x, y + out_y, to_x + out_x, to_y + out_y, to_x, to_y)
    return path(f"M{'C' * len(points)}Z", *numbers)


def parsed(data: str) -> tuple[str, list[float]]:
    """The command letters of path data, and all of their numbers."""
    return "".join(_COMMAND.findall(data)), list(map(float, _NUMBER.findall(data)))


def mirrored(data: str) -> str:
    """The image of a path across the line x = 0."""
    commands, numbers = parsed(data)
    numbers[::2] = [-x for x in numbers[::2]]
    return path(commands, *numbers)


@lru_cache(maxsize=4096)
def bounds(data: str) -> Box:
    """The box round a path's points and handles. A curve stays between them."""
    _, numbers = parsed(data)
    return Box.holding(zip(numbers[::2], numbers[1::2], strict=True))
