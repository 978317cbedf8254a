"""Reads who is playing: names, colours, `red=Anna`, `bot`, or just a number."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from referee.errors import Unreadable
from referee.record.header import BOT_LEVELS, USUAL_BOT, clean_name
from referee.record.own_words import to_keywords
from referee.record.vocabulary import expect_keyword, keyword, spellings
from referee.spec import SEATS, Spec
from referee.spec.board import default_seats
from referee.terminal.tokens import number
from referee.words import Words, languages


class Seating(NamedTuple):
    seats: tuple[str, ...]
    """Clockwise."""
    names: dict[str, str]
    bots: dict[str, str]


def read_seating(
    line: str, names: Mapping[str, str], bots: Mapping[str, str], spec: Spec | None = None
) -> Seating:
    """`names` and `bots` have their seats already. A number counts the whole table."""
    items = _items(_plain_bots(line))
    placed = dict.fromkeys((*names, *bots), "")
    if len(items) == 1 and (count := number(items[0]) or 0) in range(1, len(SEATS) + 1):
        items = [""] * (count - len(placed) if count > len(placed) else count)
    unplaced = []
    people = any(keyword(item) is None and "=" not in item for item in items if item)
    for item in items:
        word, equals, who = item.partition("=")
        if spec and (own := to_keywords(word, spec).strip()) != word.strip() and own in SEATS:
            # A seat that the spec has named after someone is that player's.
            placed[own] = who.strip() or word.strip()
        # Among names, a colour with a capital is one more name.
        elif equals or (keyword(word) in SEATS and not (people and word.istitle())):
            placed[expect_keyword(word.strip(), SEATS)] = who.strip()
        else:
            unplaced.append(item)
    players = len(placed) + len(unplaced)
    if not 2 <= players <= len(SEATS):
        raise Unreadable("table.start.how-many")
    free = [seat for seat in _preferred(players, placed) if seat not in placed]
    placed |= dict(zip(free, unplaced, strict=False))
    seating = Seating(tuple(seat for seat in SEATS if seat in placed), dict(names), dict(bots))
    for seat in seating.seats:
        meant = keyword(placed[seat])
        if meant in ("bot", *BOT_LEVELS):
            seating.bots[seat] = USUAL_BOT if meant == "bot" else meant
        elif placed[seat]:
            seating.names[seat] = clean_name(placed[seat])
    return seating


def _plain_bots(line: str) -> str:
    """`a bot`, `the computer` and `two strong bots` as one keyword for each."""
    tables = [Words(language).entry("table.start") for language in languages()]
    bots, articles, counts = (
        "|".join(word for table in tables for word in table[key])
        for key in ("bots", "articles", "counts")
    )
    levels = "|".join(spellings(BOT_LEVELS))
    pattern = (
        rf"(?<![\w-])(?:(?:{articles}|([23]|{counts})) +)?(?:({levels})\w* +)?(?:{bots})(?![\w-])"
    )

    def plain(found: re.Match[str]) -> str:
        gap = ", " if re.search("[,;]", line) else " "
        return gap.join([found[2] or "bot"] * (number(found[1] or "1") or 1))

    return re.sub(pattern, plain, line, flags=re.IGNORECASE)


def _items(line: str) -> list[str]:
    """Blanks separate the players only where no comma does."""
    ands = "|".join(Words(language).entry("word.and") for language in languages())
    parts = re.split(r"[,;]" if re.search("[,;]", line) else r"\s", line)
    items = (item.strip() for part in parts for item in re.split(rf" (?:{ands}|&) ", f" {part} "))
    return [item for item in items if item]


def _preferred(players: int, placed: Mapping[str, str]) -> tuple[str, ...]:
    """Two players sit opposite (2.2)."""
    if players == 2 and placed:
        return (SEATS[SEATS.index(next(iter(placed))) - 2],)
    return tuple(dict.fromkeys((*default_seats(players), *SEATS)))
