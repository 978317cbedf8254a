"""A device's whole view: the first screen, or the HTML of each part of the game and the figures."""

from collections.abc import Callable, Mapping

from htpy import Element, Node, b, div, fragment, h1, link, p, small, span, template

from reditum_web.places import figures
from reditum_web.room import Device, Room
from reditum_web.screens.dialogs.joining import language_buttons
from reditum_web.screens.icons import icon
from reditum_web.screens.marks import last_trails, lit_targets, marks
from reditum_web.screens.news import chores, news, notices, scene
from reditum_web.screens.players import dealt, hand, players, tools
from reditum_web.screens.prompt import prompt
from reditum_web.screens.story import turn_list
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import opener, sender, target
from referee.narration import tell_events, tell_position, what_is_due
from referee.rules import Event

LAST_TURNS = 5
_DOORS = {"play": "knight-red", "print": "board", "make": "dragon-green"}
"""Each with its picture."""
_PANEL = ("news", "scene", "prompt", "hand", "story")
_PARTS = ("home", "workshop", "players", "tools", "ground", "marks", "standing", *_PANEL, "spoken")


class Views:
    """Until the next change, it keeps the parts that are the same on every device."""

    def __init__(self, room: Room, workshop: Callable[[Visit], Mapping[str, Node]]) -> None:
        self._room, self._workshop = room, workshop
        self._shared: dict[str, tuple[dict[str, str], tuple[Event, ...]]] = {}
        """With the latest turn's events, by the id of the pictures, which holds the language."""
        room.listeners.insert(0, self._shared.clear)

    def of(self, device: Device) -> dict[str, object]:
        visit = Visit.of(self._room, device)
        art, standing = visit.art, []
        parts = dict.fromkeys(_PARTS, "") | _html(_frame(visit))
        if visit.screen == "home":
            parts |= _html({"home": _home(visit)})
        elif visit.screen != "play":
            parts |= _html(self._workshop(visit))
        else:
            if art.id not in self._shared:
                self._shared[art.id] = _shared_parts(visit)
            shared, latest = self._shared[art.id]
            parts |= shared | _html(_own_parts(visit, latest))
            standing = [*figures(art.layout, visit.view.position, latest)]
        return {
            "screen": visit.screen,
            "state": self._room.table.state,
            "language": device.language,
            "title": art.title,
            "parts": parts,
            "shape": round(art.layout.width / art.layout.height, 4),
            "figures": [one | {"image": art.src(str(one["id"]))} for one in standing],
        }


def _frame(visit: Visit) -> dict[str, Node]:
    notices = (template(id=key)[p[visit.say(key)]] for key in ("not-sent", "too-late"))
    return {
        "fonts": link(rel="stylesheet", href="fonts.css"),
        "colours": link(rel="stylesheet", href=f"art/{visit.art.id}/colours.css"),
        "outdated": [p[visit.say("outdated")], notices],
    }


def _shared_parts(visit: Visit) -> tuple[dict[str, str], tuple[Event, ...]]:
    """Made from what the whole table knows, since other devices get them too."""
    log = visit.view.last_turns(LAST_TURNS)
    parts: dict[str, Node] = {
        "players": players(visit),
        "standing": " ".join(tell_position(visit.view.public_position, visit.words)),
        "ground": visit.picture("board"),
        "story": log and div(".paper")[turn_list(visit, log[::-1])],
    }
    return _html(parts), log[-1].events if log else ()


def _own_parts(visit: Visit, latest: tuple[Event, ...]) -> dict[str, Node]:
    view, words, lit = visit.view, visit.words, lit_targets(visit)
    due = what_is_due(view.public_position, words)
    return {
        "tools": tools(visit),
        "marks": marks(visit.art.layout, lit, last_trails(view), view.position),
        "news": news(visit),
        "scene": scene(visit, latest),
        "prompt": [dealt(visit), prompt(visit, lit)],
        "hand": hand(visit),
        "spoken": " ".join((tell_events(latest[-3:], words), *notices(visit), *chores(visit), due)),
    }


def _html(parts: Mapping[str, Node]) -> dict[str, str]:
    return {name: str(fragment[part]) for name, part in parts.items()}


def _home(visit: Visit) -> Element:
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
