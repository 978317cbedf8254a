"""A device's whole view: the first screen, or the HTML of each part of the game and the figures."""

from collections.abc import Mapping, Sequence

from htpy import Element, Node, b, div, fragment, h1, link, p, small, span, template
from markupsafe import Markup

from reditum_web.places import Figure
from reditum_web.screens.dialogs.menus import language_buttons
from reditum_web.screens.panel import panel
from reditum_web.screens.story import turn_list
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import icon, opener, sender, target
from referee.bots import ROLL
from referee.narration import tell_position
from referee.rules import Event
from referee.spec.deck import PILE_OF, PILES
from referee.table import commands as do

LAST_TURNS = 5
_DOORS = {"play": "knight-red", "print": "board", "make": "dragon-green"}
"""Each with its picture."""
_PANEL = ("news", "scene", "prompt", "hand", "story")
_PARTS = ("home", "workshop", "players", "tools", "ground", "marks", "standing", *_PANEL, "spoken")


def view_of(visit: Visit, workshop_parts: Mapping[str, Node]) -> dict[str, object]:
    """As `page/screen.js` takes it."""
    notices = (template(id=key)[p[visit.say(key)]] for key in ("not-sent", "too-late"))
    parts: dict[str, Node] = {
        **dict.fromkeys(_PARTS),
        "fonts": link(rel="stylesheet", href="fonts.css"),
        "colours": link(rel="stylesheet", href=f"art/{visit.art.id}/colours.css"),
        "outdated": [p[visit.say("outdated")], notices],
        **workshop_parts,
    }
    figures = []
    if visit.screen == "home":
        parts["home"] = _home(visit.without_game())
    elif visit.screen == "play":
        view, kept = visit.view, visit.room.shared_views
        if visit.art.id not in kept:
            kept[visit.art.id] = _shared(visit)
        shared, figures, latest = kept[visit.art.id]
        lit = visit.places.targets(view) if view.may(do.Enter(ROLL)) else []
        parts |= shared | panel(visit, lit, latest)
        parts["tools"] = _tools(visit)
        parts["marks"] = visit.places.marks(view, lit)
    return {
        "screen": visit.screen,
        "state": visit.room.table.state,
        "language": visit.device.language,
        "title": visit.art.title,
        "parts": {name: str(fragment[part]) for name, part in parts.items()},
        "shape": visit.places.shape,
        "figures": [one | {"image": visit.art.src(one["id"])} for one in figures],
    }


def _shared(visit: Visit) -> tuple[dict[str, Markup], list[Figure], Sequence[Event]]:
    """Some parts, the figures and the latest turn's events, from what the whole table knows."""
    view, log = visit.view, visit.view.last_turns(LAST_TURNS)
    latest = log[-1].events if log else ()
    parts: dict[str, Node] = {
        "players": [_player(visit, seat) for seat in view.header.seats],
        "standing": " ".join(tell_position(view.public_position, visit.words)),
        "ground": visit.picture("board"),
        "story": log and div(".paper")[turn_list(visit, log[::-1])],
    }
    written = {name: Markup(fragment[part]) for name, part in parts.items()}
    figures = list(visit.places.figures(view.public_position, latest))
    return written, figures, latest


def _player(visit: Visit, seat: str) -> Element:
    view = visit.view
    header, position = view.header, view.public_position
    player, is_due = header.seats.index(seat), seat == view.question.seat
    backs = [PILE_OF[card] for card in position.hands[player]]
    is_out = position.knights[player] is None
    holds: list[Node] = [
        seat in header.bots and icon("bot", visit.say("player.bot")),
        seat in view.phones and icon("phone", visit.say("player.phone")),
        position.carrier == player and visit.picture("chest", visit.say("figure.treasure")),
        is_out and visit.say("player.out"),
    ]
    for pile in PILES:
        if count := backs.count(pile):
            holds.append(span[visit.picture(f"dot-{pile}", visit.words.say(f"pile.{pile}")), count])
    style = " ".join(["player", seat, *["due"] * is_due, *["out"] * is_out])
    return opener(target("player", seat=seat), style, aria_current=is_due and "true")[
        visit.picture(f"arms-{seat}", visit.colour(seat) if seat in header.names else ""),
        span[span(".name")[visit.name(seat)], span(".holds")[holds]],
    ]


def _tools(visit: Visit) -> Node:
    def tool(button: Element, picture: str, name: str) -> Element:
        return button[icon(picture), span(".unseen")[visit.say(f"menu.{name}")]]

    can_undo = visit.view.can_undo and visit.view.may(do.Undo())
    can_redo = visit.view.can_redo and visit.view.may(do.Redo())
    return [
        h1(".unseen")[visit.art.title],
        tool(sender("undo", disabled=not can_undo, aria_keyshortcuts="u"), "undo", "undo"),
        tool(sender("redo", "wide", disabled=not can_redo), "redo", "redo"),
        tool(opener("ask", "wide", aria_keyshortcuts="?"), "ask", "ask"),
        visit.device.is_host and tool(opener("join", "wide"), "phone", "join"),
        tool(opener("menu", aria_keyshortcuts="m"), "menu", "title"),
    ]


def _home(visit: Visit) -> Element:
    is_host = visit.device.is_host
    doors = (_door(visit, name) for name in _DOORS)
    tiles = map(visit.tile, ("resume", "scores", "join"))
    return div(".stack")[
        h1[visit.picture("cover", visit.art.title, "cover")],
        div(".paper.stack")[
            div(".doors")[doors] if is_host else p[visit.say("home.guest")],
            opener("ask", aria_keyshortcuts="?")[visit.picture("wizard"), visit.say("menu.ask")],
            div(".row.extras")[is_host and tiles, language_buttons(visit)],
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
