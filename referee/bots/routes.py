"""Distances that bots plan with. What a knight may really do is for the rules to say."""

from collections.abc import Mapping
from functools import lru_cache
from heapq import heappop, heappush

from referee.rules import Position
from referee.spec import OUTSIDE, Board

Fields = tuple[str, ...]


def foothold(position: Position, player: int) -> str:
    """Where a knight is; one who is not on the board counts as on his entrance field."""
    place = position.knights[player]
    return position.game.entrances[player] if place is None or place == OUTSIDE else place


def rivals(position: Position, player: int) -> list[int]:
    """The others who are still in the game, in turn order after him."""
    return [other for other in position.game.others[player] if position.knights[other]]


def dragon_fields(position: Position, player: int) -> list[str]:
    """The fields that the others' dragons can enter next, once for each dragon."""
    board = position.game.board
    dragons = (position.dragons[rival] for rival in rivals(position, player))
    return [field for place in dragons if place in board.passages for field in board.steps[place]]


@lru_cache(maxsize=4096)
def fields_between(board: Board, start: str, end: str) -> Fields:
    """The fields of every shortest way, from the start onwards."""
    gone, left = board.distances(start), board.distances(end)
    on_way = (field for field in board.neighbours if gone[field] + left[field] == gone[end])
    return tuple(sorted(on_way, key=gone.__getitem__))


@lru_cache(maxsize=2048)
def steps_to(board: Board, goals: Fields, guarded: Fields = (), toll: int = 0) -> Mapping[str, int]:
    """From every place to the nearest goal, where entering a guarded field costs `toll` more."""
    found: dict[str, int] = {}
    queue = [(0, goal) for goal in goals]
    while queue:
        steps, place = heappop(queue)
        if place not in found:
            found[place] = steps
            steps += 1 + toll * (place in guarded)
            for near in board.steps[place]:
                if near not in found:
                    heappush(queue, (steps, near))
    return found


@lru_cache(maxsize=64)
def steps_to_dot(board: Board, pile: str) -> Mapping[str, int]:
    """From every place to the nearest dot of a colour; empty on a board without one."""
    return steps_to(board, tuple(field for field, dot in board.dots.items() if dot == pile))


@lru_cache(maxsize=8192)
def ambushes(board: Board, way: Fields, hunter: str, home: str, lead: int) -> Fields:
    """Where to wait on a way whose first field the runner reaches in `lead` steps.

    Of the fields that the hunter reaches first, those that lie best between him and his home.
    If there is none, the end of the way.
    """
    gone, near, back = board.distances(way[0]), board.distances(hunter), board.distances(home)
    in_time = {
        field: near[field] + back[field] for field in way if near[field] <= gone[field] + lead
    }
    least = min(in_time.values(), default=0)
    return tuple(field for field, steps in in_time.items() if steps == least) or way[-1:]
