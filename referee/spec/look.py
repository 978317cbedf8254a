"""The spec's `[print]` table: sizes, colours, wording and pictures."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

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
PICTURE_KEYS = {
    "cover": "print.cover",
    **{card: f"print.cards.{card}.image" for card in CARDS},
    **{figure: f"print.figures.{figure}" for figure in FIGURES},
}
"""Where a spec names the picture of each piece that can have one."""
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


def read_look(spec: TomlTable) -> Look:
    keys = "title", "cell", "colours", "cards", "seats", "piles", "author", "cover", "figures"
    table = spec.table("print", keys)
    pictures = {"cover": read_picture_file(table, "cover")} if "cover" in table.values else {}
    cards, texts = table.table("cards", CARDS), {}
    for name in cards.values:
        card = cards.table(name, (*CARD_PARTS, "image"))
        texts[name] = {part: _wording(card, part) for part in card.values if part != "image"}
        if "image" in card.values:
            pictures[name] = read_picture_file(card, "image")
    figures = table.table("figures", FIGURES)
    pictures |= {figure: read_picture_file(figures, figure) for figure in figures.values}
    names = {card: parts.get("title", {}) for card, parts in texts.items()}
    for group in (table.table("seats", SEATS), table.table("piles", PILES)):
        names |= {keyword: _name(group, keyword, 1, MAX_NAME) for keyword in group.values}
    colours = table.table("colours", COLOURS)
    return Look(
        title=_wording(table, "title"),
        cell=table.within("cell", *CELL_SIZES) if "cell" in table.values else None,
        colours={name: _colour(colours, name) for name in colours.values},
        cards=texts,
        names={keyword: name for keyword, name in names.items() if any(name.values())},
        author=_name(table, "author", 0, MAX_AUTHOR),
        pictures=pictures,
    )


def _name(table: TomlTable, key: str, shortest: int, longest: int) -> Wording:
    name = _wording(table, key)
    if not all(shortest <= len(text) <= longest for text in name.values()):
        raise table.problem(key, "name", limit=longest)
    return name


def _colour(table: TomlTable, key: str) -> str:
    colour = table.require(key, str).strip().lower()
    if not re.fullmatch(COLOUR, colour):
        raise table.problem(key, "colour")
    return colour


def _wording(table: TomlTable, key: str) -> Wording:
    """One string for every language, or a table with one for each."""
    if isinstance(table.values.get(key), dict):
        texts = table.table(key, languages())
        return {code: _tidy(texts.require(code, str), key) for code in texts.values}
    text = table.get(key, str)
    return {} if text is None else dict.fromkeys(languages(), _tidy(text, key))


def _tidy(text: str, key: str) -> str:
    """A card's text keeps its line breaks. All else is one line, which is wrapped to fit."""
    lines = text.strip().splitlines() if key == "text" else [text]
    return "\n".join(re.sub(r"[ \t\r\n]+", " ", line).strip() for line in lines)
