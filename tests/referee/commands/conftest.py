from typing import NamedTuple

import pytest

from referee.commands import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def referee(capsys, monkeypatch, tmp_path):
    """Runs `reditum-referee` in an empty folder, with an English locale."""
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.chdir(tmp_path)

    def call(*arguments):
        status = main([str(argument) for argument in arguments])
        return Result(status, *capsys.readouterr())

    return call
