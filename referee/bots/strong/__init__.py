"""The strong bot: a search of fixed breadth over its turn, with two guards against its errors.

The choice that the network rates highest is often one that it overrates. So a choice loses a little
for being worse by the racer's costs, and close choices are compared in playouts: simple bots play
on for a while, and then the network judges. Every choice meets the same playouts, so that luck
cancels out. Fights are followed both ways, since one duel's luck would hide any small difference.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from random import Random

from referee.bots.casual import Casual
from referee.bots.dealer import ROLL
from referee.bots.racer import Racer, move_costs
from referee.bots.routes import exits, knight_place, rivals, steps_to
from referee.bots.strong.network import casual_rivals
from referee.bots.strong.search import Search, roll_outcomes, useful_plays
from referee.rules import ROLLS, STAY, Action, Position, apply, view
from referee.rules.cards import pile_due
from referee.rules.hands import unnamed_cards
from referee.spec import OUTSIDE, Board
from referee.spec.deck import PILES

_FIRST_MOVES = 16
_WAITING, _LATE_WAITING = 0.002, 0.015
"""The winning chance that a carrier must gain for a step given up; late, with both piles empty."""
_RACER_SHARE, _STAYING_RACER_SHARE = 0.005, 0.08
"""How often its knight moves as the racer's would: so short a search cannot see itself circle."""
_STEP_PENALTY = 0.03
"""In log odds, for each step that a choice is worse by the racer's costs."""
_MOST_STEPS = 4
_LARGEST_FITTED = 15
"""The network has seen no board of more cells a side."""
_LARGE_BOARD_FACTOR = 8
_ERRORS = {"knight": 0.08, "monster": 0.035}
"""The network's usual error between two choices, in units of the square root of p(1 - p)."""
_NEGLIGIBLE = 0.012
_ROUNDS = 2
_RACER, _CASUAL = Racer(), Casual()
_UNLIKELY = 0.2
"""A line of fights less likely than this is followed only to the end of its turn."""


class Strong:
    def choose(self, position: Position, rng: Random) -> Action:
        usual = _RACER.choose(position, rng)
        if position.awaits not in ("knight", "monster", "duel-roll"):
            return usual
        moves = list(move_costs(position))[:_FIRST_MOVES] or [ROLL]
        options = dict.fromkeys([usual, *moves, *useful_plays(position)])
        if len(options) == 1:
            return usual
        search = Search(casual_rivals(position), monster_moves=1)
        wins = estimate_wins(search, position, options, usual)
        if position.awaits != "knight":
            return max(wins, key=wins.__getitem__)
        wins = refine_wins(search, position, wins, rng, only_close=True)
        # A bot cannot count the turns it has waited, so the price is now and then very high.
        price = (_WAITING if any(position.piles) else _LATE_WAITING) / (1 - rng.random())
        lost = _steps_given_up(position, wins)
        best = max(wins, key=lambda option: wins[option] - price * lost.get(option, 0))
        share = _STAYING_RACER_SHARE if best.args == STAY else _RACER_SHARE
        return usual if rng.random() < share else best


def _steps_given_up(position: Position, choices: Iterable[Action]) -> dict[Action, int]:
    """For each move of a carrier, how much further from his exit it ends than the best one."""
    player, game = position.actor, position.game
    if position.carrier != player:
        return {}
    cards = position.hands[player] + position.in_play
    steps = steps_to(game.board, exits(game, player, cards))
    left = {
        move: steps[knight_place(position, player) if move.args == STAY else move.args[-1]]
        for move in choices
        if move.verb == "knight" and move.args[-1] != OUTSIDE
    }
    least = min(left.values(), default=0)
    return {move: count - least for move, count in left.items()}


def is_fitted_size(board: Board) -> bool:
    return max(board.columns, board.rows) <= _LARGEST_FITTED


def estimate_wins(
    search: Search, position: Position, options: Iterable[Action], usual: Action
) -> dict[Action, float]:
    """The actor's winning chance after each option; `usual` is what the racer would do."""
    costs = move_costs(position)
    least = min(costs.values(), default=0)
    penalty = _STEP_PENALTY * (1 if is_fitted_size(position.game.board) else _LARGE_BOARD_FACTOR)
    wins = {}
    for option in options:
        win = search.chances_after(position, option)[position.actor]
        steps = 0.5 + costs.get(option, least + 1) - least
        worse = 0 if option == usual else min(_MOST_STEPS, steps)
        wins[option] = win - penalty * worse * win * (1 - win)
    return wins


