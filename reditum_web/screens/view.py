"""A device's whole view: the HTML of each part of the page, and the figures."""

from collections.abc import Callable, Mapping

from htpy import Node, div, fragment, link, p, template

from reditum_web.places import figures
from reditum_web.room import Device, Room
from reditum_web.screens.bar import players, tools
from reditum_web.screens.hand import dealt, hand
from reditum_web.screens.home import home
from reditum_web.screens.marks import last_trails, marks, targets
from reditum_web.screens.news import news
from reditum_web.screens.prompt import prompt
from reditum_web.screens.scene import scene
from reditum_web.screens.story import turn_list
from reditum_web.screens.visit import Visit
from referee.narration import tell_event, tell_position, what_is_due
from referee.rules import Event
from referee.session import View

LAST_TURNS = 5
_PANEL = ("news", "scene", "prompt", "hand", "story")
_PARTS = ("home", "workshop", "players", "tools", "ground", "marks", "standing", *_PANEL, "spoken")


class Views:
    """Until the next change, it keeps what several devices are shown alike."""

    def __init__(self, room: Room, workshop: Callable[[Visit], Mapping[str, Node]]) -> None:
        self._room, self._workshop = room, workshop
        self._public: View | None = None
        self._by_language: dict[str, dict[str, str]] = {}
        room.listeners.insert(0, self._forget)

    def of(self, device: Device) -> dict[str, object]:
        visit = Visit.of(self._room, device)
        art, language = visit.art, device.language
        parts = dict.fromkeys(_PARTS, "") | _html(_frame(visit))
        standing, state = [], self._room.state
        if visit.screen == "home":
            parts |= _html({"home": home(visit)})
        elif visit.screen != "play":
            parts |= _html(self._workshop(visit))
        else:
            public = self._public = self._public or visit.game.view(last_turns=LAST_TURNS)
            if language not in self._by_language:
                self._by_language[language] = _html(_shared_parts(visit, public))
            parts |= self._by_language[language] | _html(_own_parts(visit, public))
            state, standing = public.state, [*figures(art.layout, visit.position, _latest(public))]
        return {
            "screen": visit.screen,
            "state": state,
            "language": language,
            "title": art.title,
            "parts": parts,
            "shape": round(art.layout.width / art.layout.height, 4),
            "figures": [one | {"image": art.src(str(one["id"]))} for one in standing],
        }

    def _forget(self) -> None:
        self._public, self._by_language = None, {}


def _frame(visit: Visit) -> dict[str, Node]:
    return {
        "fonts": link(rel="stylesheet", href="fonts.css"),
        "colours": link(rel="stylesheet", href=f"art/{visit.art.id}/colours.css"),
        "outdated": [p[visit.say("outdated")], template[p[visit.say("not-sent")]]],
    }


def _shared_parts(visit: Visit, public: View) -> dict[str, Node]:
    """Made from what the whole table knows, since other devices get them too."""
    position, words, told = visit.game.position(), visit.words, news(visit, public)
    happened = (tell_event(event, words, cite=False) for event in _latest(public)[-3:])
    return {
        "players": players(visit, public),
        "standing": " ".join(tell_position(position, words)),
        "ground": visit.picture("board"),
        "news": told and p(".paper.news")[" ".join(told)],
        "scene": scene(visit, _latest(public)),
        "story": public.log and div(".paper")[turn_list(visit, public.log[::-1])],
        "spoken": " ".join((*happened, *told, what_is_due(position, words))),
    }


def _own_parts(visit: Visit, public: View) -> dict[str, Node]:
    question, layout = visit.game.pending(visit.viewer), visit.art.layout
    is_asked = visit.room.may_enter(visit.device, question.seat)
    lit = targets(layout, visit.position, dict(question.choices)) if is_asked else []
    return {
        "tools": tools(visit, public),
        "marks": marks(layout, lit, last_trails(visit.game), visit.position),
        "prompt": [dealt(visit), prompt(visit, question, lit)],
        "hand": hand(visit),
    }


def _latest(public: View) -> tuple[Event, ...]:
    return public.log[-1].events if public.log else ()


def _html(parts: Mapping[str, Node]) -> dict[str, str]:
    return {name: str(fragment[part]) for name, part in parts.items()}
