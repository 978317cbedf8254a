"""The fronts of the eight cards, and a back for each pile, in three sizes.

The two small sizes have no coloured edge. Cards of both piles can then lie side by side on a
sheet, one cut apart, and a crooked cut marks none of them.
"""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

from reditum_print.art.artist import Artist, artist_for, stored
from reditum_print.art.own_pictures import own_picture
from reditum_print.drawing.outlines import polylines, slab
from reditum_print.drawing.shapes import POINT, Box, Face, Group, Path, Picture, Rect, Shape
from reditum_print.drawing.type import SMALLEST, fit_name, fit_text, name_height, text_width, wrap
from reditum_print.edition import Edition
from reditum_print.pieces.layout import CARD, MINI_CARD
from referee.spec.deck import CARDS


class CardSize(NamedTuple):
    width: float
    height: float
    rim: float
    """From the edge to the panel that holds all else."""
    pen: float
    ribbon: float
    """Its height."""
    points: tuple[float, float, float, float]
    """The type of the title, the line, the text and the time."""


FULL = CardSize(*CARD, 3.5, 0.27, 8.5, (16, 9, 8.5, 7.5))
POCKET = CardSize(*MINI_CARD, 1.5, 0.23, 6, (12, 7, 7.5, 7))
CLASS = CardSize(32, 51, 1.2, 0.21, 6, (10, 7, 7, 7))
"""Fifteen fit a folded sheet, so a table's cards take two."""

BLEED = 4.0
"""How far a full card's colours run past each of its edges."""
SCENE = (56.0, 51.5)

_SHEET = Box(0, 0, *CARD).inset(-BLEED)
_LEADING = 1.12
_MEDALLION = 86
"""Its radius in the sketch."""
_LEAST_SCENE = 0.18
"""The share of a card's height that its picture keeps, however long the text."""
_TRELLIS = CARD[0] / 5
"""Whole repeats to a card, so that neighbouring backs meet without a seam."""


def card_size(edition: Edition) -> CardSize:
    if edition.size == "full":
        return FULL
    return CLASS if edition.copies > 1 else POCKET


def card_wording(edition: Edition, card: str) -> dict[str, str]:
    """Its `title`, `line`, `text` and `time`, by the house rules in force and the spec."""
    say, language = edition.say, edition.words.language
    parts = edition.spec.look.cards.get(card, {})
    own = {part: texts[language] for part, texts in parts.items() if language in texts}
    usual = {
        "title": say(f"card.{card}.name"),
        # The line goes on from the usual title: "Invisible to the wizard".
        "line": "" if own.get("title") else say(f"card.{card}.line"),
        "text": usual_text(edition, card),
        "time": say(f"card-time.{card}"),
    }
    return usual | own


def usual_text(edition: Edition, card: str) -> str:
    """What the card does, whatever text a spec prints on it."""
    rules = edition.spec.rules
    key = f"card-text.shield.{rules.shield}" if card == "shield" else f"card-text.{card}"
    return edition.say(key, count=rules.speed if card == "speed" else rules.strength)


def card_scene(edition: Edition, card: str, pen: float = FULL.pen) -> Picture:
    """The picture alone."""
    width, height = SCENE
    own = own_picture(edition, card, Box(0, 0, *SCENE))
    scene = own or artist_for(edition, pen).draw(f"scene.{card}", width / 2, 0, 0.25)
    return Picture(width, height, (Group((scene,), clip=slab(0, 0, width, height, 3)),))


def card_front(edition: Edition, card: str, size: CardSize = FULL) -> Picture:
    """The picture gives up the room that a long text needs."""
    artist, pile = artist_for(edition, size.pen), CARDS[card]
    wording, piece = card_wording(edition, card), edition.catalogue.say("piece.card", card=card)
    panel = Box(0, 0, size.width, size.height).inset(size.rim)
    if size != FULL and len(wrap(wording["time"], panel.width - 1.2, SMALLEST)) > 2:
        wording["time"] = wording["time"].replace("\n", " ")
    title, line, text, time = _text_boxes(wording, panel, size)
    title_size, line_size, text_size, time_size = size.points
    scene = panel._replace(height=title.middle[1] - panel.y)
    scale = panel.width / SCENE[0]
    cropped = max(0, SCENE[1] * scale - scene.height)
    picture = card_scene(edition, card, size.pen / scale).at(scene.x, scene.y - cropped / 3, scale)
    outline = slab(*panel, 1.5 + size.rim * 0.43)
    inside = (
        Path(outline, artist.paint("paper")),
        Group((picture,), clip=scene),
        Rect(scene, artist.paint(line="ink")),
        Rect(time, artist.paint(f"{pile}.pale", f"{pile}.shade")),
    )
    corner = size.rim + 3.7 * size.ribbon / FULL.ribbon + 0.6 * (size != FULL)
    fitted = partial(fit_text, piece=piece, leading=_LEADING)
    when = time.inset(0.6)
    shapes: list[Shape] = [
        artist.framed(inside, outline, pens=1.8),
        artist.banner(title, pile, wording["title"], title_size, piece),
        artist.draw(f"dot.{pile}", corner, corner, size.ribbon / 29),
    ]
    if wording["line"]:
        shapes += fitted(wording["line"], line, line_size, face="bold")
    shapes += fitted(wording["text"], _evened(wording["text"], text, text_size), text_size)
    if size == FULL:
        shapes.insert(0, _ground(artist, pile))
        shapes += fitted(wording["time"], when._replace(x=11, width=47), time_size, face="bold")
        shapes.append(artist.draw("hourglass", 7.8, time.middle[1], 0.22))
    else:
        shapes += fitted(wording["time"], when, time_size)
    return Picture(size.width, size.height, tuple(shapes))


