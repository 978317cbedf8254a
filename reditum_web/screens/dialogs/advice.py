"""Odds and hints, from what this device may know."""

from htpy import Element, b, div, p, small, span

from reditum_web.jobs import in_one_step
from reditum_web.screens.prompt import entry
from reditum_web.screens.story import told_actions
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, lines
from referee.bots import ROLL
from referee.bots.hints import ShownHint, shown_hints
from referee.narration import what_is_due
from referee.odds import tell_odds

MOST_HINTS = 5


def odds(visit: Visit) -> Dialog:
    position, key = visit.game.position(), (visit.room.state, visit.words.language)
    told = visit.result("odds", key, lambda: in_one_step(tell_odds, position, visit.words))
    return Dialog(visit.say("menu.odds"), lines(told), "close")


def hints(visit: Visit) -> Dialog:
    position, seat = visit.position, visit.game.pending().seat
    is_own = visit.viewer == seat
    viewer = position.actor if is_own else None
    key = (visit.room.state, visit.words.language, position.hands, viewer)
    found = visit.result(
        "hints", key, lambda: in_one_step(shown_hints, position, visit.words, viewer)
    )
    heading = visit.words.say("hints.heading", seat=seat)
    footer = visit.words.say("hints.own-cards" if is_own else "hints.assumed")
    body = [
        p[heading if found else what_is_due(position, visit.words)],
        (_hint(visit, hint, seat) for hint in found[:MOST_HINTS]),
        small[footer],
    ]
    return Dialog(visit.say("menu.hints"), body, "close")


def _hint(visit: Visit, hint: ShownHint, seat: str) -> Element:
    """A button, where this device may enter the move."""
    may = visit.room.may_play_cards if hint.move.verb == "play" else visit.room.may_enter
    is_move = hint.move.verb != "roll" and may(visit.device, seat)
    chance = visit.say("hints.chance", share=hint.percent / 100, margin=hint.margin)
    told = visit.say("prompt.roll") if hint.move == ROLL else told_actions(visit, [hint.move])
    frame = entry(hint.move, "line") if is_move else div(".line")
    return frame[span[b[told], small[hint.why]], b[chance]]
