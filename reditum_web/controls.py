"""What the page may ask for by name. Actions become commands of the table; dialogs only show."""

from collections.abc import Callable
from math import isfinite
from typing import TypeAlias

from reditum_print.drawing.shapes import Point
from reditum_web.screens.dialogs import asking, cards, correcting, games, looking_back, menus
from reditum_web.screens.panel import move_buttons
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, Download
from referee.errors import Problem
from referee.narration import what_is_due
from referee.record.header import BOT_LEVELS
from referee.rules import Action
from referee.spec import SEATS
from referee.spec.deck import CARDS
from referee.table import commands as do

Handler: TypeAlias = Callable[[Visit], Dialog | Download | None]


def _give(visit: Visit, command: do.Command) -> Dialog | None:
    """It counts only in the state that it was meant for. The table may ask back."""
    outcome = visit.room.handle(visit.viewer, command, visit.text("state"), "sure" in visit.fields)
    if isinstance(outcome, do.Confirm):
        return correcting.confirmation(visit, outcome)
    return correcting.fix_question(visit, outcome) if isinstance(outcome, do.Ask) else None


def _enter(visit: Visit) -> Dialog | None:
    action = _action(visit, visit.text("action"))
    visit.require(action.verb != "set", "unreadable")
    return _give(visit, do.Enter(action))


def _tap(visit: Visit) -> Dialog | None:
    """A tap on the board. Where several moves end there, it asks which."""
    if visit.text("state") != visit.room.table.state:
        raise Problem("refused.outdated")
    finger, position = _finger(visit), visit.view.position
    lit = visit.places.targets(visit.view)
    visit.require(lit, "not-now", due=what_is_due(position, visit.words))
    meant = visit.places.tapped(position, lit, *finger)
    if len(meant) == 1:
        return _give(visit, do.Enter(meant[0].move))
    title = visit.say("prompt.which", place=meant[0].place)
    return Dialog(title, move_buttons(visit, meant), "close")


def _correct(visit: Visit) -> Dialog | None:
    """Any one `set`: a figure, a hand, the turn, a house rule or the winner."""
    changes = _changes(visit)
    visit.require(len(changes) == 1, "unreadable")
    return _give(visit, do.Enter(changes[0]))


def _put(visit: Visit) -> Dialog | None:
    """A figure, to the place that was tapped or chosen."""
    figure = visit.one_of("figure", correcting.movable(visit))
    place = visit.text("place")
    if "x" in visit.fields:
        place = visit.places.place_at(_finger(visit)[0])
    visit.require(place not in SEATS or figure == "treasure", "not-carried")
    return _give(visit, do.Enter(_action(visit, f"set {figure.replace('-', ' ')} {place}")))


def _fix(visit: Visit) -> Dialog | None:
    """An empty answer deletes the entry, or drops the rest of the game."""
    texts = visit.fields.getlist("answer")
    answers = tuple((_action(visit, text),) if text else () for text in texts)
    return _give(visit, do.Fix(visit.number("turn"), visit.number("entry"), answers))


def _name_card(visit: Visit) -> Dialog:
    """A private note on a printed card; with no `card`, the note `old` is forgotten."""
    card, old = (visit.one_of(name, ("", *CARDS)) or None for name in ("card", "old"))
    visit.handle(do.NameCard(card, old))
    return cards.hand(Visit.of(visit.room, visit.device, visit.fields))


def _seat_bot(visit: Visit) -> None:
    """Without a level, the bot gives the seat back."""
    level = visit.one_of("level", ("", *BOT_LEVELS))
    visit.handle(do.SeatBot(visit.seat(), level or None))


def _finger(visit: Visit) -> tuple[Point, float]:
    """Where it was, and how far it may miss, in the board's millimetres."""
    try:
        x, y, snap = (float(visit.text(name)) for name in ("x", "y", "snap"))
    except ValueError:
        raise Problem("web.refused.unreadable") from None
    visit.require(isfinite(x + y + snap), "unreadable")
    layout = visit.art.layout
    return (x * layout.width, y * layout.height), snap * layout.width


def _changes(visit: Visit) -> list[Action]:
    """The form's `set`s. A hand comes in one part for each pile."""
    values: dict[tuple[str, ...], list[str]] = {}
    for text in visit.fields.getlist("set"):
        words = _action(visit, f"set {text}").args
        visit.require(words, "unreadable")
        values.setdefault(words[:2], []).extend(words[2:])
    return [Action("set", (*subject, *rest)) for subject, rest in values.items()]


def _action(visit: Visit, text: str) -> Action:
    """As the page's own controls write it; the rules refuse whatever does not fit."""
    verb, *args = text.split() or [""]
    visit.require(verb and text.isascii(), "unreadable")
    return Action(verb, tuple(args))


FOR_ALL: dict[str, Handler] = {
    "do/enter": _enter,
    "do/tap": _tap,
    "do/name": _name_card,
    "do/undo": lambda visit: _give(visit, do.Undo(by_turn="turn" in visit.fields)),
    "do/redo": lambda visit: _give(visit, do.Redo()),
    "do/correct": _correct,
    "do/put": _put,
    "do/bring-back": lambda visit: visit.handle(do.BringBack()),
    "do/dismiss": lambda visit: visit.handle(do.Dismiss(visit.number("number"))),
    "do/sit": lambda visit: visit.handle(do.Sit(visit.seat())),
    "do/admit": lambda visit: visit.handle(do.Admit(visit.seat(), "agreed" in visit.fields)),
    "do/stand": lambda visit: visit.handle(do.Stand(visit.seat())),
    "do/bot": _seat_bot,
    "do/rematch": lambda visit: _give(visit, do.Rematch()),
    "dialog/menu": menus.menu,
    "dialog/player": menus.player,
    "dialog/correct": correcting.move_figure,
    "dialog/hand": cards.hand,
    "dialog/hints": cards.hints,
    "dialog/odds": cards.odds,
    "dialog/ask": asking.ask,
    "dialog/story": looking_back.story,
    "dialog/review": looking_back.review,
    "dialog/replay": looking_back.replay,
}
"""Any device may ask; the table decides who may give a command."""
FOR_HOSTS: dict[str, Handler] = {
    "do/catch-up": lambda visit: _give(visit, do.CatchUp(_changes(visit))),
    "do/fix": _fix,
    "do/show": lambda visit: visit.show(visit.one_of("screen", ("home", "play", "print", "make"))),
    "do/start": games.start,
    "do/resume": games.resume,
    "dialog/rules": menus.house_rules,
    "dialog/winner": menus.winner,
    "dialog/join": menus.join,
    "dialog/catch-up": correcting.catch_up,
    "dialog/fix": correcting.fixable,
    "dialog/new": games.new_game,
    "dialog/resume": games.saved,
    "dialog/scores": games.scores,
}
