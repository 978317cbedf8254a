"""What a player or a die can do: one statement of a record."""

from typing import NamedTuple

STAY = ("stay",)


class Action(NamedTuple):
    """`Action("knight", ("E1", "E1-F1"))` is the statement `knight E1 E1-F1`."""

    verb: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.verb, *self.args))


ROLLS = tuple(Action("roll", (str(pips),)) for pips in range(1, 7))
PIPS = {roll.args: pips for pips, roll in enumerate(ROLLS, 1)}
DRAW = Action("draw")
PASS = Action("pass")
