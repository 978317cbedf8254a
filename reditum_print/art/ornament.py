"""Ribbons, plaques and dice, which stretch to the size that they are needed in."""

import re
from functools import lru_cache, partial

from reditum_print.art.artist import Artist, label
from reditum_print.art.outlines import Point, inset, mirrored, oval, path, polygon, worn
from reditum_print.art.theme import INK
from reditum_print.drawing.fonts import Unprintable
from reditum_print.drawing.shapes import POINT, Box, Face, Group, Path, Rect, Shape, Text
from reditum_print.drawing.type import SMALLEST, centred_baseline, fit_text, wrap

_INSIDE_WORDS = re.compile(r"(?<=\S\S)(?=\S\S)")
_PIPS = {
    1: ((0, 0),),
    2: ((1, -1), (-1, 1)),
    3: ((1, -1), (0, 0), (-1, 1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}


def ribbon(artist: Artist, box: Box, colour: str) -> Group:
    """Its front fills `box`; its tails reach up to half its height past each end."""
    half, high = box.width / 2, box.height
    unit = min(high, max(box.width / 4.5, 6))
    drop, tip, tuck = unit * 0.24, half + unit * 0.5, half - unit * 0.45
    notch = (tip - unit * 0.3, drop + high / 2)
    tail = polygon(((tuck, drop), (tip, drop), notch, (tip, high + drop), (tuck, high + drop)))
    fold = polygon(((tuck, high), (half, high), (tuck, high + drop)))
    bow = unit * 0.1
    front = path("MQLLZ", -half, 0, 0, -2 * bow, half, 0, half, high, -half, high)
    end, hem = half - 1, high - bow
    hems = path("MQML", -end, bow, 0, -bow, end, bow, -end, hem, end, hem)
    shapes = (
        Path(f"{tail} {mirrored(tail)}", artist.paint(f"{colour}.shade", "ink", 1.2)),
        Path(f"{fold} {mirrored(fold)}", artist.paint(f"{colour}.deep", "ink", 1.2)),
        Path(front, artist.paint(colour, "ink", 1.3)),
        Path(hems, artist.paint(line=f"{colour}.light", pens=0.9)),
    )
    return Group(shapes, box.x + half, box.y)


def banner(artist: Artist, box: Box, colour: str, text: str, size: float, piece: str = "") -> Group:
    """A ribbon with `text` on it. `piece` names it in an error, where the text itself does not."""
    room = Box(box.x + 1, box.y + box.height * 0.07, box.width - 2, box.height * 0.86)
    lines = fit_name(text, room, size, artist.theme.lettering(colour), piece)
    return Group((ribbon(artist, box, colour), *lines))


def fit_name(text: str, box: Box, size: float, colour: str, piece: str = "") -> tuple[Text, ...]:
    """A name or title, as large as fits. Where 7 pt is too large, its long words are broken."""
    fitted = partial(fit_text, piece=piece or text, face="title", colour=colour, leading=1.02)
    try:
        return fitted(text, box, size)
    except Unprintable as too_long:
        try:
            return fitted(_INSIDE_WORDS.sub("\u00ad", text), box, SMALLEST)
        except Unprintable:
            raise too_long from None


def caption(text: str, point: Point, size: float, colour: str = INK, face: Face = "bold") -> Text:
    """One short line round a point."""
    return Text(point[0], centred_baseline(point[1], size), text, size, face, colour, "middle")


def name_height(text: str, width: float) -> float:
    """The least height in which `fit_name` sets this text."""
    lines = wrap(_INSIDE_WORDS.sub("\u00ad", text), width, SMALLEST, "title")
    return len(lines) * SMALLEST * POINT * 1.03


def plaque(artist: Artist, box: Box, colour: str = "paper", trim: str = "gold.shade") -> Group:
    """A tablet with hollowed corners and a line inside its edge."""
    edge = Path(worn(box, 2.2, 2.2, 2.2, 2.2, hollow=2.2), artist.paint(colour, "ink", 1.2))
    line = Path(worn(inset(box, 1), 2, 2, 2, 2, hollow=2), artist.paint(line=trim, pens=0.8))
    return Group((edge, line))


@lru_cache(maxsize=256)
def die(artist: Artist, number: int, size: float) -> Group:
    """One face, round its origin."""
    face = Rect(Box(-size / 2, -size / 2, size, size), artist.paint("snow", "ink"), size * 0.2)
    return Group((face, pips(artist, number, size)), name=label("die", artist, number, size))


def pips(artist: Artist, number: int, size: float) -> Shape:
    spots = (oval(x * size * 0.25, y * size * 0.25, size * 0.095) for x, y in _PIPS[number])
    return Path(" ".join(spots), artist.paint("ink"))
