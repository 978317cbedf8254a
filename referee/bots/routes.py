"""Distances that bots plan with. What a knight may really do is for the rules to say."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import inf
from typing import cast

from referee.rules import Game, Position
from referee.spec import OUTSIDE, Board

Fields = tuple[str, ...]


def knight_place(position: Position, player: int) -> str:
    """Where a knight is; one who is not on the board counts as on his entrance field."""
    place = position.knights[player]
    return position.game.entrances[player] if place is None or place == OUTSIDE else place


def knight_places(position: Position) -> Sequence[str]:
    """The `knight_place` of every player."""
    knights = position.knights
    if OUTSIDE in knights or not all(knights):
        return [knight_place(position, player) for player in range(len(knights))]
    return cast(Sequence[str], knights)


def rivals(position: Position, player: int) -> Sequence[int]:
    """The others who are still in the game, in turn order after him."""
    others, knights = position.game.others[player], position.knights
    return others if all(knights) else [other for other in others if knights[other]]


def exits(game: Game, player: int, cards: Sequence[str]) -> Fields:
    """Where he can leave with these cards."""
    if "exit" in cards:
        return tuple(game.board.entrances.values())
    return (game.entrances[player],)


def dragon_fields(position: Position, players: Sequence[int]) -> list[str]:
    """The fields that these players' dragons can enter next, once for each dragon."""
    board, dragons = position.game.board, position.dragons
    fields: list[str] = []
    for player in players:
        if dragons[player] in board.passages:
            fields += board.steps[dragons[player]]
    return fields


@lru_cache(maxsize=4096)
def fields_between(board: Board, start: str, end: str) -> Fields:
    """The fields of every shortest way, from the start onwards."""
    gone, left = board.distances(start), board.distances(end)
    on_way = (field for field in board.neighbours if gone[field] + left[field] == gone[end])
    return tuple(sorted(on_way, key=gone.__getitem__))


@lru_cache(maxsize=4096)
def next_fields(board: Board, start: str, end: str) -> frozenset[str]:
    """The first fields beyond the start on the shortest ways; the end, if there are none."""
    gone = board.distances(start)
    ahead = (field for field in fields_between(board, start, end) if 0 < gone[field] <= 2)
    return frozenset(ahead) or frozenset((end,))


@lru_cache(maxsize=2048)
def steps_to(board: Board, goals: Fields, guarded: Fields = (), toll: int = 0) -> Mapping[str, int]:
    """From every place to the nearest goal, where entering a guarded field costs `toll` more."""
    found, queue, doors = dict.fromkeys(goals, 0), list(goals), _doors(board)
    for field in queue:
        steps = found[field] + 1 + (toll if field in guarded else 0)
        for passage, beyond in doors[field]:
            if passage not in found or steps < found[passage]:
                found[passage] = steps
                if beyond not in found or steps + 1 < found[beyond]:
                    found[beyond] = steps + 1
                    queue.append(beyond)
    return found


@lru_cache(maxsize=64)
def _doors(board: Board) -> Mapping[str, list[tuple[str, str]]]:
    """For each field, its passages, each with the field beyond."""
    return {
        field: list(zip(board.steps[field], beyond, strict=True))
        for field, beyond in board.neighbours.items()
    }


@lru_cache(maxsize=64)
def steps_to_dot(board: Board, pile: str) -> Mapping[str, int]:
    """From every place to the nearest dot of a colour; empty on a board without one."""
    return steps_to(board, tuple(field for field, dot in board.dots.items() if dot == pile))


@lru_cache(maxsize=16384)
def steps_to_ambush(
    board: Board, start: str, end: str, hunter: str, home: str, runner: str | None = None
) -> Mapping[str, int]:
    """From every place to where a hunter should wait on the way from `start` to `end`.

    Of the fields that he reaches first, those are best that lie between him and his home; if
    there is none, the end is. The `runner` has yet to reach the first field of that way.
    """
    way = fields_between(board, start, end)
    gone, near, back = board.distances(way[0]), board.distances(hunter), board.distances(home)
    lead = gone[runner] if runner else 0
    least, best = inf, [end]
    for field in way:
        if near[field] <= gone[field] + lead:
            steps = near[field] + back[field]
            if steps < least:
                least, best = steps, [field]
            elif steps == least:
                best.append(field)
    return board.distances(best[0]) if len(best) == 1 else steps_to(board, tuple(best))
