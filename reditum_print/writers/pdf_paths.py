"""Outlines as PDF operators."""

import re

from reditum_print.drawing.shapes import Ellipse, Rect

_COMMAND = re.compile(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)")
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_UNTIDY = re.compile(r"[eE]|\.\d{5}")
_KAPPA = 0.5523
"""How far a quarter circle's control points lie from its ends, as a share of the radius."""


def number(value: float) -> str:
    """PDF has no exponents."""
    return f"{value:.3f}".rstrip("0").rstrip(".")


def path_operators(data: str) -> str:
    if _UNTIDY.search(data):
        data = _NUMBER.sub(lambda found: f" {number(float(found[0]))}", data)
    out = []
    x = y = start_x = start_y = "0"
    for command, rest in _COMMAND.findall(data.replace(",", " ").replace("-", " -")):
        values = rest.split()
        if command == "M":
            x, y = start_x, start_y = values[:2]
            out.append(f"{x} {y} m")
            command, values = "L", values[2:]
        if command == "L":
            for at in range(0, len(values), 2):
                x, y = values[at : at + 2]
                out.append(f"{x} {y} l")
        elif command == "C":
            for at in range(0, len(values), 6):
                x1, y1, x2, y2, x, y = values[at : at + 6]
                out.append(f"{x1} {y1} {x2} {y2} {x} {y} c")
        elif command == "Q":
            for at in range(0, len(values), 4):
                out.append(_quadratic(x, y, *values[at : at + 4]))
                x, y = values[at + 2 : at + 4]
        elif command == "H":
            for x in values:
                out.append(f"{x} {y} l")
        elif command == "V":
            for y in values:
                out.append(f"{x} {y} l")
        elif command == "Z":
            x, y = start_x, start_y
            out.append("h")
        else:
            raise ValueError(f"unsupported path command {command} in {data[:60]}")
    return " ".join(out)


def rect_operators(rect: Rect) -> str:
    left, top, width, height = rect.box
    if not rect.radius:
        return f"{left:.3f} {top:.3f} {width:.3f} {height:.3f} re"
    radius = min(rect.radius, width / 2, height / 2)
    right, bottom, bend = left + width, top + height, radius * (1 - _KAPPA)
    x0, x1, x2, x3, x4, x5 = _stops(left, right, bend, radius)
    y0, y1, y2, y3, y4, y5 = _stops(top, bottom, bend, radius)
    return (
        f"{x2} {y0} m {x3} {y0} l {x4} {y0} {x5} {y1} {x5} {y2} c "
        f"{x5} {y3} l {x5} {y4} {x4} {y5} {x3} {y5} c "
        f"{x2} {y5} l {x1} {y5} {x0} {y4} {x0} {y3} c "
        f"{x0} {y2} l {x0} {y1} {x1} {y0} {x2} {y0} c h"
    )


def ellipse_operators(ellipse: Ellipse) -> str:
    x0, x1, x2, x3, x4 = _across(ellipse.x, ellipse.rx)
    y0, y1, y2, y3, y4 = _across(ellipse.y, ellipse.ry)
    return (
        f"{x2} {y0} m {x3} {y0} {x4} {y1} {x4} {y2} c {x4} {y3} {x3} {y4} {x2} {y4} c "
        f"{x1} {y4} {x0} {y3} {x0} {y2} c {x0} {y1} {x1} {y0} {x2} {y0} c h"
    )


def _stops(low: float, high: float, bend: float, radius: float) -> list[str]:
    stops = (low, low + bend, low + radius, high - radius, high - bend, high)
    return [f"{stop:.2f}" for stop in stops]


def _across(middle: float, radius: float) -> list[str]:
    return [f"{middle + share * radius:.2f}" for share in (-1, -_KAPPA, 0, _KAPPA, 1)]


def _quadratic(x0: str, y0: str, control_x: str, control_y: str, x: str, y: str) -> str:
    pull_x, pull_y = 2 * float(control_x), 2 * float(control_y)
    return (
        f"{(float(x0) + pull_x) / 3:.2f} {(float(y0) + pull_y) / 3:.2f} "
        f"{(float(x) + pull_x) / 3:.2f} {(float(y) + pull_y) / 3:.2f} {x} {y} c"
    )
