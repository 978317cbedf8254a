"""The fronts of the eight cards, and a back for each pile, in three sizes.

The two small sizes have no coloured edge. Cards of both piles can then lie side by side on a
sheet, one cut apart, and a crooked cut marks none of them.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from reditum_print.art.artist import Artist, artist_for, label
from reditum_print.art.ornament import banner, fit_name, name_height, plaque
from reditum_print.art.outlines import around, inset, middle, polyline, slab
from reditum_print.art.own_pictures import own_picture
from reditum_print.drawing.shapes import POINT, Box, Face, Group, Path, Picture, Rect, Shape
from reditum_print.drawing.type import SMALLEST, fit_text, text_width, wrap
from reditum_print.edition import Edition, game_title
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

_SHEET = inset(Box(0, 0, *CARD), -BLEED)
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
    say, language = edition.words.say, edition.words.language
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
    return edition.words.say(key, count=rules.speed if card == "speed" else rules.strength)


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
    panel = inset(Box(0, 0, size.width, size.height), size.rim)
    if size != FULL and len(wrap(wording["time"], panel.width - 1.2, SMALLEST)) > 2:
        wording["time"] = wording["time"].replace("\n", " ")
    boxes = _text_boxes(wording, panel, size)
    scene = panel._replace(height=middle(boxes["title"])[1] - panel.y)
    outline, scale = slab(*panel, 1.5 + size.rim * 0.43), panel.width / SCENE[0]
    cropped = max(0, SCENE[1] * scale - scene.height)
    picture = card_scene(edition, card, size.pen / scale)
    inside = (
        Path(outline, artist.paint("paper")),
        Group((Group(picture.shapes, scene.x, scene.y - cropped / 3, scale),), clip=scene),
        Rect(scene, artist.paint(line="ink")),
        Rect(boxes["time"], artist.paint(f"{pile}.pale", f"{pile}.shade")),
    )
    corner = size.rim + 3.7 * size.ribbon / FULL.ribbon + 0.6 * (size != FULL)
    shapes: list[Shape] = [
        Group(inside, clip=outline),
        Path(outline, artist.paint(line="ink", pens=1.8)),
        banner(artist, boxes["title"], pile, wording["title"], size.points[0], piece),
        artist.draw(f"dot.{pile}", corner, corner, size.ribbon / 29),
        *_lettering(artist, wording, boxes, size, piece),
    ]
    if size == FULL:
        shapes.insert(0, Rect(_SHEET, artist.paint(_ground(artist, pile))))
        shapes.append(artist.draw("hourglass", 7.8, middle(boxes["time"])[1], 0.22))
    return Picture(size.width, size.height, tuple(shapes))


def _text_boxes(wording: dict[str, str], panel: Box, size: CardSize) -> dict[str, Box]:
    """Stacked from the bottom of the panel, each at least as high as its text is at 7 pt."""
    x, width = panel.x + size.rim / 2, panel.width - size.rim

    def needed(part: str, face: Face = "text") -> float:
        lines = wrap(wording[part], width, SMALLEST, face) if wording[part] else []
        return len(lines) * SMALLEST * _LEADING * POINT

    time = max(7.1, needed("time") + 1)
    foot = panel.y + panel.height - time
    line = needed("line", "bold") * size.points[1] / SMALLEST
    most = foot - panel.y - _LEAST_SCENE * size.height - size.ribbon
    body = min(max(size.width * 0.12 + 9.5, line + needed("text") + 0.6), most)
    line, top = min(line, body / 2), foot - 0.4 - body
    ribbon = panel.width - size.ribbon * 1.15
    return {
        "title": Box((size.width - ribbon) / 2, top - size.ribbon * 1.25, ribbon, size.ribbon),
        "line": Box(x, top, width, line),
        "text": Box(x, top + line, width, body - line),
        "time": Box(panel.x, foot, panel.width, time),
    }


def _lettering(
    artist: Artist, wording: dict[str, str], boxes: dict[str, Box], size: CardSize, piece: str
) -> Iterator[Shape]:
    fitted = partial(fit_text, piece=piece, colour=artist.theme.colour("ink"), leading=_LEADING)
    _, line, text, time = size.points
    if wording["line"]:
        yield from fitted(wording["line"], boxes["line"], line, face="bold")
    yield from fitted(wording["text"], _evened(wording["text"], boxes["text"], text), text)
    when = inset(boxes["time"], 0.6)
    if size == FULL:
        yield from fitted(wording["time"], when._replace(x=11, width=47), time, face="bold")
    else:
        yield from fitted(wording["time"], when, time)


def _evened(text: str, box: Box, size: float) -> Box:
    """As narrow as the box can be without another line, so that no word is left alone."""
    count = len(wrap(text, box.width, size))
    for width in range(int(box.width) - 16, int(box.width), 4):
        lines = wrap(text, width, size)
        if len(lines) == count <= 3 and all(text_width(row, size) <= width for row in lines):
            return around(middle(box), width, box.height)
    return box


def card_back(edition: Edition, pile: str, size: CardSize = FULL) -> Picture:
    """A small back has no ground: the sheet lays one under all backs at once.

    Keep these places: a reprinted card must look like older ones from behind.
    """
    artist, (width, height, *_) = artist_for(edition, size.pen), size
    title, name = game_title(edition), edition.words.say(f"deck.{pile}")
    ink = artist.theme.colour("ink")
    if size == FULL:
        wide = 31 if text_width(title, SMALLEST, "title") < 55 else 49
        room = around((width / 2, 19), wide, min(max(6, name_height(title, wide)), 16))
        shapes: tuple[Shape, ...] = (
            _trellis(artist, pile),
            artist.draw("medallion", width / 2, 43, 0.26, seat=pile),
            banner(artist, Box(10.5, 62, 42, 9), pile, name, 12),
            plaque(artist, inset(room, -2), trim=f"{pile}.shade"),
        )
        return Picture(width, height, (*shapes, *fit_name(title, room, 14, ink)))
    lines = fit_name(title, Box(2, 2, width - 4, height / 4), size.points[0] - 1, ink)
    if size == POCKET:
        foot, shapes = 44.62, (banner(artist, Box(4.75, 49, 31.5, 6), pile, name, 9),)
    else:
        foot, shapes = 37, fit_name(name, Box(1.5, 39.5, 29, 8), 8, ink)
    # The medallion makes room for a long title.
    scale = min(0.17, (foot - lines[-1].y - 2) / (2 * _MEDALLION), width / 240)
    medallion = artist.draw("medallion", width / 2, foot - _MEDALLION * scale, scale, seat=pile)
    return Picture(width, height, (*shapes, medallion, *lines))


def _ground(artist: Artist, pile: str) -> str:
    """The same on front and back, so that a crooked fold does not show."""
    return f"{pile}.pale" if artist.theme.low_ink else f"{pile}.light"


@lru_cache(maxsize=16)
def _trellis(artist: Artist, pile: str) -> Group:
    step = _TRELLIS
    starts = [number * step for number in range(-9, 15)]
    bars = [
        polyline(((start, -step), (start + lean * 9 * step, 8 * step)))
        for start in starts
        for lean in (1, -1)
    ]
    signs = tuple(artist.draw(f"motif.{pile}", at * step / 2, 0, 0.19) for at in range(-1, 12, 2))
    bars_by_ink = {"full": (f"{pile}.pale", 1.6), "low": (f"{pile}.light", 1), "lines": (pile, 0.6)}
    bar, pens = bars_by_ink[artist.theme.ink]
    row = Group(signs, name=label("motifs", artist, pile))
    shapes: tuple[Shape, ...] = (
        Rect(_SHEET, artist.paint(_ground(artist, pile))),
        Path(" ".join(bars), artist.paint(line=bar, pens=pens)),
        *(row._replace(x=at % 2 * step / 2, y=at * step / 2) for at in range(-1, 16)),
    )
    return Group(shapes, clip=_SHEET, name=label("trellis", artist, pile))
