"""Long work as a generator, which a pool, a thread or a Web Worker can run and stop."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

_Result = TypeVar("_Result")
Steps: TypeAlias = Generator[float, None, _Result]
"""It yields its progress from 0 to 1 after each small step, and returns its result."""


def finished(steps: Steps[_Result], progress: Callable[[float], None] = lambda _: None) -> _Result:
    while True:
        try:
            progress(next(steps))
        except StopIteration as end:
            result: _Result = end.value
            return result
