"""The players and the tools in the bar, and the cards that this device may see."""

from htpy import Element, Node, div, h1, h3, p, span

from reditum_web.screens.icons import icon
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import card_style, opener, sender, target
from referee.spec.deck import CARDS, PILE_OF, PILES
from referee.table import commands as do


def players(visit: Visit) -> Node:
    return [_player(visit, seat) for seat in visit.view.header.seats]


def tools(visit: Visit) -> Node:
    def tool(button: Element, picture: str, name: str) -> Element:
        return button[icon(picture), span(".unseen")[visit.say(f"menu.{name}")]]

    view = visit.view
    can_undo, can_redo = (
        view.can_undo and view.may(do.Undo()),
        view.can_redo and view.may(do.Redo()),
    )
    return [
        h1(".unseen")[visit.art.title],
        tool(sender("undo", disabled=not can_undo, aria_keyshortcuts="u"), "undo", "undo"),
        tool(sender("redo", "wide", disabled=not can_redo), "redo", "redo"),
        tool(opener("ask", "wide", aria_keyshortcuts="?"), "ask", "ask"),
        visit.device.is_host and tool(opener("join", "wide"), "phone", "join"),
        tool(opener("menu", aria_keyshortcuts="m"), "menu", "title"),
    ]


def hand(visit: Visit) -> Node:
    """Its player's cards, or everyone's once the game is won."""
    view = visit.view
    shown = [
        _cards(visit, seat, cards)
        for seat, cards in zip(view.header.seats, view.noted_position.hands, strict=True)
        if cards and (seat == view.shown_seat or view.winner)
    ]
    return shown and div(class_=["paper stack", {"own": not view.winner}])[shown]


def dealt(visit: Visit) -> Node:
    """The card that the referee has just dealt: its face for the holder, or a way to look at it."""
    seat, card = visit.view.dealt or ("", "")
    return (
        visit.may_look(seat)
        and div(".paper.fight")[
            visit.card(card, opener(target("hand", seat=seat), card_style(card))),
            p[visit.say("hand.dealt", seat=seat, card=card)],
        ]
    )


def _player(visit: Visit, seat: str) -> Element:
    view, header, position = visit.view, visit.view.header, visit.view.public_position
    player, is_due = header.seats.index(seat), seat == view.question.seat
    backs = [PILE_OF[card] for card in position.hands[player]]
    is_out = position.knights[player] is None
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
                seat in view.phones and icon("phone", visit.say("player.phone")),
                position.carrier == player and visit.picture("chest", visit.say("figure.treasure")),
                is_out and visit.say("player.out"),
                holds,
            ],
        ],
    ]


def _cards(visit: Visit, seat: str, cards: tuple[str, ...]) -> list[Element]:
    is_running = not visit.view.winner

    def frame(card: str) -> Element:
        if is_running or card in CARDS:
            return opener(target("hand", seat=seat), card_style(card))
        return div(class_=card_style(card))

    return [
        h3(class_={"unseen": is_running})[visit.say("hand.title", seat=seat)],
        div(".cards")[(visit.card(card, frame(card)) for card in cards)],
    ]
