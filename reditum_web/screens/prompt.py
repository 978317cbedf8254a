"""What is due, with a button for each answer; or who has won."""

from collections.abc import Iterable, Sequence

from htpy import Element, Node, div, h2, header, p, small, span

from reditum_web.screens.icons import icon
from reditum_web.screens.marks import Target
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import card_style, closer, lines, opener, sender, target
from referee.bots import ROLL
from referee.narration import what_is_due
from referee.review import sum_up, tell_summary
from referee.rules import DRAW, PASS, ROLLS, STAY, Action, may_hold
from referee.table import Question
from referee.table import commands as do

_FIGURES = {"monster": "dragon"}


def prompt(visit: Visit, lit: Sequence[Target]) -> Node:
    view, question = visit.view, visit.view.question
    if view.winner:
        return _ending(visit, view.winner)
    seat = question.seat
    answers: Node = None
    if view.may(do.Enter(ROLL)):
        answers = [_answers(visit, question, lit), _extras(visit, question)]
    elif question.by_bot or seat in view.phones:
        why = "bot" if question.by_bot else "phone"
        answers = p[icon(why), " ", visit.say(f"prompt.{why}", seat=seat)]
    elif view.seat:
        answers = p[visit.say("prompt.shared", seat=seat)]
    figure = visit.picture(f"{_FIGURES.get(question.awaits, 'knight')}-{seat}")
    roll = view.position.roll if question.awaits in ("knight", "monster") else 0
    die = visit.picture(f"die-{roll}", visit.say("prompt.rolled", roll=roll)) if roll else None
    due = h2(tabindex="-1")[what_is_due(view.position, visit.words)]
    pointer = [div("#pointed.row"), p[visit.say("correct.tap")], closer()[visit.say("cancel")]]
    return [
        _seat_offer(visit),
        div(class_=["paper stack asking", seat])[header[figure, due, die], answers],
        div(".paper.stack.pointer")[pointer],
    ]


def entry(action: Action, style: str | None = None, **attributes: str | bool | None) -> Element:
    return sender(target("enter", action=action), style, **attributes)


def move_buttons(visit: Visit, lit: Iterable[Target]) -> Element:
    notes = dict(visit.view.question.choices)
    return div(".row.choices")[(_move(visit, one, notes[one.move]) for one in lit)]


def _answers(visit: Visit, question: Question, lit: Sequence[Target]) -> Node:
    if lit:
        return move_buttons(visit, lit)
    if question.awaits == "draw":
        return _draw(visit, question)
    if question.awaits == "defence":
        return _defence(visit, question)
    if visit.view.header.rolls:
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
    cards = question.cards if visit.view.shown_seat == question.seat else ()
    named = [visit.card(card, entry(Action("draw", (card,)), card_style(card))) for card in cards]
    draw = entry(DRAW, None if named else "main")[
        visit.picture(str(question.pile)), visit.say("prompt.unnamed" if named else "prompt.draw")
    ]
    return [
        named and [small[visit.say("prompt.naming")], div(".cards.naming")[named]],
        div(".row.choices")[draw, entry(PASS)[visit.say("prompt.decline")]],
    ]


def _defence(visit: Visit, question: Question) -> Node:
    position, cards = visit.view.position, question.cards
    is_own = question.seat in visit.view.own_seats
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
    seat, position = question.seat, visit.view.position
    is_playable = question.awaits != "defence" and any(
        choice.action.verb == "play" for choice in question.choices
    )
    offer = None
    if seat != visit.view.shown_seat and visit.may_look(seat) and position.hands[position.actor]:
        offer = "hand.look"
    elif is_playable and seat in visit.view.own_seats:
        offer = "hand.play-one"
    return div(".row.extras")[
        offer and opener(target("hand", seat=seat))[visit.picture("blue"), visit.say(offer)],
        opener("hints", aria_keyshortcuts="h")[icon("hint"), visit.say("menu.hints")],
        opener("odds")[icon("odds"), visit.say("menu.odds")],
    ]


def _seat_offer(visit: Visit) -> Node:
    """Taken seats are offered too, for a player who comes back in another browser."""
    view = visit.view
    people = [seat for seat in view.header.seats if seat not in view.header.bots]
    seats = [
        sender(target("sit", seat=seat), f"seat {seat}")[
            visit.picture(f"arms-{seat}"),
            visit.name(seat),
            seat in view.phones and icon("phone", visit.say("player.phone")),
        ]
        for seat in people
        if view.may(do.Sit(seat))
    ]
    waiting = [p(".news")[visit.say("prompt.waiting", seat=seat)] for seat in view.waiting]
    return (
        seats
        and div(".paper.stack.offer")[
            h2[visit.say("prompt.who")],
            waiting,
            div(".row.choices")[seats],
            small[visit.say("prompt.back")] if view.phones and not waiting else None,
        ]
    )


def _ending(visit: Visit, winner: str) -> Element:
    view = visit.view
    return div(class_=["paper stack ending", winner])[
        div(".sides")[visit.picture(f"knight-{winner}"), visit.picture("chest")],
        h2(tabindex="-1")[what_is_due(view.position, visit.words)],
        div(".row.choices")[
            view.may(do.Rematch())
            and sender("rematch", "main")[icon("swords"), visit.say("menu.rematch")],
            opener("review")[icon("graph"), visit.say("menu.review")],
            visit.device.is_host and opener("scores")[icon("scores"), visit.say("menu.scores")],
        ],
        lines(tell_summary(sum_up(view.game())._replace(hands={}), visit.words)),
    ]