def refine_wins(
    search: Search, position: Position, wins: Mapping[Action, float], rng: Random, only_close: bool
) -> dict[Action, float]:
    """`wins`, with the gaps between the best few corrected by batches of playouts.

    A choice drops out once its gap to the best other exceeds the error that is left. A bot needs
    `only_close` choices, but hints show the figures of the others too, and take more playouts.
    """
    choices, batches = (3, 2) if only_close else (8, 5)
    first, *others = sorted(wins, key=lambda option: -wins[option])[:choices]
    error = _ERRORS.get(position.awaits, 0) * sqrt(max(0, wins[first] * (1 - wins[first])))
    better = dict(wins)
    if error < _NEGLIGIBLE or not is_fitted_size(position.game.board):
        return better
    least = wins[first] - 2 * error
    close = [option for option in others if wins[option] > least or not only_close]
    lines = {option: search.line(position, option) for option in (first, *close)}
    gaps: dict[Action, list[float]] = {option: [] for option in close}
    turns = _ROUNDS * (len(rivals(position, position.actor)) + 1)
    for _ in range(batches):
        if not close:
            break
        # The dice of six playouts are arranged so that every turn sees each face once.
        dice = [rng.sample(ROLLS, len(ROLLS)) for _ in range(turns)]
        for rolls in zip(*dice, strict=True):
            playout = _Playout(search, position, rolls, rng)
            base = playout.win(lines[first])
            for option in close:
                gaps[option].append(playout.win(lines[option]) - base)
        left = {}
        for option in close:
            gap, left[option] = _combine(wins[option] - wins[first], error, gaps[option])
            better[option] = min(1, max(0, wins[first] + gap))
        close = [one for one in close if _is_open(better, one, left[one])]
    return better


def _is_open(wins: Mapping[Action, float], option: Action, error: float) -> bool:
    """Whether it could still gain or lose the lead, and by enough to matter."""
    rival = max(win for other, win in wins.items() if other != option)
    return error > _NEGLIGIBLE / 2 and abs(wins[option] - rival) < 1.2 * error


def _combine(guess: float, error: float, samples: list[float]) -> tuple[float, float]:
    """The mean of the guess and the samples, weighted by their precision; and its error."""
    count = len(samples)
    mean = sum(samples) / count
    # A few samples often miss the one roll that matters, so their spread is never taken as nil.
    spread = (sum((sample - mean) ** 2 for sample in samples) + 2 * error**2) / (count - 1)
    # Now and then the network is far out, and then the samples show it.
    variance = max(error**2, (mean - guess) ** 2 - 2 * spread / count)
    weight = variance / (variance + spread / count)
    return guess + weight * (mean - guess), sqrt(variance * (1 - weight))


class _Playout:
    """One guess at the hidden cards, and the dice of the coming turns."""

    def __init__(
        self, search: Search, position: Position, rolls: Sequence[Action], rng: Random
    ) -> None:
        self._viewer = position.actor
        self._search = search
        self._rolls = rolls
        self._draws = [rng.random() for _ in range(len(rolls) + 1)]
        self._seed = rng.getrandbits(30)
        self._rng = Random(self._seed)
        self._start = _with_cards_guessed(position, rng)

    def win(self, line: list[Action]) -> float:
        """The viewer's chance after these actions."""
        position = self._start
        for action in line:
            position = apply(position, action).position
        return self._play_on(position, 0, 1)

    def _play_on(self, position: Position, turn: int, weight: float) -> float:
        while position.winner is None:
            awaits = position.awaits
            if awaits == "roll":
                if turn == len(self._rolls) or weight < _UNLIKELY:
                    seen = view(position, self._viewer)
                    return self._search.network_chances(seen)[self._viewer]
                action = self._rolls[turn]
                turn += 1
            elif awaits == "draw":
                cards = unnamed_cards(position, pile_due(position))
                action = Action("draw", (cards[int(self._draws[turn] * len(cards))],))
            else:
                self._rng.seed(self._seed + 2 * turn + (awaits == "knight"))
                bot = _CASUAL if position.actor in self._search.casual else _RACER
                action = bot.choose(view(position, position.actor), self._rng)
            if action == ROLL:
                ends = roll_outcomes(position)
                return sum(share * self._play_on(end, turn, weight * share) for share, end in ends)
            position = apply(position, action).position
        return float(position.winner == self._viewer)


def _with_cards_guessed(position: Position, rng: Random) -> Position:
    """A name for each unnamed card in the hands, and for those that left the game."""
    unseen = {pile: unnamed_cards(position, pile) for pile in PILES}
    for cards in unseen.values():
        rng.shuffle(cards)
        # What was played this turn lies under its pile, so it is handed out last.
        for card in position.in_play:
            if card in cards:
                cards.remove(card)
                cards.insert(0, card)
    *hands, lost = (
        tuple(sorted(unseen[card].pop() if card in unseen else card for card in hand))
        for hand in (*position.hands, position.lost)
    )
    return position._replace(hands=tuple(hands), lost=lost)
