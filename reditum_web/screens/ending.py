"""The winner, and the game in a few sentences. `hand` shows everyone's cards."""

from htpy import Element, div, h2

from reditum_web.screens.icons import icon
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import lines, opener, sender
from referee.narration import what_is_due
from referee.review import tell_summary


def ending(visit: Visit, winner: str) -> Element:
    return div(class_=["paper stack ending", winner])[
        div(".sides")[visit.picture(f"knight-{winner}"), visit.picture("chest")],
        h2(tabindex="-1")[what_is_due(visit.position, visit.words)],
        div(".row.choices")[
            sender("rematch", "main")[icon("swords"), visit.say("menu.rematch")],
            opener("review")[icon("graph"), visit.say("menu.review")],
            visit.device.is_host and opener("scores")[icon("scores"), visit.say("menu.scores")],
        ],
        lines(tell_summary(visit.room.summary()._replace(hands={}), visit.words)),
    ]
