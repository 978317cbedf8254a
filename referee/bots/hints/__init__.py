"""The legal choices in order of their winning chances, with reasons, in words and as JSON."""

from typing import NamedTuple

from referee.bots.hints.ranking import Hint, hints
from referee.bots.hints.reasons import reasons
from referee.bots.strong.search import is_of_use
from referee.narration import tell_action, what_is_due
from referee.rules import Action, Position, apply, view
from referee.words import Words

__all__ = ["Hint", "ShownHint", "hints", "hints_json", "shown_hints", "tell_hints"]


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
        ShownHint(
            hint.move,
            tell_action(_shortened(seen, hint.move), words),
            _percent(hint.win),
            _percent(hint.margin),
            why,
        )
        for hint, why in zip(ranked, _reason_lines(seen, ranked, words), strict=True)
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
    ranked = hints(seen)
    return [
        {"move": str(hint.move), "win": hint.win, "margin": hint.margin, "why": why}
        for hint, why in zip(ranked, _reason_lines(seen, ranked, words), strict=True)
    ]


def _is_useless_play(position: Position, move: Action) -> bool:
    """Whether it plays a card to no effect. That is legal (8.3), but would crowd the list."""
    offered = move.verb == "play" and position.awaits != "defence"
    return offered and not is_of_use(position, move.args[0])


def _reason_lines(position: Position, ranked: list[Hint], words: Words) -> list[str]:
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
