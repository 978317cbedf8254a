"""Finds where the text of a picture ends up."""

from itertools import combinations

from reditum_print.drawing.shapes import POINT, Box, Group, Text
from reditum_print.drawing.type import CAP_HEIGHT, left_edge, text_width


def lines(shapes, x=0, y=0, scale=1):
    """Each line with its box. No text in a rulebook is turned or mirrored."""
    for shape in shapes:
        if isinstance(shape, Group):
            inner = (x + shape.x * scale, y + shape.y * scale, scale * shape.scale)
            yield from lines(shape.shapes, *inner)
        elif isinstance(shape, Text):
            width = text_width(shape.text, shape.size, shape.face) * scale
            height = CAP_HEIGHT * shape.size * POINT * scale
            yield (
                shape,
                Box(x + left_edge(shape) * scale, y + shape.y * scale - height, width, height),
            )


def prose(*pictures):
    return " ".join(line.text for picture in pictures for line, _ in lines(picture.shapes))


def strays(picture, edge=0):
    return [
        line.text
        for line, (x, y, width, height) in lines(picture.shapes)
        if min(x, y, picture.width - x - width, picture.height - y - height) < edge
    ]


def collisions(picture):
    """A diagram's callouts may cover the names of fields, which are short."""
    long = [(line.text, box) for line, box in lines(picture.shapes) if len(line.text) > 3]
    return [(one[0], two[0]) for one, two in combinations(long, 2) if one[1].overlaps(two[1])]
