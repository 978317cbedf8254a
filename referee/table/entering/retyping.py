"""A whole turn typed while one is under way: the same one mended, or the next one too soon?"""

from contextlib import suppress

from referee.errors import Problem, Refusal
from referee.rules import Position, view
from referee.table.chronicle import present_turn, tell_entries
from referee.table.display.screen import Cancelled
from referee.table.entering.clerk import Clerk
from referee.table.entering.reading import advanced, is_whole_turn


def without_repeats(clerk: Clerk, words: list[str]) -> list[str]:
    """The words that are left to enter. The turn is begun again only if the table says so."""
    match, screen = clerk.match, clerk.screen
    position = match.position
    if position.awaits not in ("knight", "monster") or not is_whole_turn(position, words):
        return words
    entries = match.record.entries
    start = next(
        index
        for index in range(present_turn(match.record), len(entries))
        if entries[index].ruling.action.verb == "roll"
    )
    if clerk.stalled and (rest := _beyond(entries[start].before, position, words)) is not None:
        return rest
    seat, told = match.header.seats[position.turn], tell_entries(entries[start:], screen.words)
    if not _could_be_own(view(entries[start].before), words):
        raise Refusal("table.unfinished", "3.1", seat=seat, old=told)
    if not screen.confirm("begin-again", seat=seat, old=told):
        raise Cancelled
    match.replace(match.record.truncated(start))
    clerk.held.clear()
    return words


def _beyond(start: Position, present: Position, words: list[str]) -> list[str] | None:
    """What follows the words that lead just where the game is already."""
    position, goal = view(start), view(present)
    with suppress(Problem):
        while words and position != goal:
            position, words = advanced(position, words)
    return words if position == goal else None


def _could_be_own(position: Position, words: list[str]) -> bool:
    with suppress(Problem):
        while words and position.awaits in ("roll", "knight"):
            position, words = advanced(position, words)
        return True
    return False
