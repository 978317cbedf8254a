"""What is due, with a button for each answer."""

from collections.abc import Iterable, Sequence

from htpy import Element, Node, div, h2, header, p, small, span

from reditum_web.screens.ending import ending
from reditum_web.screens.icons import icon
from reditum_web.screens.marks import Target
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import card_style, closer, opener, sender, target
from referee.bots import ROLL
from referee.narration import what_is_due
from referee.rules import DRAW, PASS, ROLLS, STAY, Action, may_hold
from referee.session import Question

_FIGURES = {"monster": "dragon"}


def prompt(visit: Visit, question: Question, lit: Sequence[Target]) -> Node:
    if question.awaits == "nothing":
        return ending(visit, question.seat)
    seat = question.seat
    if visit.room.may_enter(visit.device, seat):
        answers = [_answers(visit, question, lit), _extras(visit, question)]
    else:
        why = "bot" if question.by_bot else "phone"
        answers = [p[icon(why), " ", visit.say(f"prompt.{why}", seat=seat)]]
    figure = visit.picture(f"{_FIGURES.get(question.awaits, 'knight')}-{seat}")
    roll = visit.position.roll if question.awaits in ("knight", "monster") else 0
    return [
        _seat_offer(visit),
        div(class_=["paper stack asking", seat])[
            header[
                figure,
                h2(tabindex="-1")[what_is_due(visit.position, visit.words)],
                visit.picture(f"die-{roll}", visit.say("prompt.rolled", roll=roll))
                if roll
                else None,
            ],
            answers,
        ],
        div(".paper.stack.pointer")[
            div("#pointed.row"), p[visit.say("correct.tap")], closer()[visit.say("cancel")]
        ],
    ]


def entry(action: Action, style: str | None = None, **attributes: str | bool | None) -> Element:
    return sender(target("enter", action=action), style, **attributes)


def move_buttons(visit: Visit, question: Question, lit: Iterable[Target]) -> Element:
    notes = dict(question.choices)
    return div(".row.choices")[(_move(visit, one, notes[one.move]) for one in lit)]


def _answers(visit: Visit, question: Question, lit: Sequence[Target]) -> Node:
    if lit:
        return move_buttons(visit, question, lit)
    if question.awaits == "draw":
        return _draw(visit, question)
    if question.awaits == "defence":
        return _defence(visit, question)
    if visit.game.header.rolls:
        roll = entry(ROLL, "main", aria_keyshortcuts="r")
        return div(".row.choices")[roll[visit.picture("die-5"), visit.say("prompt.roll")]]
    return div(".dice")[
        (
            entry(roll, aria_keyshortcuts=roll.args[0])[
                visit.picture(f"die-{roll.args[0]}", roll.args[0])
            ]
            for roll in ROLLS
        )
    ]


def _move(visit: Visit, one: Target, notes: Sequence[str]) -> Element:
    told = [visit.say(f"note.{note}") for note in notes]
    if one.move.args == STAY:
        told.append(visit.say("note.stay"))
    return entry(one.move, "wizard" if one.move.verb == "wizard" else None)[
        one.move.verb == "wizard" and visit.picture("wizard", visit.say("figure.wizard")),
        span[visit.say("place", place=one.place), " ", small[", ".join(told)]],
    ]


def _draw(visit: Visit, question: Question) -> Node:
    """A player's own screen names a printed card as he draws it."""
    cards = question.cards if visit.viewer == question.seat else ()
    named = [visit.card(card, entry(Action("draw", (card,)), card_style(card))) for card in cards]
    draw = entry(DRAW, None if named else "main")[
        visit.picture(str(question.pile)), visit.say("prompt.unnamed" if named else "prompt.draw")
    ]
    return [
        named and [small[visit.say("prompt.naming")], div(".cards.naming")[named]],
        div(".row.choices")[draw, entry(PASS)[visit.say("prompt.decline")]],
    ]


def _defence(visit: Visit, question: Question) -> Node:
    position, cards = visit.position, question.cards
    is_own = visit.room.may_play_cards(visit.device, question.seat)
    defend = entry(Action("play", cards), "main")[
        (visit.picture(card) for card in cards), visit.say("prompt.defend", cards=cards)
    ]
    return [
        not is_own and p[icon("phone"), " ", visit.say("prompt.phone", seat=question.seat)],
        div(".row.choices")[
            is_own and may_hold(position, position.actor, cards) and defend,
            entry(PASS)[visit.say("prompt.take-blow")],
        ],
    ]


def _extras(visit: Visit, question: Question) -> Element:
    seat, table, position = question.seat, visit.room, visit.position
    is_playable = question.awaits != "defence" and any(
        choice.action.verb == "play" for choice in question.choices
    )
    is_peekable = visit.viewer != seat and table.may_peek(visit.device, seat)
    offer = None
    if is_peekable and position.hands[position.actor]:
        offer = "hand.look"
    elif is_playable and table.may_play_cards(visit.device, seat):
        offer = "hand.play-one"
    return div(".row.extras")[
        offer and opener(target("hand", seat=seat))[visit.picture("blue"), visit.say(offer)],
        opener("hints", aria_keyshortcuts="h")[icon("hint"), visit.say("menu.hints")],
        opener("odds")[icon("odds"), visit.say("menu.odds")],
    ]


def _seat_offer(visit: Visit) -> Node:
    header = visit.game.header
    free = [seat for seat in header.seats if seat not in (*visit.room.seats, *header.bots)]
    if visit.device.is_host or visit.viewer or not free:
        return None
    seats = (
        sender(target("sit", seat=seat), f"seat {seat}")[
            visit.picture(f"arms-{seat}"), visit.name(seat)
        ]
        for seat in free
    )
    return div(".paper.stack.offer")[h2[visit.say("prompt.who")], div(".row.choices")[seats]]
