"""The other fair readings of the rules (9)."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from referee.errors import Unreadable
from referee.typed_text import closest, excerpt, fold

CHOICES: dict[str, tuple[str | int, ...]] = {
    "shield": ("card-or-six", "card-and-six"),
    "draws": ("any-figure", "knight"),
    "dragon-move": ("must", "may"),
    "treasure": ("drops", "returns"),
    "dragon-victim": ("out", "home"),
    "last-knight": ("escapes", "wins"),
    "speed": (1, 2, 3, 4, 5, 6),
    "strength": (1, 2, 3, 4, 5, 6),
}


class HouseRules(NamedTuple):
    shield: str = "card-or-six"
    draws: str = "any-figure"
    dragon_move: str = "must"
    treasure: str = "drops"
    dragon_victim: str = "out"
    last_knight: str = "escapes"
    speed: int = 2
    strength: int = 2

    def with_rule(self, name: str, value: object) -> "HouseRules":
        rule = fold(name.strip())
        if rule not in CHOICES:
            raise Unreadable(
                "spec.unknown-rule",
                name=excerpt(name),
                accepted=tuple(CHOICES),
                suggestion=closest(name, CHOICES),
            )
        for choice in CHOICES[rule]:
            if str(choice) == fold(str(value).strip().removesuffix(".")):
                change: dict[str, Any] = {rule.replace("-", "_"): choice}
                return self._replace(**change)
        raise Unreadable("spec.rule-value", name=rule, value=excerpt(value), accepted=CHOICES[rule])

    def with_options(self, options: Iterable[str]) -> "HouseRules":
        """Apply `--rule name=value` options."""
        rules = self
        for option in options:
            name, equals, value = option.partition("=")
            if not equals:
                raise Unreadable("spec.rule-option", option=excerpt(option))
            rules = rules.with_rule(name, value)
        return rules

    def changes(self, base: "HouseRules | None" = None) -> dict[str, object]:
        """The rules that differ from `base`, or from the defaults, by their written names."""
        rows = zip(CHOICES, self, base or HouseRules(), strict=True)
        return {name: value for name, value, usual in rows if value != usual}
