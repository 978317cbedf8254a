import re
import tomllib

import pytest

from referee.command_line.translations import shipped_text
from referee.commands import COMMANDS, main
from referee.record.vocabulary import keyword
from referee.words import Words, languages
from tests.referee.games import ROOT

PACKAGES = ("referee", "reditum_print")


def entries(package, language):
    def flatten(table, prefix):
        for key, value in table.items():
            if isinstance(value, dict):
                yield from flatten(value, f"{prefix}{key}.")
            else:
                yield f"{prefix}{key}", value

    return dict(flatten(tomllib.loads(shipped_text(package, language)), ""))


def placeholders(entry):
    return set(re.findall(r"\{(\w+)", str(entry)))


@pytest.mark.parametrize("package", PACKAGES)
@pytest.mark.parametrize("language", set(languages()) - {"en"})
def test_no_entry_is_missing_and_each_has_the_same_facts(package, language):
    english, other = entries(package, "en"), entries(package, language)
    assert other.keys() == english.keys()
    assert [key for key in english if placeholders(english[key]) != placeholders(other[key])] == []


def test_every_key_in_the_code_has_an_entry():
    words = Words("en", folder=str(ROOT / "reditum_print" / "words"))
    sources = [path for package in PACKAGES for path in (ROOT / package).rglob("*.py")]
    code = "".join(path.read_text(encoding="utf-8") for path in sources)
    keys = re.findall(r'(?:words\.say|\.entry|Problem|Unreadable|Refusal)\(\s*"([\w.-]+)"', code)
    on_screen = re.findall(r'screen\.(?:say|warn|text)\(\s*"([\w.-]+)"(?! \+)', code)
    assert keys
    assert on_screen
    assert all(words.entry(key) is not None for key in keys + [f"table.{k}" for k in on_screen])


@pytest.mark.parametrize("language", languages())
def test_no_typed_word_means_two_things(language):
    for meant, spellings in Words(language).entry("input").items():
        assert {keyword(word) for word in spellings} == {meant}


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_that_fits_the_screen(capsys, language, command):
    assert main([command, "--help", "--lang", language]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert f"reditum-referee {command}" in lines[0]
    assert max(map(len, lines)) < 80
