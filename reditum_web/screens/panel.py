"""The panel beside the board: the news, the last verdict, what is due, and the own hand."""

from collections.abc import Iterable, Iterator, Sequence

from htpy import Element, Node, b, div, h2, h3, header, li, p, small, span, ul

from reditum_web.places import Target
from reditum_web.screens.story import cited_rules
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import (
    bullets,
    card_style,
    choices,
    closer,
    entry,
    folded,
    icon,
    lines,
    opener,
    sender,
    target,
)
from referee.bots import ROLL
from referee.narration import tell_chore, tell_events, tell_notice, tell_set_up, what_is_due
from referee.review import sum_up, tell_summary
from referee.rules import DRAW, PASS, ROLLS, STAY, Action, Event, may_hold
from referee.spec.deck import CARDS
from referee.table import commands as do

_ATTACKERS = {
    "duel": "knight-{}",
    "dragon-attack": "dragon-{}",
    "wizard-attack": "wizard",
    "own-wizard-attack": "wizard",
}
_MOVES = ("rolled", "walked", "stayed", "dragon", "dragon-stayed", "wizard")
_ROLLS = ("duel-roll", "strong-roll", "saved", "half-saved", "not-saved")
_PLAYS = ("played", "shielded", "hid", "hid-twice")
_VERDICTS = (*_ATTACKERS, *_PLAYS, "saved", "not-saved", "half-saved", "tie", "escaped")
_TAKINGS = ("took", "found", "seized")


def panel(visit: Visit, lit: Sequence[Target], turn: Sequence[Event]) -> dict[str, Node]:
    """Its parts by their ids, and what a screen reader says. `turn` is the latest."""
    view, words = visit.view, visit.words
    notices = [tell_notice(notice, words) for notice in view.notices]
    if visit.room.bot_problem:
        notices.insert(0, visit.room.bot_problem.cause(words))
    if view.damage:
        notices.insert(0, visit.say("news.damaged", line=view.damage.problem.line or 1))
    chores = [tell_chore(chore, words) for chore in view.chores]
    due = what_is_due(view.position, words)
    heading = h2(tabindex="-1")[due]
    prompt = _ending(visit, heading) if view.winner else _prompt(visit, heading, lit)
    told = notices and p(".paper.news")[" ".join(notices)]
    return {
        "news": [_admissions(visit), told, _set_up(visit)],
        "scene": _scene(visit, turn, chores),
        "prompt": [_dealt(visit), prompt],
        "hand": _hands(visit),
        "spoken": " ".join((tell_events(turn[-3:], words), *notices, *chores, due)),
    }


def _admissions(visit: Visit) -> Iterator[Element]:
    """A phone that asks for a seat is let in on a shared screen."""
    for seat in visit.view.waiting if visit.device.is_host else ():
        yes = sender(target("admit", seat=seat, agreed=1), "main")[visit.say("news.admit")]
        no = sender(target("admit", seat=seat))[visit.say("news.refuse")]
        question = p[visit.say("news.asks", seat=seat)]
        yield div(".paper.stack.news")[question, choices(yes, no)]


def _set_up(visit: Visit) -> Node:
    """Until a person has moved. It is unfolded if there are printed cards to take."""
    game = visit.view.header
    has_cards = not game.deals and game.rules.start == "cards"
    if visit.view.can_undo or not (has_cards or visit.device.is_host):
        return None
    steps = bullets(tell_set_up(game, visit.words))
    return folded(visit.say("news.set-up"), steps, is_open=has_cards, style="paper news")


def _scene(visit: Visit, turn: Sequence[Event], chores: list[str]) -> Node:
    """The verdict since the last move or attack, then what to move, then its rules."""
    view = visit.view
    events: list[Event] = []
    for event in turn:
        if event.kind in _MOVES or event.kind in _ATTACKERS:
            events.clear()
        if event.kind not in _MOVES:
            events.append(event)
    verdicts = [event for event in events if event.beaten or event.kind in _VERDICTS][-1:]
    takings = [event for event in events if event.kind in _TAKINGS][-1:]
    told = verdicts + takings
    may_bring_back = view.fallen is not None and view.may(do.BringBack())
    if not (told or chores or may_bring_back):
        return None
    is_fight = events and events[0].kind in _ATTACKERS
    cards = (card for event in events if event.kind in _PLAYS for card in event.cards)
    return div(".paper.fight")[
        is_fight and _sides(visit, events, verdicts[0].beaten),
        map(visit.card, cards),
        not is_fight and takings and visit.picture("chest"),
        told and p[tell_events(told, visit.words)],
        chores and _to_move(visit, chores),
        div(".row.after")[
            cited_rules(visit, told),
            may_bring_back and sender("bring-back")[visit.say("news.bring-back", seat=view.fallen)],
        ],
    ]


