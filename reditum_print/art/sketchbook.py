"""Reads the drawings in `sketches/`, which hold form but leave colour and pen to the theme.

`[name]` starts a drawing; `[name] bold` gives it a heavier line round its whole silhouette.
Each line below is one part, from back to front: `NAME STYLE COLOUR FORM`. A part whose line
starts with `+` shows only inside the last part without one.

    solid       outlined and shaded          line:N     a line, N pens wide
    flat        outlined                     stripe:N   a line, N units wide
    patch       colour alone                 limb:N     an outlined stripe

A colour is a name from the theme, or `seat`. A form is one or more of these, joined by `;`:

    M ...       path data (M, L, C, Q, Z)    O x y rx [ry]          an oval
    P x y ...   a polygon                    R x y w h [radius]     a rectangle
    B x y ...   a billow, clockwise          A r from to            an arc round the origin
    &           all so far, and its mirror image

`NAME use DRAWING[@seat] x y [scale [turn]]` places another drawing; `flip` mirrors it as well,
and `ghost` leaves only a dashed trace of it. A drawing called `x.seat` is the one for that seat.
"""

import os
import re
from functools import cache
from typing import NamedTuple

from reditum_print.drawing import outlines

PLACINGS = ("use", "flip", "ghost")
_FOLDER = os.path.join(os.path.dirname(__file__), "sketches")
_WORD = re.compile(r"[A-Z&]|-?[\d.]+")


class Part(NamedTuple):
    style: str
    width: float
    subject: str
    """A colour, or the drawing that is placed."""
    form: str
    """Path data, or the numbers that place a drawing."""
    inside: "list[Part]"


class Sketch(NamedTuple):
    bold: bool
    parts: list[Part]


@cache
def sketch(name: str) -> Sketch:
    heading, *lines = sources()[name].splitlines()
    parts: list[Part] = []
    for line in lines:
        if line.strip() and not line.startswith("#"):
            (parts[-1].inside if line.startswith("+") else parts).append(_part(line))
    return Sketch(heading.strip() == "bold", parts)


@cache
def has_seat(name: str) -> bool:
    """Whether a drawing looks different for each seat."""
    parts = [inner for part in sketch(name).parts for inner in (part, *part.inside)]
    return any(
        "seat" in part.subject or (part.style in PLACINGS and has_seat(part.subject))
        for part in parts
        if "@" not in part.subject
    )


@cache
def sources() -> dict[str, str]:
    """The unread text of every drawing, by name."""
    found = {}
    for file_name in sorted(name for name in os.listdir(_FOLDER) if name.endswith(".txt")):
        with open(os.path.join(_FOLDER, file_name), encoding="utf-8") as file:
            for section in file.read().split("\n[")[1:]:
                name, _, text = section.partition("]")
                found[name] = text
    return found


def _part(line: str) -> Part:
    _, styling, subject, form = line.split(maxsplit=3)
    style, _, width = styling.partition(":")
    return Part(style, float(width or 1), subject, form if style in PLACINGS else _path(form), [])


def _path(form: str) -> str:
    paths: list[str] = []
    for piece in form.split(";"):
        kind, *words = _WORD.findall(piece)
        if kind == "M":
            paths.append(" ".join((kind, *words)))
        elif kind == "&":
            paths.append(outlines.mirrored(" ".join(paths)))
        else:
            paths.append(_simple_form(kind, [float(word) for word in words]))
    return " ".join(paths)


def _simple_form(kind: str, numbers: list[float]) -> str:
    if kind == "O":
        return outlines.oval(*numbers)
    if kind == "A":
        return outlines.arc(*numbers)
    if kind == "R":
        return outlines.slab(*numbers)
    points = list(zip(numbers[::2], numbers[1::2], strict=True))
    return outlines.billow(points) if kind == "B" else outlines.polygon(points)
