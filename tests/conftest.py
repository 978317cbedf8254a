import pytest


@pytest.fixture(autouse=True, scope="session")
def a4_on_any_machine():
    """Paper follows the country, and `LANGUAGE` would outrank the language that a test sets."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LC_PAPER", "C")
        patch.delenv("LC_ALL", raising=False)
        patch.delenv("LANGUAGE", raising=False)
        yield
