"""The start of a record: who plays what, and how."""

import json
import re
import unicodedata
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from referee.errors import Refusal, Unreadable
from referee.record.vocabulary import expect_keyword, keyword
from referee.rules import Game
from referee.spec import SEATS, HouseRules, Spec, load_spec, shipped_boards
from referee.spec.deck import PILE_OF, PILES
from referee.spec.look import COLOUR, COLOURS, Look
from referee.spec.maps import MapLine, parse_map
from referee.spec.reading import MAX_NAME as MAX_BOARD_NAME
from referee.spec.reading import unknown_board
from referee.typed_text import excerpt, fold
from referee.words import Words, languages

FORMAT = 3
"""The newest. A record has the lowest that will do: 2 has own names, and 3 has `FORMAT_3`."""
FORMAT_3 = (("rule",), ("winner",))
"""The corrections that came with it."""
MAX_NAME = 40
KEYWORDS = ("board", "map", "players", "name", "rule", "bot", "referee", "seed", "rename", "colour")
BOT_LEVELS = ("random", "casual", "racer", "strong")
USUAL_BOT = "racer"


class Header(NamedTuple):
    spec: Spec
    seats: tuple[str, ...]
    """In turn order; the first starts."""
    rules: HouseRules
    """Those in force, which may differ from the spec's."""
    names: Mapping[str, str] = MappingProxyType({})
    bots: Mapping[str, str] = MappingProxyType({})
    """The level of each seat that a bot plays."""
    rolls: bool = False
    deals: bool = False
    seed: int | None = None
    """Makes the referee's dice, cards and bots repeatable."""

    def game(self) -> Game:
        return Game(self.spec.board, self.seats, self.rules)

    def words(self, words: Words) -> Words:
        """The words of this game: with the players' names, and the spec's own names."""
        return self.spec.words(words).naming(self.names)

    def lines(self) -> list[str]:
        spec = self.spec
        lines = [f"reditum {2 if spec.look.names else 1}"]
        if spec.shipped:
            lines.append(f"board {spec.name}")
        else:
            lines.append(f"board custom {_quote(spec.name)}")
            lines += [f"map {_quote(row)}" for row in spec.board.drawing]
        lines += _look_lines(spec.look)
        lines.append(f"players {' '.join(self.seats)}")
        lines += [f"name {seat} {_quote(name)}" for seat, name in self.names.items()]
        rules = self.rules.changes(spec.rules if spec.shipped else None)
        lines += [f"rule {name} {value}" for name, value in rules.items()]
        lines += [f"bot {seat} {level}" for seat, level in self.bots.items()]
        lines += ["referee rolls"] * self.rolls + ["referee deals"] * self.deals
        return lines + ([] if self.seed is None else [f"seed {self.seed}"])


def _look_lines(look: Look) -> list[str]:
    """The own names, and with them the colours that they may be named after."""
    lines = []
    for key, wording in look.names.items():
        names = {language: name for language, name in wording.items() if name}
        if names.keys() >= set(languages()) and len(set(names.values())) == 1:
            lines.append(f"rename {key} {_quote(names['en'])}")
        else:
            lines += [f"rename {key} {language} {_quote(name)}" for language, name in names.items()]
    colours = [f"colour {key} {_quote(colour)}" for key, colour in look.colours.items()]
    return lines + colours if lines else []


def clean_name(name: str) -> str:
    name = unicodedata.normalize("NFC", name.strip())
    if not 0 < len(name) <= MAX_NAME:
        raise Unreadable("record.name-length", limit=MAX_NAME)
    return name


def check_format(words: Sequence[str]) -> None:
    is_record = len(words) == 2 and fold(words[0]) == "reditum"
    if not (is_record and re.fullmatch(r"[0-9]{1,9}", words[1]) and int(words[1])):
        raise Unreadable("record.not-a-record", known=1)
    if int(words[1]) > FORMAT:
        raise Unreadable("record.newer", found=int(words[1]), known=FORMAT)


