from typing import Annotated

import pytest
import typer

from referee.command_line import run
from referee.commands import main


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.chdir(tmp_path)


def log(context: typer.Context, file: Annotated[str, typer.Argument(metavar="FILE")] = "nothing"):
    print("opened", file)


def with_default(*arguments):
    return run("program", {"log": f"{__name__}:log"}, arguments, default="log")


@pytest.mark.parametrize(
    ("alias", "command", "arguments"),
    [
        ("weg", "way", ["e1", "f1g1"]),
        ("Kampf", "fight", ["duel", "3", "5"]),
        ("regeln", "rules", ["4.2"]),
    ],
)
def test_a_german_name_runs_the_command_and_stays_out_of_help(capsys, alias, command, arguments):
    expected = main([command, *arguments]), capsys.readouterr()
    assert expected[1].out
    assert (main([alias, *arguments]), capsys.readouterr()) == expected
    main(["--help"])
    assert alias.lower() not in capsys.readouterr().out.split()


def test_a_file_goes_to_the_default_command_but_a_mistyped_command_does_not(capsys):
    assert with_default("a.reditum") == 0
    assert capsys.readouterr().out == "opened a.reditum\n"
    assert with_default("lgo") == 2
    assert "no command 'lgo'" in capsys.readouterr().err


def test_help_explains_the_default_command(capsys):
    assert with_default("--help") == 0
    assert "Usage: program log [FILE]" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("--board quick --board=lair", "--board was given both 'quick' and 'lair'"),
        ("--lang en --lang de", "--lang was given both"),
        ("--rule speed=1 --rule draws=knight --rule SPEED=3", "'speed=1' and 'SPEED=3'"),
        ("--name red=Anna --name rot=Ben", "'red=Anna' and 'rot=Ben'"),
    ],
)
def test_no_value_is_dropped(capsys, tmp_path, options, told):
    assert main(["new", "game", "--players", "2", *options.split()]) == 2
    assert told in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_values_that_agree_may_be_repeated():
    options = "--players 2 --players 2 --rule speed=3 --rule Speed=3 --name red=A --name violet=A2"
    assert main(["new", "game", *options.split()]) == 0


def test_several_numbers_of_players_get_a_hint(capsys):
    assert main(["new", "game", "--players", "2,3,4"]) == 2
    assert "once for each, as in: --players 2" in capsys.readouterr().err
