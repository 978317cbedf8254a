"""A moment that changed the chances, as a value and in words."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from referee.bots.hints.reasons import reasons
from referee.narration import tell_events
from referee.record import Entry
from referee.rules import STAY, Action, Event, Position, apply
from referee.words import Words

_TREASURE = ("took", "found", "seized", "dropped", "returned", "won", "last-knight")
_DUELS = ("duel", "duel-won", "escaped")
_ATTACKS = ("dragon-attack", "wizard-attack", "own-wizard-attack")
_OUTCOMES = ("saved", "shielded", "hid", "hid-twice", "bewitched", "chased-home", "out")
_DECISIVE = frozenset(_TREASURE + _DUELS + _ATTACKS + _OUTCOMES)


class Moment(NamedTuple):
    turn: int
    seat: str
    kind: Literal["luck", "choice"]
    swing: float
    """The change in this seat's winning chance."""
    events: tuple[Event, ...] = ()
    """Of luck: what happened."""
    position: Position | None = None
    """Of a choice: as the player saw it."""
    played: tuple[Action, ...] = ()
    better: tuple[Action, ...] = ()


def decisive_events(entries: Iterable[Entry]) -> tuple[Event, ...]:
    """How fights begin and end, and whatever happens to the treasure."""
    events = (event for entry in entries for event in entry.ruling.events)
    return tuple(event for event in events if event.kind in _DECISIVE)


def tell_why(moment: Moment, words: Words) -> list[str]:
    """What happened, or the move that was played and the better one."""
    if moment.position is None:
        return [tell_events(moment.events, words)]
    choices = {"played": moment.played, "better": moment.better}
    if moment.played[:-1] == moment.better[:-1]:
        both = [actions[-1] for actions in choices.values()]
        whys = reasons(_after(moment.position, moment.played[:-1]), both, words)
    else:
        whys = [
            reasons(_after(moment.position, actions[:-1]), actions[-1:], words)[0]
            for actions in choices.values()
        ]
    if whys[0] == whys[1]:
        whys[1] = words.say("review.played-out")
    return [
        words.say(f"review.{key}", moves=[_tell_move(one, words) for one in actions], why=why)
        for (key, actions), why in zip(choices.items(), whys, strict=True)
    ]


def _after(position: Position, plays: Sequence[Action]) -> Position:
    for play in plays:
        position = apply(position, play).position
    return position


def _tell_move(action: Action, words: Words) -> str:
    key = f"{action.verb}-stays" if action.args == STAY else action.verb
    place = action.args[-1] if action.args else None
    return words.say(f"review.move.{key}", place=place, cards=action.args)
