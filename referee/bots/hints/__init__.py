"""The legal choices in order of their winning chances, with reasons, in words and as JSON.

They are ranked by the strong bot's search, made wider, for players who are all alike.
"""

from collections.abc import Iterator
from math import sqrt
from random import Random
from typing import NamedTuple

from referee.bots.dealer import choices
from referee.bots.hints.reasons import reasons
from referee.bots.racer import Racer, move_costs
from referee.bots.strong import estimate_wins, is_fitted_size, refine_wins
from referee.bots.strong.search import KNIGHT_MOVES, Search, holding, is_of_use
from referee.narration import tell_action, what_is_due
from referee.rules import Action, Position, apply, view
from referee.words import Words

MOST_MOVES = 60
"""Only several speed cards on an open board allow more; the racer's worst are then left out."""
_ERROR, _LARGE_BOARD_ERROR = 0.29, 0.5
"""The error of a chance p, in units of the square root of p(1 - p).

The first is measured by `benchmarks.hint_calibration`; the second is a cautious guess.
"""


class Hint(NamedTuple):
    move: Action
    win: float
    margin: float
    """The usual (root mean square) distance of `win` from the chance with all cards known."""


def hints(position: Position) -> list[Hint]:
    """Best first, from a `view`. Playouts are seeded, so the same position gets the same hints."""
    if position.winner is not None:
        return []
    search = Search()
    legal = choices(position)
    plays = [choice for choice in legal if choice.verb == "play"]
    moves = list(move_costs(position))[:MOST_MOVES] or [c for c in legal if c not in plays]
    wins = _wins(search, position, moves)
    best = max(wins.values())
    for play in plays:
        wins[play] = _win_after_play(search, position, play, moves, best)
    known = [play for play in plays if _holds(position, play) and is_of_use(position, play.args[0])]
    playable = {choice: wins[choice] for choice in moves + known}
    further = refine_wins(search, position, playable, Random(0), only_close=False)
    shift = max(further[move] for move in moves) - best
    wins = {choice: min(1, max(0, win + shift)) for choice, win in wins.items()} | further
    # Among equals, the racer's order stands, and a card is kept unless it is a defence.
    order = plays + moves if position.awaits == "defence" else moves + plays
    error = _ERROR if is_fitted_size(position.game.board) else _LARGE_BOARD_ERROR
    found = []
    for choice in order:
        win = round(wins[choice], 4)
        found.append(Hint(choice, win, round(error * sqrt(win * (1 - win)), 4)))
    return sorted(found, key=lambda hint: -hint.win)


def _holds(position: Position, move: Action) -> bool:
    """False if it plays a card that the player may hold, but is not known to."""
    return move.verb != "play" or holding(position, move.args) == position


def _wins(search: Search, position: Position, options: list[Action]) -> dict[Action, float]:
    wins = estimate_wins(search, position, options, Racer().choose(position, Random(0)))
    if position.awaits == "draw":
        draw, decline = options
        # A card never harms its holder, whatever the network makes of it.
        wins[decline] = min(wins[decline], wins[draw])
    return wins


def _win_after_play(
    search: Search, position: Position, play: Action, moves: list[Action], best: float
) -> float:
    """The chance after playing a card, less what merely holding it would add to any move."""
    held = holding(position, play.args)
    win = _wins(search, held, [play])[play]
    if position.awaits == "defence":
        return max(win, best)
    if not is_of_use(held, play.args[0]):
        return min(win, best)
    if held == position or win == 1:
        return win
    kept = max(_wins(search, held, moves[:KNIGHT_MOVES]).values())
    return min(max(0, best + win - kept), max(win, best))


class ShownHint(NamedTuple):
    """A hint as a screen shows it."""

    move: Action
    label: str
    """The move as a player would type it."""
    percent: int
    margin: int
    why: str


def shown_hints(position: Position, words: Words, viewer: int | None = None) -> list[ShownHint]:
    """Best first, less cards that could do nothing.

    They use what the whole table knows, and the `viewer`'s named cards if he is to answer.
    """
    seen = view(position, viewer if viewer == position.actor else None)
    ranked = [hint for hint in hints(seen) if not _is_useless_play(seen, hint.move)]
    return [
        ShownHint(move, _label(seen, move, words), _percent(win), _percent(margin), why)
        for (move, win, margin), why in _with_reasons(seen, ranked, words)
    ]


def tell_hints(
    position: Position, words: Words, limit: int = 5, viewer: int | None = None
) -> list[str]:
    """The best of `shown_hints` as lines of text."""
    ranked = shown_hints(position, words, viewer)
    if not ranked:
        return [what_is_due(view(position), words)]
    width = max(len(hint.label) for hint in ranked[:limit])
    lines = [words.say("hints.heading", seat=position.game.seats[position.actor])]
    for hint in ranked[:limit]:
        chance = words.say("hints.chance", win=f"{hint.percent:3}", margin=f"{hint.margin:<2}")
        lines.append(f"  {hint.label:<{width}} {chance} {hint.why}")
    if len(ranked) > limit:
        lines.append("  " + words.say("hints.more", count=len(ranked) - limit))
    return [*lines, words.say("hints.own-cards" if viewer == position.actor else "hints.assumed")]


def hints_json(position: Position, words: Words) -> list[dict[str, object]]:
    """From what the player who must answer knows, his named cards included."""
    seen = view(position, position.actor)
    return [
        {"move": str(move), "win": win, "margin": margin, "why": why}
        for (move, win, margin), why in _with_reasons(seen, hints(seen), words)
    ]


def _is_useless_play(position: Position, move: Action) -> bool:
    """Whether it plays a card to no effect. That is legal (8.3), but would crowd the list."""
    offered = move.verb == "play" and position.awaits != "defence"
    return offered and not is_of_use(position, move.args[0])


def _with_reasons(
    position: Position, ranked: list[Hint], words: Words
) -> Iterator[tuple[Hint, str]]:
    whys = reasons(position, [hint.move for hint in ranked], words)
    for hint, why in zip(ranked, whys, strict=True):
        if _holds(position, hint.move):
            yield hint, why
        else:
            yield hint, words.say("hints.if-held", why=why)


def _percent(share: float) -> int:
    """Only what is certain is shown as 0 or 100."""
    return round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share)))


def _label(position: Position, move: Action, words: Words) -> str:
    """A knight's way by its end alone, where typing that gives the same result."""
    short = Action(move.verb, move.args[-1:])
    if move.verb == "knight" and apply(position, short).position == apply(position, move).position:
        move = short
    return tell_action(move, words)
