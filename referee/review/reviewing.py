"""The review of a game: the chances after every turn, and the few moments that decided it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from referee.record import Record
from referee.record.seen import public_record
from referee.review.chances import PlayedTurn, played_turns
from referee.review.graph import draw_graph
from referee.review.luck import strokes_of_luck
from referee.review.mistakes import NOISE, confirmed, suspects
from referee.review.moments import Moment, tell_why
from referee.steps import Steps, finished
from referee.words import Words

MOST_MOMENTS = 5
MOST_SUSPECTS = 8
"""Only the worst are played out, which bounds the time."""
_MOST_MISTAKES = 3
_SEARCH_SHARE = 0.3


class Review(NamedTuple):
    seats: tuple[str, ...]
    turns: list[PlayedTurn]
    moments: list[Moment]
    """In the order of play."""
    finished: bool


def review_game(record: Record, progress: Callable[[float], None] = lambda _: None) -> Review:
    return finished(review_steps(record), progress)


def review_steps(record: Record) -> Steps[Review]:
    """Yields the share that is done. Until the game is won it uses no hidden card."""
    record = public_record(record)
    turns = played_turns(record)
    luck: list[Moment] = []
    doubtful: list[Moment] = []
    for done, turn in enumerate(turns):
        yield _SEARCH_SHARE * done / len(turns)
        luck += _told_once([one for one in strokes_of_luck(turn) if abs(one.swing) >= NOISE])
        doubtful += suspects(turn)
    mistakes = []
    doubtful = _greatest(doubtful, MOST_SUSPECTS)
    for done, suspect in enumerate(doubtful):
        yield _SEARCH_SHARE + (1 - _SEARCH_SHARE) * done / len(doubtful)
        if mistake := confirmed(suspect):
            mistakes.append(mistake)
    yield 1
    moments = _greatest(mistakes, _MOST_MISTAKES)
    kept = _greatest(luck, MOST_MOMENTS - len(moments))
    moments = sorted([*filter(kept.__contains__, luck), *moments], key=lambda moment: moment.turn)
    return Review(record.header.seats, turns, moments, record.position.winner is not None)


def tell_review(review: Review, words: Words, width: int = 79) -> list[str]:
    """Only the graph is fitted to `width`."""
    if not review.turns:
        return [words.say("review.no-turns")]
    marks = (moment.turn for moment in review.moments)
    graph = draw_graph(review.turns, review.seats, marks, words, width)
    return [words.say("review.chances"), *graph, "", *_tell_moments(review, words)]


def review_json(review: Review, words: Words) -> dict[str, object]:
    return {
        "turns": [
            {"turn": turn.number, "seat": turn.seat, "chances": _rounded(review.seats, turn)}
            for turn in review.turns
        ],
        "moments": [
            {
                "turn": moment.turn,
                "seat": moment.seat,
                "kind": moment.kind,
                "swing": round(moment.swing, 4),
                "heading": _heading(moment, words),
                "why": " ".join(tell_why(moment, words)),
                "played": list(map(str, moment.played)),
                "better": list(map(str, moment.better)),
            }
            for moment in review.moments
        ],
        "finished": review.finished,
    }


def _greatest(moments: list[Moment], count: int) -> list[Moment]:
    return sorted(moments, key=lambda moment: -abs(moment.swing))[:count]


def _told_once(moments: list[Moment]) -> list[Moment]:
    """Of a turn's moments that tell the same event, such as a roll and its duel, the greatest."""
    kept: list[Moment] = []
    for moment in _greatest(moments, len(moments)):
        if all(set(moment.events).isdisjoint(other.events) for other in kept):
            kept.append(moment)
    return [moment for moment in moments if moment in kept]


def _tell_moments(review: Review, words: Words) -> Iterator[str]:
    for moment in review.moments:
        yield _heading(moment, words)
        yield from (f"  {line}" for line in tell_why(moment, words))
    if all(moment.kind == "luck" for moment in review.moments):
        yield words.say("review.no-mistake" if review.moments else "review.no-moment")
    yield ""
    yield words.say("review.estimated", points=round(100 * NOISE))
    if not review.finished:
        yield words.say("review.unfinished")


def _heading(moment: Moment, words: Words) -> str:
    key = "choice" if moment.kind == "choice" else "good-luck" if moment.swing > 0 else "bad-luck"
    points = round(100 * abs(moment.swing))
    return words.say(f"review.{key}", number=moment.turn, seat=moment.seat, points=points)


def _rounded(seats: tuple[str, ...], turn: PlayedTurn) -> dict[str, float]:
    """The greatest takes up the error of rounding, so that they add up to 1."""
    chances = {seat: round(chance, 4) for seat, chance in zip(seats, turn.after, strict=True)}
    leader = max(chances, key=chances.__getitem__)
    chances[leader] = round(chances[leader] + 1 - sum(chances.values()), 4)
    return chances