def _sides(visit: Visit, events: Sequence[Event], beaten: str | None) -> Element:
    """The attacker and the knight, with their dice between them."""
    start = events[0]
    is_duel = start.kind == "duel"
    rolls = [event.numbers for event in events if event.kind in _ROLLS]
    # After a tie, only the newest pair counts.
    dice = [_die(visit, *roll) for roll in rolls[-1 if len(rolls) % 2 else -2 :]]
    attacker = _ATTACKERS[start.kind].format(start.seat)
    return div(".sides")[
        visit.picture(attacker, style="beaten" * (is_duel and beaten == start.seat)),
        dice[:is_duel],
        icon("swords"),
        dice[is_duel:],
        visit.picture(f"knight-{start.other}", style="beaten" * (beaten == start.other)),
    ]


def _die(visit: Visit, pips: int, total: int = 0) -> Node:
    return visit.picture(f"die-{pips}", str(pips), "die"), total > pips and b[f"+{total - pips}"]


def _to_move(visit: Visit, told: list[str]) -> Element:
    """Folded where the referee rolls and deals, since then there may be no printed game."""
    game = visit.view.header
    done = sender(target("dismiss", number=visit.view.chores_number))
    box = div(".chores")[
        ul[(li[one] for one in told)],
        done[icon("done"), visit.say("news.done")],
    ]
    return folded(visit.say("news.to-move"), box) if game.rolls and game.deals else box


def _dealt(visit: Visit) -> Node:
    """The card that the referee has just dealt: its face for the holder, or a way to look at it."""
    seat, card = visit.view.dealt or ("", "")
    if not visit.may_look(seat):
        return None
    told = visit.say("hand.dealt", seat=seat, card=card)
    return div(".paper.fight")[visit.card(card, seat), p[told]]


def _prompt(visit: Visit, due: Element, lit: Sequence[Target]) -> Node:
    """Who must act, with a button for each answer that this device may give."""
    view = visit.view
    seat, awaits = view.question.seat, view.question.awaits
    answers: Node = None
    if view.may(do.Enter(ROLL)):
        answer = {"draw": _draw, "defence": _defence}.get(awaits, _dice)
        answers = [move_buttons(visit, lit) if lit else answer(visit), _extras(visit)]
    elif view.question.by_bot or seat in view.phones:
        why = "bot" if view.question.by_bot else "phone"
        answers = p[icon(why), " ", visit.say(f"prompt.{why}", seat=seat)]
    elif view.seat:
        answers = p[visit.say("prompt.shared", seat=seat)]
    figure = visit.picture(f"dragon-{seat}" if awaits == "monster" else f"knight-{seat}")
    roll = view.position.roll if awaits in ("knight", "monster") else 0
    die = visit.picture(f"die-{roll}", visit.say("prompt.rolled", roll=roll)) if roll else None
    pointer = div(".paper.stack.pointer")[
        div("#pointed.row"),
        p[visit.say("correct.tap")],
        closer()[visit.say("cancel")],
    ]
    asking = div(class_=["paper stack asking", seat])[header[figure, due, die], answers]
    return _seat_offer(visit), asking, pointer


def move_buttons(visit: Visit, lit: Iterable[Target]) -> Element:
    notes, buttons = dict(visit.view.question.choices), []
    for move, place, _ in lit:
        keys = ("stay",) if move.args == STAY else notes[move]
        told = small[", ".join(visit.say(f"note.{key}") for key in keys)]
        face = span[visit.say("place", place=place), " ", told]
        if move.verb == "wizard":
            wizard = visit.picture("wizard", visit.say("figure.wizard"))
            buttons.append(entry(move, "wizard")[wizard, face])
        else:
            buttons.append(entry(move)[face])
    return choices(buttons)


