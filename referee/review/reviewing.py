"""Reviews a game: its greatest strokes of luck, and the choices that were clearly mistakes.

The search suggests a better move, and playouts that know nothing of the search must confirm it:
racers play on from both moves with the same dice and cards, and the loss must exceed the noise by
two standard errors.
"""

from collections.abc import Callable, Iterator
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple, TypeAlias

from referee.bots import ROLL, choices, play_on
from referee.bots.dealer import Dealer
from referee.bots.racer import Racer
from referee.bots.strong.search import Search, holding, is_of_use
from referee.record import Record
from referee.record.seen import public_record
from referee.review.chances import (
    NOISE,
    Moment,
    PlayedTurn,
    played_turns,
    strokes_of_luck,
)
from referee.rules import Action, Position, apply, view
from referee.rules.draft import replaced
from referee.rules.hands import holdable
from referee.steps import Steps, finished

Line: TypeAlias = tuple[Action, ...]
"""One decision: any cards, and then the move or the roll."""

MOST_MOMENTS = 5
MOST_SUSPECTS = 8
"""Only the worst are played out, which bounds the time."""
_MOST_MISTAKES = 3
_SEARCH_SHARE = 0.3
_SUSPECT = 0.05
_STANDARD_ERRORS = 2
_BATCH, _MOST_PLAYOUTS = 40, 240
_ROUNDS = 2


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


def decisions(turn: PlayedTurn) -> Iterator[tuple[Position, Line]]:
    """Each as its player saw it; a card that he played is known to have been his."""
    start: Position | None = None
    line: list[Action] = []
    for before, ruling, *_ in turn.entries:
        if before.awaits in ("roll", "save-roll", "draw"):
            continue
        start = start or view(before, before.actor)
        line.append(ROLL if ruling.action.verb == "roll" else ruling.action)
        if ruling.action.verb != "play" or ruling.position.awaits != before.awaits:
            cards = [card for action in line if action.verb == "play" for card in action.args]
            if len(_known_choices(start := holding(start, cards))) > 1:
                yield start, tuple(line)
            start, line = None, []


def suspects(turn: PlayedTurn) -> Iterator[Moment]:
    """Choices that the search thinks poor, whatever one of the player's unnamed cards may be."""
    search = Search()
    for position, played in decisions(turn):
        better = _best_line(search, position)
        hands = ([], *([card] for card in holdable(position, position.actor)))
        losses = []
        for cards in hands:
            guess = holding(position, cards)
            losses.append(_win(search, guess, better) - _win(search, guess, played))
            if losses[-1] < _SUSPECT:
                break
        else:
            seat = position.game.seats[position.actor]
            yield Moment(turn.number, seat, "choice", -losses[0], (), position, played, better)


def confirmed(suspect: Moment) -> Moment | None:
    """With the loss that the playouts find, if that is beyond the noise even less its own error."""
    gaps: list[float] = []
    while len(gaps) < _MOST_PLAYOUTS:
        gaps += (playout_gap(suspect, seed) for seed in range(len(gaps), len(gaps) + _BATCH))
        loss, error = fmean(gaps), stdev(gaps) / sqrt(len(gaps))
        if loss + _STANDARD_ERRORS * error < NOISE:
            break
        if loss - _STANDARD_ERRORS * error > NOISE:
            return suspect._replace(swing=-loss)
    return None


def playout_gap(suspect: Moment, seed: int, rounds: int = _ROUNDS) -> float:
    """By how much the better move comes out ahead, with the same hidden cards and dice for both."""
    assert suspect.position is not None
    hands, seats = suspect.position.hands, suspect.position.game.seats
    for _, (_, seat, *cards) in Dealer(Random(seed)).deal_hands(suspect.position):
        hands = replaced(hands, seats.index(seat), tuple(cards))
    position = suspect.position._replace(hands=hands)
    better, played = (
        _play_out(position, line, seed, rounds) for line in (suspect.better, suspect.played)
    )
    return better - played


def _greatest(moments: list[Moment], count: int) -> list[Moment]:
    return sorted(moments, key=lambda moment: -abs(moment.swing))[:count]


def _told_once(moments: list[Moment]) -> list[Moment]:
    """Of a turn's moments that tell the same event, such as a roll and its duel, the greatest."""
    kept: list[Moment] = []
    for moment in _greatest(moments, len(moments)):
        if all(set(moment.events).isdisjoint(other.events) for other in kept):
            kept.append(moment)
    return [moment for moment in moments if moment in kept]


def _play_out(position: Position, line: Line, seed: int, rounds: int) -> float:
    """Racers play on for some rounds, and then the network judges."""
    player, players, dealer = position.actor, len(position.knights), Dealer(Random(-seed - 1))
    for action in line:
        position = apply(position, dealer.resolve(position, action)).position
    turns = rounds * players + (position.awaits != "roll")
    for ruling in play_on(position, [Racer()] * players, seed, turns):
        position = ruling.position
    return Search().chances(view(position, player))[player]


def _best_line(search: Search, position: Position) -> Line:
    options = _known_choices(position)
    best = max(options, key=lambda choice: search.chances_after(position, choice)[position.actor])
    if best.verb == "play" and (after := apply(position, best).position).awaits == position.awaits:
        return (best, *_best_line(search, after))
    return (best,)


def before_move(position: Position, line: Line) -> Position:
    """After the line's cards are played."""
    for play in line[:-1]:
        position = apply(position, play).position
    return position


def _win(search: Search, position: Position, line: Line) -> float:
    return search.chances_after(before_move(position, line), line[-1])[position.actor]


def _known_choices(position: Position) -> list[Action]:
    """Without the cards that the player only may hold, and those that could do nothing."""

    def counts(play: Action) -> bool:
        useful = position.awaits == "defence" or is_of_use(position, play.args[0])
        return useful and holding(position, play.args) == position

    return [choice for choice in choices(position) if choice.verb != "play" or counts(choice)]
