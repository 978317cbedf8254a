"""Undo and redo. Every screen is told who did it, and what to move on the table."""

from htpy import div, p

from reditum_web.room.room import News
from reditum_web.screens.story import told_actions
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, closer, sender, target
from referee.session import Rewind


def undo(visit: Visit) -> Dialog | None:
    """Asks first where the entry belongs to another player's turn."""
    visit.require_current()
    by_turn = bool(visit.text("turn"))
    trial = visit.game.trial().undo(by_turn=by_turn)
    position = visit.position
    own = visit.viewer or position.game.seats[position.turn]
    others = [seat for seat in trial.seats if seat != own]
    if others and not visit.text("sure"):
        actions = told_actions(visit, trial.actions)
        question = visit.say("undo.crosses", seats=others, actions=actions)
        return confirmation(visit, "undo", question, target("undo", turn=by_turn or None, sure=1))
    _announce(visit, "undo", visit.game.undo(by_turn=by_turn))
    return None


def redo(visit: Visit) -> None:
    visit.require_current()
    _announce(visit, "redo", visit.game.redo())


def confirmation(visit: Visit, topic: str, question: str, where: str) -> Dialog:
    answers = div(".row.choices")[
        sender(where, "main")[visit.say(f"{topic}.yes")], closer()[visit.say("cancel")]
    ]
    return Dialog(visit.say(f"{topic}.title"), [p[question], answers], "close")


def _announce(visit: Visit, what: str, rewind: Rewind) -> None:
    seat = visit.room.seat_of(visit.device)
    who = "seat" if seat else "host" if visit.device.is_host else "guest"
    visit.room.changed(News(f"{what}.{who}", {"seat": seat}, rewind.actions, rewind.changes))
