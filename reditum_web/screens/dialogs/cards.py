"""Help with a decision, from what this device may know: the hand in full, hints and odds."""

from htpy import Element, Node, b, div, h3, p, small, span

from reditum_print.pieces.cards import card_wording
from reditum_web.jobs import in_one_step
from reditum_web.screens.story import told_action
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import (
    Dialog,
    card_style,
    entry,
    lines,
    opener,
    sender,
    target,
)
from referee.bots import ROLL
from referee.bots.hints import ShownHint, shown_hints
from referee.narration import what_is_due
from referee.odds import tell_odds
from referee.rules.hands import holdable
from referee.spec.deck import CARDS
from referee.table import commands as do

MOST_HINTS = 5
PEEK_MS = 20_000


def hand(visit: Visit) -> Dialog:
    """For a seat whose cards this device may not see, it lists those that the backs allow."""
    seat, view = visit.seat(), visit.view
    title = visit.say("hand.title", seat=seat)
    is_peek = seat != view.shown_seat and visit.may_look(seat) and not view.winner
    if is_peek and not visit.text("peek"):
        show = opener(target("hand", seat=seat, peek=1), "main")[visit.say("hand.show")]
        return Dialog(title, [p[visit.say("hand.look-away", seat=seat)], show])
    if is_peek:
        view = visit.room.table.view(visit.viewer, peek=seat)
    player, question = view.header.seats.index(seat), view.question
    held = view.noted_position.hands[player]
    plays = {
        action.args[0]: entry(action, "main")[visit.say("hand.play", cards=action.args)]
        for action, _ in question.choices
        if action.verb == "play" and question.seat == seat and view.may(do.Enter(action))
    }
    may_name = seat == visit.view.shown_seat and not view.winner

    def note(key: str, shown: str, **change: str) -> Node:
        where = target("name", seat=seat, **change)
        return may_name and sender(where)[visit.say(f"hand.{key}", card=shown)]

    named = [
        _card(visit, card, plays.get(card), card in view.notes and note("forget", card, old=card))
        for card in held
        if card in CARDS
    ]
    possible = [
        _card(visit, card, card not in held and plays.get(card), note("name", card, card=card))
        for card in holdable(view.position, player)
        if CARDS[card] in held and (may_name or card in plays)
    ]
    unsure = possible and [
        h3[visit.say("hand.unnamed" if may_name else "hand.which")],
        div(".wide-cards")[possible],
    ]
    cards = named and div(".wide-cards", data_secret_for=is_peek and PEEK_MS)[named]
    body = [cards, unsure] if named or possible else p[visit.say("hand.none")]
    return Dialog(title, body, "changes" if may_name else "close")


def odds(visit: Visit) -> Dialog:
    position, key = visit.view.public_position, (visit.view.state, visit.words.language)
    told = visit.result("odds", key, lambda: in_one_step(tell_odds, position, visit.words))
    return Dialog(visit.say("menu.odds"), lines(told), "close")


def hints(visit: Visit) -> Dialog:
    view, words = visit.view, visit.words
    seat = view.question.seat
    is_own = view.shown_seat == seat
    position = view.noted_position if is_own else view.public_position
    player = position.actor if is_own else None
    key = (view.state, words.language, position.hands, player)
    found = visit.result("hints", key, lambda: in_one_step(shown_hints, position, words, player))
    body = [
        p[words.say("hints.heading", seat=seat) if found else what_is_due(position, words)],
        (_hint(visit, hint) for hint in found[:MOST_HINTS]),
        small[words.say("hints.own-cards" if is_own else "hints.assumed")],
    ]
    return Dialog(visit.say("menu.hints"), body, "close")


def _card(visit: Visit, card: str, *buttons: Node) -> Element:
    wording = card_wording(visit.art.edition, card)
    return div(class_=card_style(card))[
        visit.picture(card),
        div[b[wording["title"]], p[wording["text"]], small[wording["time"]]],
        any(buttons) and div(".row.choices")[buttons],
    ]


def _hint(visit: Visit, hint: ShownHint) -> Element:
    """A button, where this device may enter the move."""
    is_move = hint.move.verb != "roll" and visit.view.may(do.Enter(hint.move))
    chance = visit.say("hints.chance", share=hint.percent / 100, margin=hint.margin)
    told = visit.say("prompt.roll") if hint.move == ROLL else told_action(visit, hint.move)
    frame = entry(hint.move, "line") if is_move else div(".line")
    return frame[span[b[told], small[hint.why]], b[chance]]
