"""The kit's colours, their shades and highlights, and the weight of its pen."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from reditum_print.drawing.shapes import INK as INK
from reditum_print.drawing.shapes import Colour, Group, Image, Picture, Shape, Text

WHITE = "#ffffff"
BLACK = "#000000"
PEN = 0.34
"""The width of an outline, in millimetres."""

# Players tell pieces apart by these, so they keep most of their strength when ink is low.
SIGNALS = {
    "red": "#dc4437",
    "green": "#6cb548",
    "violet": "#8456b8",
    "white": "#f8fafd",
    "yellow": "#fbcb3c",
    "blue": "#3f8fd6",
}
# These cover large areas, and are bare paper when ink is low.
GROUNDS = {
    "floor": "#fcf2d9",
    "paper": "#fffaeb",
    "grass": "#d3e7a2",
    "sky": "#d3ecf6",
    "dusk": "#c9c2ec",
    "cellar": "#e4dbe0",
    "glow": "#fff0b8",
    "plank": "#f3d7a4",
    "sand": "#f1dcae",
}
PROPS = {
    "wall": "#9899ab",
    "stone": "#b3aab6",
    "steel": "#d2dde6",
    "gold": "#f9c43a",
    "wood": "#b8733c",
    "skin": "#fcd5b0",
    "tan": "#c98d62",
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
_PALETTE = SIGNALS | GROUNDS | PROPS | {"ink": INK, "snow": WHITE}
_TINTS = {"pale": ("#fffdf7", 0.76), "light": ("#fffdf4", 0.38)}
_SHADES = {"dim": 0.07, "shade": 0.2, "deep": 0.38}
_SHADOW = "#4b2f66"
_DARK = 0.6
_FADING = 0.36
_WHITE_BIAS = 1.3
"""On strong colours, white reads better than its contrast says."""
_GLARE = 0.02
"""The light that even black ink gives back."""
_LUMINANCE = (0.2126, 0.7152, 0.0722)
_TO_CONES = ((0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.63))
_TO_OKLAB = ((0.2105, 0.7936, -0.0041), (1.978, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087))


class Theme(NamedTuple):
    colours: tuple[tuple[str, Colour], ...] = ()
    """Those that a spec sets."""
    ink: str = "full"
    is_faded: bool = False
    """For a background that figures are to stand out from."""

    @classmethod
    def of(cls, colours: Mapping[str, Colour], ink: str) -> "Theme":
        return cls(tuple(sorted(colours.items())), ink)

    @property
    def low_ink(self) -> bool:
        return self.ink != "full"

    @property
    def line_art(self) -> bool:
        return self.ink == "lines"

    def colour(self, name: str) -> Colour:
        """A colour by name, such as `steel`, or one of its tones, such as `steel.shade`."""
        return _colour(self, name)

    def stroke(self, name: str) -> Colour:
        """When ink is low, outlines use most of it, so they turn to pencil. Type stays dark."""
        if self.line_art:
            is_highlight = name.partition(".")[2] in ("light", "pale") or name in ("snow", "paper")
            # In a reduced picture, white joints would leave little of a black wall.
            is_joint = self.is_faded and name == "wall.pale"
            return WHITE if is_highlight and not is_joint else BLACK
        return self.colour("ink.light" if self.low_ink and name == "ink" else name)

    def lettering(self, ground: str) -> Colour:
        """Ink or white, whichever shows better on the named colour."""
        colour = self.colour(ground)
        return WHITE if _WHITE_BIAS * contrast(WHITE, colour) > contrast(INK, colour) else INK


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """`share` is how much of the other colour goes in."""
    pairs = zip(_channels(one), _channels(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def lightness(colour: Colour) -> float:
    """As a greyscale printer sees it, from 0 to 1."""
    red, green, blue = _channels(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def contrast(one: Colour, other: Colour) -> float:
    """The contrast ratio of the Web Content Accessibility Guidelines, from 1 to 21."""
    darker, lighter = sorted(_weighed(_LUMINANCE, _linear(it)) + 0.05 for it in (one, other))
    return lighter / darker


def distance(one: Colour, other: Colour) -> float:
    """How unlike they look, in the colour space Oklab, as they print."""
    return math.dist(_oklab(one), _oklab(other))


def _oklab(colour: Colour) -> list[float]:
    cones = [math.cbrt(_weighed(row, _linear(colour)) + _GLARE) for row in _TO_CONES]
    return [_weighed(row, cones) for row in _TO_OKLAB]


def _weighed(weights: Sequence[float], parts: Sequence[float]) -> float:
    return sum(weight * part for weight, part in zip(weights, parts, strict=True))


def _linear(colour: Colour) -> list[float]:
    """The shares of red, green and blue light, from 0 to 1."""
    parts = (part / 255 for part in _channels(colour))
    return [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]


def _channels(colour: Colour) -> bytes:
    return bytes.fromhex(colour[1:])


@lru_cache(maxsize=8192)
def _colour(theme: Theme, name: str) -> Colour:
    base, _, tone = name.partition(".")
    if theme.line_art:
        return BLACK if name == "dark" or base in ("ink", "wall") else WHITE
    full = _tone((_PALETTE | dict(theme.colours))[base], tone)
    paling = _ink_saved(base, tone) if theme.low_ink else 0
    return mix(full, WHITE, max(paling, _FADING if theme.is_faded else 0))


def _ink_saved(base: str, tone: str) -> float:
    if base == "ink":
        return 0
    if base in GROUNDS or tone == "pale":
        return 0.4 if tone == "deep" else 1
    if base in SIGNALS:
        return 0.5
    return 0.7 if base in ("wall", "stone") else 0.66


def _tone(colour: Colour, tone: str) -> Colour:
    if tone in _SHADES:
        return _darker(colour, _SHADES[tone])
    if tone == "pale" and lightness(colour) > 0.93:
        # Nothing is paler than white, so a white figure gets a misty ground instead.
        return mix(colour, "#c5d3e2", 0.45)
    if tone == "soft":
        return mix(colour, "#fffdf4", 0.06 + 0.45 * lightness(colour))
    return mix(colour, *_TINTS[tone]) if tone in _TINTS else colour


def _darker(colour: Colour, share: float) -> Colour:
    """Shadows grow richer and lean to violet, where plain grey would look dirty."""
    paleness = max(0, lightness(colour) - 0.8) * 5
    power = 1 + share * (2 + 11 * paleness)
    richer = bytes(round(255 * (part / 255) ** power) for part in _channels(colour))
    return mix(f"#{richer.hex()}", _SHADOW, share * (0.8 - 0.3 * paleness))


def in_black_and_white(picture: Picture) -> Picture:
    """Dark colours turn black and light ones white, so that a copier has no grey to smudge."""
    stored: dict[str, tuple[Shape, ...]] = {}

    def converted(shape: Shape) -> Shape:
        if isinstance(shape, Image):
            return shape
        if isinstance(shape, Text):
            return shape._replace(colour=_nearest(shape.colour))
        if not isinstance(shape, Group):
            fill, stroke = (colour and _nearest(colour) for colour in shape.paint[:2])
            return shape._replace(paint=shape.paint._replace(fill=fill, stroke=stroke))
        if not shape.name:
            return shape._replace(shapes=tuple(map(converted, shape.shapes)))
        if shape.name not in stored:
            stored[shape.name] = tuple(map(converted, shape.shapes))
        return shape._replace(shapes=stored[shape.name])

    return picture._replace(shapes=tuple(map(converted, picture.shapes)))


def _nearest(colour: Colour) -> Colour:
    return BLACK if lightness(colour) < _DARK else WHITE
