"""Finds or starts the game to play, and tells how to set it up and how to pack it away."""

import os
from contextlib import suppress
from functools import partial

from referee.command_line.launcher import as_launched
from referee.disputes import answer
from referee.errors import Unreadable
from referee.file_store import games_folder
from referee.narration import tell_house_rules, tell_notice, tell_position, tell_set_up
from referee.paths import quoted_path
from referee.safe_files import writable_folder
from referee.spec import HouseRules, load_spec
from referee.table import HOST, USUAL_BOARD, SavedGame, Table, View
from referee.table.commands import Done, Open, Rematch, Setup, Start
from referee.terminal.ask import answer_disputes
from referee.terminal.display.screen import AskAgain, Screen
from referee.terminal.host import Host
from referee.terminal.interview import interview
from referee.terminal.looking import look
from referee.terminal.prompts import example
from referee.terminal.tokens import session_word
from referee.words import Words, languages

_OFFERED = 5
_NEW, _OLDER = "new", "older"


class _RematchWanted(Exception):
    """Raised to leave the opening's questions, with the last won game open."""


def open_game(table: Table, screen: Screen, path: str | None, wishes: Setup) -> None:
    screen.look = partial(_look_before_game, table, screen, wishes)
    try:
        if path is None and wishes == Setup():
            path = _offer_to_resume(table, screen)
        if path and os.path.lexists(path):
            done = table.handle(HOST, Open(path, wishes, follow=True))
        else:
            done = table.handle(HOST, new_game(screen, wishes, path))
    except _RematchWanted:
        done = table.handle(HOST, Rematch())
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
    return Start(wishes if wishes.seats else interview(screen, wishes), path)


def _look_before_game(table: Table, screen: Screen, wishes: Setup, line: str) -> bool:
    """Settles a dispute, or looks back on the last game that was won, and raises `AskAgain`."""
    command, spec = session_word(line), wishes.spec or load_spec(USUAL_BOARD)
    rules = spec.rules.with_options(wishes.rules)
    games = table.games() if command in ("rematch", "review", "scores") else ()
    if won := next((game for game in games if game.winner), None):
        table.handle(HOST, Open(won.name))
        if command == "rematch":
            raise _RematchWanted
        look(Host(table, screen), line)
    elif command == "ask" or line == "?":
        answer_disputes(screen, spec, rules)
    elif line.endswith("?"):
        screen.tell(answer(line, spec, rules, screen.words).lines)
    else:
        return False
    raise AskAgain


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
        labels = {game.name: _describe(game, screen) for game in listed}
        labels[_NEW] = screen.text("start.new")
        if listed != games:
            labels[_OLDER] = screen.text("start.older", count=len(games) - len(listed))
        with suppress(AskAgain):
            if (chosen := screen.choose(labels, games[0].name)) != _OLDER:
                return None if chosen == _NEW else chosen
            listed = games
    return None


def _describe(game: SavedGame, screen: Screen) -> str:
    screen.follow(game.header)
    told = screen.text(
        "start.game",
        seats=game.header.seats,
        board=game.header.spec.name,
        number=game.turn,
        date=game.saved.strftime(screen.text("start.date")),
        file=game.title,
    )
    screen.follow(Setup())
    told = screen.text("start.outdated", game=told) if game.outdated else told
    return screen.text("start.damaged", game=told, line=game.bad_line) if game.bad_line else told


def tell_opening(host: Host) -> None:
    """A game that goes on is told in few enough lines for a screen of 80 by 24."""
    view, screen, words = host.view, host.screen, host.screen.words
    header = view.header
    screen.tell(["", words.say("log.opening", board=header.spec.name, seats=header.seats)])
    begun = view.can_undo or view.turn
    screen.say("brief.standing" if begun else "brief.set-up", number=view.turn)
    lines = tell_position(view.position, words) if begun else tell_set_up(header, words)
    screen.tell(f"  {line}" for line in lines)
    # A custom board's record does not say which of its rules were printed.
    printed = header.spec.rules if header.spec.shipped else HouseRules()
    for sentence in tell_house_rules(view.position.game.rules, words, printed):
        screen.say("brief.house-rule", sentence=sentence)
    if header.bots:
        screen.say("brief.bots", count=len(header.bots), seats=tuple(header.bots))
    if view.shown_seat and header.deals:
        cards = view.position.hands[header.seats.index(view.shown_seat)]
        screen.tell([screen.text("hand.cards", seat=view.shown_seat, cards=cards)] * bool(cards))
    if view.can_redo:
        screen.say("brief.redo")
    screen.say("brief.saved", file=view.name)
    tell_damage(view, screen)
    if not view.turn and not view.damage:
        screen.say("brief.disputes")
        if header.rolls:
            screen.say("brief.rolled-for")
        elif view.position.awaits == "roll" and not host.awaits_bot:
            screen.say("brief.one-line", example=example(view.position))


def tell_damage(view: View, screen: Screen) -> None:
    if damage := view.damage:
        screen.complain(damage.problem)
        key = "file.damaged" if damage.opened else "file.ruined"
        copy = os.path.basename(damage.copy)
        screen.warn(key, copy=copy, line=damage.problem.line, count=damage.lines_left_out)


def tell_packing(view: View, screen: Screen) -> None:
    position, path = view.position, view.name or ""
    screen.tell([""])
    if view.winner:
        return screen.say("brief.finished", file=path)
    paper = not view.header.deals and (any(position.hands) or position.lost)
    screen.say("brief.pack-cards" if paper else "brief.pack")
    if os.path.dirname(os.path.realpath(path)) == games_folder():
        screen.say("brief.resume", file=path)
    else:
        call = as_launched(f"reditum-referee play {quoted_path(path)}")
        screen.say("brief.resume-file", call=call)
