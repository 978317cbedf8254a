"""Finds the game to play: an old one, or a new one after as few questions as will do."""

import os
from collections.abc import Sequence
from contextlib import suppress

from referee.errors import Unreadable
from referee.record import Header, Record
from referee.spec import load_spec
from referee.spec.deck import PILES
from referee.table.chance import fresh_seed
from referee.table.chronicle import turns
from referee.table.display.screen import OtherLanguage, Screen
from referee.table.match import Match
from referee.table.opening.interview import USUAL_BOARD, Wishes, interview
from referee.table.opening.shelf import Shelved, games_folder, new_path, unfinished_games
from referee.table.saving import NotSaved, SavedGame
from referee.words import Words, languages


def open_match(screen: Screen, path: str | None, wishes: Wishes, resume: bool = True) -> Match:
    if resume and path is None and not any(wishes):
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
    others = [language for language in languages() if language != screen.words.language]
    screen.tell(Words(language).say("table.language.offer") for language in others)
    games = unfinished_games()
    while games:
        screen.say("start.resume")
        labels = [*(_describe(game, screen) for game in games), screen.text("start.new")]
        with suppress(OtherLanguage):
            chosen = screen.choose(labels, default=0)
            return games[chosen].path if chosen < len(games) else None
    return None


def _describe(game: Shelved, screen: Screen) -> str:
    header, played = game.record.header, turns(game.record)
    screen.seat(header.names, header.bots)
    told = screen.text(
        "start.game",
        seats=header.seats,
        board=header.spec.name,
        number=played[-1].number if played else 0,
        date=game.saved.strftime(screen.text("start.date")),
    )
    return screen.text("start.damaged", game=told, line=game.bad_line) if game.bad_line else told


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
    if wanted.bots == header.bots and (wanted.rolls, wanted.deals) == (header.rolls, header.deals):
        return match
    unnamed = any(card in PILES for hand in match.position.hands for card in hand)
    if wanted.deals and not header.deals and unnamed:
        raise Unreadable("table.start.unnamed-cards").at(file.path)
    old_lines = header.lines()
    _add_to_header(match, [line for line in wanted.lines() if line not in old_lines])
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
    if not wishes.seats:
        wishes = interview(screen, wishes)
    spec = wishes.spec or load_spec(USUAL_BOARD)
    rules = spec.rules.with_options(wishes.rules)
    return _with_tasks(Header(spec, wishes.seats, rules, wishes.names, wishes.bots), wishes)
