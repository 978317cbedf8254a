"""The words of a typed line: what each can mean, which are refused, and which stay hidden."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import dropwhile, pairwise
from typing import NamedTuple

from referee.errors import Unreadable
from referee.record.header import Header
from referee.record.statements import VERBS
from referee.record.vocabulary import expect_place, find_place, keyword, spellings, to_keywords
from referee.rules import ROLLS, STAY
from referee.spec import OUTSIDE
from referee.spec.deck import CARDS, PILE_OF
from referee.typed_text import closest, excerpt, fold
from referee.words import Words, languages, printable

END = ";"
HIDDEN = "***"
ANSWERS = ("yes", "no", "secret")
_NO_COMMANDS = (*ANSWERS, "cancel", "delete")
_BEFORE_A_CARD = ("draw", "hand")
_AROUND_NAMES = ":\"'„“”"
_WORD = re.compile(r"[;\n]|[^\s;,=\ufeff\u200b]+")


class Token(NamedTuple):
    text: str
    start: int = 0
    key: str | None = None
    """A keyword of the record."""
    word: str | None = None
    """A command or an answer."""
    place: str | None = None
    """A place on the board, `outside` or `stay`."""
    number: int | None = None
    seats: tuple[str, ...] = ()
    """The seat of that colour, and those of the players with that name."""

    @property
    def seat(self) -> str | None:
        return self.seats[0] if self.seats else None

    @property
    def known(self) -> bool:
        return self.text == END or self.number is not None or any(self[2:])

    @property
    def is_die(self) -> bool:
        return 0 < (self.number or 0) <= len(ROLLS)

    @property
    def names_place(self) -> bool:
        """Whether it is a place, or an unknown word with a digit, like a mistyped one."""
        return bool(self.place) or (not self.known and any(map(str.isdigit, self.text)))

    @property
    def written(self) -> str:
        """As a record would have it."""
        if self.number is not None:
            return str(self.number)
        return self.seat or (STAY[0] if self.place == STAY[0] else self.text)


class Line(NamedTuple):
    text: str
    tokens: list[Token]

    @property
    def command(self) -> str | None:
        word = self.tokens[0].word if self.tokens else None
        return None if word in _NO_COMMANDS else word

    @property
    def arguments(self) -> list[Token]:
        return self.tokens[1:]

    @property
    def rest(self) -> str:
        """The free text after a command."""
        return "".join(self.text.split(maxsplit=1)[1:])


def read_line(text: str, header: Header) -> Line:
    """As in a record, `#` starts a comment and `;` ends a statement."""
    found = list(_tokens(to_keywords(text.partition("#")[0], header.spec), header))
    fillers = {word for at in range(len(found)) for word in _fillers(found[at : at + 4])}
    return Line(text, [token for token in found if token not in fillers])


def check_words(tokens: list[Token], header: Header, drawing: bool, words: Words) -> None:
    """Raises `Unreadable` for the first word that is no part of an entry."""
    if len(tokens) == 1 and tokens[0].word in ("cancel", "delete"):
        raise Unreadable("table.no-question", typed=tokens[0].text)
    if fold(tokens[0].text) in phrases("question-words") and not tokens[0].known:
        raise Unreadable("table.no-question-mark")
    correcting = False
    for at, (token, following) in enumerate(pairwise([*tokens, Token(END)])):
        correcting = token.key == "set" or (correcting and token.text != END)
        # "No shield" and "Ben rolls" are remarks, although each of their words is known.
        denies_card = token.word == "no" and following.key in CARDS
        if denies_card or (token.seat and following.key == "roll"):
            raise Unreadable("table.out-of-place", typed=following.text)
        so_far = "" if token.known else joined(tokens[: at + 1])
        if masked(so_far, header, drawing).endswith(HIDDEN):
            raise Unreadable("table.unknown-card", cards=tuple(CARDS))
        if correcting:
            continue
        if token.word not in (None, *ANSWERS):
            raise Unreadable("table.command-alone", typed=token.text)
        if token.key not in (None, *VERBS, *PILE_OF) and not token.place:
            raise Unreadable("table.out-of-place", typed=token.text)
        if token.names_place and not token.known:
            expect_place(token.text, header.spec.board, STAY)
        if not token.known:
            keywords = (words.entry(f"input.{key}")[0] for key in (*CARDS, *VERBS, *STAY, OUTSIDE))
            meant = closest(token.text, [*keywords, *header.names.values(), *commands(words)])
            raise Unreadable("table.unknown-word", word=excerpt(token.text), suggestion=meant)


def masked(line: str, header: Header | None, drawing: bool = False) -> str:
    """What the screen may show of a line, so that no drawn or held card is named there.

    At the question of a draw, and after `draw`, `y`, `s` or `hand` (even mistyped), all words that
    are not understood or could begin a card's name show as one `***`. A line that begins with a
    command or a question word is spoken openly, and shows as it is.
    """
    if header is None:
        return printable(line)
    text = to_keywords(line, header.spec)
    found = list(_tokens(text, header))
    if not found or _is_open(found, text):
        return printable(line)
    own = (name for card in CARDS for name in header.spec.look.names.get(card, {}).values())
    cards = [*spellings(CARDS), *own]
    shown, done, secret = "", 0, drawing
    for token in found:
        answers = token is found[0] and token.word
        may_be_card = starting_with(token.text, cards) and token.text != "-" and not answers
        if secret and (may_be_card or not (token.known or token.names_place)):
            gap = text[done : token.start]
            shown += gap + HIDDEN if gap.strip() or not shown else ""
            done = token.start + len(token.text)
        elif token.text == END or token.key == "play":
            secret = False
        else:
            secret = secret or _precedes_card(token)
    return printable(shown + text[done:] if shown else line)


def _is_open(found: list[Token], text: str) -> bool:
    first = found[0]
    finished = len(text) > first.start + len(first.text)
    command = first.word not in (None, *ANSWERS) or [t.key for t in found[:2]] == ["set", "rule"]
    return finished and (command or fold(first.text) in phrases("question-words"))


def _precedes_card(token: Token) -> bool:
    if token.known:
        return token.key in _BEFORE_A_CARD or token.word in ("yes", "secret")
    usual = (Words(one).entry(f"input.{key}")[0] for one in languages() for key in _BEFORE_A_CARD)
    return len(token.text) > 3 and closest(token.text, usual) is not None


def _tokens(text: str, header: Header) -> Iterator[Token]:
    """A player's name is one token, however many words it has."""
    words, at = list(_WORD.finditer(text)), 0
    longest = max((len(_WORD.findall(name)) for name in header.names.values()), default=1)
    while at < len(words):
        for length in range(min(max(longest, 1), len(words) - at), 0, -1):
            typed = text[words[at].start() : words[at + length - 1].end()]
            if seats := _seats(typed.strip(_AROUND_NAMES), header):
                break
        key, word = keyword(typed), session_word(typed)
        place = STAY[0] if fold(typed) == "-" or key == STAY[0] else None
        place = place or (OUTSIDE if key == "out" else find_place(typed, header.spec.board))
        yield Token(typed, words[at].start(), key, word, place, number(typed), seats)
        at += length


