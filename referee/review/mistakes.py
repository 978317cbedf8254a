"""Finds choices that were clearly worse than another.

The search suggests a better move, and playouts that know nothing of the search must confirm it:
racers play on from both moves with the same dice and cards, and the loss must exceed the noise by
two standard errors.
"""

from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import TypeAlias

from referee.bots import ROLL, choices
from referee.bots.dealer import Dealer
from referee.bots.driver import play_on
from referee.bots.racer import Racer
from referee.bots.strong.search import Search, holding, is_of_use
from referee.review.chances import PlayedTurn, new_search
from referee.review.moments import Moment
from referee.rules import Action, Position, apply, view
from referee.rules.draft import replaced
from referee.rules.hands import holdable

Line: TypeAlias = tuple[Action, ...]
"""One decision: any cards, and then the move or the roll."""

NOISE = 0.10
"""The usual error of a hint. A smaller loss is never called a mistake."""
_SUSPECT = 0.05
_STANDARD_ERRORS = 2
_BATCH, _MOST_PLAYOUTS = 40, 240
_ROUNDS = 2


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
    search = new_search()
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
    position = _with_cards_guessed(suspect.position, Random(seed))
    better, played = (
        _play_out(position, line, seed, rounds) for line in (suspect.better, suspect.played)
    )
    return better - played


def _play_out(position: Position, line: Line, seed: int, rounds: int) -> float:
    """Racers play on for some rounds, and then the network judges."""
    player, players, dealer = position.actor, len(position.knights), Dealer(Random(-seed - 1))
    for action in line:
        position = apply(position, dealer.resolve(position, action)).position
    turns = rounds * players + (position.awaits != "roll")
    for ruling in play_on(position, [Racer()] * players, seed, turns):
        position = ruling.position
    return new_search().chances(view(position, player))[player]


def _with_cards_guessed(position: Position, rng: Random) -> Position:
    hands = position.hands
    for _, (_, seat, *cards) in Dealer(rng).deal_hands(position):
        hands = replaced(hands, position.game.seats.index(seat), tuple(cards))
    return position._replace(hands=hands)


def _best_line(search: Search, position: Position) -> Line:
    options = _known_choices(position)
    best = max(options, key=lambda choice: search.chances_after(position, choice)[position.actor])
    if best.verb == "play" and (after := apply(position, best).position).awaits == position.awaits:
        return (best, *_best_line(search, after))
    return (best,)


def _win(search: Search, position: Position, line: Line) -> float:
    for play in line[:-1]:
        position = apply(position, play).position
    return search.chances_after(position, line[-1])[position.actor]


def _known_choices(position: Position) -> list[Action]:
    """Without the cards that the player only may hold, and those that could do nothing."""

    def counts(play: Action) -> bool:
        useful = position.awaits == "defence" or is_of_use(position, play.args[0])
        return useful and holding(position, play.args) == position

    return [choice for choice in choices(position) if choice.verb != "play" or counts(choice)]
