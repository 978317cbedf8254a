"""Path data for the simple forms that sketches and stonework are built from."""

from collections.abc import Iterable, Sequence
from math import ceil, cos, radians, sin
from typing import TypeAlias

from reditum_print.drawing.shapes import Box

Point: TypeAlias = tuple[float, float]

_KAPPA = 0.5523


def path(*words: str | float) -> str:
    return " ".join(word if isinstance(word, str) else f"{round(word, 2):g}" for word in words)


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    ry = ry or rx
    a, b = rx * _KAPPA, ry * _KAPPA
    return path(
        *("M", x - rx, y),
        *("C", x - rx, y - b, x - a, y - ry, x, y - ry),
        *("C", x + a, y - ry, x + rx, y - b, x + rx, y),
        *("C", x + rx, y + b, x + a, y + ry, x, y + ry),
        *("C", x - a, y + ry, x - rx, y + b, x - rx, y, "Z"),
    )


def arc(radius: float, start: float, end: float) -> str:
    """Round the origin, in degrees clockwise from the x axis."""
    count = ceil((end - start) / 45)
    step = radians(end - start) / count
    words: list[str | float] = ["M", *_polar(radius, radians(start))]
    for number in range(count):
        angle = radians(start) + number * step
        words += ("Q", *_polar(radius / cos(step / 2), angle + step / 2))
        words += _polar(radius, angle + step)
    return path(*words)


def _polar(radius: float, angle: float) -> Point:
    return radius * cos(angle), radius * sin(angle)


def slab(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    """A rectangle, with soft corners if it has a radius."""
    right, bottom = x + width, y + height
    if not radius:
        return polygon(((x, y), (right, y), (right, bottom), (x, bottom)))
    return path(
        *("M", x + radius, y),
        *("L", right - radius, y, "Q", right, y, right, y + radius),
        *("L", right, bottom - radius, "Q", right, bottom, right - radius, bottom),
        *("L", x + radius, bottom, "Q", x, bottom, x, bottom - radius),
        *("L", x, y + radius, "Q", x, y, x + radius, y, "Z"),
    )


def polyline(points: Iterable[Point]) -> str:
    return "M " + " L ".join(path(*point) for point in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + " Z"


def billow(points: Sequence[Point]) -> str:
    """A cloud or a bush: it bulges outwards between points that go round clockwise."""
    curves = [path("M", *points[0])]
    for (x, y), (to_x, to_y) in zip(points, (*points[1:], points[0]), strict=True):
        out_x, out_y = (to_y - y) * 0.5, (x - to_x) * 0.5
        curves.append(path("C", x + out_x, y + out_y, to_x + out_x, to_y + out_y, to_x, to_y))
    return " ".join(curves) + " Z"


def mirrored(data: str) -> str:
    """The image of a path, all of whose numbers are pairs, across the line x = 0."""
    words, is_x = [], True
    for word in data.split():
        if word.isalpha():
            words.append(word)
            continue
        words.append(path(-float(word) or 0) if is_x else word)
        is_x = not is_x
    return " ".join(words)


def extent(data: str) -> Box:
    """The box round the points and handles of a path, all of whose numbers are pairs."""
    numbers = [float(word) for word in data.split() if not word.isalpha()]
    xs, ys = numbers[::2], numbers[1::2]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def inset(box: Box, by: float) -> Box:
    return Box(box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by)


def middle(box: Box) -> Point:
    return box.x + box.width / 2, box.y + box.height / 2


def around(point: Point, width: float, height: float) -> Box:
    return Box(point[0] - width / 2, point[1] - height / 2, width, height)
