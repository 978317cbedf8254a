"""The first screen, with its doors to playing, printing and making."""

from htpy import Element, b, div, h1, p, small, span

from reditum_web.screens.dialogs.joining import language_buttons
from reditum_web.screens.icons import icon
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import opener, sender, target

_DOORS = {"play": "knight-red", "print": "board", "make": "dragon-green"}


def home(visit: Visit) -> Element:
    visit, is_host = visit.without_game(), visit.device.is_host
    more = [
        opener("resume")[icon("forward"), visit.say("menu.resume")],
        opener("scores")[icon("scores"), visit.say("menu.scores")],
        opener("join")[icon("phone"), visit.say("menu.join")],
    ]
    return div(".stack")[
        h1[visit.picture("cover", visit.art.title, "cover")],
        div(".paper.stack")[
            div(".doors")[(_door(visit, name) for name in _DOORS)]
            if is_host
            else p[visit.say("home.guest")],
            opener("ask", aria_keyshortcuts="?")[visit.picture("wizard"), visit.say("menu.ask")],
            div(".row.extras")[is_host and more, language_buttons(visit)],
        ],
    ]


def _door(visit: Visit, name: str) -> Element:
    """Play leads back to the open game, or else to the form for a new one."""
    is_new = name == "play" and not visit.room.table.has_game
    frame = opener("new") if is_new else sender(target("show", screen=name))
    return frame[
        visit.picture(_DOORS[name]),
        span[b[visit.say(f"door.{name}")], " ", small[visit.say(f"door.{name}-about")]],
    ]
