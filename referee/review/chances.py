"""The winning chances after every turn, and what luck did to them, as the whole table sees it."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from referee.bots import ROLL
from referee.bots.strong.network import Chances
from referee.bots.strong.search import Search
from referee.record import Entry, Record
from referee.rules import Action, Event, Position, view

NOISE = 0.10
"""The usual error of a hint. A smaller change is never called luck or a mistake."""
_FIGHTING = ("duel-roll", "save-roll", "defence")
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


class PlayedTurn(NamedTuple):
    number: int
    seat: str
    entries: tuple[Entry, ...]
    """Without the corrections that follow it."""
    before: Chances
    after: Chances


def played_turns(record: Record) -> list[PlayedTurn]:
    """A turn that is still running is judged where it stands."""
    played, search = [], Search()
    moves = (entry for entry in record.entries if entry.action.verb != "set")
    for number, group in groupby(moves, lambda entry: entry.turn):
        entries = tuple(group)
        start, end = view(entries[0].before), view(entries[-1].ruling.position)
        seat = start.game.seats[start.turn]
        played.append(PlayedTurn(number, seat, entries, search.chances(start), search.chances(end)))
    return played


def decisive_events(entries: Iterable[Entry]) -> tuple[Event, ...]:
    """How fights begin and end, and whatever happens to the treasure."""
    events = (event for entry in entries for event in entry.ruling.events)
    return tuple(event for event in events if event.kind in _DECISIVE)


def strokes_of_luck(turn: PlayedTurn) -> Iterator[Moment]:
    """Of the movement roll, each card that came to light, and each fight.

    A moment goes to the player whose chance changes most, or among equals to the one who acts.
    """
    search = Search()
    for first, last, events in _chance_events(turn.entries):
        start = view(first.before)
        rolls = start.awaits.endswith("roll")
        expected = search.chances_after(start, ROLL) if rolls else search.chances(start)
        found = search.chances(view(last.ruling.position))
        swings = [after - before for before, after in zip(expected, found, strict=True)]
        players = (start.actor, *start.game.others[start.actor])
        player = max(players, key=lambda one: round(abs(swings[one]), 2))
        if first.action.verb != "play" or swings[start.actor] > 0:
            yield Moment(turn.number, start.game.seats[player], "luck", swings[player], events)


def _chance_events(entries: tuple[Entry, ...]) -> Iterator[tuple[Entry, Entry, tuple[Event, ...]]]:
    """The first and last entry of each, and the events that tell it."""
    opening: tuple[Event, ...] = ()
    for fighting, group in groupby(entries, lambda entry: entry.before.awaits in _FIGHTING):
        run = list(group)
        if fighting:
            rolls = [entry for entry in run if entry.action.verb == "roll"]
            if rolls and (events := decisive_events(run)):
                yield rolls[0], run[-1], (*opening, *events)
            continue
        opening = run[-1].ruling.events[-1:]
        for index, entry in enumerate(run):
            verb = entry.action.verb
            if verb == "roll" or (verb == "play" and entry.before.awaits != "roll"):
                later = run[index + 1 :]
                moves = [one.ruling for one in later if one.action.verb == "knight"]
                outcome = decisive_events(later) or [move.events[0] for move in moves]
                yield entry, entry, (*entry.ruling.events, *outcome)
