"""What happened beside the game's own turns, and what the people must do on the table."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from reditum_web.room.room import News
from reditum_web.screens.story import told_actions
from reditum_web.screens.visit import Visit
from referee.errors import Problem
from referee.narration import LogPart, tell_hand
from referee.rules import Action, view
from referee.session import View
from referee.spec import SEATS
from referee.spec.deck import PILE_OF


def news(visit: Visit, public: View) -> list[str]:
    opening = () if public.can_undo else _opening(visit)
    return [*_damage(visit), *_latest(visit), *opening, *_bots_cards(visit, public.log)]


def _damage(visit: Visit) -> Iterator[str]:
    file = visit.game.file
    # The cause may quote a hidden card, so only the line is told.
    if file and file.damage:
        yield visit.say("news.damaged", line=file.damage.problem.line or 1)


def _latest(visit: Visit) -> Iterator[str]:
    latest = visit.room.news
    if isinstance(latest, Problem):
        yield latest.cause(visit.words)
    elif isinstance(latest, News):
        actions = told_actions(visit, latest.actions)
        yield visit.say(f"news.{latest.key}", actions=actions, **latest.facts)
        yield from (_change(visit, change) for change in latest.changes)


def _opening(visit: Visit) -> Iterator[str]:
    """With printed piles, the people are told their first cards, until one of them has moved."""
    header, position = visit.game.header, view(visit.game.record.start)
    if not header.deals and any(position.hands):
        yield visit.say("news.opening-cards")
        for seat, backs in zip(header.seats, position.hands, strict=True):
            yield _change(visit, Action("set", ("hand", seat, *backs)))


def _change(visit: Visit, change: Action) -> str:
    match change.args:
        case ("hand", seat, *backs):
            return visit.say("put.hand", seat=seat, hand=tell_hand(tuple(backs), visit.words))
        case ("knight", seat, "out"):
            return visit.say("put.out", seat=seat)
        case ("treasure", seat) if seat in SEATS:
            return visit.say("put.carrier", seat=seat)
    what, *owner, place = change.args
    return visit.say(f"put.{what}", seat=owner[0] if owner else None, place=place)


def _bots_cards(visit: Visit, log: Sequence[LogPart]) -> Iterator[str]:
    """With printed piles, the people draw and put back a bot's cards, unseen."""
    header = visit.game.header
    if header.deals:
        return
    latest = list(takewhile(lambda part: part.seat in header.bots, log[::-1])) or list(log[-1:])
    for event in (event for part in latest[::-1] for event in part.events):
        if event.seat in header.bots and event.cards and event.kind != "set-hand":
            key = "draws" if event.kind.endswith("drew") else "plays"
            piles = [PILE_OF[card] for card in event.cards]
            yield visit.say(f"news.bot-{key}", seat=event.seat, pile=piles[0], count=len(piles))
