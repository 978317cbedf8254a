"""The spec's `[print]` table: sizes, colours, wording and pictures."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from referee.errors import Unreadable
from referee.spec.board import SEATS
from referee.spec.deck import CARDS, PILES
from referee.spec.picture_files import PictureFile, read_picture_file
from referee.spec.toml_table import TomlTable
from referee.words import languages

COLOURS = (*SEATS, *PILES, "floor", "wall")
COLOUR = r"#[0-9a-f]{6}"
CARD_PARTS = ("title", "line", "text")
FIGURES = (
    *(f"{kind}-{seat}" for kind in ("knight", "dragon") for seat in SEATS),
    "wizard",
    "chest",
)
MAX_NAME = 20
"""Of a seat or a pile."""
MAX_AUTHOR = 50
CELL_SIZES = (49, 80)
"""A smaller field would not hold three figures."""

Wording: TypeAlias = Mapping[str, str]
"""A text by language; empty where the spec sets none."""

_NONE: Mapping[str, Any] = {}


class Look(NamedTuple):
    title: Wording = _NONE
    cell: float | None = None
    """From the middle of one field to the next, in millimetres."""
    colours: Mapping[str, str] = _NONE
    cards: Mapping[str, Mapping[str, Wording]] = _NONE
    """By card, then by `title`, `line` or `text`."""
    names: Mapping[str, Wording] = _NONE
    """Own names, by the keyword of a card, seat or pile."""
    author: Wording = _NONE
    pictures: Mapping[str, PictureFile] = _NONE
    """By card, by figure, or under `cover`."""


def read_look(table: TomlTable) -> Look:
    table.accept(
        ("title", "cell", "colours", "cards", "seats", "piles", "author", "cover", "figures")
    )
    cell = table.within("cell", *CELL_SIZES)
    cards = table.table("cards")
    cards.accept(CARDS)
    texts = {card: _card(cards.table(card)) for card in cards.values}
    names = {card: parts.get("title", {}) for card, parts in texts.items()}
    names |= _names(table.table("seats"), SEATS) | _names(table.table("piles"), PILES)
    author = _wording(table, "author")
    if any(len(name) > MAX_AUTHOR for name in author.values()):
        raise table.point(Unreadable("spec.name", limit=MAX_AUTHOR), "author")
    return Look(
        _wording(table, "title"),
        cell,
        _colours(table.table("colours")),
        texts,
        {keyword: name for keyword, name in names.items() if any(name.values())},
        author,
        _pictures(table),
    )


def _pictures(table: TomlTable) -> dict[str, PictureFile]:
    cards, figures = table.table("cards"), table.table("figures")
    figures.accept(FIGURES)
    keys = {"cover": (table, "cover")}
    keys |= {card: (cards.table(card), "image") for card in cards.values}
    keys |= {figure: (figures, figure) for figure in figures.values}
    return {
        subject: read_picture_file(holder, key)
        for subject, (holder, key) in keys.items()
        if key in holder.values
    }


def _names(table: TomlTable, keywords: tuple[str, ...]) -> dict[str, Wording]:
    table.accept(keywords)
    names = {keyword: _wording(table, keyword) for keyword in table.values}
    for keyword, name in names.items():
        if not all(0 < len(text) <= MAX_NAME for text in name.values()):
            raise table.point(Unreadable("spec.name", limit=MAX_NAME), keyword)
    return names


def _colours(table: TomlTable) -> dict[str, str]:
    table.accept(COLOURS)
    colours = {name: table.require(name, str).strip().lower() for name in table.values}
    for name, colour in colours.items():
        if not re.fullmatch(COLOUR, colour):
            raise table.point(Unreadable("spec.colour", name=name), name)
    return colours


def _card(table: TomlTable) -> dict[str, Wording]:
    table.accept((*CARD_PARTS, "image"))
    return {part: _wording(table, part) for part in table.values if part != "image"}


def _wording(table: TomlTable, key: str) -> Wording:
    """One string for every language, or a table with one for each."""
    if isinstance(table.values.get(key), dict):
        texts = table.table(key)
        texts.accept(languages())
        return {code: _tidy(texts.require(code, str), key) for code in texts.values}
    text = table.get(key, str)
    return {} if text is None else dict.fromkeys(languages(), _tidy(text, key))


def _tidy(text: str, key: str) -> str:
    """A card's text keeps its line breaks. All else is one line, which is wrapped to fit."""
    lines = text.strip().splitlines() if key == "text" else [text]
    return "\n".join(re.sub(r"[ \t\r\n]+", " ", line).strip() for line in lines)
