"""A TOML table that knows where its keys stand, so that a message can point at them."""

import re
import tomllib
from collections.abc import Collection
from contextlib import suppress
from typing import Any, TypeVar

from referee.errors import Unreadable
from referee.typed_text import closest, excerpt

MAX_LINE = 2000
"""tomllib needs quadratic time for a long dotted key."""

_NUMBER = re.compile(r" *[0-9]+([.,][0-9]{1,2})? *")
_Value = TypeVar("_Value")

_DOUBLE, _SINGLE = "„“”«»", "‚‘’"
_CURLY = _DOUBLE + _SINGLE
_ANY = f'["{_DOUBLE}]'
_GAP = r"[ \t\u00a0]*"
_AFTER_TEXT = rf"""(?={_GAP}(?:$|[#\]}}=]|,{_GAP}(?:$|\]|{_ANY}|[\w.-]+{_GAP}=)))"""
"""A quote within a sentence is followed by none of this, and so stays as it is."""
_TEXT = re.compile(
    rf"""\#.*
      | {_ANY}{{3}} (?P<long>(?s:.*?)) (?:{_ANY}{{3}}|\Z)
      | "(?:[^"\\\n]|\\.)*+" {_AFTER_TEXT}
      | {_ANY} (?P<double>.*?) {_ANY} {_AFTER_TEXT}
      | ['{_SINGLE}] (?P<single>.*?) ['{_SINGLE}] {_AFTER_TEXT}
      | ["'{_CURLY}].*
      | \u00a0""",
    re.VERBOSE | re.MULTILINE,
)
_QUOTES = {"long": '"""', "double": '"', "single": "'"}


def parse_toml(text: str) -> tuple[dict[str, Any], list[str]]:
    """The values, and the lines that they were read from."""
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            raise Unreadable("spec.long-line", limit=MAX_LINE).at(line=number)
    with suppress(tomllib.TOMLDecodeError, RecursionError):
        return tomllib.loads(text), lines
    text = _straightened(text)
    lines = text.split("\n")
    try:
        return tomllib.loads(text), lines
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        detail, _, where = str(error).partition(" (at ")
        line_number, column = map(int, re.findall(r"\d+", where) or (len(lines), 1))
        # tomllib begins each of its complaints about a repeated key or table in one of these ways.
        twice = detail.startswith(("Cannot ", "Duplicate "))
        problem = Unreadable("spec.set-twice" if twice else "spec.not-toml", detail=detail)
        if set(_CURLY) & set(lines[line_number - 1].partition("#")[0]):
            problem.afterword = "spec.curly-quotes"
        elif "\\" in lines[line_number - 1]:
            problem.afterword = "spec.backslash"
        raise problem.at(line=line_number, column=column) from error


def _straightened(toml: str) -> str:
    """With TOML's quotes and blanks for those of Word, TextEdit or a browser.

    Every character keeps its line and column.
    """

    def straight(text: re.Match[str]) -> str:
        if text.lastgroup is None:
            return " " if text[0] == "\u00a0" else text[0]
        quote = _QUOTES[text.lastgroup]
        return (quote + text[text.lastgroup] + quote)[: len(text[0])]

    return _TEXT.sub(straight, toml)


class TomlTable:
    """Keys are read in any letter case."""

    def __init__(self, values: dict[str, Any], lines: list[str], path: tuple[str, ...]) -> None:
        self.lines = lines
        self.path = path
        self.values: dict[str, Any] = {}
        for key, value in values.items():
            if key.lower() in self.values:
                raise self.problem(key, "key-twice")
            self.values[key.lower()] = value

    @classmethod
    def parse(cls, text: str) -> "TomlTable":
        # A page in a browser gives no-break spaces, which TOML does not count as blanks.
        return cls(*parse_toml(text.replace("\u00a0", " ")), ())

    def table(self, key: str, accepted: Collection[str] | None = None) -> "TomlTable":
        """The table within, which may be absent, and may have only the accepted keys."""
        table = TomlTable(self.get(key, dict) or {}, self.lines, (*self.path, key))
        table.accept(accepted or table.values)
        return table

    def accept(self, keys: Collection[str]) -> None:
        for key in self.values:
            if key not in keys:
                suggestion = closest(key, keys)
                raise self.problem(key, "unknown-key", accepted=tuple(keys), suggestion=suggestion)

    def get(self, key: str, kind: type[_Value]) -> _Value | None:
        value = self.values.get(key)
        if kind in (int, float) and isinstance(value, str) and _NUMBER.fullmatch(value):
            value = int(value) if value.strip().isdigit() else float(value.replace(",", "."))
        if kind is float and type(value) is int and abs(value) < 2**53:
            value = float(value)
        if value is None or type(value) is kind:
            return value
        raise self.problem(key, f"needs-{kind.__name__}")

    def require(self, key: str, kind: type[_Value]) -> _Value:
        value = self.get(key, kind)
        if value is None:
            raise Unreadable("spec.key-missing", name=key).at(line=1, column=1)
        return value

    def within(self, key: str, least: float, most: float) -> float:
        number = self.require(key, float)
        if not least <= number <= most:
            raise self.problem(key, "range", least=least, most=most)
        return number

    def problem(self, key: str, cause: str, /, **facts: object) -> Unreadable:
        """At this key's line. Its `name` is the key, unless the facts give another."""
        facts.setdefault("name", excerpt(key))
        return Unreadable(f"spec.{cause}", None, **facts).at(None, *self.locate(key))

    def locate(self, key: str) -> tuple[int, int]:
        """tomllib keeps no positions, so follow the key's path down the text."""
        line, column = 0, 0
        for part in (*self.path, key):
            pattern = rf"""(?:^|[\[.{{,])\s*["']?({re.escape(part)})["']?\s*[=.\]]"""
            for number in range(line, len(self.lines)):
                text = self.lines[number]
                found = re.search(pattern, text, re.IGNORECASE)
                if found and not text.lstrip().startswith("#"):
                    line, column = number, found.start(1)
                    break
        return line + 1, column + 1
