"""Arguments and options that several commands take."""

import re
from collections.abc import Iterable
from typing import Annotated

import typer

from referee.errors import Unreadable
from referee.record import to_keywords
from referee.record.header import BOT_LEVELS, USUAL_BOT, clean_name
from referee.record.vocabulary import expect_keyword, keyword
from referee.spec import SEATS, Spec
from referee.spec.board import default_seats
from referee.typed_text import excerpt

File = Annotated[str, typer.Argument(metavar="FILE")]
Files = Annotated[list[str], typer.Argument(metavar="FILE")]
AsJson = Annotated[bool, typer.Option("--json")]
BoardOption = Annotated[str, typer.Option("--board", metavar="NAME|PATH")]
RuleOptions = Annotated[list[str] | None, typer.Option("--rule", metavar="RULE=VALUE")]
NameOptions = Annotated[list[str] | None, typer.Option("--name", metavar="SEAT=NAME")]


def parse_seats(players: str, spec: Spec | None = None) -> tuple[str, ...]:
    """`red,violet` in turn order, or a number of players."""
    if players.strip() in ("2", "3", "4"):
        return default_seats(int(players))
    if players.strip().isdigit():
        raise Unreadable("refusal.players", "1.1")
    players = to_keywords(players, spec) if spec else players
    seats = tuple(expect_keyword(seat, SEATS) for seat in players.replace(",", " ").split())
    if len(seats) < 2 or len(set(seats)) < len(seats):
        raise Unreadable("refusal.players", "1.1")
    return seats


def parse_names(
    options: Iterable[str] | None, seats: tuple[str, ...], spec: Spec | None
) -> dict[str, str]:
    names: dict[str, str] = {}
    for option in options or ():
        word, equals, name = option.partition("=")
        if not equals:
            raise Unreadable("usage.name-option", option=excerpt(option))
        seat = seat_among(to_keywords(word, spec) if spec else word, seats)
        _set_once(names, seat, clean_name(name), "--name")
    return names


def seat_among(word: str, seats: tuple[str, ...]) -> str:
    seat = expect_keyword(word.strip(), SEATS)
    if seat not in seats:
        raise Unreadable("record.empty-seat", seat=seat)
    return seat


def parse_bots(
    options: Iterable[str], seats: tuple[str, ...], spec: Spec | None = None
) -> dict[str, str]:
    """The level of each bot's seat. `red=strong` is one seat, `red` gets the usual bot, and
    `strong` fills every seat that is not named. Commas and blanks separate several."""
    levels: dict[str, str] = {}
    text = ",".join(options)
    text = re.sub(r"\s*=\s*(\w*)", _closed_up, to_keywords(text, spec) if spec else text)
    for item in text.replace(",", " ").split():
        word, equals, level = item.partition("=")
        is_seat = equals or expect_keyword(word, (*SEATS, *BOT_LEVELS)) in SEATS
        seat = seat_among(word, seats) if is_seat else "all"
        level = expect_keyword((level or USUAL_BOT) if is_seat else word, BOT_LEVELS)
        _set_once(levels, seat, level, "--bot")
    everyone = dict.fromkeys(seats, levels.pop("all")) if "all" in levels else {}
    return everyone | levels


def _set_once(values: dict[str, str], key: str, value: str, option: str) -> None:
    if values.setdefault(key, value) != value:
        raise Unreadable("usage.twice", option=option, first=values[key], second=value)


def _closed_up(equals: re.Match[str]) -> str:
    """`red = strong` is one item, and `red= violet` is two."""
    return equals[0].lstrip() if keyword(equals[1]) in SEATS else f"={equals[1]}"
