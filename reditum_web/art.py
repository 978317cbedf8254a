"""The kit's pictures, colours and type, as the files that a page loads."""

import hashlib
import os
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar

from reditum_print.art.artist import artist_for
from reditum_print.art.theme import SIGNALS
from reditum_print.drawing.shapes import Face, Picture
from reditum_print.drawing.type import drawn_in, font
from reditum_print.edition import Edition, kit_words
from reditum_print.pieces.board import board_picture
from reditum_print.pieces.cards import card_back, card_scene
from reditum_print.pieces.layout import board_layout
from reditum_print.pieces.vignettes import character, coat_of_arms, cover_picture, die_face, dot
from reditum_print.writers.svg import family_name, font_url, svg_bytes
from referee.errors import Problem
from referee.rules import STEPS
from referee.spec import SEATS, Spec, load_spec
from referee.spec.deck import CARDS, PILES
from referee.spec.look import Look
from referee.spec.picture_files import PictureFile

T = TypeVar("T")
_FIGURE_MM = 26
_LETTERS = frozenset((*map(chr, range(256)), *"–—‘’‚“”„…"))
"""The browser takes any other letter from a font of its own."""
_SVG = "image/svg+xml"


class Asset(NamedTuple):
    data: bytes
    type: str
    """A media type, such as `text/css`."""


class Recent(OrderedDict[Hashable, T]):
    """Holds at most so many values, and forgets the oldest."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self._most = most

    def put(self, key: Hashable, value: T) -> T:
        self[key] = value
        self.move_to_end(key)
        if len(self) > self._most:
            self.popitem(last=False)
        return value


class Art:
    """One spec in one language. Its `id` changes with anything that its pictures show."""

    def __init__(self, spec: Spec, language: str) -> None:
        self.edition = Edition(spec, kit_words(language))
        self.layout = board_layout(spec)
        self.title = self.edition.title
        self.id = f"{spec_key(spec)}_{language}"
        self.pictures = _pictures(self.edition)
        self._drawn: dict[str, bytes] = {}

    def src(self, name: str) -> str:
        return f"art/{self.id}/{name}.svg"

    def svg(self, name: str) -> bytes:
        """An own picture that is missing, or an own text that cannot be set, stops no game."""
        if name not in self._drawn:
            try:
                picture = self.pictures[name]()
            except Problem:
                spec = self.edition.spec
                plain = spec._replace(look=Look(cell=spec.look.cell, colours=spec.look.colours))
                picture = _pictures(self.edition._replace(spec=plain))[name]()
            self._drawn[name] = svg_bytes(picture, ground=None)
        return self._drawn[name]

    def colours(self) -> str:
        """A CSS class for each seat and pile."""
        theme = artist_for(self.edition).theme
        return "".join(
            f".{name}{{--seat:{theme.colour(name)};--pale:{theme.colour(f'{name}.pale')};"
            f"--on:{theme.lettering(name)}}}"
            for name in SIGNALS
        )


class Gallery(Recent[Art]):
    """The editions that screens have been told of, by their `id`."""

    def art(self, spec: Spec, language: str) -> Art:
        key = f"{spec_key(spec)}_{language}"
        return self.put(key, self.get(key) or Art(spec, language))

    def asset(self, name: str) -> Asset | None:
        match name.removesuffix(".svg").split("/"):
            case ["fonts.css"]:
                return Asset(fonts_css().encode(), "text/css")
            case ["icon"]:
                return Asset(Art(load_spec("standard"), "en").svg("chest"), _SVG)
            case ["art", key, "colours.css"] if art := self.get(key):
                return Asset(art.colours().encode(), "text/css")
            case ["art", key, picture] if (art := self.get(key)) and picture in art.pictures:
                return Asset(art.svg(picture), _SVG)
        return None


@lru_cache(maxsize=2)
def fonts_css(letters: frozenset[str] = _LETTERS) -> str:
    def rule(face: Face, family: Face, weight: str) -> str:
        own = [one for one in letters if one in font(face).widths and drawn_in(one, face) == face]
        source = f"src:url({font_url(face, own)})"
        return f"@font-face{{font-family:{family_name(family)};font-weight:{weight};{source}}}"

    text = rule("text", "text", "normal") + rule("bold", "text", "bold")
    return text + rule("title", "title", "bold")


def _pictures(edition: Edition) -> dict[str, Callable[[], Picture]]:
    pictures: dict[str, Callable[[], Picture]] = {
        "board": partial(board_picture, edition),
        "cover": partial(cover_picture, edition, 180),
        "wizard": partial(character, edition, "wizard", _FIGURE_MM),
        "chest": partial(character, edition, "chest", _FIGURE_MM * 0.6),
    }
    for seat in SEATS:
        pictures[f"arms-{seat}"] = partial(coat_of_arms, edition, seat, 12)
        for kind in ("knight", "dragon"):
            pictures[f"{kind}-{seat}"] = partial(character, edition, kind, _FIGURE_MM, seat)
    for pile in PILES:
        pictures[f"dot-{pile}"] = partial(dot, edition, pile, 8)
        pictures[pile] = partial(card_back, edition, pile)
    pictures |= {card: partial(card_scene, edition, card) for card in CARDS}
    pictures |= {f"die-{pips}": partial(die_face, edition, pips, 8) for pips in STEPS}
    return pictures


def spec_key(spec: Spec) -> str:
    """Differs whenever the name, the map, a rule, the look or the bytes of a picture do."""
    look = spec.look
    pictures = {subject: (_content(file), file.crop) for subject, file in look.pictures.items()}
    facts = (spec.name, spec.board.drawing, spec.rules, look._replace(pictures={}), pictures)
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:16]


def _content(file: PictureFile) -> str | None:
    """The digest of a picture's bytes, or None if it cannot be read."""
    with suppress(Problem, OSError):
        if file.content is not None:
            return _digest(file, None)
        stat = os.stat(file.path())
        return _digest(file, (stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))
    return None


@lru_cache(maxsize=64)
def _digest(file: PictureFile, version: object) -> str:
    """A file is read again only when its `version` has changed."""
    return hashlib.sha256(file.read()).hexdigest()
