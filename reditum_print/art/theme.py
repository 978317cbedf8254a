"""The kit's colours, their shades and highlights, and the weight of its pen."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from reditum_print.drawing.shapes import Colour

WHITE = "#ffffff"
INK = "#33222b"
PEN = 0.34
"""The width of an outline, in millimetres."""

# Players tell pieces apart by these, so they keep most of their strength when ink is low.
SIGNALS = {
    "red": "#dc4437",
    "green": "#6cb548",
    "violet": "#8456b8",
    "white": "#fbf9f3",
    "yellow": "#fbcb3c",
    "blue": "#3f8fd6",
}
# These cover large areas, and are bare paper when ink is low.
GROUNDS = {
    "floor": "#fcf2d9",
    "paper": "#fffaeb",
    "grass": "#dfecb4",
    "sky": "#d3ecf6",
    "dusk": "#cfc8ec",
    "glow": "#fff0b8",
    "sand": "#f1dcae",
}
PROPS = {
    "wall": "#aaa7b4",
    "steel": "#d2dde6",
    "gold": "#f9c43a",
    "wood": "#b8733c",
    "plank": "#efcd92",
    "skin": "#fcd5b0",
    "blush": "#f5a08c",
    "bone": "#fdf0cd",
    "leaf": "#93c263",
    "robe": "#3a68b8",
    "flame": "#f78a2c",
    "ruby": "#cf3a40",
    "magic": "#9fe3ea",
    "fur": "#bfb0a6",
    "dark": "#5c4258",
}
_SHADOW = "#4b2f66"


class Theme(NamedTuple):
    colours: tuple[tuple[str, Colour], ...] = ()
    """Those that a spec sets."""
    low_ink: bool = False

    @classmethod
    def of(cls, colours: Mapping[str, Colour], ink: str) -> "Theme":
        return cls(tuple(sorted(colours.items())), ink == "low")

    def colour(self, name: str) -> Colour:
        """A colour by name, such as `steel`, or one of its tones, such as `steel.shade`."""
        return _colour(self, name)

    def lettering(self, ground: str) -> Colour:
        """Ink or white, whichever shows better on the named colour."""
        return INK if lightness(self.colour(ground)) > 0.52 else WHITE


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """`share` is how much of the other colour goes in."""
    pairs = zip(_channels(one), _channels(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def lightness(colour: Colour) -> float:
    """As a greyscale printer sees it, from 0 to 1."""
    red, green, blue = _channels(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def _channels(colour: Colour) -> bytes:
    return bytes.fromhex(colour[1:])


@cache
def _colour(theme: Theme, name: str) -> Colour:
    base, _, tone = name.partition(".")
    if base in ("ink", "snow"):
        return _tone(INK if base == "ink" else WHITE, tone)
    full = _tone((SIGNALS | GROUNDS | PROPS | dict(theme.colours))[base], tone)
    if not theme.low_ink:
        return full
    if base in GROUNDS or tone == "pale":
        return mix(full, WHITE, 0.4) if tone == "deep" else WHITE
    return mix(full, WHITE, 0.35 if base in SIGNALS else 0.78 if base == "wall" else 0.6)


def _tone(colour: Colour, tone: str) -> Colour:
    match tone:
        case "pale":
            return mix(colour, "#fffdf4", 0.74)
        case "light":
            return mix(colour, "#fffdf4", 0.38)
        case "dim":
            return _darker(colour, 0.07)
        case "shade":
            return _darker(colour, 0.2)
        case "deep":
            return _darker(colour, 0.38)
    return colour


def _darker(colour: Colour, share: float) -> Colour:
    """Shadows grow richer and lean to violet, where plain grey would look dirty."""
    richer = "#" + "".join(f"{part * part // 255:02x}" for part in _channels(colour))
    return mix(mix(colour, richer, min(1, 2 * share)), _SHADOW, 0.8 * share)
