"""New games, and changes to who plays, rolls and deals in a running one."""

import random
from collections.abc import Sequence

from referee.errors import Unreadable
from referee.record import Header, Record
from referee.record.lines import NOTES, STAND_IN, Span, rewritten
from referee.record.tokens import split_line
from referee.record.vocabulary import keyword
from referee.spec.deck import PILES

_SEEDS = 10**9


def _seeded(header: Header) -> Header:
    """With a fresh seed, where the referee needs one and has none."""
    if header.seed is None and (header.rolls or header.deals or header.bots):
        return header._replace(seed=random.SystemRandom().randrange(_SEEDS))
    return header


def new_record(header: Header) -> Record:
    return _dealt(Record.new(_seeded(header)))


def roll_off(seats: Sequence[str], seed: int | None = None) -> tuple[str, list[dict[str, int]]]:
    """Who starts, and each round of rolls: those who tie for the highest roll again (2.2)."""
    rng, rounds = random.Random(seed), []
    while len(seats) > 1:
        rounds.append(rolls := {seat: 1 + int(6 * rng.random()) for seat in seats})
        seats = [seat for seat in seats if rolls[seat] == max(rolls.values())]
    return seats[0], rounds


def with_header(record: Record, header: Header) -> Record:
    """The same game with other bots, or with the referee rolling or dealing."""
    header, old = _seeded(header), record.header.lines()
    if header.deals and not record.header.deals and holds_printed_cards(record):
        raise Unreadable("refused.unnamed-cards")
    head, moves = _split(record)
    gone = (
        Span(number, start, end)
        for number, text in enumerate(head, 1)
        for (key, *rest), start, end in split_line(text)[0]
        if keyword(key) == "bot" and header.bots.get(keyword(rest[0]) or "") != keyword(rest[1])
    )
    added = [text for text in header.lines() if text not in old]
    if header.bots.keys() - record.header.bots.keys() and STAND_IN not in head:
        added.append(STAND_IN)
    return _dealt(Record.parse("\n".join((*rewritten(head, gone), *added, *moves, ""))))


def _split(record: Record) -> tuple[list[str], list[str]]:
    """The lines of the header, and those from the first entry or note on."""
    lines = record.lines
    at = next((at for at, line in enumerate(lines) if line.startswith(NOTES)), len(lines))
    at, start = (record.entries[0].line - 1, record.entries[0].start) if record.entries else (at, 0)
    if not start:
        return list(lines[:at]), list(lines[at:])
    return [*lines[:at], lines[at][:start]], [lines[at][start:], *lines[at + 1 :]]


def holds_printed_cards(record: Record) -> bool:
    """Whether a game that has begun has cards in it that the referee does not know."""
    cards = (card for hand in record.position.hands for card in hand)
    return bool(record.entries) and any(card in PILES for card in cards)


def _dealt(record: Record) -> Record:
    """Where the referee deals, it names the cards that the players start with."""
    if record.entries or not record.header.deals:
        return record
    from referee.bots import Dealer
    from referee.session.chance import luck

    return record.extended(Dealer(luck(record, "dice")).deal_hands(record.start))
