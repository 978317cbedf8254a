"""Checks of options that typer lacks: it keeps only the last of two values, and names no range."""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations
from typing import Any

from referee.errors import Unreadable
from referee.record.vocabulary import keyword
from referee.spec.names import english_term
from referee.typed_text import excerpt, fold

SEEDS = (0, 2**64 - 1)
_ONE_COUNT = ("SEATS", "2|3|4")
"""The metavars of the options that take one number of players."""


def take_options(
    arguments: Sequence[str], names: Collection[str]
) -> tuple[list[tuple[str, str]], list[str]]:
    """Each of these options with its value, and the other arguments."""
    pairs, rest = [], []
    remaining = iter(arguments)
    for argument in remaining:
        option, equals, value = argument.partition("=")
        if argument == "--":
            rest += [argument, *remaining]
        elif option in names:
            pairs.append((option, value if equals else next(remaining, "")))
        else:
            rest.append(argument)
    return pairs, rest


def check_values(parameters: Sequence[Any], arguments: Sequence[str]) -> None:
    options = [one for one in parameters if one.param_type_name == "option" and not one.is_flag]
    pairs, _ = take_options(arguments, [name for one in options for name in one.opts])
    refuse_repeats(pairs, [name for one in options if one.multiple for name in one.opts])
    for name in (one.opts[0] for one in options if one.metavar in _ONE_COUNT):
        if counts := re.fullmatch(r"(\d+)(?:[, ]+\d+)+", dict(pairs).get(name, "")):
            raise Unreadable("usage.one-count", option=name, first=excerpt(counts[1]))


def refuse_repeats(pairs: Iterable[tuple[str, str]], repeatable: Collection[str] = ()) -> None:
    """A repeatable option may stand once for each key, as in `--rule speed=3`."""
    for (option, first), (other, second) in combinations(pairs, 2):
        if option != other or first == second:
            continue
        if option not in repeatable or _same_key(first, second):
            raise Unreadable(
                "usage.twice", option=option, first=excerpt(first), second=excerpt(second)
            )


def _same_key(first: str, second: str) -> bool:
    """Whether two settings give one rule or seat different values, in whatever language."""
    (key, _, value), (other, _, other_value) = first.partition("="), second.partition("=")
    return _meaning(key) == _meaning(other) and _meaning(value) != _meaning(other_value)


def _meaning(typed: str) -> str:
    word = english_term("house", typed.strip())
    return keyword(word) or fold(word)


def within(option: str, number: int, limits: tuple[int, int]) -> int:
    least, most = limits
    if not least <= number <= most:
        raise Unreadable("spec.range", name=option, least=least, most=most)
    return number
