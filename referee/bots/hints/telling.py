"""Hints in words, and as JSON."""

from referee.bots.hints.ranking import Hint, hints
from referee.bots.hints.reasons import reasons
from referee.bots.strong.search import is_of_use
from referee.narration import tell_action, what_is_due
from referee.rules import Action, Position, apply, view
from referee.words import Words


def tell_hints(position: Position, words: Words, limit: int = 5) -> list[str]:
    """For a shared screen, so from what the whole table knows: no named card shows through."""
    seen = view(position)
    ranked = [hint for hint in hints(seen) if not _is_idle(seen, hint.move)]
    if not ranked:
        return [what_is_due(seen, words)]
    shown = ranked[:limit]
    moves = [tell_action(_shortened(seen, hint.move), words) for hint in shown]
    width = max(map(len, moves))
    lines = [words.say("hints.heading", seat=seen.game.seats[seen.actor])]
    for hint, move, why in zip(shown, moves, _whys(seen, shown, words), strict=True):
        win, margin = f"{_percent(hint.win):3}", f"{_percent(hint.margin):<2}"
        lines.append(f"  {move:<{width}} {words.say('hints.chance', win=win, margin=margin)} {why}")
    if len(ranked) > limit:
        lines.append("  " + words.say("hints.more", count=len(ranked) - limit))
    return [*lines, words.say("hints.assumed")]


def hints_json(position: Position, words: Words) -> list[dict[str, object]]:
    """From what the player who must answer knows, his named cards included."""
    seen = view(position, position.actor)
    ranked = hints(seen)
    return [
        {"move": str(hint.move), "win": hint.win, "margin": hint.margin, "why": why}
        for hint, why in zip(ranked, _whys(seen, ranked, words), strict=True)
    ]


def _is_idle(position: Position, move: Action) -> bool:
    """Any card may be played to no purpose (8.3), and those would crowd out the real choices."""
    offered = move.verb == "play" and position.awaits != "defence"
    return offered and not is_of_use(position, move.args[0])


def _whys(position: Position, ranked: list[Hint], words: Words) -> list[str]:
    whys = reasons(position, [hint.move for hint in ranked], words)
    return [
        words.say("hints.if-held", why=why) if hint.if_held else why
        for hint, why in zip(ranked, whys, strict=True)
    ]


def _percent(share: float) -> int:
    """Only what is certain is shown as 0 or 100."""
    return round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share)))


def _shortened(position: Position, move: Action) -> Action:
    """A knight's way by its end alone, where typing that gives the same result."""
    short = Action(move.verb, move.args[-1:])
    if move.verb == "knight" and apply(position, short).position == apply(position, move).position:
        return short
    return move
