"""New games and rematches, and changes to who plays, rolls and deals in a running game."""

import random
from collections.abc import Sequence

from referee.errors import Refusal, Unreadable
from referee.narration import Notice
from referee.record import Header, Record
from referee.record.header import BOT_LEVELS, clean_name
from referee.record.record import NOTE, STAND_IN, rewritten, statements_in
from referee.record.vocabulary import expect_keyword, keyword
from referee.spec import SEATS, load_spec
from referee.spec.deck import PILES
from referee.table.commands import ROLL_OFF, Setup

USUAL_BOARD = "standard"
_SEEDS = 10**9


def started(setup: Setup) -> Record:
    spec, seats = setup.spec or load_spec(USUAL_BOARD), setup.seats
    if len(set(seats) & set(SEATS)) < max(len(seats), 2):
        raise Refusal("refusal.players", "1.1")
    starter = roll_off(seats, setup.seed)[0] if setup.starter == ROLL_OFF else setup.starter
    for seat in (*setup.names, *setup.bots, starter or seats[0]):
        if seat not in seats:
            raise Unreadable("record.empty-seat", seat=seat)
    first = seats.index(starter or seats[0])
    header = Header(
        spec,
        seats[first:] + seats[:first],
        spec.rules.with_options(setup.rules),
        {seat: clean_name(name) for seat, name in setup.names.items()},
        setup.bots,
        setup.rolls,
        bool(setup.bots) if setup.deals is None else setup.deals,
        setup.seed,
    )
    return _dealt(Record.new(_seeded(header)))


def roll_off(seats: Sequence[str], seed: int | None = None) -> tuple[str, list[dict[str, int]]]:
    """Who starts, and each round of rolls: those who tie for the highest roll again (2.2)."""
    rng, rounds = random.Random(seed), []
    while len(seats) > 1:
        rounds.append(rolls := {seat: 1 + int(6 * rng.random()) for seat in seats})
        seats = [seat for seat in seats if rolls[seat] == max(rolls.values())]
    return seats[0], rounds


def rematch(record: Record) -> Record:
    """The same table under the rules in force, and the next player starts."""
    seats, rules = record.header.seats, record.position.game.rules
    header = record.header._replace(seats=seats[1:] + seats[:1], rules=rules, seed=None)
    return _dealt(Record.new(_seeded(header)))


def resumed(record: Record, setup: Setup) -> Record:
    """With the seats, dice and piles handed over that are wished for. All else must agree."""
    header, rules = record.header, record.position.game.rules
    agreed = (
        set(setup.seats or header.seats) == set(header.seats) >= setup.bots.keys()
        and (setup.spec or header.spec).board.drawing == header.spec.board.drawing
        and setup.names.items() <= header.names.items()
        and rules.with_options(setup.rules) == rules
        and all(header.bots.get(seat, level) == level for seat, level in setup.bots.items())
        and (header.seed is None or setup.seed in (None, header.seed))
        and not (setup.deals is False and header.deals)
    )
    if not agreed:
        raise Unreadable("refused.other-game")
    wanted = header._replace(bots={**header.bots, **setup.bots}, rolls=header.rolls or setup.rolls)
    is_news = wanted != header or (setup.deals and not header.deals)
    if is_news or (header.bots and header.seed is None):
        seed = setup.seed if header.seed is None else header.seed
        return _with_header(record, wanted._replace(seed=seed), setup.deals)
    return record


def bot_seated(record: Record, seat: str, level: str | None) -> tuple[Record, list[Notice]]:
    """The game with a bot on that seat, or without, and what the table must be told."""
    old, level = record.header, level and expect_keyword(level, BOT_LEVELS)
    bots = {one: bot for one, bot in {**old.bots, seat: level}.items() if bot}
    record = _with_header(record, old._replace(bots=bots))
    notices = [Notice("notice.bot" if level else "notice.person", {"seat": seat, "level": level})]
    if not record.header.deals:
        notices.append(Notice("set-up.face-down" if level else "notice.pick-up"))
    elif not old.deals:
        notices.append(Notice("set-up.dealt"))
    return record, notices


def _with_header(record: Record, header: Header, deals: bool | None = None) -> Record:
    """With the first bot the referee takes over the piles, unless people hold printed cards."""
    old, cards = record.header, sum(record.position.hands, ())
    are_printed = bool(record.entries) and any(card in PILES for card in cards)
    if deals is None:
        deals = bool(header.bots) and not old.bots and not are_printed
    if deals and not old.deals and are_printed:
        raise Unreadable("refused.unnamed-cards")
    header = _seeded(header._replace(deals=old.deals or deals))
    first_note = NOTE.search(record.text)
    at = first_note.start(1) if first_note else len(record.text)
    at = record.entries[0].start if record.entries else at
    gone = {
        (offset + start, offset + end): ""
        for _, offset, ((key, *rest), start, end) in statements_in(record.text[:at])
        if keyword(key) == "bot" and header.bots.get(keyword(rest[0]) or "") != keyword(rest[1])
    }
    head = rewritten(record.text[:at], gone).removesuffix("\n").split("\n")
    added = [line for line in header.lines() if line not in old.lines()]
    if header.bots.keys() - old.bots.keys() and STAND_IN not in head:
        added.append(STAND_IN)
    return _dealt(Record.parse("\n".join((*head, *added, record.text[at:]))))


def _seeded(header: Header) -> Header:
    """With a fresh seed, where the referee needs one and has none."""
    if header.seed is None and (header.rolls or header.deals or header.bots):
        return header._replace(seed=random.SystemRandom().randrange(_SEEDS))
    return header


def _dealt(record: Record) -> Record:
    """Where the referee deals, it names the cards that the players start with."""
    if record.entries or not record.header.deals:
        return record
    from referee.bots import Dealer
    from referee.session.chance import luck

    return record.extended(Dealer(luck(record, "dice")).deal_hands(record.start))
