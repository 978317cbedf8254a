"""What the dice and the hidden cards brought, against what was to be expected."""

from collections.abc import Iterator
from itertools import groupby

from referee.bots import ROLL
from referee.record import Entry
from referee.review.chances import PlayedTurn, new_search
from referee.review.moments import Moment, decisive_events
from referee.rules import Event, view

_FIGHTING = ("duel-roll", "save-roll", "defence")


def strokes_of_luck(turn: PlayedTurn) -> Iterator[Moment]:
    """Of the movement roll, each card that came to light, and each fight.

    A moment goes to the player whose chance changes most, or among equals to the one who acts.
    """
    search = new_search()
    for first, last, events in _chance_events(turn.entries):
        start = view(first.before)
        rolls = start.awaits.endswith("roll")
        expected = search.chances_after(start, ROLL) if rolls else search.chances(start)
        found = search.chances(view(last.ruling.position))
        swings = [after - before for before, after in zip(expected, found, strict=True)]
        players = (start.actor, *start.game.others[start.actor])
        player = max(players, key=lambda one: round(abs(swings[one]), 2))
        if first.ruling.action.verb != "play" or swings[start.actor] > 0:
            yield Moment(turn.number, start.game.seats[player], "luck", swings[player], events)


def _chance_events(entries: tuple[Entry, ...]) -> Iterator[tuple[Entry, Entry, tuple[Event, ...]]]:
    """The first and last entry of each, and the events that tell it."""
    opening: tuple[Event, ...] = ()
    for fighting, group in groupby(entries, lambda entry: entry.before.awaits in _FIGHTING):
        run = list(group)
        if fighting:
            rolls = [entry for entry in run if entry.ruling.action.verb == "roll"]
            if rolls and (events := decisive_events(run)):
                yield rolls[0], run[-1], (*opening, *events)
            continue
        opening = run[-1].ruling.events[-1:]
        for index, entry in enumerate(run):
            verb = entry.ruling.action.verb
            if verb == "roll" or (verb == "play" and entry.before.awaits != "roll"):
                later = run[index + 1 :]
                outcome = decisive_events(later) or _knights_move(later)
                yield entry, entry, (*entry.ruling.events, *outcome)


def _knights_move(entries: list[Entry]) -> tuple[Event, ...]:
    moves = (entry for entry in entries if entry.ruling.action.verb == "knight")
    return tuple(entry.ruling.events[0] for entry in moves)
