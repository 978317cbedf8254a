"""The fronts of the eight cards, and a back for each pile."""

from collections.abc import Iterator
from functools import cache

from reditum_print.art.artist import Artist, label
from reditum_print.art.ornament import plaque, ribbon
from reditum_print.art.outlines import inset, middle, polyline, slab
from reditum_print.drawing.shapes import Box, Group, Path, Picture, Rect, Shape
from reditum_print.drawing.type import fit_text
from reditum_print.edition import Edition
from reditum_print.pieces.layout import CARD
from reditum_print.pieces.studio import artist_for
from referee.spec.deck import CARDS

BLEED = 4.0
"""How far a card's colours run past each of its edges."""
SCENE = (56.0, 51.5)

_PEN = 0.27
_SHEET = inset(Box(0, 0, *CARD), -BLEED)
_PANEL = inset(Box(0, 0, *CARD), 3.5)
_TITLE = Box(9, 50.5, 45, 8.5)
_LINE = Box(12, 60, 39, 4)
_TEXT = Box(5.5, 64.6, 52, 12)
_TIME = Box(3.5, 77.3, 56, 7.2)
_TRELLIS = CARD[0] / 5
"""Whole repeats to a card, so that neighbouring backs meet without a seam."""


def card_wording(edition: Edition, card: str) -> dict[str, str]:
    """Its `title`, `line`, `text` and `time`, by the house rules in force and the spec."""
    say, rules = edition.words.say, edition.spec.rules
    text = f"card-text.shield.{rules.shield}" if card == "shield" else f"card-text.{card}"
    wording = {
        "title": say(f"card.{card}.name"),
        "line": say(f"card.{card}.line"),
        "text": say(text, count=rules.speed if card == "speed" else rules.strength),
        "time": say(f"card-time.{card}"),
    }
    for part, own in edition.spec.look.cards.get(card, {}).items():
        wording[part] = own.get(edition.words.language, wording[part])
    return wording


def card_scene(edition: Edition, card: str) -> Picture:
    """The picture alone."""
    width, height = SCENE
    scene = artist_for(edition, _PEN).draw(f"scene.{card}", width / 2, 0, 0.25)
    return Picture(width, height, (Group((scene,), clip=slab(0, 0, width, height, 3)),))


def card_front(edition: Edition, card: str) -> Picture:
    artist, pile = artist_for(edition, _PEN), CARDS[card]
    rim = f"{pile}.pale" if artist.theme.low_ink else f"{pile}.light"
    panel = slab(*_PANEL, 3)
    shapes = (
        Rect(_SHEET, artist.paint(rim)),
        Path(panel, artist.paint("paper")),
        Group(card_scene(edition, card).shapes, _PANEL.x, _PANEL.y),
        Path(slab(_PANEL.x, _PANEL.y, *SCENE, 3), artist.paint(line="ink")),
        Group((Rect(_TIME, artist.paint(f"{pile}.pale", f"{pile}.shade")),), clip=panel),
        Path(panel, artist.paint(line="ink", pens=1.8)),
        ribbon(artist, _TITLE, pile),
        artist.draw(f"dot.{pile}", 8, 8, 0.33),
        artist.draw("hourglass", 7.8, middle(_TIME)[1], 0.22),
        *_lettering(edition, artist, card),
    )
    return Picture(*CARD, shapes)


def _lettering(edition: Edition, artist: Artist, card: str) -> Iterator[Shape]:
    wording, piece = card_wording(edition, card), edition.words.say("piece.card", card=card)
    ink, on_ribbon = artist.theme.colour("ink"), artist.theme.lettering(CARDS[card])
    title = Box(_TITLE.x + 1.5, _TITLE.y + 0.7, _TITLE.width - 3, _TITLE.height - 1.2)
    yield from fit_text(wording["title"], title, 16, piece=piece, face="title", colour=on_ribbon)
    yield from fit_text(wording["line"], _LINE, 9.5, piece=piece, face="title", colour=ink)
    text = _TEXT if wording["line"] else _TEXT._replace(y=_LINE.y + 1, height=_TEXT.height + 3)
    yield from fit_text(wording["text"], text, 9, piece=piece, colour=ink, leading=1.2)
    time = Box(11, _TIME.y + 0.6, 47, _TIME.height - 1.2)
    yield from fit_text(
        wording["time"], time, 7.5, piece=piece, face="bold", colour=ink, leading=1.1
    )


def card_back(edition: Edition, pile: str) -> Picture:
    artist, name = artist_for(edition, _PEN), edition.words.say(f"deck.{pile}")
    banner, plate = Box(11, 61, 41, 8.5), Box(16, 10, 31, 8)
    colour, ink = artist.theme.lettering(pile), artist.theme.colour("ink")
    shapes = (
        _trellis(artist, pile),
        artist.draw("medallion", CARD[0] / 2, 41, 0.26, seat=pile),
        ribbon(artist, banner, pile),
        *fit_text(name, inset(banner, 1.5), 12, piece=name, face="title", colour=colour),
        plaque(artist, plate, trim=f"{pile}.shade"),
        *fit_text(
            edition.words.say("piece.game"),
            inset(plate, 1),
            12,
            piece=name,
            face="title",
            colour=ink,
        ),
    )
    return Picture(*CARD, shapes)


@cache
def _trellis(artist: Artist, pile: str) -> Group:
    step, (x, y, width, height) = _TRELLIS, _SHEET
    starts = [number * step for number in range(-9, 15)]
    bars = [
        polyline(((start, -step), (start + lean * 9 * step, 8 * step)))
        for start in starts
        for lean in (1, -1)
    ]
    signs = tuple(artist.draw(f"motif.{pile}", at * step / 2, 0, 0.22) for at in range(-1, 12, 2))
    row = Group(signs, name=label("motifs", artist, pile))
    shapes = (
        Rect(Box(x, y, width, height), artist.paint(f"{pile}.pale")),
        Path(" ".join(bars), artist.paint(line=f"{pile}.light", pens=3)),
        *(row._replace(x=at % 2 * step / 2, y=at * step / 2) for at in range(-1, 16)),
    )
    return Group(shapes, clip=_SHEET, name=label("trellis", artist, pile))
