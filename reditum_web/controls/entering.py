"""A player's answer, by a button or by a tap on the board."""

from math import isfinite

from reditum_print.art.outlines import Point, middle
from reditum_web.places import distance, place_at
from reditum_web.screens.dialogs.cards import hand
from reditum_web.screens.marks import Target, targets
from reditum_web.screens.prompt import move_buttons
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog
from referee.bots import ROLL
from referee.errors import Problem
from referee.narration import what_is_due
from referee.record import parse_actions
from referee.rules import Action, apply
from referee.spec.deck import CARDS


def enter(visit: Visit) -> None:
    visit.require_current()
    text = visit.text("action")
    actions = [ROLL] if text == str(ROLL) else parse_actions(text, visit.game.header.spec.board)
    visit.require(len(actions) == 1 and actions[0].verb != "set", "unreadable")
    _submit(visit, actions[0])


def tap(visit: Visit) -> Dialog | None:
    """The nearest legal place, if the finger was near enough; or else why that place is not."""
    visit.require_current()
    point, snap = tapped(visit)
    question, layout = visit.game.pending(visit.viewer), visit.art.layout
    lit = targets(layout, visit.position, (choice.action for choice in question.choices))
    visit.require(lit, "not-now", due=what_is_due(visit.position, visit.words))
    _require_turn(visit, question.seat)

    def nearness(one: Target) -> tuple[float, float]:
        return distance(one.box, point), abs(complex(*middle(one.box)) - complex(*point))

    nearest = min(lit, key=nearness)
    if distance(nearest.box, point) > snap:
        raise _why_not(visit, place_at(layout, point), lit)
    meant = [one for one in lit if one.box == nearest.box]
    if len(meant) > 1:
        title = visit.say("prompt.which", place=nearest.place)
        return Dialog(title, move_buttons(visit, question, meant), "close")
    _submit(visit, nearest.move)
    return None


def tapped(visit: Visit) -> tuple[Point, float]:
    """Where the finger was, and how far it may miss, in the board's millimetres."""
    try:
        x, y, snap = (float(visit.text(name)) for name in ("x", "y", "snap"))
    except ValueError:
        raise Problem("web.refused.unreadable") from None
    visit.require(isfinite(x + y + snap), "unreadable")
    layout = visit.art.layout
    return (x * layout.width, y * layout.height), snap * layout.width


def name_card(visit: Visit) -> Dialog:
    """Tells the referee what one of the player's printed cards is."""
    visit.require_current()
    seat = visit.seat()
    visit.require(seat == visit.viewer, "own-phone", seat=seat)
    visit.game.name_card(seat, visit.one_of("card", CARDS))
    visit.room.changed(visit.room.news)
    return hand(Visit.of(visit.room, visit.device, visit.fields))


def _submit(visit: Visit, action: Action) -> None:
    question = visit.game.pending()
    _require_turn(visit, seat := question.seat)
    # The session would take any other action for a pass, and then for the next player's.
    visit.require(question.awaits != "defence" or action in dict(question.choices), "unreadable")
    if action.verb == "play":
        visit.require(visit.room.may_play_cards(visit.device, seat), "own-phone", seat=seat)
    if action.verb == "draw" and action.args:
        visit.require(seat == visit.viewer, "own-phone", seat=seat)
    visit.game.submit(action)
    visit.room.changed()


def _require_turn(visit: Visit, seat: str) -> None:
    reason = "bot" if seat in visit.game.header.bots else "own-phone"
    visit.require(visit.room.may_enter(visit.device, seat), reason, seat=seat)


def _why_not(visit: Visit, place: str, lit: list[Target]) -> Problem:
    """The rules' refusal for each figure that may move; the wizard's only if he is the nearer."""
    figure = min(lit, key=lambda one: _steps(visit, one.place, place)).move.verb
    try:
        apply(visit.position, Action(figure, (place,)))
    except Problem as problem:
        return problem
    # Another gate than the lit one was tapped.
    return Problem("web.refused.not-lit")


def _steps(visit: Visit, start: str, end: str) -> int:
    board = visit.position.game.board
    return board.distances(start).get(end, 0) if start in board.steps else 0