class HeaderReader:
    """Takes the header's statements in any order."""

    def __init__(self) -> None:
        self._lines: dict[tuple[str, ...], int] = {}
        self._spec: Spec | None = None
        self._custom_name = "custom"
        self._map: list[MapLine] = []
        self._seats: tuple[str, ...] = ()
        self._names: dict[str, str] = {}
        self._bots: dict[str, str] = {}
        self._rules: list[str] = []
        self._seed: int | None = None
        self._own_names: dict[str, dict[str, str]] = {}
        self._colours: dict[str, str] = {}

    def read(self, words: Sequence[str], line: int, column: int) -> None:
        key = expect_keyword(words[0], KEYWORDS)
        subject: tuple[str, ...] = (key,)
        match key, words[1:]:
            case "map", [row]:
                self._map.append(MapLine(_unquote(row), line, column))
                return
            case "board", [board, *name] if keyword(board) == "custom":
                self._custom_name = " ".join(map(_unquote, name))[:MAX_BOARD_NAME] or "custom"
            case "board", [board]:
                if _unquote(board).lower() not in shipped_boards():
                    raise unknown_board(_unquote(board))
                self._spec = load_spec(_unquote(board))
            case "players", seats:
                self._seats = tuple(expect_keyword(seat, SEATS) for seat in seats)
            case "name", [seat, *name] if name:
                subject += (expect_keyword(seat, SEATS),)
                self._names[subject[1]] = clean_name(" ".join(map(_unquote, name)))
            case "bot", [seat, level]:
                subject += (expect_keyword(seat, SEATS),)
                self._bots[subject[1]] = expect_keyword(level, BOT_LEVELS)
            case "rule", [rule, value]:
                HouseRules().with_rule(rule, value)
                subject += (fold(rule),)
                self._rules.append(f"{rule}={value}")
            case "referee", [task]:
                subject += (expect_keyword(task, ("rolls", "deals")),)
            case "seed", [seed] if re.fullmatch(r"-?[0-9]{1,30}", seed):
                self._seed = int(seed)
            case "rename", [what, name]:
                subject += (expect_keyword(what, (*PILE_OF, *SEATS)),)
                for_all = dict.fromkeys(languages(), _unquote(name))
                self._own_names[subject[1]] = for_all | self._own_names.get(subject[1], {})
            case "rename", [what, code, name] if re.fullmatch("[a-z]{2,3}", code.lower()):
                subject += (expect_keyword(what, (*PILE_OF, *SEATS)), code.lower())
                self._own_names.setdefault(subject[1], {})[subject[2]] = _unquote(name)
            case "colour", [what, colour] if re.fullmatch(COLOUR, _unquote(colour).lower()):
                is_english = fold(what) in COLOURS
                subject += (fold(what) if is_english else expect_keyword(what, (*SEATS, *PILES)),)
                self._colours[subject[1]] = _unquote(colour).lower()
            case _:
                raise Unreadable(f"form.{key}")
        if subject in self._lines:
            what = excerpt(" ".join(subject))
            raise Unreadable("record.twice", what=what, first=self._lines[subject])
        self._lines[subject] = line

    def header(self) -> Header:
        for key in ("board", "players"):
            if (key,) not in self._lines:
                raise Unreadable(f"record.no-{key}")
        spec = self._board()
        if self._own_names or self._colours:
            look = spec.look._replace(colours=self._colours, names=self._own_names)
            spec = spec._replace(look=look)
        rules = spec.rules.with_options(self._rules)
        if not spec.shipped:
            spec = spec._replace(rules=rules)
        for subject, line in self._lines.items():
            if subject[0] in ("name", "bot") and subject[1] not in self._seats:
                raise Unreadable("record.empty-seat", seat=subject[1]).at(line=line)
        if len(set(self._seats)) < max(len(self._seats), 2):
            raise Refusal("refusal.players", "1.1").at(line=self._lines["players",])
        rolls, deals = (("referee", task) in self._lines for task in ("rolls", "deals"))
        return Header(spec, self._seats, rules, self._names, self._bots, rolls, deals, self._seed)

    def _board(self) -> Spec:
        if self._spec is None:
            board = parse_map(self._map or [MapLine("", self._lines["board",])])
            return Spec(self._custom_name, board, HouseRules(), Look())
        if self._map:
            raise Unreadable("record.stray-map").at(line=self._map[0].line)
        return self._spec


def _quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=not text.isprintable())


def _unquote(word: str) -> str:
    """A JSON string, one in a word processor's quotes, or a bare word."""
    if word[0] in '„“”"' and word[-1] in '“”"' and word[0] + word[-1] != '""':
        return word[1:-1]
    if word[0] != '"':
        return word
    try:
        return str(json.loads(word, strict=False))
    except ValueError as error:
        raise Unreadable("record.escape") from error
