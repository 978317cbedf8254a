"""Turns taps and forms in a game into commands of the table, which decides on them."""

from reditum_web.screens.dialogs import correcting
from reditum_web.screens.dialogs.cards import hand
from reditum_web.screens.marks import tapped_moves, tapped_place
from reditum_web.screens.prompt import move_buttons
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog
from referee.record.header import BOT_LEVELS
from referee.rules import Action
from referee.spec import SEATS
from referee.spec.deck import CARDS
from referee.table import commands as do


def give(visit: Visit, command: do.Command) -> Dialog | None:
    """It counts only in the state that it was meant for. The table may ask back."""
    outcome = visit.room.handle(visit.viewer, command, visit.text("state"), "sure" in visit.fields)
    if isinstance(outcome, do.Confirm):
        return correcting.confirmation(visit, outcome)
    return correcting.fix_question(visit, outcome) if isinstance(outcome, do.Ask) else None


def enter(visit: Visit) -> Dialog | None:
    action = _action(visit, visit.text("action"))
    visit.require(action.verb != "set", "unreadable")
    return give(visit, do.Enter(action))


def tap(visit: Visit) -> Dialog | None:
    """A tap on the board. Where several moves end there, it asks which."""
    visit.require_current()
    meant = tapped_moves(visit)
    if len(meant) == 1:
        return give(visit, do.Enter(meant[0].move))
    title = visit.say("prompt.which", place=meant[0].place)
    return Dialog(title, move_buttons(visit, meant), "close")


def undo(visit: Visit) -> Dialog | None:
    return give(visit, do.Undo(by_turn="turn" in visit.fields))


def correct(visit: Visit) -> Dialog | None:
    """Any one `set`: a figure, a hand, the turn, a house rule or the winner."""
    changes = _changes(visit)
    visit.require(len(changes) == 1, "unreadable")
    return give(visit, do.Correct(changes[0]))


def put(visit: Visit) -> Dialog | None:
    """A figure, to the place that was tapped or chosen."""
    figure = visit.one_of("figure", correcting.movable(visit))
    place = tapped_place(visit) if "x" in visit.fields else visit.text("place")
    visit.require(place not in SEATS or figure == "treasure", "not-carried")
    return give(visit, do.Correct(_action(visit, f"set {figure.replace('-', ' ')} {place}")))


def catch_up(visit: Visit) -> Dialog | None:
    standing = [sorted(action.args) for action in visit.view.standing.values()]
    changes = [change for change in _changes(visit) if sorted(change.args) not in standing]
    return give(visit, do.CatchUp(changes))


def fix(visit: Visit) -> Dialog | None:
    """An empty answer deletes the entry, or drops the rest of the game."""
    texts = visit.fields.getlist("answer")
    answers = tuple((_action(visit, text),) if text else () for text in texts)
    return give(visit, do.Fix(visit.number("turn"), visit.number("entry"), answers))


def name_card(visit: Visit) -> Dialog:
    """A private note on a printed card; with no `card`, the note `old` is forgotten."""
    card, old = (visit.one_of(name, ("", *CARDS)) or None for name in ("card", "old"))
    visit.handle(do.NameCard(card, old))
    return hand(Visit.of(visit.room, visit.device, visit.fields))


def seat_bot(visit: Visit) -> None:
    """Without a level, the bot gives the seat back."""
    visit.handle(do.SeatBot(visit.seat(), visit.one_of("level", ("", *BOT_LEVELS)) or None))


def _changes(visit: Visit) -> list[Action]:
    """The form's `set`s. A hand comes in one part for each pile."""
    changes: dict[tuple[str, ...], Action] = {}
    for text in visit.fields.getlist("set"):
        change = _action(visit, f"set {text}")
        visit.require(change.args, "unreadable")
        earlier = changes.get(change.args[:2], change._replace(args=change.args[:2]))
        changes[change.args[:2]] = change._replace(args=earlier.args + change.args[2:])
    return [*changes.values()]


def _action(visit: Visit, text: str) -> Action:
    """As the page's own controls write it; the rules refuse whatever does not fit."""
    verb, *args = text.split() or [""]
    visit.require(verb and text.isascii(), "unreadable")
    return Action(verb, tuple(args))
