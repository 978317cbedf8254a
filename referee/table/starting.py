"""Finds the game to play: an old one, or a new one after as few questions as will do."""

import os
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from referee.bots import Dealer
from referee.errors import Problem, Unreadable
from referee.record import Header, Record
from referee.spec import Spec, load_spec, shipped_boards
from referee.spec.deck import PILES
from referee.table.chance import fresh_seed
from referee.table.chronicle import turns
from referee.table.match import Match
from referee.table.saving import NotSaved, SavedGame
from referee.table.screen import Screen
from referee.table.seating import Seating, read_seating
from referee.table.shelf import Shelved, games_folder, new_path, unfinished_games

USUAL_BOARD = "standard"
_TASKS = {
    "own": (False, False),
    "rolls": (True, False),
    "deals": (False, True),
    "both": (True, True),
}


class Wishes(NamedTuple):
    """What the command line has settled already."""

    seats: tuple[str, ...]
    spec: Spec | None
    names: Mapping[str, str]
    rules: Sequence[str]
    bots: Mapping[str, str]
    rolls: bool
    deals: bool
    seed: int | None


def open_match(screen: Screen, path: str | None, wishes: Wishes) -> Match:
    if path is None and not any(wishes):
        path = _offer_to_resume(screen)
    if path and os.path.lexists(path):
        return _resumed(SavedGame(path), wishes)
    if path and not os.path.isdir(os.path.dirname(path) or "."):
        raise Unreadable("file.missing").at(path)
    record = Record.new(_header(screen, wishes))
    file = SavedGame(path or new_path())
    file.create(record)
    return Match(record, file)


def _offer_to_resume(screen: Screen) -> str | None:
    screen.say("start.welcome", folder=games_folder())
    games = unfinished_games()
    if not games:
        return None
    screen.say("start.resume")
    labels = [*(_describe(game, screen) for game in games), screen.text("start.new")]
    chosen = screen.choose(labels, default=0)
    return games[chosen].path if chosen < len(games) else None


def _describe(game: Shelved, screen: Screen) -> str:
    header, played = game.record.header, turns(game.record)
    return screen.words.naming(header.names).say(
        "table.start.game",
        seats=header.seats,
        board=header.spec.name,
        number=played[-1].number if played else 0,
        date=game.saved.strftime(screen.text("start.date")),
    )


def _resumed(file: SavedGame, wishes: Wishes) -> Match:
    """The referee may take over a seat, the dice or the piles; all else is settled."""
    match = Match(file.read(), file)
    header = match.header
    agreed = (
        set(wishes.seats or header.seats) == set(header.seats) >= wishes.bots.keys()
        and (wishes.spec or header.spec).board.drawing == header.spec.board.drawing
        and wishes.names.items() <= header.names.items()
        and header.rules.with_options(wishes.rules) == header.rules
        and all(header.bots.get(seat, level) == level for seat, level in wishes.bots.items())
        and (header.seed is None or wishes.seed in (None, header.seed))
    )
    if not agreed:
        raise Unreadable("table.start.other-game").at(file.path)
    wanted = _with_tasks(header._replace(bots={**header.bots, **wishes.bots}), wishes)
    added = [line for line in wanted.lines() if line not in header.lines()]
    if wanted.bots == header.bots and (wanted.rolls, wanted.deals) == (header.rolls, header.deals):
        return match
    unnamed = any(card in PILES for hand in match.position.hands for card in hand)
    if wanted.deals and not header.deals and unnamed:
        raise Unreadable("table.start.unnamed-cards").at(file.path)
    _add_to_header(match, added)
    return match


def _add_to_header(match: Match, added: Sequence[str]) -> None:
    lines, entries = list(match.record.lines), match.record.entries
    line, start = (entries[0].line - 1, entries[0].start) if entries else (len(lines), 0)
    first = "".join(lines[line : line + 1])
    lines[line : line + 1] = filter(None, (first[:start], *added, first[start:]))
    try:
        match.replace(Record.parse("\n".join(lines)))
    except NotSaved as trouble:
        raise trouble.problem from None


def _with_tasks(header: Header, wishes: Wishes) -> Header:
    """A bot cannot hold a printed card, so with one at the table the referee deals."""
    rolls, deals = header.rolls or wishes.rolls, header.deals or wishes.deals or bool(header.bots)
    seeds = (header.seed, wishes.seed, fresh_seed() if rolls or deals else None)
    seed = next((seed for seed in seeds if seed is not None), None)
    return header._replace(rolls=rolls, deals=deals, seed=seed)


def _header(screen: Screen, wishes: Wishes) -> Header:
    if wishes.seats:
        seating = Seating(wishes.seats, dict(wishes.names), dict(wishes.bots))
        spec = wishes.spec or load_spec(USUAL_BOARD)
    else:
        seating = _ask_who(screen, wishes)
        screen.words = screen.words.naming(seating.names)
        spec = wishes.spec or _ask_board(screen)
        wishes = _ask_tasks(screen, wishes, bool(seating.bots))
        first = seating.seats.index(_ask_starter(screen, seating.seats, wishes.seed))
        seating = seating._replace(seats=seating.seats[first:] + seating.seats[:first])
    rules = spec.rules.with_options(wishes.rules)
    return _with_tasks(Header(spec, seating.seats, rules, seating.names, seating.bots), wishes)


def _ask_who(screen: Screen, wishes: Wishes) -> Seating:
    if wishes.bots:
        screen.say("start.who-else", seats=tuple(wishes.bots))
    else:
        screen.say("start.who")
    screen.say("start.who-forms")
    while True:
        try:
            return read_seating(screen.ask(), wishes.names, wishes.bots)
        except Problem as problem:
            screen.complain(problem)


def _ask_board(screen: Screen) -> Spec:
    names = sorted(shipped_boards(), key=lambda name: name != USUAL_BOARD)
    specs = [load_spec(name) for name in names]
    screen.say("start.board")
    sizes = [
        screen.text("start.size", name=name, columns=board.columns, rows=board.rows)
        for name, board, *_ in specs
    ]
    return specs[screen.choose(sizes, names, default=0)]


def _ask_tasks(screen: Screen, wishes: Wishes, bots: bool) -> Wishes:
    if wishes.rolls or wishes.deals:
        return wishes
    keys = [key for key, (_, deals) in _TASKS.items() if deals or not bots]
    screen.say("start.tasks")
    labels = [screen.text(f"start.task.{key}") for key in keys]
    rolls, deals = _TASKS[keys[screen.choose(labels, default=0)]]
    return wishes._replace(rolls=rolls, deals=deals)


def _ask_starter(screen: Screen, seats: Sequence[str], seed: int | None) -> str:
    screen.say("start.starter")
    labels = [*(screen.text("seat", seat=seat) for seat in seats), screen.text("start.roll-off")]
    chosen = screen.choose(labels, seats, default=len(seats))
    if chosen < len(seats):
        return seats[chosen]
    dealer = Dealer(Random(seed))
    while len(seats) > 1:
        rolls = {seat: dealer.roll().args[0] for seat in seats}
        told = [screen.text("start.rolled", seat=seat, pips=pips) for seat, pips in rolls.items()]
        screen.tell([f"  {', '.join(told)}"])
        seats = [seat for seat in seats if rolls[seat] == max(rolls.values())]
    screen.say("start.starts", seat=seats[0])
    return seats[0]
