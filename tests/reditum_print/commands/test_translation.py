import os
import subprocess
import sys

import pytest

from reditum_print.commands import main
from referee.command_line.translations import read_translations
from tests.reditum_print.pdfs import texts
from tests.referee.games import ROOT

REFEREE = """
[input]
roll = ["dé"]
[colour]
red = "Rouge"
[card.shield]
name = "Bouclier"
"""


def program(package, *arguments, **environment):
    """In a process of its own, since a language stays known once it is added."""
    start = f"import sys; from {package}.commands import main; sys.exit(main())"
    environment = {**os.environ, "PYTHONUTF8": "1", **environment}
    call = [sys.executable, "-c", start, *map(str, arguments)]
    return subprocess.run(call, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8")


@pytest.fixture
def french(tmp_path):
    (tmp_path / "referee.fr.toml").write_text(REFEREE, encoding="utf-16")
    (tmp_path / "print.fr.toml").write_text('[piece]\nglue = "colle"', encoding="utf-8")
    return tmp_path


def test_the_referee_speaks_a_translation_and_english_where_it_ends(french):
    game = french / "game.reditum"
    assert program("referee", "new", game, "--players", 2, "--words", french).returncode == 0
    done = program("referee", "do", game, "dé 4", REDITUM_WORDS=str(french))
    assert done.stdout.startswith("Rouge rolls")
    assert "roll 4" in game.read_text(encoding="utf-8")


def test_the_kit_prints_a_translation(french):
    done = program("reditum_print", "--board", "quick", "--out", french, f"--words={french}")
    assert done.returncode == 0
    printed = " ".join(texts((french / "kit.pdf").read_bytes()))
    assert all(word in printed for word in ("colle", "Bouclier", "Rouge", "Clairvoyance"))


def test_the_check_lists_what_is_missing(french):
    done = program("reditum_print", "translation", french, "--lang", "en")
    assert done.returncode == 1
    assert "colour.green is missing. English: 'Green'" in done.stdout
    assert "colour.red " not in done.stdout


def test_a_new_translation_is_whole_and_replaces_no_file(french):
    (french / "print.fr.toml").unlink()
    assert main(["translation", str(french), "--new", "FR"]) == 0
    assert (french / "referee.fr.toml").read_text(encoding="utf-16") == REFEREE
    started = read_translations(str(french))[str(french / "print.fr.toml")]
    assert {finding.fault for finding in started.findings} == {"english"}


@pytest.mark.parametrize("words", ["[“dé”, “lance”]", '["dé",\u00a0"lance"]', "[«dé»,\n«lance»,]"])
def test_a_word_processors_quotes_and_blanks_change_no_text(tmp_path, words):
    text = f'input.roll = {words}\nword.and\u00a0=\u00a0"et\u00a0puis"\u00a0'
    (tmp_path / "referee.fr.toml").write_text(text, encoding="utf-8")
    (translation,) = read_translations(str(tmp_path)).values()
    assert translation.tables["input"]["roll"] == ["dé", "lance"]
    assert translation.tables["word"]["and"] == "et\u00a0puis"


@pytest.mark.parametrize(
    ("key", "entry", "fault"),
    [
        ("word.twice", '"{objet} deux fois"', "placeholders"),
        ("word.twice", '"deux fois"', "placeholders"),
        ("word.twice", '"{item:nonsense} deux fois"', "placeholders"),
        ("card.shield.name", '"{=shield:card}"', "placeholders"),
        ("word.twice", '{ one = "{item}", other = "{item}" }', "kind"),
        ("word.and", "7", "kind"),
        ("word.and", '""', "missing"),
        ("word.and", '"\\u001b[2J"', "character"),
        ("input.roll", '"dé"', "kind"),
        ("input.roll", '["dé", "Ritter"]', "taken"),
    ],
)
def test_english_stands_in_for_an_entry_that_cannot_be_used(tmp_path, key, entry, fault):
    (tmp_path / "referee.fr.toml").write_text(f"{key} = {entry}", encoding="utf-8")
    (translation,) = read_translations(str(tmp_path)).values()
    (finding,) = (finding for finding in translation.findings if finding.key == key)
    used = translation.tables
    for part in key.split("."):
        used = used[part]
    assert (finding.fault, used) == (fault, finding.english)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("notes.txt", "", "holds no translation"),
        ("referee.de.toml", "", "is built in"),
        ("print.fr.toml", "[piece]\nglue = colle", "print.fr.toml:2:8: This is not valid TOML"),
    ],
)
def test_a_folder_that_cannot_be_used_is_explained(tmp_path, capsys, name, text, message):
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert main(["translation", str(tmp_path), "--lang", "en"]) == 2
    assert message in capsys.readouterr().err


def test_a_translation_that_was_started_from_the_released_files_is_used(tmp_path):
    folder = ROOT / "tests" / "formats" / "translation-1"
    game = tmp_path / "game.reditum"
    assert program("referee", "new", game, "--players", 2, "--words", folder).returncode == 0
    assert "Rouge" in program("referee", "do", game, "dé 4", "--words", folder).stdout
    done = program("reditum_print", "reprint", "bouclier", "--out", tmp_path, "--words", folder)
    assert done.stdout.startswith("Écrit : ")
    assert "Bouclier" in texts((tmp_path / "reprint-shield.pdf").read_bytes())[0]
    findings = [found for one in read_translations(str(folder)).values() for found in one.findings]
    assert {found.key for found in findings if found.fault != "missing"} == {"option.letter"}
