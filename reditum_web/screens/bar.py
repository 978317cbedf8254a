"""The players, with what everyone can see of them, and the tools."""

from htpy import Element, Node, h1, span

from reditum_web.screens.icons import icon
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import opener, sender, target
from referee.rules import Position
from referee.rules import view as public_view
from referee.session import View
from referee.spec.deck import PILES


def players(visit: Visit, view: View) -> Node:
    position, due = public_view(visit.game.position()), view.question.seat
    return [_player(visit, position, seat, seat == due) for seat in visit.game.header.seats]


def tools(visit: Visit, view: View) -> Node:
    def tool(button: Element, picture: str, name: str) -> Element:
        return button[icon(picture), span(".unseen")[visit.say(f"menu.{name}")]]

    return [
        h1(".unseen")[visit.art.title],
        tool(sender("undo", disabled=not view.can_undo, aria_keyshortcuts="u"), "undo", "undo"),
        tool(sender("redo", "wide", disabled=not view.can_redo), "redo", "redo"),
        tool(opener("ask", "wide", aria_keyshortcuts="?"), "ask", "ask"),
        visit.device.is_host and tool(opener("join", "wide"), "phone", "join"),
        tool(opener("menu", aria_keyshortcuts="m"), "menu", "title"),
    ]


def _player(visit: Visit, position: Position, seat: str, is_due: bool) -> Element:
    header = visit.game.header
    player = header.seats.index(seat)
    backs, is_out = position.hands[player], position.knights[player] is None
    holds: list[Node] = [
        span[visit.picture(f"dot-{pile}", visit.words.say(f"pile.{pile}")), backs.count(pile)]
        for pile in PILES
        if pile in backs
    ]
    style = " ".join(["player", seat, *["due"] * is_due, *["out"] * is_out])
    return opener(target("player", seat=seat), style, aria_current=is_due and "true")[
        visit.picture(f"arms-{seat}", visit.colour(seat) if seat in header.names else ""),
        span[
            span(".name")[visit.name(seat)],
            span(".holds")[
                seat in header.bots and icon("bot", visit.say("player.bot")),
                seat in visit.room.seats and icon("phone", visit.say("player.phone")),
                position.carrier == player and visit.picture("chest", visit.say("figure.treasure")),
                is_out and visit.say("player.out"),
                holds,
            ],
        ],
    ]
