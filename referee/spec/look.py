"""The spec's `[print]` table: sizes, colours and wording."""

import re
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from referee.errors import Unreadable
from referee.spec.board import SEATS
from referee.spec.deck import CARDS, PILES
from referee.spec.toml_table import TomlTable
from referee.words import languages

COLOURS = (*SEATS, *PILES, "floor", "wall")
CARD_PARTS = ("title", "line", "text")
CELL_SIZES = (49, 80)
"""A smaller field would not hold three figures."""

Wording: TypeAlias = Mapping[str, str]
"""A text by language; empty where the spec sets none."""


class Look(NamedTuple):
    title: Wording
    cell: float | None
    """From the middle of one field to the next, in millimetres."""
    colours: Mapping[str, str]
    cards: Mapping[str, Mapping[str, Wording]]
    """By card, then by `title`, `line` or `text`."""


def read_look(table: TomlTable) -> Look:
    table.accept(("title", "cell", "colours", "cards"))
    cell = table.get("cell", float)
    least, most = CELL_SIZES
    if cell is not None and not least <= cell <= most:
        raise table.point(Unreadable("spec.range", name="cell", least=least, most=most), "cell")
    cards = table.table("cards")
    cards.accept(CARDS)
    return Look(
        _wording(table, "title"),
        cell,
        _colours(table.table("colours")),
        {card: _card(cards.table(card)) for card in cards.values},
    )


def _colours(table: TomlTable) -> dict[str, str]:
    table.accept(COLOURS)
    colours = {name: table.require(name, str).strip().lower() for name in table.values}
    for name, colour in colours.items():
        if not re.fullmatch(r"#[0-9a-f]{6}", colour):
            raise table.point(Unreadable("spec.colour", name=name), name)
    return colours


def _card(table: TomlTable) -> dict[str, Wording]:
    table.accept(CARD_PARTS)
    return {part: _wording(table, part) for part in table.values}


def _wording(table: TomlTable, key: str) -> Wording:
    """One string for every language, or a table with one for each."""
    if isinstance(table.values.get(key), dict):
        texts = table.table(key)
        texts.accept(languages())
        return {language: _tidy(texts.require(language, str)) for language in texts.values}
    text = table.get(key, str)
    return {} if text is None else dict.fromkeys(languages(), _tidy(text))


def _tidy(text: str) -> str:
    """Wording is wrapped to fit its piece, wherever the spec's own lines and tabs fall."""
    return re.sub(r"[ \t\r\n]+", " ", text).strip()
