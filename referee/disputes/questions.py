"""Reads a typed question, in any language, and answers it."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from referee.disputes.fights import CARD_SETS, fight_outlook, settle_fight
from referee.disputes.telling import Sentence, tell_fight, tell_outlook, tell_way
from referee.disputes.topics import find_topic, look_up, tell_topic
from referee.disputes.ways import Way, find_way
from referee.errors import Unreadable
from referee.record import to_keywords
from referee.record.vocabulary import expect_keyword, expect_place, find_place, keyword, spellings
from referee.rules import ROLLS, Position
from referee.rules.position import FIGURES
from referee.spec import OUTSIDE, SEATS, Board, HouseRules, Spec
from referee.spec.deck import CARDS
from referee.typed_text import closest, excerpt, fold
from referee.words import Words, languages

Kind: TypeAlias = Literal["way", "fight", "rules"]

MAX_LENGTH = 500
_WORD = re.compile(r"[^\s;,:=?!.()>]+")
_COORDINATES = re.compile(r"(m-?)?[a-z]\d{1,2}(-?([a-z]\d{1,2}|m))?")


class Answer(NamedTuple):
    kind: Kind
    lines: tuple[str, ...]
    rules: tuple[str, ...]
    """The numbers of the rules that it cites."""
    places: tuple[str, ...] = ()
    """Of a way, its start and each step, to be marked on a board."""


def answer(
    text: str,
    spec: Spec,
    rules: HouseRules,
    words: Words,
    kind: Kind | None = None,
    *,
    position: Position | None = None,
    seat: str | None = None,
) -> Answer:
    """Raises a `Problem` for a line that it cannot read. With a `kind`, the line names none."""
    rules = position.game.rules if position else rules
    text, words = to_keywords(_within_limit(text), spec), spec.words(words)
    if kind is None:
        kind = kind_of(text, spec.board)
        if (first := _WORD.search(text)) and _keyword(first[0]) == kind:
            text = text[first.end() :].lstrip(" :")
    if kind == "rules":
        if not text.strip(" ?"):
            return Answer(kind, tuple(look_up("", words)), ())
        topic = find_topic(text, words)
        return Answer(kind, tuple(tell_topic(topic, words, rules)), topic.numbers)
    if kind == "way":
        way = read_way(text, spec, rules)
        return _answer(kind, tell_way(way, spec.board, words), (way.start, *way.places))
    return _answer(kind, _answer_fight(_split(text), spec.board, rules, words))


def kind_of(text: str, board: Board) -> Kind:
    """`way` and `fight` are ordinary words too, so the rest of the line has to fit them."""
    typed = _split(text)
    meant = [_keyword(word) for word in typed]
    first = meant[0] if meant else "rules"
    if first == "rules":
        return "rules"
    places = [word for word in typed if _is_place(word, board)]
    named = any(_COORDINATES.fullmatch(fold(word)) for word in places)
    if first == "way" and (named or len(places) > 1 or len(typed) == 1):
        return "way"
    dice = [word for word in typed if word.isdecimal()]
    if named and len(places) > 1 and first not in ("fight", "duel"):
        return "way"
    plain = all(
        word in dice or known in (*CARD_SETS, *CARDS, "fight") or _mistyped_card(word)
        for word, known in zip(typed, meant, strict=True)
    )
    fights = first in ("fight", "duel") or (first in CARD_SETS and dice)
    return "fight" if plain and fights else "rules"


def read_way(text: str, spec: Spec, rules: HouseRules) -> Way:
    """Two places and, in any order, a roll, cards, a figure and a seat; or a sentence with them."""
    board, text = spec.board, to_keywords(_within_limit(text), spec)
    typed = _split(text)
    places = [word for word in typed if _is_place(word, board)]
    ends = [_outside(word) or expect_place(word, board) for word in places]
    dice = _dice(typed)
    others = [word for word in typed if word not in places and not word.isdecimal()]
    meant = [_keyword(word) or "" for word in others]
    for word, known in zip(others, meant, strict=True):
        if not known and (card := _mistyped_card(word)):
            raise Unreadable("way.unknown-word", word=excerpt(word), suggestion=card)
    if len(ends) != 2 or len(dice) > 1:
        raise Unreadable("way.usage")
    figure = next((one for one in meant if one in FIGURES), "knight")
    seat = next((one for one in meant if one in SEATS), None)
    cards = [one for one in meant if one in CARDS]
    return find_way(board, rules, ends[0], ends[1], dice[0] if dice else None, cards, figure, seat)


def _answer(kind: Kind, told: list[Sentence], places: tuple[str, ...] = ()) -> Answer:
    cited = dict.fromkeys(rule for _, rule in told if rule)
    return Answer(kind, tuple(line for line, _ in told), tuple(cited), places)


def _answer_fight(
    typed: Sequence[str], board: Board, rules: HouseRules, words: Words
) -> list[Sentence]:
    if not typed:
        outlooks = (tell_outlook(fight_outlook(board, rules, kind), words) for kind in CARD_SETS)
        lines = [line for outlook in outlooks for line in (*outlook, ("", ""))]
        return [*lines, (words.say("fight.usage"), "")]
    if typed[0].isdecimal():
        typed = ["duel", *typed]
    kind, dice = _keyword(typed[0]), _dice(typed)
    if kind not in CARD_SETS:
        accepted = [words.entry("question.duel")[0]]
        accepted += [words.entry(f"input.{figure}")[0] for figure in ("dragon", "wizard")]
        word, suggestion = excerpt(typed[0]), closest(typed[0], accepted)
        raise Unreadable("fight.kind", word=word, accepted=accepted, suggestion=suggestion)
    cards = [expect_keyword(word, CARDS) for word in typed[1:] if not word.isdecimal()]
    if dice or (kind == "duel" and "escape" in cards):
        return tell_fight(settle_fight(board, rules, kind, dice, cards), words)
    return tell_outlook(fight_outlook(board, rules, kind, cards), words)


def _within_limit(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise Unreadable("rules.too-long", limit=MAX_LENGTH)
    return text


def _split(text: str) -> list[str]:
    """Without fillers, and with each number in digits."""
    meanings = ((word, _keyword(word) or "") for word in _WORD.findall(text) if word != "-")
    return [meant if meant.isdecimal() else word for word, meant in meanings if meant != "filler"]


def _dice(typed: Sequence[str]) -> list[int]:
    dice = [int(word) for word in typed if word.isdecimal()]
    if not all(1 <= die <= len(ROLLS) for die in dice):
        raise Unreadable("fight.not-a-die")
    return dice


def _is_place(word: str, board: Board) -> bool:
    """Or is written like one."""
    return bool(_outside(word) or find_place(word, board) or _COORDINATES.fullmatch(fold(word)))


def _outside(word: str) -> str | None:
    return OUTSIDE if keyword(word) == "out" and fold(word) != "aus" else None


def _mistyped_card(word: str) -> str | None:
    """A sentence may hold any other word, but a card that goes unnoticed changes the answer."""
    from difflib import get_close_matches

    names = {fold(name): name for name in spellings(CARDS)}
    return next((names[one] for one in get_close_matches(fold(word), names, 1, 0.8)), None)


def _keyword(word: str) -> str | None:
    return _question_words().get(fold(word)) or keyword(word)


@cache
def _question_words() -> dict[str, str]:
    tables = [Words(language).entry("question") for language in languages()]
    return {fold(word): key for table in tables for key in table for word in table[key]}
