"""Splits lines into statements and words, and reads the statements of play as actions."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from referee.errors import Unreadable
from referee.record.vocabulary import expect_keyword, expect_place, keyword
from referee.rules import ROLLS, STAY, Action
from referee.spec import SEATS, Board, HouseRules
from referee.spec.deck import CARDS, PILE_OF
from referee.spec.house_rules import rule_name

VERBS = ("roll", "knight", "dragon", "wizard", "draw", "pass", "play", "set")
CORRECTIONS = ("knight", "dragon", "wizard", "treasure", "hand", "turn", "rule", "winner")
_TOKEN = re.compile(
    r"""(?P<comment>\#.*) | (?P<end>;)
      | (?P<word> "(?:[^"\\]|\\.)*+" | [„“”][^„“”]*+[“”] | [„“”"][^„“”"]*+[“”"]
               | [^\s;\#",=\ufeff\u200b]+ )
      | (?P<unclosed>")""",
    re.VERBOSE,
)


class Statement(NamedTuple):
    words: tuple[str, ...]
    start: int
    end: int


def split_line(line: str) -> tuple[list[Statement], str]:
    """The line's statements, and its comment. Commas and equals signs count as blanks."""
    statements = []
    words: list[str] = []
    start = end = 0
    comment = ""
    for token in _TOKEN.finditer(line):
        if token.lastgroup == "word":
            start, end = start if words else token.start(), token.end()
            words.append(token[0])
        elif token.lastgroup == "unclosed":
            raise Unreadable("record.quote")
        elif token.lastgroup == "comment":
            comment = token[0]
        elif words:
            statements.append(Statement(tuple(words), start, end))
            words = []
    if words:
        statements.append(Statement(tuple(words), start, end))
    return statements, comment


def parse_actions(text: str, board: Board) -> list[Action]:
    """Statements separated by `;` or line breaks."""
    statements = (found for line in text.split("\n") for found in split_line(line)[0])
    return [parse_action(statement.words, board) for statement in statements]


def parse_action(words: Sequence[str], board: Board) -> Action:
    verb = expect_keyword(words[0], VERBS)
    if verb != "set" and (second := next((w for w in words[1:] if keyword(w) in VERBS), None)):
        raise Unreadable("record.two-statements", word=second)
    args = _arguments(verb, [word for word in words[1:] if keyword(word) != "to"], board)
    if args is None:
        raise Unreadable(f"form.{verb}")
    return Action(verb, args)


def _arguments(verb: str, words: Sequence[str], board: Board) -> tuple[str, ...] | None:
    match verb, words:
        case "roll", [pips] if Action(verb, (pips,)) in ROLLS:
            return (pips,)
        case ("knight" | "dragon", [place]):
            return (expect_place(place, board, STAY),)
        case ("knight", [_, *_]) | ("wizard", [_]):
            return tuple(expect_place(place, board) for place in words)
        case "draw", [card]:
            return (expect_keyword(card, PILE_OF),)
        case ("draw" | "pass", []):
            return ()
        case "play", [_, *_]:
            return tuple(expect_keyword(card, CARDS) for card in words)
        case "set", [what, *rest]:
            return _correction(expect_keyword(what, CORRECTIONS), rest, board)
    return None


def _correction(what: str, words: Sequence[str], board: Board) -> tuple[str, ...] | None:
    match what, words:
        case ("knight" | "dragon", [seat, place]):
            keywords = ("out",) if what == "knight" else ()
            return what, expect_keyword(seat, SEATS), expect_place(place, board, keywords)
        case ("wizard" | "treasure", [place]):
            return what, expect_place(place, board, SEATS if what == "treasure" else ())
        case "hand", [seat, *cards]:
            held = (expect_keyword(card, PILE_OF) for card in cards)
            return what, expect_keyword(seat, SEATS), *held
        case ("turn" | "winner", [seat]):
            return what, expect_keyword(seat, SEATS)
        case "rule", [name, value]:
            rule = rule_name(name)
            return what, rule, str(HouseRules().with_rule(rule, value).by_name()[rule])
    return None
