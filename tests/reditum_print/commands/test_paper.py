import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from reditum_print.commands.options import chosen_paper
from referee.words import system, system_language
from tests.reditum_print import pdfs
from tests.referee.games import ROOT

VARIABLES = ("LC_ALL", "LC_PAPER", "LC_MESSAGES", "LANG", "LANGUAGE")
SMALL = "--board quick --size pocket"


@pytest.fixture
def computer(monkeypatch):
    def set_up(platform="linux", **variables):
        monkeypatch.setattr(system, "sys", SimpleNamespace(platform=platform))
        for name in VARIABLES:
            monkeypatch.setenv(name, variables.get(name, ""))

    return set_up


@pytest.mark.parametrize(
    ("variables", "paper", "language"),
    [
        ({}, "a4", "en"),
        ({"LANG": "en_US.UTF-8"}, "letter", "en"),
        ({"LANG": "es_MX"}, "letter", "en"),
        ({"LANG": "ca_ES.UTF-8@valencia"}, "a4", "en"),
        ({"LC_ALL": "fr_CA", "LC_PAPER": "de_DE", "LANG": "de_DE"}, "letter", "en"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, "a4", "en"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "fr:de_DE:en"}, "letter", "de"),
        ({"LANG": "C.UTF-8", "LANGUAGE": "en_PH:en"}, "letter", "en"),
        ({"LC_ALL": "C", "LANGUAGE": "de"}, "a4", "en"),
    ],
)
def test_linux_goes_by_its_variables(computer, variables, paper, language):
    computer(**variables)
    assert (chosen_paper(None), system_language()) == (paper, language)


@pytest.mark.parametrize(
    ("region", "paper"),
    [
        ("de_DE", "a4"),
        ("en_US@rg=dezzzz", "a4"),
        ("de_DE@rg=uszzzz", "letter"),
        ("zh-Hans_CA", "letter"),
    ],
)
def test_the_setting_of_macos_outranks_lang(computer, monkeypatch, region, paper):
    answers = {"AppleLocale": f"{region}\n", "AppleLanguages": '(\n    "de-DE",\n    en\n)\n'}
    monkeypatch.setattr(
        subprocess, "run", lambda call, **_: SimpleNamespace(stdout=answers[call[-1]])
    )
    computer("darwin", LANG="en_US.UTF-8")
    assert (chosen_paper(None), system_language()) == (paper, "de")


def test_the_setting_of_windows_outranks_lang(computer, monkeypatch):
    kernel = SimpleNamespace(
        GetUserDefaultUILanguage=lambda: 0x0407,
        GetUserDefaultLocaleName=lambda name, _: setattr(name, "value", "de-AT"),
    )
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel), raising=False)
    computer("win32", LANG="en_US.UTF-8")
    assert (chosen_paper(None), system_language()) == ("a4", "de")


@pytest.mark.parametrize(
    "command",
    [
        f"build {SMALL}",
        f"box {SMALL}",
        f"reprint shield {SMALL}",
        "duplex-test",
        "position game.reditum",
        "chart results.json",
    ],
)
def test_every_command_prints_on_the_countrys_paper(run, computer, capsys, command):
    Path("game.reditum").write_text("reditum 1\nboard quick\nplayers red violet\n")
    Path("results.json").write_bytes((ROOT / "tests/formats/simulation-1.json").read_bytes())
    computer(LANG="en_US.UTF-8")
    assert run(command) == 0
    sizes = {size for file in Path().rglob("*.pdf") for size in pdfs.page_sizes(file.read_bytes())}
    assert sizes == {(215.9, 279.4)}
    if not command.startswith(("position", "chart")):
        assert "Letter" in capsys.readouterr().out.splitlines()[-1]


def test_the_option_outranks_the_country(run, computer, capsys):
    computer(LANG="en_US.UTF-8")
    assert run(f"build {SMALL} --paper a4") == 0
    assert "A4" in capsys.readouterr().out.splitlines()[-1]
