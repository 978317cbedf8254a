"""Which game is on: a new one, a saved one, a rematch; and who plays, rolls and deals in it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from referee.errors import Problem, Refusal, Unreadable
from referee.narration import Notice
from referee.record import Header, Record
from referee.record.header import BOT_LEVELS, clean_name
from referee.record.lines import REMATCH
from referee.record.vocabulary import expect_keyword
from referee.session.set_up import holds_printed_cards, new_record, roll_off, with_header
from referee.spec import SEATS, load_spec
from referee.table.commands import ROLL_OFF, SeatBot, Setup
from referee.table.game_file import GameFile
from referee.table.saved_games import new_title
from referee.table.store import Store

USUAL_BOARD = "standard"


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
    return new_record(header)


def resume(file: GameFile, setup: Setup) -> None:
    """Hand over the seats, dice and piles that are wished for. All else must agree."""
    header, rules = file.record.header, file.record.position.game.rules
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
        raise Unreadable("refused.other-game").at(file.name)
    wanted = header._replace(bots={**header.bots, **setup.bots}, rolls=header.rolls or setup.rolls)
    wanted = _dealing(file.record, wanted, setup.deals)
    if wanted != header or (header.bots and header.seed is None):
        seed = setup.seed if header.seed is None else header.seed
        try:
            file.save(with_header(file.record, wanted._replace(seed=seed)))
        except Problem as problem:
            raise problem.at(file.name) from None


def bot_seated(record: Record, command: SeatBot) -> tuple[Record, list[Notice]]:
    """The game with a bot on that seat, or without, and what the table must be told."""
    old, (seat, level) = record.header, command
    level = level and expect_keyword(level, BOT_LEVELS)
    bots = {one: bot for one, bot in {**old.bots, seat: level}.items() if bot}
    new = _dealing(record, old._replace(bots=bots))
    notices = [Notice("notice.bot" if level else "notice.person", {"seat": seat, "level": level})]
    if not new.deals:
        notices.append(Notice("set-up.face-down" if level else "notice.pick-up"))
    elif not old.deals:
        notices.append(Notice("set-up.dealt"))
    return with_header(record, new), notices


def _dealing(record: Record, header: Header, deals: bool | None = None) -> Header:
    """With the first bot the referee takes over the piles, unless people hold printed cards."""
    if deals is None:
        deals = bool(header.bots) and not record.header.bots and not holds_printed_cards(record)
    return header._replace(deals=header.deals or deals)


@contextmanager
def created(store: Store, name: str | None, record: Record) -> Iterator[GameFile]:
    """A new file, which goes again if the table cannot switch to it."""
    file = GameFile(store, name or store.name(new_title(store)), record)
    file.save(record)
    try:
        yield file
    except Problem:
        with suppress(Problem):
            store.remove(file.name)
        raise


def rematch(record: Record) -> Record:
    """The same table under the rules in force, and the next player starts."""
    seats, rules = record.header.seats, record.position.game.rules
    return new_record(record.header._replace(seats=seats[1:] + seats[:1], rules=rules, seed=None))


def note_rematch(old: GameFile, new: GameFile) -> None:
    lines = (line for line in old.record.lines if not line.startswith(REMATCH))
    title = re.split(r"[/\\]", new.name)[-1]
    if not old.damage:
        old.save(old.record._replace(lines=(*lines, REMATCH + title)))


def with_rematches(store: Store, file: GameFile) -> list[GameFile]:
    """The game, its rematch, and so on. A note can lead only to a game in the store's own place."""
    stored = {one.title: one.name for one in store.listing()} if file.rematch else {}
    games = [file]
    with suppress(Problem):
        while name := stored.pop(games[-1].rematch or "", None):
            games.append(GameFile.open(store, name))
    return games
