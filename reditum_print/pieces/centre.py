"""The centre of the board: a heap of gold, and a carpet for each pile."""

from collections.abc import Iterator

from reditum_print.art.artist import Artist
from reditum_print.art.ornament import banner, caption, fit_name, plaque
from reditum_print.art.outlines import Point, inset, middle
from reditum_print.drawing.shapes import POINT, Box, Rect, Shape, Text
from reditum_print.drawing.type import text_width
from reditum_print.edition import Edition, game_title
from reditum_print.pieces.layout import Layout
from referee.spec import CENTRE

_HOARD = (540, 140)
_HEAP = (150, 130)
_CARPET = 252
_RIBBON = 14.0
_TITLE_SIZE, _SMALLEST_TITLE = 34, 12


def centre_art(artist: Artist, layout: Layout) -> Iterator[Shape]:
    name, foot, scale = _hoard(layout)
    yield artist.draw(name, *foot, scale)
    for pile, box in layout.piles.items():
        yield Rect(box, artist.paint(pile, "ink", 1.2), 3)
        yield artist.draw("carpet", *middle(box), box.width / _CARPET, seat=pile)


def centre_name(artist: Artist, layout: Layout) -> Text:
    """On the tablet in front of the hoard, for a reduced picture."""
    _, (x, y), scale = _hoard(layout)
    return caption(CENTRE, (x, y - 32 * scale), 50 * scale / POINT, artist.theme.lettering("paper"))


def pile_names(edition: Edition, artist: Artist, layout: Layout) -> Iterator[Shape]:
    ink = artist.theme.lettering("paper")
    for pile, box in layout.piles.items():
        name = edition.words.say(f"deck.{pile}")
        plate = Box(box.x + 6, box.y + 65, box.width - 12, 10)
        yield plaque(artist, plate, trim=f"{pile}.shade")
        yield from fit_name(name, inset(plate, 2), 12, ink)


def centre_details(edition: Edition, artist: Artist, layout: Layout) -> Iterator[Shape]:
    """What a position leaves out: the title, and statues that could pass for figures."""
    _, (x, y), scale = _hoard(layout)
    yield artist.draw("chest", x, y - 54 * scale, 0.45 * scale)
    if _is_roomy(layout.hoard):
        yield artist.draw("hoard.guardians", x, y, scale)
        yield from _title(game_title(edition), artist, layout)


def _title(title: str, artist: Artist, layout: Layout) -> Iterator[Shape]:
    """Between the guardians. One too long for that is still on the cards and the cover."""
    _, (x, y), scale = _hoard(layout)
    width = min(text_width(title, _TITLE_SIZE, "title") + 12, 280 * scale)
    if text_width(title, _SMALLEST_TITLE, "title") < width - 4:
        top = max(y - 118 * scale - _RIBBON, layout.hoard.y + 1.5)
        yield banner(artist, Box(x - width / 2, top, width, _RIBBON), "ruby", title, _TITLE_SIZE)


def _is_roomy(hoard: Box) -> bool:
    return hoard.width >= 110 and hoard.height >= 33


def _hoard(layout: Layout) -> tuple[str, Point, float]:
    """Which heap of gold fits, the middle of its foot, and its scale."""
    box = layout.hoard
    name, (width, height) = ("hoard", _HOARD) if _is_roomy(box) else ("heap", _HEAP)
    headroom = 5 if _is_roomy(box) else 0
    scale = min(box.width / width, (box.height - headroom) / height, 0.45)
    x, y = middle(box)
    foot = box.y + box.height - 1 if layout.piles else y + (height * scale + headroom) / 2
    return name, (x, foot), scale
