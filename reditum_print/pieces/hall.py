"""The treasure hall: the centre, with its hoard and a carpet for each pile."""

from collections.abc import Iterator

from reditum_print.art.artist import Artist
from reditum_print.art.ornament import ribbon
from reditum_print.art.outlines import Point, inset, middle
from reditum_print.drawing.shapes import POINT, Box, Shape, Text
from reditum_print.drawing.type import centred_baseline, fit_text, text_width
from reditum_print.edition import Edition
from reditum_print.pieces.layout import Layout
from reditum_print.pieces.studio import game_title
from referee.spec import CENTRE

_HOARD = (540, 140)
_HEAP = (150, 130)
_RIBBON = 14.0
_SMALLEST_TITLE = 16


def hall_art(artist: Artist, layout: Layout) -> Iterator[Shape]:
    name, foot, scale = _hoard(layout)
    yield artist.draw(name, *foot, scale)
    for pile, box in layout.piles.items():
        yield artist.draw("carpet", *middle(box), 0.25, seat=pile)


def hall_name(artist: Artist, layout: Layout) -> Text:
    """On the tablet in front of the hoard."""
    _, (x, y), scale = _hoard(layout)
    size = 50 * scale / POINT
    baseline = centred_baseline(y - 32 * scale, size)
    return Text(x, baseline, CENTRE, size, "bold", artist.theme.lettering("paper"), "middle")


def hall_lettering(edition: Edition, artist: Artist, layout: Layout) -> Iterator[Shape]:
    ink = artist.theme.lettering("paper")
    for pile, box in layout.piles.items():
        name = edition.words.say(f"deck.{pile}")
        line = Box(box.x + 9, box.y + 66.5, box.width - 18, 7)
        yield from fit_text(name, line, 13, piece=name, face="title", colour=ink)
    title, hoard = game_title(edition), layout.hoard
    width = min(text_width(title, 34, "title") + 16, hoard.width - 2 * _RIBBON)
    if _is_roomy(hoard) and text_width(title, _SMALLEST_TITLE, "title") < width - 6:
        _, (x, y), scale = _hoard(layout)
        top = max(hoard.y - 1, y - _HOARD[1] * scale - _RIBBON - 4)
        box = Box(x - width / 2, top, width, _RIBBON)
        yield ribbon(artist, box, "ruby")
        colour = artist.theme.lettering("ruby")
        yield from fit_text(title, inset(box, 1), 34, piece=title, face="title", colour=colour)


def _is_roomy(hoard: Box) -> bool:
    return hoard.width >= 110 and hoard.height >= 38


def _hoard(layout: Layout) -> tuple[str, Point, float]:
    """Which heap of gold fits, the middle of its foot, and its scale."""
    box = layout.hoard
    name, (width, height) = ("hoard", _HOARD) if _is_roomy(box) else ("heap", _HEAP)
    headroom = 9 if _is_roomy(box) else 0
    scale = min(box.width / width, (box.height - headroom) / height, 0.45)
    x, y = middle(box)
    return name, (x, y + (height * scale + headroom) / 2), scale
