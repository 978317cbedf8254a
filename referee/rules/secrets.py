"""The one place that hides cards: an unplayed card shows only its colour (10.1)."""

from collections.abc import Iterable

from referee.rules.actions import DRAW, Action
from referee.rules.events import Event
from referee.rules.position import Hand, Position
from referee.spec.deck import PILE_OF


def view(position: Position, player: int | None = None) -> Position:
    """The position as one player knows it, or as the whole table does."""
    hands = tuple(
        hand if holder == player else _backs(hand) for holder, hand in enumerate(position.hands)
    )
    return position._replace(hands=hands, lost=_backs(position.lost))


def public_event(event: Event) -> Event:
    if event.kind in ("drew", "monster-drew", "set-hand"):
        return event._replace(cards=_backs(event.cards))
    return event


def public_action(action: Action) -> Action:
    if action.verb == "draw":
        return DRAW
    if action.verb == "set" and action.args[:1] == ("hand",):
        return Action("set", action.args[:2] + _backs(action.args[2:]))
    return action


def _backs(cards: Iterable[str]) -> Hand:
    return tuple(sorted([PILE_OF[card] for card in cards]))
