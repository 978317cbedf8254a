"""The words of a typed line: what kind each is, and which of them must stay secret."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from referee.narration import tell_action
from referee.record.vocabulary import find_place, keyword, spellings
from referee.rules import ROLLS, STAY, Action
from referee.spec import OUTSIDE, Board
from referee.spec.deck import CARDS
from referee.typed_text import closest, fold
from referee.words import Words, languages, printable

END = ";"
HIDDEN = "***"
ANSWERS = ("yes", "no", "secret")
_NAMING = ("draw", "yes", "secret")
_WORD = re.compile(r"[;\n]|[^\s;,=\ufeff\u200b]+")
_PIPS = frozenset(roll.args[0] for roll in ROLLS)


def split_words(line: str) -> list[str]:
    """As in a record, `#` starts a comment and `;` ends a statement."""
    words = (word for word in _WORD.findall(line.split("#")[0]) if keyword(word) != "to")
    return [fold(word) if word.isdigit() else word for word in words]


def is_die(word: str) -> bool:
    return word in _PIPS


def is_number(word: str) -> bool:
    return word.isascii() and word.isdigit()


def destination(word: str, board: Board) -> str | None:
    """A place, or `stay`."""
    if fold(word) == "-" or keyword(word) == STAY[0]:
        return STAY[0]
    return OUTSIDE if keyword(word) == "out" else find_place(word, board)


def session_word(word: str) -> str | None:
    """A command or an answer, in any language."""
    return _session_words().get(fold(word))


def spelled(key: str, words: Words) -> str:
    """A command or an answer, as it is typed in the reader's language."""
    return str(words.entry(f"table.word.{key}")[0])


def statement(action: Action, words: Words) -> str:
    """An action as the reader would type it, without its secrets or a knight's single steps."""
    short = action._replace(args=action.args[-1:]) if action.verb == "knight" else action
    return tell_action(short, words)


def masked(line: str, board: Board, drawing: bool = False) -> str:
    """The line without the name of any card that is drawn or held, however badly it is typed."""
    if drawing and line.strip() and _begins_card(line.strip()):
        return HIDDEN
    parts, done = [], 0
    wary, before = drawing, ["", ""]
    for found in _WORD.finditer(line):
        word = found[0]
        meant = keyword(word) or session_word(word) or ""
        known = meant or is_number(word) or destination(word, board)
        naming = before[-1] in _NAMING or "hand" in before[:-1]
        if word == END or meant in ("play", "rules", "why", "fight"):
            wary, before = False, ["", ""]
        elif wary and _may_name_card(word, naming, bool(known)):
            parts += [line[done : found.start()], HIDDEN]
            done = found.end()
        elif not wary:
            alert = spellings(("draw", "hand", "set"))
            wary = meant in (*_NAMING, "hand", "set") or bool(not known and resembling(word, alert))
        before.append(meant)
    return printable("".join([*parts, line[done:]]))


def without_cards(line: str) -> str:
    """For a side question, at which a line meant for the next one may name a card."""
    named = any(keyword(word) in ("draw", "hand") for word in _WORD.findall(line))
    return HIDDEN if named else printable(line)


def resembling(word: str, choices: Iterable[str]) -> str | None:
    """A typo leaves a word about as long as it was."""
    return closest(word, (choice for choice in choices if abs(len(choice) - len(word)) <= 2))


def language_named(line: str) -> str | None:
    for language in languages():
        if fold(line) in map(fold, Words(language).entry("table.language.names")):
            return language
    return None


def starting_with(begun: str, choices: Iterable[str]) -> list[str]:
    start = fold(begun).replace("-", "")
    return [word for word in choices if fold(word).replace("-", "").startswith(start)]


def joined(words: Sequence[str]) -> str:
    return " ".join(words).replace(f" {END}", END).strip(f"{END} ")


def _may_name_card(word: str, expected: bool, known: bool) -> bool:
    """Where a card's name is expected, even its first letter counts."""
    if expected and (not known or starting_with(word, spellings(CARDS))):
        return word != "-"
    return keyword(word) in CARDS or bool(not known and resembling(word, spellings(CARDS)))


def _begins_card(word: str) -> bool:
    return not session_word(word) and bool(starting_with(word, spellings(CARDS)))


@cache
def _session_words() -> dict[str, str]:
    tables = [Words(language).entry("table.word") for language in languages()]
    return {fold(word): key for table in tables for key in table for word in table[key]}
