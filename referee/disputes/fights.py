"""One duel or attack: its verdict for given dice, and its odds before they are rolled."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from referee.disputes.staging import empty_position, sort_cards
from referee.errors import Unreadable
from referee.rules import ROLLS, Action, Arrival, Event, Position, apply
from referee.rules.attacks import defence, defence_rule
from referee.spec import CENTRE, SEATS, Board, HouseRules
from referee.spec.deck import DEFENCES

ATTACKER = SEATS[0]
"""The seat that stands for the attacker in a fight's events."""

CARD_SETS = {
    "duel": (("strength",), ("strength", "strength"), ("escape",)),
    "dragon": (("shield",),),
    "wizard": (
        ("invisible",),
        ("clairvoyance", "invisible"),
        ("clairvoyance", "invisible", "invisible"),
    ),
}
"""The kinds of fight, and the cards whose odds are worth comparing in each."""

_FIGHTING = ("duel-roll", "save-roll", "defence")
_FACES = range(1, len(ROLLS) + 1)
NO_SIX = 0
"""Stands for a saving roll of which it is only said that it failed."""


class FightQuestion(NamedTuple):
    kind: str
    dice: tuple[int, ...] | None
    """In a duel they come in pairs, the attacker's first. `None` if it is not clear whose."""
    cards: tuple[str, ...] = ()
    void: tuple[str, ...] = ()
    """Cards that the defender of a duel would like to play."""


class Fight(NamedTuple):
    events: tuple[Event, ...]
    verdict: str | None
    """`attacker`, `defender` or `tie`; `saved` or `beaten`; `None` if the duel is called off."""
    kept: tuple[str, ...]
    """Defence cards that he did not need, or that were not enough."""
    useless: tuple[str, ...]
    """Cards that were named, but have no part in this kind of fight."""


class Odds(NamedTuple):
    cards: tuple[str, ...]
    chance: str
    """That the knight survives, as a fraction."""
    rolls: tuple[int, ...]
    """The faces that save him from an attack; empty in a duel."""
    rule: str


class Outlook(NamedTuple):
    kind: str
    odds: tuple[Odds, ...]
    """With the cards that were named, and then with each other choice of cards."""
    defeat: Event
    """What happens to a knight who loses."""
    ties_again: bool
    useless: tuple[str, ...]


def useful_cards(kind: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(card for cards in CARD_SETS[kind] for card in cards))


def settle_fight(
    board: Board, rules: HouseRules, kind: str, dice: Sequence[int], cards: Sequence[str] = ()
) -> Fight:
    """In a duel the dice come in pairs, the attacker's first."""
    played, useless = sort_cards(cards, useful_cards(kind))
    left = [_FACES[0] if die == NO_SIX else die for die in dice]
    position, events = _play(_staged(board, rules, kind, played), left)
    tied = bool(events) and events[-1].kind == "tie"
    if position.awaits in _FIGHTING and not tied:
        raise Unreadable("unclear.dice")
    if left and events[-1].kind != "escaped":
        raise Unreadable("fight.surplus", dice=left)
    verdicts = ("defender", "attacker") if kind == "duel" else ("beaten", "saved")
    verdict = "tie" if tied else None if "escape" in played else verdicts[_survives(position, kind)]
    return Fight(events, verdict, position.hands[1], useless)


def fight_outlook(board: Board, rules: HouseRules, kind: str, cards: Sequence[str] = ()) -> Outlook:
    played, useless = sort_cards(cards, useful_cards(kind))
    choices = dict.fromkeys((played, (), *CARD_SETS[kind]))
    odds = tuple(_odds(_staged(board, rules, kind, one), kind, one) for one in choices)
    bare = _staged(board, rules, kind, ())
    defeat = _play(bare, [_FACES[0], _FACES[-1]])[1][-1]
    ties_again = _play(bare, [_FACES[0], _FACES[0]])[0].awaits in _FIGHTING
    return Outlook(kind, odds, defeat, ties_again, useless)


def _odds(start: Position, kind: str, cards: tuple[str, ...]) -> Odds:
    """Plays every throw. One that is rolled again does not count."""
    throws = product(_FACES, repeat=2 if kind == "duel" else 1)
    ends = {dice: _play(start, list(dice)) for dice in throws}
    decided = [dice for dice, (end, _) in ends.items() if end.awaits not in _FIGHTING]
    good = [dice for dice in decided if _survives(ends[dice][0], kind)]
    rolls = () if kind == "duel" else tuple(dice[0] for dice in good)
    rule = ends[decided[0]][1][0].rule if kind == "duel" else defence_rule(start)
    return Odds(cards, str(Fraction(len(good), len(decided))), rolls, rule)


def _staged(board: Board, rules: HouseRules, kind: str, cards: tuple[str, ...]) -> Position:
    """Player 0 attacks player 1 in the centre, and each has the cards that are his to play."""
    start = empty_position(board, rules)
    start = start._replace(knights=(CENTRE, CENTRE, *start.knights[2:]), roll=1)
    own = tuple(card for card in cards if card not in DEFENCES)
    held = tuple(card for card in cards if card in DEFENCES)
    if kind == "duel":
        arrival = Arrival("knight", CENTRE, (1,))
        return start._replace(awaits="duel-roll", arrival=arrival, hands=(own, (), (), ()))
    arrival = Arrival("dragon" if kind == "dragon" else "wizard", CENTRE, (1,))
    return start._replace(
        awaits="save-roll", actor=1, arrival=arrival, in_play=own, hands=((), held, (), ())
    )


def _play(position: Position, dice: list[int]) -> tuple[Position, tuple[Event, ...]]:
    """Plays until the fight or the dice end, and removes the used dice from the list."""
    events: list[Event] = []
    while position.awaits in _FIGHTING and (action := _next_action(position, dice)):
        ruling = apply(position, action)
        new = [event for event in ruling.events if event.kind != "played"]
        if position.in_play and len(position.hands[1]) == 1 and new[0].kind == "not-saved":
            new.insert(1, Event("seen", defence_rule(position), ATTACKER))
        events += new
        position = ruling.position
    return position, tuple(events)


def _next_action(position: Position, dice: list[int]) -> Action | None:
    if position.awaits == "defence":
        return Action("play", defence(position))
    if position.hands[0]:
        return Action("play", position.hands[0])
    return ROLLS[dice.pop(0) - 1] if dice else None


def _survives(end: Position, kind: str) -> bool:
    return end.knights[0 if kind == "duel" else 1] == CENTRE
