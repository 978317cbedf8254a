"""How a table plays: by which readings and variants of the rules (9), and at what pace."""

from collections.abc import Iterable
from functools import wraps
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self, get_args

from referee.errors import Unreadable
from referee.spec.names import english_term
from referee.typed_text import closest, excerpt, fold

SECONDS_A_TURN = 40
"""An estimate, not a result of playtests."""
_ROUNDING = 5


class _Declared(NamedTuple):
    """Each house rule with its values and its default."""

    shield: Literal["card-or-six", "card-and-six"] = "card-or-six"
    draws: Literal["any-figure", "knight"] = "any-figure"
    dragon_move: Literal["must", "may"] = "must"
    treasure: Literal["drops", "returns"] = "drops"
    dragon_victim: Literal["out", "home"] = "out"
    last_knight: Literal["escapes", "wins"] = "escapes"
    speed: Literal[1, 2, 3, 4, 5, 6] = 2
    strength: Literal[1, 2, 3, 4, 5, 6] = 2
    start: Literal["empty", "cards"] = "empty"
    carrier: Literal["may-wait", "must-move"] = "may-wait"


_FIELDS = {field.replace("_", "-"): field for field in _Declared._fields}

CHOICES: dict[str, tuple[str | int, ...]] = {
    name: get_args(_Declared.__annotations__[field]) for name, field in _FIELDS.items()
}
"""The values of each house rule, by its written name."""


class HouseRules(_Declared):
    """A value is read as in a spec, and an unknown one raises `Unreadable`."""

    __slots__ = ()

    if not TYPE_CHECKING:  # A type checker keeps to the declared arguments.

        @wraps(_Declared.__new__, assigned=())
        def __new__(cls, *values: Any, **named: Any) -> Self:
            given = _Declared(*values, **named)._asdict()
            read = {field: _choice(name, given[field]) for name, field in _FIELDS.items()}
            return super().__new__(cls, **read)

        @classmethod
        def _make(cls, iterable: Iterable[Any]) -> Self:
            """`_replace` builds through this, and would otherwise skip the check."""
            return cls(*iterable)

    def by_name(self) -> dict[str, str | int]:
        """Every rule's value, by its written name."""
        return {name: getattr(self, field) for name, field in _FIELDS.items()}

    def changes(self, base: "HouseRules | None" = None) -> dict[str, object]:
        """The rules that differ from `base`, or from the defaults, by their written names."""
        usual = (base or HouseRules()).by_name()
        return {name: value for name, value in self.by_name().items() if value != usual[name]}

    def with_rule(self, name: str, value: object) -> Self:
        change: dict[str, Any] = {_FIELDS[rule_name(name)]: value}
        return self._replace(**change)

    def with_options(self, options: Iterable[str]) -> Self:
        """Apply `--rule name=value` options."""
        rules = self
        for option in options:
            name, equals, value = option.partition("=")
            if not equals:
                raise Unreadable("spec.rule-option", option=excerpt(option))
            rules = rules.with_rule(name, value)
        return rules


def minutes_for(turns: float) -> int:
    return max(1, round(turns * SECONDS_A_TURN / 60 / _ROUNDING)) * _ROUNDING


def rule_name(typed: str) -> str:
    """The written name of the house rule that is meant."""
    if name := _spelling(typed, CHOICES):
        return name
    raise Unreadable(
        "spec.unknown-rule",
        name=excerpt(typed),
        accepted=tuple(CHOICES),
        suggestion=closest(typed, CHOICES),
    )


def _choice(name: str, value: object) -> Any:
    choices = {str(choice): choice for choice in CHOICES[name]}
    if found := _spelling(str(value), choices):
        return choices[found]
    raise Unreadable("spec.rule-value", name=name, value=excerpt(value), accepted=CHOICES[name])


def _spelling(typed: str, accepted: Iterable[str]) -> str | None:
    """The accepted word that is meant, in whatever language and letter case."""
    if typed in accepted:
        return typed
    word = fold(english_term("house", typed.strip().removesuffix(".")))
    return next((one for one in accepted if fold(one) == word), None)
