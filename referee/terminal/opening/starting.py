"""Finds the game to play: an old one, or a new one after as few questions as will do."""

import os
from contextlib import suppress

from referee.disputes import answer
from referee.errors import Problem, Unreadable
from referee.record import Header
from referee.record.saved_games import SavedGame, games_folder, new_path, saved_games
from referee.record.turns import last_turn
from referee.safe_files import writable_folder
from referee.session import Session, new_record
from referee.spec import load_spec
from referee.spec.deck import PILES
from referee.terminal.announcements import Announcer
from referee.terminal.ask import answer_disputes
from referee.terminal.commands import changing, looking
from referee.terminal.display.screen import AskAgain, Screen
from referee.terminal.input_queue import InputQueue
from referee.terminal.opening.interview import USUAL_BOARD, Wishes, interview
from referee.terminal.tokens import Line, session_word
from referee.words import Words, languages

_OFFERED = 5
_AFTER_A_GAME = {"rematch": changing.rematch, "review": looking.review, "scores": looking.scores}


def open_session(screen: Screen, path: str | None, wishes: Wishes, resume: bool = True) -> Session:
    screen.in_passing = lambda line: (
        _settles_dispute(screen, wishes, line) or _looks_back(screen, line)
    )
    screen.header = None
    try:
        if resume and path is None and not any(wishes):
            path = _offer_to_resume(screen)
        if path and os.path.lexists(path):
            return _resumed(Session.open(path), path, wishes)
        _check_folder(path)
        record = new_record(_header(screen, wishes))
    except changing.NextGame as rematch:
        assert rematch.record
        record = rematch.record
    finally:
        screen.in_passing = lambda _: False
    return Session.create(path or new_path(), record)


def _check_folder(path: str | None) -> None:
    """Before any question. A missing games folder is made only for a game."""
    folder = os.path.dirname(path) or os.curdir if path else games_folder()
    if path and not os.path.isdir(folder):
        raise Unreadable("file.missing").at(path)
    while not os.path.lexists(folder) and os.path.dirname(folder) != folder:
        folder = os.path.dirname(folder)
    writable_folder(folder)


def _settles_dispute(screen: Screen, wishes: Wishes, line: str) -> bool:
    if session_word(line) != "ask" and not line.endswith("?"):
        return False
    spec = wishes.spec or load_spec(USUAL_BOARD)
    rules = spec.rules.with_options(wishes.rules)
    in_passing, screen.in_passing = screen.in_passing, lambda _: False
    try:
        if session_word(line):
            answer_disputes(screen, spec, rules)
        else:
            screen.tell(answer(line, spec, rules, screen.words).lines)
    except Problem as problem:
        screen.complain(problem)
    screen.in_passing = in_passing
    return True


def _looks_back(screen: Screen, line: str) -> bool:
    """The commands after a win work on the last game that was won."""
    command = _AFTER_A_GAME.get(session_word(line) or "")
    won = command and next(filter(_is_won, saved_games()), None)
    if command and won:
        words = screen.words
        screen.follow(won.record.header)
        try:
            command(InputQueue(Session(won.record), Announcer(screen)), Line(line, []))
        finally:
            screen.header, screen.words = None, words
    return bool(won)


def _is_won(game: SavedGame) -> bool:
    return game.record.position.winner is not None


def _offer_to_resume(screen: Screen) -> str | None:
    screen.say("start.welcome", folder=games_folder())
    screen.say("start.disputes")
    others = [language for language in languages() if language != screen.words.language]
    screen.tell(Words(language).say("table.language.offer") for language in others)
    saved = list(saved_games())
    games = [game for game in saved if not _is_won(game)]
    if games != saved:
        screen.say("start.look-back")
    listed = games[:_OFFERED]
    while games:
        screen.say("start.resume")
        labels = [*(_describe(game, screen) for game in listed), screen.text("start.new")]
        labels += [screen.text("start.older", count=len(games) - len(listed))] * (listed != games)
        with suppress(AskAgain):
            if (chosen := screen.choose(labels, default=0)) <= len(listed):
                return listed[chosen].path if chosen < len(listed) else None
            listed = games
    return None


def _describe(game: SavedGame, screen: Screen) -> str:
    header = game.record.header
    screen.follow(header)
    told = screen.text(
        "start.game",
        seats=header.seats,
        board=header.spec.name,
        number=last_turn(game.record),
        date=game.saved.strftime(screen.text("start.date")),
        file=os.path.basename(game.path),
    )
    screen.header, screen.words = None, Words(screen.words.language)
    told = screen.text("start.outdated", game=told) if game.outdated else told
    return screen.text("start.damaged", game=told, line=game.bad_line) if game.bad_line else told


def _resumed(session: Session, path: str, wishes: Wishes) -> Session:
    """The referee may take over a seat, the dice or the piles; all else is settled."""
    header = session.header
    agreed = (
        set(wishes.seats or header.seats) == set(header.seats) >= wishes.bots.keys()
        and (wishes.spec or header.spec).board.drawing == header.spec.board.drawing
        and wishes.names.items() <= header.names.items()
        and header.rules.with_options(wishes.rules) == header.rules
        and all(header.bots.get(seat, level) == level for seat, level in wishes.bots.items())
        and (header.seed is None or wishes.seed in (None, header.seed))
        and not (wishes.piles and header.deals)
    )
    if not agreed:
        raise Unreadable("table.start.other-game").at(path)
    record = session.record
    unnamed = record.entries and any(
        card in PILES for hand in record.position.hands for card in hand
    )
    # Cards that the people hold, or draw beside a bot already, stay on the table.
    wanted = _with_wishes(
        header, wishes._replace(piles=bool(wishes.piles or unnamed or header.bots))
    )
    unseeded = header.bots and header.seed is None
    if unseeded or wanted._replace(seed=header.seed) != header:
        try:
            session.change_header(wanted)
        except Problem as problem:
            raise problem.at(path) from None
    return session


def _with_wishes(header: Header, wishes: Wishes) -> Header:
    return header._replace(
        bots={**header.bots, **wishes.bots},
        rolls=header.rolls or wishes.rolls,
        deals=header.deals or wishes.deals or bool(wishes.bots and not wishes.piles),
        seed=wishes.seed if header.seed is None else header.seed,
    )


def _header(screen: Screen, wishes: Wishes) -> Header:
    if not wishes.seats:
        wishes = interview(screen, wishes)
    spec = wishes.spec or load_spec(USUAL_BOARD)
    rules = spec.rules.with_options(wishes.rules)
    return _with_wishes(Header(spec, wishes.seats, rules, wishes.names), wishes)
