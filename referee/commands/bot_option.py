"""`--bot`, for every command that seats bots."""

import re
from collections.abc import Iterable

from referee.commands.options import seat_among
from referee.record.header import BOT_LEVELS, USUAL_BOT
from referee.record.own_words import to_keywords
from referee.record.vocabulary import expect_keyword, keyword
from referee.spec import SEATS, Spec


def parse_bots(
    options: Iterable[str], seats: tuple[str, ...], spec: Spec | None = None
) -> dict[str, str]:
    """The level of each bot's seat. `red=strong` is one seat, `red` gets the usual bot, and
    `strong` fills every seat that is not named. Commas and blanks separate several."""
    everyone: dict[str, str] = {}
    named: dict[str, str] = {}
    text = ",".join(options)
    text = re.sub(r"\s*=\s*(\w*)", _closed_up, to_keywords(text, spec) if spec else text)
    for item in text.replace(",", " ").split():
        word, equals, level = item.partition("=")
        if equals or expect_keyword(word, (*SEATS, *BOT_LEVELS)) in SEATS:
            seat = seat_among(word, seats)
            named[seat] = expect_keyword(level or USUAL_BOT, BOT_LEVELS)
        else:
            everyone = dict.fromkeys(seats, expect_keyword(word, BOT_LEVELS))
    return everyone | named


def _closed_up(equals: re.Match[str]) -> str:
    """`red = strong` is one item, and `red= violet` is two."""
    return equals[0].lstrip() if keyword(equals[1]) in SEATS else f"={equals[1]}"