def number(word: str) -> int | None:
    """The value of a number in digits, or of a word from zero to six."""
    return int(word) if word.isdecimal() else _numbers().get(fold(word))


def session_word(word: str) -> str | None:
    """A command or an answer, in any language."""
    return _session_words().get(fold(word))


def commands(words: Words) -> list[str]:
    """As they are typed in the reader's language."""
    table = words.entry("table.word")
    return [table[key][0] for key in table if key not in _NO_COMMANDS]


@cache
def phrases(key: str) -> list[str]:
    """A list under `[table]`, from every language and folded."""
    rows = (Words(language).entry(f"table.{key}") for language in languages())
    return [fold(phrase) for row in rows for phrase in row]


def starting_with(begun: str, choices: Iterable[str]) -> list[str]:
    start = fold(begun).replace("-", "")
    return [word for word in choices if fold(word).replace("-", "").startswith(start)]


def joined(found: Sequence[Token]) -> str:
    return " ".join(token.text for token in found).replace(f" {END}", END).strip(f"{END} ")


def trimmed(found: Sequence[Token]) -> list[Token]:
    return list(dropwhile(lambda token: token.text == END, found))


def _fillers(found: list[Token]) -> list[Token]:
    """The words that add nothing, if the tokens begin like `to E1` or `Ben rolls a 6`."""
    first, second, third, fourth, *_ = found + [Token(END)] * 3
    if first.key == "to" and (second.names_place or second.seat):
        return [first]
    rolls = second.key in ("roll", "rolls") or fold(second.text) in phrases("rolled")
    if first.seat and rolls and third.is_die:
        return [second]
    if first.seat and rolls and fold(third.text) in phrases("before-a-die") and fourth.is_die:
        return [second, third]
    return []


def _seats(typed: str, header: Header) -> tuple[str, ...]:
    """The seats that the word names, by colour or by name. Accents may be left out."""
    for spelling in (fold, _unaccented):
        owners = [seat for seat, name in header.names.items() if spelling(name) == spelling(typed)]
        if owners:
            break
    return tuple(seat for seat in header.seats if seat in owners or seat == keyword(typed))


def _unaccented(name: str) -> str:
    letters = unicodedata.normalize("NFKD", fold(name).replace("ı", "i"))
    return " ".join(_WORD.findall("".join(x for x in letters if not unicodedata.combining(x))))


@cache
def _session_words() -> dict[str, str]:
    tables = [Words(language).entry("table.word") for language in languages()]
    return {fold(word): key for table in tables for key in table for word in table[key]}


@cache
def _numbers() -> dict[str, int]:
    rows = [Words(language).entry("table.numbers") for language in languages()]
    pips = {fold(word): pips for row in rows for pips, word in enumerate(row, 1)}
    return pips | dict.fromkeys(phrases("zero"), 0)
