"""Whole numbers as options. typer's own range check would not say what the range is."""

from referee.errors import Unreadable

SEEDS = (0, 2**64 - 1)


def within(option: str, number: int, limits: tuple[int, int]) -> int:
    least, most = limits
    if not least <= number <= most:
        raise Unreadable("spec.range", name=option, least=least, most=most)
    return number
