"""The fight, cards or treasure since the last move, with pictures, the verdict and its rule."""

from collections.abc import Sequence
from itertools import takewhile

from htpy import Element, Node, b, div, p

from reditum_web.screens.icons import icon
from reditum_web.screens.story import cited_rules, sentences
from reditum_web.screens.widgets import Screen, card_style
from referee.rules import Event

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


def scene(screen: Screen, turn: Sequence[Event]) -> Node:
    events = list(takewhile(lambda event: event.kind not in _MOVES, reversed(turn)))[::-1]
    starts = [index for index, event in enumerate(events) if event.kind in _ATTACKERS]
    events = events[starts[-1] :] if starts else events
    verdicts = [event for event in events if event.beaten or event.kind in _VERDICTS]
    takings = [event for event in events if event.kind in _TAKINGS]
    if not (verdicts or takings):
        return None
    told = verdicts[-1:] + takings[-1:]
    cards = (card for event in events if event.kind in _PLAYS for card in event.cards)
    return div(".paper.fight")[
        starts and _sides(screen, events, verdicts[-1].beaten),
        (screen.card(card, div(class_=card_style(card))) for card in cards),
        not starts and takings and screen.picture("chest"),
        p[sentences(screen, told), " ", cited_rules(screen, told)],
    ]


def _sides(screen: Screen, events: Sequence[Event], beaten: str | None) -> Element:
    """The attacker and the knight, with their dice between them."""
    start = events[0]
    is_duel = start.kind == "duel"
    rolls = [event.numbers for event in events if event.kind in _ROLLS]
    # After a tie, only the newest pair counts.
    dice = [_die(screen, *roll) for roll in rolls[-1 if len(rolls) % 2 else -2 :]]
    attacker = _ATTACKERS[start.kind].format(start.seat)
    return div(".sides")[
        screen.picture(attacker, style="beaten" * (is_duel and beaten == start.seat)),
        dice[:is_duel],
        icon("swords"),
        dice[is_duel:],
        screen.picture(f"knight-{start.other}", style="beaten" * (beaten == start.other)),
    ]


def _die(screen: Screen, pips: int, total: int = 0) -> Node:
    return screen.picture(f"die-{pips}", str(pips), "die"), total > pips and b[f"+{total - pips}"]
