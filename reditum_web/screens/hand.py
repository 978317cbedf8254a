"""The cards that this device may see: its player's, or everyone's once the game is won."""

from collections import Counter

from htpy import Element, Node, div, h3, p

from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import card_style, opener, target
from referee.rules import view
from referee.spec.deck import CARDS


def hand(visit: Visit) -> Node:
    position = visit.position
    shown = [
        (seat, cards)
        for seat, cards in zip(position.game.seats, position.hands, strict=True)
        if cards and (seat == visit.viewer or position.winner is not None)
    ]
    style = ["paper stack", {"own": position.winner is None}]
    return shown and div(class_=style)[(_cards(visit, *one) for one in shown)]


def dealt(visit: Visit) -> Node:
    """The card that the referee has just dealt: its face for the holder, or a way to look at it."""
    header, entries = visit.game.header, visit.game.record.entries
    if not (header.deals and entries and entries[-1].ruling.action.verb == "draw"):
        return None
    player = entries[-1].before.actor
    seat = header.seats[player]
    is_own = seat == visit.viewer
    if not (is_own or visit.room.may_peek(visit.device, seat)):
        return None
    before = view(entries[-1].before, player if is_own else None).hands[player]
    return [
        div(".paper.fight")[
            visit.card(card, opener(target("hand", seat=seat), card_style(card))),
            p[visit.say("hand.dealt", seat=seat, card=card)],
        ]
        for card in Counter(visit.position.hands[player]) - Counter(before)
    ]


def _cards(visit: Visit, seat: str, cards: tuple[str, ...]) -> list[Element]:
    is_running = visit.position.winner is None

    def frame(card: str) -> Element:
        if is_running or card in CARDS:
            return opener(target("hand", seat=seat), card_style(card))
        return div(class_=card_style(card))

    return [
        h3(class_={"unseen": is_running})[visit.say("hand.title", seat=seat)],
        div(".cards")[(visit.card(card, frame(card)) for card in cards)],
    ]
