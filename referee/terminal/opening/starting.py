"""Finds the game to play: an old one, or a new one after as few questions as will do."""

import os
from contextlib import suppress

from referee.disputes import answer
from referee.errors import Problem, Unreadable
from referee.file_store import games_folder
from referee.narration import tell_notice
from referee.safe_files import writable_folder
from referee.spec import load_spec
from referee.table import HOST, USUAL_BOARD, SavedGame, Table
from referee.table.commands import Done, Open, Rematch, Setup, Start
from referee.terminal.ask import answer_disputes
from referee.terminal.commands import looking
from referee.terminal.display.screen import AskAgain, Screen
from referee.terminal.host import Host
from referee.terminal.opening.interview import interview
from referee.terminal.tokens import Line, session_word
from referee.words import Words, languages

_OFFERED = 5


class _RematchWanted(Exception):
    """Raised to leave the opening's questions, with the last won game open."""


def open_game(table: Table, screen: Screen, path: str | None, wishes: Setup) -> None:
    screen.in_passing = lambda line: (
        _settles_dispute(screen, wishes, line) or _looks_back(table, screen, line)
    )
    try:
        if path is None and wishes == Setup():
            path = _offer_to_resume(table, screen)
        if path and os.path.lexists(path):
            done = table.handle(HOST, Open(path, wishes, follow=True))
        else:
            done = table.handle(HOST, new_game(screen, wishes, path))
    except _RematchWanted:
        done = table.handle(HOST, Rematch())
    screen.in_passing = lambda _: False
    if isinstance(done, Done):
        screen.tell(tell_notice(notice, screen.words) for notice in done.notices)


def new_game(screen: Screen, wishes: Setup, path: str | None = None) -> Start:
    """A folder that takes no game is refused before any question."""
    folder = os.path.dirname(path) or os.curdir if path else games_folder()
    if path and not os.path.isdir(folder):
        raise Unreadable("file.missing").at(path)
    while not os.path.lexists(folder) and os.path.dirname(folder) != folder:
        folder = os.path.dirname(folder)
    writable_folder(folder)
    with screen.following(None):
        screen.words = wishes.spec.words(screen.words) if wishes.spec else screen.words
        return Start(wishes if wishes.seats else interview(screen, wishes), path)


def _settles_dispute(screen: Screen, wishes: Setup, line: str) -> bool:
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


def _looks_back(table: Table, screen: Screen, line: str) -> bool:
    """The commands after a win work on the last game that was won."""
    command = session_word(line)
    games = table.games() if command in ("rematch", "review", "scores") else ()
    if not (won := next((game for game in games if game.winner), None)):
        return False
    table.handle(HOST, Open(won.name))
    if command == "rematch":
        raise _RematchWanted
    look = looking.review if command == "review" else looking.scores
    with screen.following(won.header):
        look(Host(table, screen), Line(line, []))
    return True


def _offer_to_resume(table: Table, screen: Screen) -> str | None:
    screen.say("start.welcome", folder=games_folder())
    screen.say("start.disputes")
    others = [language for language in languages() if language != screen.words.language]
    screen.tell(Words(language).say("table.language.offer") for language in others)
    saved = table.games()
    games = [game for game in saved if not game.winner]
    if games != saved:
        screen.say("start.look-back")
    listed = games[:_OFFERED]
    while games:
        screen.say("start.resume")
        labels = [*(_describe(game, screen) for game in listed), screen.text("start.new")]
        labels += [screen.text("start.older", count=len(games) - len(listed))] * (listed != games)
        with suppress(AskAgain):
            if (chosen := screen.choose(labels, default=0)) <= len(listed):
                return listed[chosen].name if chosen < len(listed) else None
            listed = games
    return None


def _describe(game: SavedGame, screen: Screen) -> str:
    with screen.following(game.header):
        told = screen.text(
            "start.game",
            seats=game.header.seats,
            board=game.header.spec.name,
            number=game.turn,
            date=game.saved.strftime(screen.text("start.date")),
            file=game.title,
        )
    told = screen.text("start.outdated", game=told) if game.outdated else told
    return screen.text("start.damaged", game=told, line=game.bad_line) if game.bad_line else told
