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
    B x y ...   a billow, clockwise          &                      all so far, and its mirror image

`NAME use DRAWING[@seat] x y [scale [turn]]` places another drawing; `flip` mirrors it as well,
and `ghost` leaves only a dashed trace of it. A drawing called `x.seat` is the one for that seat.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from reditum_print.drawing.outlines import billow, mirrored, oval, parsed, polygon, slab

PLACINGS = ("use", "flip", "ghost")
_FOLDER = Path(__file__).with_name("sketches")
_OF_POINTS = {"P": polygon, "B": billow}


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
    texts = (file.read_text(encoding="utf-8") for file in sorted(_FOLDER.glob("*.txt")))
    return dict(section.split("]", 1) for text in texts for section in text.split("\n[")[1:])


def _part(line: str) -> Part:
    _, styling, subject, form = line.split(maxsplit=3)
    style, _, width = styling.partition(":")
    return Part(style, float(width or 1), subject, form if style in PLACINGS else _path(form), [])


def _path(form: str) -> str:
    paths: list[str] = []
    for piece in form.split(";"):
        commands, numbers = parsed(piece)
        if commands in ("O", "R"):
            paths.append(oval(*numbers) if commands == "O" else slab(*numbers))
        elif commands in _OF_POINTS:
            paths.append(_OF_POINTS[commands](list(zip(numbers[::2], numbers[1::2], strict=True))))
        else:
            paths.append(piece.strip() if commands else mirrored(" ".join(paths)))
    return " ".join(paths)