def _dice(visit: Visit) -> Element:
    if visit.view.header.rolls:
        button = entry(ROLL, "main", aria_keyshortcuts="r")
        return choices(button[visit.picture("die-5"), visit.say("prompt.roll")])
    dice = []
    for roll in ROLLS:
        (pips,) = roll.args
        dice.append(entry(roll, aria_keyshortcuts=pips)[visit.picture(f"die-{pips}", pips)])
    return div(".dice")[dice]


def _draw(visit: Visit) -> Node:
    """A player's own screen names a printed card as he draws it."""
    question = visit.view.question
    cards = question.cards if visit.view.shown_seat == question.seat else ()
    named = [
        entry(Action("draw", (card,)), card_style(card))[visit.card_face(card)] for card in cards
    ]
    draw = entry(DRAW, None if named else "main")[
        visit.picture(str(question.pile)), visit.say("prompt.unnamed" if named else "prompt.draw")
    ]
    return [
        named and [small[visit.say("prompt.naming")], div(".cards.naming")[named]],
        choices(draw, entry(PASS)[visit.say("prompt.decline")]),
    ]


def _defence(visit: Visit) -> Node:
    view = visit.view
    seat, cards = view.question.seat, view.question.cards
    is_own = seat in view.own_seats
    may_defend = is_own and may_hold(view.position, view.position.actor, cards)
    face = [map(visit.picture, cards), visit.say("prompt.defend", cards=cards)]
    defend = may_defend and entry(Action("play", cards), "main")[face]
    return [
        not is_own and p[icon("phone"), " ", visit.say("prompt.phone", seat=seat)],
        choices(defend, entry(PASS)[visit.say("prompt.take-blow")]),
    ]


def _extras(visit: Visit) -> Element:
    view = visit.view
    seat, offer = view.question.seat, None
    is_playable = any(choice.action.verb == "play" for choice in view.question.choices)
    has_cards = view.position.hands[view.position.actor]
    if seat != view.shown_seat and visit.may_look(seat) and has_cards:
        offer = "hand.look"
    elif is_playable and view.question.awaits != "defence" and seat in view.own_seats:
        offer = "hand.play-one"
    return div(".row.extras")[
        offer and opener(target("hand", seat=seat))[visit.picture("blue"), visit.say(offer)],
        visit.tile("hints", "h"),
        visit.tile("odds"),
    ]


def _seat_offer(visit: Visit) -> Node:
    """Taken seats are offered too, for a player who comes back in another browser."""
    view = visit.view
    phone = icon("phone", visit.say("player.phone"))
    seats = [
        visit.seat_button(seat, target("sit", seat=seat), seat in view.phones and phone)
        for seat in view.header.seats
        if seat not in view.header.bots and view.may(do.Sit(seat))
    ]
    if not seats:
        return None
    return div(".paper.stack.offer")[
        h2[visit.say("prompt.who")],
        (p(".news")[visit.say("prompt.waiting", seat=seat)] for seat in view.waiting),
        choices(seats),
        view.phones and not view.waiting and small[visit.say("prompt.back")],
    ]


def _ending(visit: Visit, heading: Element) -> Element:
    view = visit.view
    rematch = sender("rematch", "main")[icon("swords"), visit.say("menu.rematch")]
    return div(class_=["paper stack ending", view.winner])[
        div(".sides")[visit.picture(f"knight-{view.winner}"), visit.picture("chest")],
        heading,
        choices(
            view.may(do.Rematch()) and rematch,
            visit.tile("review"),
            visit.device.is_host and visit.tile("scores"),
        ),
        lines(tell_summary(sum_up(view.game())._replace(hands={}), visit.words)),
    ]


def _hands(visit: Visit) -> Node:
    """Its player's cards, or everyone's once the game is won."""
    view, shown = visit.view, []
    is_running = not view.winner
    for seat, cards in zip(view.header.seats, view.noted_position.hands, strict=True):
        if cards and (seat == view.shown_seat or view.winner):
            title = h3(class_={"unseen": is_running})[visit.say("hand.title", seat=seat)]
            faces = [visit.card(one, seat if is_running or one in CARDS else None) for one in cards]
            shown += [title, div(".cards")[faces]]
    return shown and div(class_=["paper stack", {"own": is_running}])[shown]
