"""How often the review calls a bot's choice a mistake, and whether whole games bear that out.

It judges every choice in 24 simulated games of two to four mixed bots, on `standard` and `lair`.
`strong` shares its network with the review, so its figure flatters both. As a check without the
network, racers finish the game 150 times from both moves of each mistake.

python -m benchmarks.review_labels [GAMES]
"""

import sys
from collections import Counter
from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import fmean, stdev

from referee.bots import make_bot, play_game
from referee.record import Header, Record
from referee.review.chances import Moment, played_turns
from referee.review.reviewing import confirmed, decisions, playout_gap, suspects
from referee.spec import load_spec
from referee.spec.board import default_seats

LEVELS = ("strong", "casual", "strong", "racer")
BOARDS = ("standard", "lair")
TURN_CAP = 150
CHECKED, WHOLE_GAMES, ROUNDS_TO_THE_END = 30, 150, 100


def game_of(number: int) -> Record:
    spec, seats = load_spec(BOARDS[number // 12 % 2]), default_seats(2 + number % 3)
    levels = {seat: LEVELS[(number // 3 + at) % len(LEVELS)] for at, seat in enumerate(seats)}
    header = Header(spec, seats, spec.rules, bots=levels)
    bots = list(map(make_bot, levels.values()))
    rulings = play_game(header.game(), bots, f"labels {number}", TURN_CAP)
    return Record.new(header).extended(ruling.action for ruling in rulings)


def labelled(record: Record, choices: Counter[str]) -> Iterator[tuple[str, Moment]]:
    """Every mistake with its bot's level, not only the few that a review shows."""
    header = record.header
    for turn in played_turns(record):
        choices.update(header.bots[header.seats[seen.actor]] for seen, _ in decisions(turn))
        for mistake in filter(None, map(confirmed, suspects(turn))):
            yield header.bots[mistake.seat], mistake


def loss_in_whole_games(mistake: Moment) -> tuple[float, float]:
    """With its standard error, on seeds that the review has not used."""
    seeds = range(10_000, 10_000 + WHOLE_GAMES)
    gaps = [playout_gap(mistake, seed, ROUNDS_TO_THE_END) for seed in seeds]
    return fmean(gaps), stdev(gaps) / sqrt(len(gaps))


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 24
    choices: Counter[str] = Counter()
    found = [one for number in range(games) for one in labelled(game_of(number), choices)]
    mistakes = Counter(level for level, _ in found)
    for level, count in choices.most_common():
        print(f"{level}: {mistakes[level]} of {count} choices, {mistakes[level] / count:.2%}")
    sample = [mistake for _, mistake in Random(0).sample(found, min(CHECKED, len(found)))]
    losses = list(map(loss_in_whole_games, sample))
    if sample:
        said, real = fmean(-one.swing for one in sample), fmean(loss for loss, _ in losses)
        print(f"{len(sample)} mistakes: said to cost {said:.0%}, and in whole games {real:.0%}")
        worse = sum(loss > 0 for loss, _ in losses)
        clearly = sum(loss > 2 * error for loss, error in losses)
        print(f"the better move won more often in {worse}, by two standard errors in {clearly}")


if __name__ == "__main__":
    main()
