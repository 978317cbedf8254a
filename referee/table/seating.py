"""Reads who is playing: names, colours, `red=Anna`, `bot`, or just a number."""

from collections.abc import Mapping
from typing import NamedTuple

from referee.errors import Unreadable
from referee.record.header import BOT_LEVELS, clean_name
from referee.record.vocabulary import expect_keyword, keyword
from referee.spec import SEATS
from referee.spec.board import default_seats
from referee.table.spelling import is_number

USUAL_BOT = "racer"


class Seating(NamedTuple):
    seats: tuple[str, ...]
    """Clockwise."""
    names: dict[str, str]
    bots: dict[str, str]


def read_seating(line: str, names: Mapping[str, str], bots: Mapping[str, str]) -> Seating:
    """`names` and `bots` have their seats already. A number counts the whole table."""
    items = [item.strip() for item in (line.split(",") if "," in line else line.split())]
    items = [item for item in items if item]
    placed = dict.fromkeys((*names, *bots), "")
    if len(items) == 1 and is_number(items[0]) and int(items[0]) <= len(SEATS):
        items = [""] * (int(items[0]) - len(placed))
    unplaced = []
    for item in items:
        word, equals, who = item.partition("=")
        if equals or keyword(word) in SEATS:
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


def _preferred(players: int, placed: Mapping[str, str]) -> tuple[str, ...]:
    """Two players sit opposite (2.2)."""
    if players == 2 and placed:
        return (SEATS[SEATS.index(next(iter(placed))) - 2],)
    return tuple(dict.fromkeys((*default_seats(players), *SEATS)))
