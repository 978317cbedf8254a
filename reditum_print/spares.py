"""Single pieces, for when one is lost."""

import re
from collections.abc import Sequence

from reditum_print.drawing.shapes import Picture
from reditum_print.edition import Edition, kit_words
from reditum_print.kit import document
from reditum_print.pieces.boxes import folding_die
from reditum_print.pieces.cards import card_front, card_wording
from reditum_print.pieces.figures import counters, standing_figures
from reditum_print.rulebook import player_aids
from reditum_print.sheets.card_sheets import card_pages
from reditum_print.sheets.printer import Printer
from reditum_print.sheets.sheet import Packer
from reditum_print.sheets.tiling import tile_pages, tiled_board
from reditum_print.writers.pdf import Document
from referee.errors import Unreadable
from referee.record.vocabulary import keyword
from referee.spec import SEATS
from referee.spec.deck import CARDS
from referee.typed_text import closest, excerpt, fold
from referee.words import languages

_WORD = re.compile(r"[^\W\d_]+|\d+")


class Spares:
    """`names` lists all that can be printed again, such as `shield`, `knight-red` or `tile-3`."""

    def __init__(self, edition: Edition, printer: Printer) -> None:
        self._edition = edition
        self._printer = printer
        tiles = tile_pages(edition, *tiled_board(edition, printer))
        self._tiles = {f"tile-{number}": page for number, page in enumerate(tiles, 1)}
        aids = {f"aid-{seat}": aid for seat, aid in player_aids(edition).items()}
        flat = {f"counter-{name}": counter for name, counter in counters(edition).items()}
        self._loose = standing_figures(edition) | flat | {"die": folding_die(edition)} | aids
        self.names = [*CARDS, *self._loose, *self._tiles]
        if edition.size == "pocket":  # Its figures are the flat counters.
            self.names = [name for name in self.names if name not in flat]

    def label(self, name: str) -> str:
        """What a player calls the piece."""
        say, (kind, _, rest) = self._edition.say, name.partition("-")
        if name in CARDS:
            return card_wording(self._edition, name)["title"]
        if kind == "counter":
            return say("spare.counter", piece=self.label(rest))
        return say(f"spare.{kind}", seat=rest, number=rest)

    def picture(self, name: str) -> Picture:
        if name in CARDS:
            return card_front(self._edition, name)
        return (self._loose | self._tiles)[name]

    def find(self, typed: str) -> str:
        """A piece's name, from its words in any order and language, or the spec's own names."""
        for card in CARDS:
            if fold(typed) == fold(self.label(card)):
                return card
        text, own = _spaced(typed), self._edition.spec.look.names
        renamed = [
            text.replace(_spaced(name), f" {key} ")
            for key in (*SEATS, *CARDS)
            for name in own.get(key, {}).values()
        ]
        for reading in (text, *renamed):
            meant = sorted(map(_english, reading.split()))
            for name in (*self.names, *self._loose):
                if sorted(name.split("-")) == meant:
                    return name
        raise Unreadable(
            "reprint.unknown",
            name=excerpt(typed),
            cards=tuple(CARDS),
            tiles=len(self._tiles),
            suggestion=closest(typed, self.names),
        )

    def document(self, names: Sequence[str]) -> Document:
        """The cards come first, so that a front and its back share a sheet."""
        edition, printer = self._edition, self._printer
        cards = [card for card in CARDS for name in names if name == card]
        pages: list[Picture] = card_pages(edition, printer, cards)
        flip = printer.turning if len(cards) == len(names) else None
        if loose := [self._loose[name] for name in names if name in self._loose]:
            pages += Packer(edition, printer).add(loose).pages("sheet.spares")
        pages += [self._tiles[name] for name in names if name in self._tiles]
        return document(edition, "spares", pages, flip)


def _spaced(text: str) -> str:
    """Its words in one spelling, each between blanks."""
    return f" {' '.join(_WORD.findall(fold(text)))} "


def _english(word: str) -> str:
    for language in languages():
        for name, spellings in kit_words(language).entry("reprint.words").items():
            if word in map(fold, spellings):
                return str(name)
    return keyword(word) or word
