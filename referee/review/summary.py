"""A game in a few lines, for its ending."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from referee.narration import tell_events
from referee.record import Record
from referee.record.seen import public_record
from referee.review.chances import NOISE, Moment, PlayedTurn, decisive_events, played_turns
from referee.rules import Event
from referee.spec.deck import PILES
from referee.words import Words


class TurningPoint(NamedTuple):
    """The turn in which the winner's chance rose most, if that is beyond the noise."""

    turn: int
    before: float
    after: float
    events: tuple[Event, ...]


class Summary(NamedTuple):
    winner: str | None
    turns: int
    duels: dict[str, int]
    """How many each seat won, if any."""
    carried: dict[str, int]
    """After how many turns, of any player, each seat had the treasure, if ever."""
    turning_point: TurningPoint | None
    hands: dict[str, tuple[str, ...]]
    """Of the players who have cards left. Unnamed until the game is won."""


def sum_up(record: Record) -> Summary:
    record = public_record(record)
    seats, end, turns = record.header.seats, record.position, played_turns(record)
    events = decisive_events(record.entries)
    carriers = (turn.entries[-1].ruling.position.carrier for turn in turns)
    return Summary(
        winner=None if end.winner is None else seats[end.winner],
        turns=len(turns),
        duels=dict(Counter(one.seat for one in events if one.kind == "duel-won").most_common()),
        carried=dict(Counter(seats[one] for one in carriers if one is not None).most_common()),
        turning_point=_turning_point(turns, end.winner),
        hands={seat: hand for seat, hand in zip(seats, end.hands, strict=True) if hand},
    )


def tell_summary(summary: Summary, words: Words, moments: Iterable[Moment] = ()) -> list[str]:
    """What the `moments` of a review beside it tell is not told again."""

    def each(key: str, counts: dict[str, int]) -> list[str]:
        return [words.say(key, seat=seat, count=count) for seat, count in counts.items()]

    length = "summary.won" if summary.winner else "summary.so-far"
    lines = [words.say(length, seat=summary.winner, count=summary.turns)]
    duels, wins = sum(summary.duels.values()), each("summary.duels-won", summary.duels)
    lines.append(words.say("summary.duels" if duels else "summary.no-duel", count=duels, wins=wins))
    if summary.carried:
        lines.append(words.say("summary.carried", spans=each("summary.span", summary.carried)))
    if point := summary.turning_point:
        told = words.say("summary.turning-point", seat=summary.winner, **point._asdict())
        in_review = {event for one in moments if one.turn == point.turn for event in one.events}
        events = (event for event in point.events if event not in in_review)
        lines.append(f"{told} {tell_events(events, words)}".rstrip())
    for seat, hand in summary.hands.items():
        cards = []
        for card, count in Counter(hand).items():
            key = "standing.cards" if card in PILES else "summary.cards"
            cards.append(words.say(key, card=card, pile=card, count=count))
        lines.append(words.say("summary.hand", seat=seat, cards=cards))
    return lines


def summary_json(summary: Summary) -> dict[str, object]:
    point = summary.turning_point
    figures = point and {"turn": point.turn, "before": point.before, "after": point.after}
    return summary._asdict() | {"turning_point": figures}


def _turning_point(turns: list[PlayedTurn], winner: int | None) -> TurningPoint | None:
    if winner is None or not turns:
        return None
    turn = max(turns, key=lambda turn: turn.after[winner] - turn.before[winner])
    moves = (event for entry in turn.entries for event in entry.ruling.events)
    events = decisive_events(turn.entries) or tuple(moves)[:2]
    before, after = round(turn.before[winner], 4), round(turn.after[winner], 4)
    return TurningPoint(turn.number, before, after, events) if after - before >= NOISE else None
