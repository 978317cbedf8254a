"""Puts pictures below and beside each other. Text is set first, so every size is known.

Lengths are added with `fsum`: `sum` rounds differently from Python 3.12 on, which breaks ties.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from math import fsum
from typing import TypeVar

from reditum_print.drawing.shapes import Picture, Shape

_T = TypeVar("_T")
_WIDEST_GAP = 12.0


def batches(items: Sequence[_T], size: int) -> list[Sequence[_T]]:
    return [items[at : at + size] for at in range(0, len(items), size)]


def scaled(picture: Picture, height: float) -> Picture:
    scale = height / picture.height
    return Picture(picture.width * scale, height, (picture.at(0, 0, scale),))


def sideways(picture: Picture, turn: float = -90) -> Picture:
    """Turned by a right angle, to the left unless `turn` is positive."""
    x, y = (picture.height, 0) if turn > 0 else (0, picture.width)
    return Picture(picture.height, picture.width, (picture.at(x, y, turn=turn),))


def stack(pictures: Iterable[Picture], gap: float = 0, align: float = 0) -> Picture:
    """`align` is 0 for the left, 0.5 for the middle and 1 for the right."""
    pictures = list(pictures)
    width = max((picture.width for picture in pictures), default=0)
    shapes: list[Shape] = []
    y = 0.0
    for picture in pictures:
        shapes.append(picture.at(align * (width - picture.width), y))
        y += picture.height + gap
    return Picture(width, max(y - gap, 0), tuple(shapes))


def row(pictures: Sequence[Picture], gap: float = 0, align: float = 0) -> Picture:
    """`align` is 0 for the top, 0.5 for the middle and 1 for the bottom."""
    height = max(picture.height for picture in pictures)
    shapes: list[Shape] = []
    x = 0.0
    for picture in pictures:
        shapes.append(picture.at(x, align * (height - picture.height)))
        x += picture.width + gap
    return Picture(x - gap, height, tuple(shapes))


def in_rows(pictures: Sequence[Picture], columns: int, gap: float) -> Picture:
    return stack((row(batch, gap) for batch in batches(pictures, columns)), gap)


def spread(pictures: Sequence[Picture], width: float, align: float = 0) -> Picture:
    """A row of two or more that fills `width`."""
    spare = width - fsum(picture.width for picture in pictures)
    return row(pictures, spare / (len(pictures) - 1), align)


def filled(pictures: Sequence[Picture], height: float) -> Picture:
    """A stack that fills `height`, unless its gaps would look empty."""
    spare = height - fsum(picture.height for picture in pictures)
    return stack(pictures, min(spare / max(len(pictures) - 1, 1), _WIDEST_GAP))


def centred(picture: Picture, width: float) -> Picture:
    return picture.on_page(width, picture.height)


def two_columns(pictures: Sequence[Picture], width: float, gap: float) -> Picture:
    """In reading order, broken where the columns come out most nearly level."""
    heights = [picture.height + gap for picture in pictures]
    split = min(
        range(len(pictures), 0, -1), key=lambda at: max(fsum(heights[:at]), fsum(heights[at:]))
    )
    return spread([stack(pictures[:split], gap), stack(pictures[split:], gap)], width)


def paginate(pictures: Sequence[Picture], height: float, gap: float) -> list[Sequence[Picture]]:
    """On as few pages as can be, filled as evenly as can be. No picture is ever broken."""

    def spare(page: Sequence[Picture]) -> float:
        return height + gap - fsum(picture.height + gap for picture in page)

    for breaks in range(len(pictures) - 1):
        books = (
            [pictures[start:end] for start, end in pairwise((0, *at, len(pictures)))]
            for at in combinations(range(1, len(pictures)), breaks)
        )
        if fitting := [pages for pages in books if min(map(spare, pages)) >= 0]:
            return min(fitting, key=lambda pages: fsum(spare(page) ** 2 for page in pages))
    return [(picture,) for picture in pictures]
