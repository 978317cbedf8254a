"""What the people at the table are told: notices, what to move, and how to set up."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from referee.narration.events import tell_event
from referee.narration.positions import tell_hand
from referee.record import Header
from referee.rules import Event, view
from referee.spec import OUTSIDE, SEATS
from referee.spec.deck import PILES, deck
from referee.words import Words

_MOST_EVENTS, _AT_EACH_END = 14, 4


class Notice(NamedTuple):
    """A sentence's key and facts. `events` are told in place of `{events}`."""

    key: str
    facts: Mapping[str, object] = {}
    events: tuple[Event, ...] = ()


class Chore(NamedTuple):
    """Something on the table that must be moved to where the referee has it."""

    subject: tuple[str, ...]
    """`knight`, `dragon` or `hand` and its seat, or `wizard` or `treasure` alone."""
    old: tuple[str, ...]
    new: tuple[str, ...]
    """A place, `out`, the seat that carries the treasure, or the backs of a hand."""


def tell_notice(notice: Notice, words: Words) -> str:
    return words.say(notice.key, events=tell_events(notice.events, words), **notice.facts)


def tell_events(events: Iterable[Event], words: Words) -> str:
    """As running text without rules. Of many, only the first and the last are told."""
    sentences = [tell_event(event, words, cite=False) for event in events]
    if len(sentences) > _MOST_EVENTS:
        sentences[_AT_EACH_END:-_AT_EACH_END] = ["..."]
    return " ".join(sentences)


def tell_chore(chore: Chore, words: Words) -> str:
    subject, old, new = chore
    what, seat = subject[0], subject[-1]
    if what == "hand":
        more, fewer = _without(new, old), _without(old, new)
        changes = {"give": more, "return": fewer}
        sentences = [
            words.say(f"chore.{key}", seat=seat, hand=tell_hand(cards, words))
            for key, cards in changes.items()
            if cards
        ]
        return " ".join([*sentences, words.say("chore.holds", hand=tell_hand(new, words))])
    if what == "treasure" and new[0] in SEATS:
        return words.say("chore.carrier", seat=new[0])
    key = "back" if old == ("out",) else new[0] if new[0] in ("out", OUTSIDE) else what
    return words.say(f"chore.{key}", seat=seat, start=old[0], place=new[0])


def tell_set_up(header: Header, words: Words) -> list[str]:
    """The steps that make the table ready for the first roll."""

    def step(key: str, **facts: object) -> str:
        return words.say(f"set-up.{key}", **facts)

    players, gates = len(header.seats), header.spec.board.entrances
    entrances = [step("entrance", seat=seat, place=gates[seat]) for seat in header.seats]
    steps = [step("knights", entrances=entrances), step("centre")]
    if header.deals:
        return [*steps, step("dealt")]
    piles = {pile: len(deck(players, pile)) for pile in PILES}
    if spare := len(SEATS) - players:
        steps.append(step("leave-out", players=players, spare=spare))
    if header.rules.start == "cards":
        steps.append(step("shields"))
        piles[PILES[0]] -= players
    steps.append(step("piles", **piles))
    for seat, hand in zip(header.seats, view(header.game().start()).hands, strict=True):
        if drawn := len(hand[1:]):  # The first card is the shield.
            steps.append(step("draws", seat=seat, count=drawn))
    return steps + [step("face-down")] * bool(header.bots)


def _without(cards: tuple[str, ...], others: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(pile for pile in PILES for _ in range(cards.count(pile) - others.count(pile)))
