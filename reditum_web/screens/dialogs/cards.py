"""A hand in full: each card with its text, to play it or to name it."""

from htpy import Element, Node, b, div, h3, p, small

from reditum_print.pieces.cards import card_wording
from reditum_web.screens.prompt import entry
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, card_style, opener, sender, target
from referee.rules import Action
from referee.rules.hands import holdable
from referee.spec.deck import CARDS


def hand(visit: Visit) -> Dialog:
    """For a seat whose cards this device may not see, it lists those that the backs allow."""
    seat, table = visit.seat(), visit.room
    title, viewer = visit.say("hand.title", seat=seat), visit.viewer
    is_running = visit.position.winner is None
    if seat != viewer and table.may_peek(visit.device, seat) and is_running:
        if not visit.text("peek"):
            show = opener(target("hand", seat=seat, peek=1), "main")[visit.say("hand.show")]
            return Dialog(title, [p[visit.say("hand.look-away", seat=seat)], show])
        viewer = seat
    position, question = visit.game.position(viewer), visit.game.pending(viewer)
    player = position.game.seats.index(seat)
    held = position.hands[player]
    is_asked = question.seat == seat and table.may_play_cards(visit.device, seat)
    plays = {
        action.args[0]: action
        for action, _ in question.choices
        if action.verb == "play" and is_asked and not question.by_bot
    }
    may_name = seat == visit.viewer and is_running
    named = [_card(visit, card, plays.get(card)) for card in held if card in CARDS]
    possible = [
        _card(visit, card, None if card in held else plays.get(card), seat if may_name else None)
        for card in holdable(position, player)
        if CARDS[card] in held and (may_name or card in plays)
    ]
    unsure = possible and [
        h3[visit.say("hand.unnamed" if may_name else "hand.which")],
        div(".wide-cards")[possible],
    ]
    body = [named and div(".wide-cards")[named], unsure]
    none = p[visit.say("hand.none")]
    return Dialog(title, body if named or possible else none, "changes" if may_name else "close")


def _card(visit: Visit, card: str, play: Action | None, naming: str | None = None) -> Element:
    wording = card_wording(visit.art.edition, card)
    buttons: list[Node] = [
        play and entry(play, "main")[visit.say("hand.play", cards=play.args)],
        naming
        and sender(target("name", seat=naming, card=card))[visit.say("hand.name", card=card)],
    ]
    return div(class_=card_style(card))[
        visit.picture(card),
        div[b[wording["title"]], p[wording["text"]], small[wording["time"]]],
        any(buttons) and div(".row.choices")[buttons],
    ]
