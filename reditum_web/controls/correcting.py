"""The table is right: a figure, a hand or the turn is set to what it really is."""

from reditum_web.controls.entering import tapped
from reditum_web.controls.undoing import confirmation
from reditum_web.places import place_at
from reditum_web.screens.dialogs.menus import MOST_CARDS, movable
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, target
from referee.rules import Action, apply, view
from referee.session.corrections import statements
from referee.spec import OUTSIDE, SEATS
from referee.spec.deck import PILES


def put(visit: Visit) -> Dialog | None:
    """The running turn is kept if the figure then stands where it is put."""
    visit.require_current()
    figure = visit.one_of("figure", movable(visit))
    if "x" in visit.fields:
        place = place_at(visit.art.layout, tapped(visit)[0])
    else:
        place = visit.one_of("place", (*visit.position.game.board.steps, OUTSIDE, *SEATS, "out"))
    visit.require(place not in SEATS or figure == "treasure", "not-carried")
    change = Action("set", (*figure.split("-"), place))
    where = target("put", figure=figure, place=place, sure=1)
    if place == "out" and not visit.text("sure"):
        apply(view(visit.position)._replace(awaits="roll"), change)
        return confirmation(visit, "leave", visit.say("leave.sure", seat=change.args[1]), where)
    plan = visit.game.plan_correction(change)
    is_met = visit.position.awaits == "roll" or change in statements(plan.trial.position).values()
    if plan.lost or not is_met:
        return _catch_up(visit, change, where)
    visit.game.commit(plan)
    visit.room.changed()
    return None


def set_hand(visit: Visit) -> Dialog | None:
    visit.require_current()
    seat = visit.seat()
    visit.require(not visit.game.header.deals, "unreadable")
    visit.require(visit.device.is_host or visit.viewer == seat, "host-only")
    counts = {pile: visit.one_of(pile, [*map(str, range(MOST_CARDS + 1))]) for pile in PILES}
    backs = (pile for pile in PILES for _ in range(int(counts[pile])))
    where = target("set-hand", seat=seat, sure=1, **counts)
    return _catch_up(visit, Action("set", ("hand", seat, *backs)), where)


def set_turn(visit: Visit) -> Dialog | None:
    visit.require_current()
    seat = visit.seat()
    return _catch_up(visit, Action("set", ("turn", seat)), target("set-turn", seat=seat, sure=1))


def _catch_up(visit: Visit, change: Action, confirmed: str) -> Dialog | None:
    plan = visit.game.plan_catch_up([change])
    if visit.position.awaits != "roll" and not visit.text("sure"):
        seat = visit.game.header.seats[plan.trial.position.turn]
        return confirmation(visit, "correct", visit.say("correct.ends-turn", seat=seat), confirmed)
    visit.game.commit(plan)
    visit.room.changed()
    return None
