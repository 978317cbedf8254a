"""A kit has the same pages on every Python, although `sum` rounds differently from 3.12 on."""

import builtins
import functools
import math
import operator

import pytest

from reditum_print.kit import Kit
from reditum_print.sheets.printer import Printer
from tests.reditum_print.kits import edition


def sum_of_python_3_11(numbers, start=0):
    return functools.reduce(operator.add, numbers, start)


def exact_sum(numbers, start=0):
    numbers = list(numbers)
    plain = sum_of_python_3_11(numbers, start)
    return math.fsum([start, *numbers]) if isinstance(plain, float) else plain


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_pages_do_not_depend_on_how_floats_are_summed(language, paper, monkeypatch):
    kits = []
    for adder in (sum_of_python_3_11, exact_sum):
        with monkeypatch.context() as patched:
            patched.setattr(builtins, "sum", adder)
            kits.append(Kit(edition(language=language), Printer(paper=paper)).files())
    assert [name for name in kits[0] if kits[0][name] != kits[1][name]] == []
