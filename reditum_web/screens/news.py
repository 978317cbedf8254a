"""What has just happened: notices, a verdict with its pictures, and what to move on the table."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from htpy import Element, Node, b, div, li, p, ul

from reditum_web.screens.icons import icon
from reditum_web.screens.story import cited_rules
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import bullets, card_style, folded, sender, target
from referee.narration import tell_chore, tell_events, tell_notice, tell_set_up
from referee.rules import Event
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


def notices(visit: Visit) -> Iterator[str]:
    if damage := visit.view.damage:
        yield visit.say("news.damaged", line=damage.problem.line or 1)
    if visit.room.bot_problem:
        yield visit.room.bot_problem.cause(visit.words)
    yield from (tell_notice(notice, visit.words) for notice in visit.view.notices)


def chores(visit: Visit) -> list[str]:
    return [tell_chore(chore, visit.words) for chore in visit.view.chores]


def news(visit: Visit) -> Node:
    told = " ".join(notices(visit))
    return [_admissions(visit), told and p(".paper.news")[told], _set_up(visit)]


def scene(visit: Visit, turn: Sequence[Event]) -> Node:
    """The verdict since the last move, then what to move, then its rules."""
    events = list(takewhile(lambda event: event.kind not in _MOVES, reversed(turn)))[::-1]
    starts = [index for index, event in enumerate(events) if event.kind in _ATTACKERS]
    events = events[starts[-1] :] if starts else events
    verdicts = [event for event in events if event.beaten or event.kind in _VERDICTS][-1:]
    takings = [event for event in events if event.kind in _TAKINGS][-1:]
    told, to_move, view = verdicts + takings, chores(visit), visit.view
    may_bring_back = view.fallen is not None and view.may(do.BringBack())
    if not (told or to_move or may_bring_back):
        return None
    cards = (card for event in events if event.kind in _PLAYS for card in event.cards)
    return div(".paper.fight")[
        starts and _sides(visit, events, verdicts[0].beaten),
        (visit.card(card, div(class_=card_style(card))) for card in cards),
        not starts and takings and visit.picture("chest"),
        told and p[tell_events(told, visit.words)],
        to_move and _to_move(visit, to_move),
        div(".row.after")[
            cited_rules(visit, told),
            may_bring_back and sender("bring-back")[visit.say("news.bring-back", seat=view.fallen)],
        ],
    ]


def _to_move(visit: Visit, told: list[str]) -> Element:
    """Folded where the referee rolls and deals, since then there may be no printed game."""
    header, done = visit.view.header, sender(target("dismiss", number=visit.view.chores_number))
    box = div(".chores")[ul[(li[one] for one in told)], done[icon("done"), visit.say("news.done")]]
    return folded(visit.say("news.to-move"), box) if header.rolls and header.deals else box


def _admissions(visit: Visit) -> Iterator[Element]:
    """A phone that asks for a seat is let in on a shared screen."""
    for seat in visit.view.waiting if visit.device.is_host else ():
        yield div(".paper.stack.news")[
            p[visit.say("news.asks", seat=seat)],
            div(".row.choices")[
                sender(target("admit", seat=seat, agreed=1), "main")[visit.say("news.admit")],
                sender(target("admit", seat=seat))[visit.say("news.refuse")],
            ],
        ]


def _set_up(visit: Visit) -> Node:
    """Until a person has moved. It is unfolded if there are printed cards to take."""
    header = visit.view.header
    has_cards = not header.deals and header.rules.start == "cards"
    if visit.view.can_undo or not (has_cards or visit.device.is_host):
        return None
    steps = bullets(tell_set_up(header, visit.words))
    return folded(visit.say("news.set-up"), steps, is_open=has_cards, style="paper news")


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
