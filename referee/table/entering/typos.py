"""What to say about a word that cannot be read."""

from collections.abc import Sequence

from referee.errors import Problem, Unreadable
from referee.record.statements import VERBS
from referee.record.vocabulary import keyword, spellings
from referee.rules import Position
from referee.spec.deck import CARDS
from referee.table.spelling import ANSWERS, HIDDEN, joined, masked, resembling, spelled
from referee.typed_text import excerpt
from referee.words import Words

_NO_COMMANDS = (*ANSWERS, "cancel", "delete", "duel")


def fit_to_tell(
    problem: Problem, step: Sequence[str], rest: Sequence[str], position: Position, words: Words
) -> Problem:
    """With a suggestion, unless the word may be the name of a secret card."""
    board, drawing = position.game.board, position.awaits == "draw"
    unknown = problem.key == "table.unknown-word"
    if HIDDEN in masked(joined(step), board, drawing) and (unknown or "word" in problem.facts):
        return Unreadable("table.unknown-card", cards=tuple(CARDS))
    if not unknown:
        return problem
    suggestion = resembling(step[0], _vocabulary(position, words))
    shown = masked(joined([*step, *rest]), board, drawing).replace("?", "").split()
    topics = [word for word in shown if keyword(word) in (*CARDS, "dragon", "wizard", "treasure")]
    if topics and not suggestion:
        suggestion = f"'{spelled('rules', words)} {topics[0]}'"
    return Unreadable(problem.key, word=excerpt(step[0]), suggestion=suggestion)


def _vocabulary(position: Position, words: Words) -> list[str]:
    asked = ANSWERS if position.awaits in ("draw", "defence") else ()
    commands = [key for key in words.entry("table.word") if key not in _NO_COMMANDS]
    keywords = spellings((*CARDS, *VERBS, "stay", "outside", "centre"))
    return [*keywords, *(spelled(key, words) for key in (*commands, *asked))]