def _text_boxes(wording: dict[str, str], panel: Box, size: CardSize) -> Iterator[Box]:
    """For the title, line, text and time, each at least as high as its words are at 7 pt."""
    x, width = panel.x + size.rim / 2, panel.width - size.rim

    def needed(part: str, face: Face = "text") -> float:
        lines = wrap(wording[part], width, SMALLEST, face) if wording[part] else []
        return len(lines) * SMALLEST * _LEADING * POINT

    time = max(7.1, needed("time") + 1)
    foot = panel.bottom - time
    line = needed("line", "bold") * size.points[1] / SMALLEST
    most = foot - panel.y - _LEAST_SCENE * size.height - size.ribbon
    body = min(max(size.width * 0.12 + 9.5, line + needed("text") + 0.6), most)
    line, top = min(line, body / 2), foot - 0.4 - body
    ribbon = panel.width - size.ribbon * 1.15
    yield Box((size.width - ribbon) / 2, top - size.ribbon * 1.25, ribbon, size.ribbon)
    yield Box(x, top, width, line)
    yield Box(x, top + line, width, body - line)
    yield Box(panel.x, foot, panel.width, time)


def _evened(text: str, box: Box, size: float) -> Box:
    """As narrow as the box can be without another line, so that no word is left alone."""
    count = len(wrap(text, box.width, size))
    for width in range(int(box.width) - 16, int(box.width), 4):
        lines = wrap(text, width, size)
        if len(lines) == count <= 3 and all(text_width(row, size) <= width for row in lines):
            return Box.around(box.middle, width, box.height)
    return box


def card_back(edition: Edition, pile: str, size: CardSize = FULL) -> Picture:
    """A small back has no ground: the sheet lays one under all backs at once.

    Keep these places: a reprinted card must look like older ones from behind.
    """
    artist, (width, height, *_) = artist_for(edition, size.pen), size
    title, name = edition.title, edition.say(f"deck.{pile}")
    if size == FULL:
        wide = 31 if text_width(title, SMALLEST, "title") < 55 else 49
        room = Box.around((width / 2, 19), wide, min(max(6, name_height(title, wide)), 16))
        shapes: tuple[Shape, ...] = (
            _trellis(artist, pile)._replace(clip=_SHEET),
            artist.draw("medallion", width / 2, 43, 0.26, seat=pile),
            artist.banner(Box(10.5, 62, 42, 9), pile, name, 12),
            artist.plaque(room.inset(-2), trim=f"{pile}.shade"),
        )
        return Picture(width, height, (*shapes, *fit_name(title, room, 14)))
    lines = fit_name(title, Box(2, 2, width - 4, height / 4), size.points[0] - 1)
    if size == POCKET:
        foot, shapes = 44.62, (artist.banner(Box(4.75, 49, 31.5, 6), pile, name, 9),)
    else:
        foot, shapes = 37, fit_name(name, Box(1.5, 39.5, 29, 8), 8)
    # The medallion makes room for a long title.
    scale = min(0.17, (foot - lines[-1].y - 2) / (2 * _MEDALLION), width / 240)
    medallion = artist.draw("medallion", width / 2, foot - _MEDALLION * scale, scale, seat=pile)
    return Picture(width, height, (*shapes, medallion, *lines))


def _ground(artist: Artist, pile: str) -> Rect:
    """The same on front and back, so that a crooked fold does not show."""
    return Rect(_SHEET, artist.paint(f"{pile}.pale" if artist.theme.low_ink else f"{pile}.light"))


@stored
def _trellis(artist: Artist, pile: str) -> Iterator[Shape]:
    step = _TRELLIS
    bars = (
        ((start * step, -step), ((start + lean) * step, 8 * step))
        for start, lean in product(range(-9, 15), (9, -9))
    )
    bars_by_ink = {"full": (f"{pile}.pale", 1.6), "low": (f"{pile}.light", 1), "lines": (pile, 0.6)}
    yield _ground(artist, pile)
    yield Path(polylines(bars), artist.paint(None, *bars_by_ink[artist.theme.ink]))
    yield from (_motifs(artist, pile).at(at % 2 * step / 2, at * step / 2) for at in range(-1, 16))


@stored
def _motifs(artist: Artist, pile: str) -> Iterator[Shape]:
    return (artist.draw(f"motif.{pile}", at * _TRELLIS / 2, 0, 0.19) for at in range(-1, 12, 2))
