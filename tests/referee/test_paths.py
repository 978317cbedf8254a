import os
import shlex
import stat
import sys

import pytest

from referee import paths, safe_files
from referee.commands import main
from referee.errors import Problem
from referee.file_store import VARIABLE, games_folder
from referee.paths import given_path, quoted_path

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has its own rules")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.delenv("MSYSTEM", raising=False)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(paths, "_on_windows", lambda: True)


@pytest.mark.parametrize(
    "given",
    [
        "a b/c.reditum ",
        "'a b/c.reditum' ",
        '"a b/c.reditum"',
        "& 'a b/c.reditum'",
        "„a b/c.reditum“",
        "\u202aa b/c.reditum",
        pytest.param("a\\ b/c.reditum ", marks=posix_only),
    ],
)
def test_what_comes_with_a_dragged_or_pasted_path_is_dropped(given):
    assert given_path(given) == "a b/c.reditum"


@pytest.mark.parametrize("start", ["~", "%USERPROFILE%", "$HOME", "$env:USERPROFILE"])
def test_the_home_folder_is_found(home, start):
    assert given_path(f"{start}/kit/") == given_path(f"'{start}/kit/'") == f"{home}/kit/"


def test_a_file_address_is_a_path(home):
    assert given_path((home / "grün 1.reditum").as_uri()) == str(home / "grün 1.reditum")


@pytest.mark.parametrize("name", ["'a'", "$HOME", "~draft", "it's"])
def test_a_file_keeps_its_odd_name(tmp_path, name):
    (tmp_path / name).touch()
    assert given_path(name) == name


def test_windows_keeps_its_backslashes(windows, monkeypatch):
    assert given_path(r"C:\a b\(1).reditum") == r"C:\a b\(1).reditum"
    assert given_path('C:\\a b"') == "C:\\a b\\"
    assert given_path(r"& 'C:\Ann''s\a'") == r"C:\Ann's\a"
    monkeypatch.setenv("MSYSTEM", "MINGW64")
    assert given_path("'/c/Users/a b'") == "c:/Users/a b"


@posix_only
@pytest.mark.parametrize("path", ["grün.toml", "a b", "Ann's $5 [old];&*", "~x", "a\\b"])
def test_a_shell_and_the_prompt_read_a_quoted_path_back(path):
    assert shlex.split(quoted_path(path)) == [path]
    assert given_path(quoted_path(path)) == path
    assert (quoted_path(path) == path) == (path == "grün.toml")


def test_quoting_for_the_shells_of_windows(windows, monkeypatch):
    assert quoted_path(r"C:\grün\a.toml") == r"C:\grün\a.toml"
    assert quoted_path(r"C:\a b\(1).toml") == r'"C:\a b\(1).toml"'
    assert quoted_path("C:\\a b\\") == r'"C:\a b/"'
    assert quoted_path("Ann's $5") == "'Ann''s $5'"
    monkeypatch.setenv("MSYSTEM", "MINGW64")
    assert quoted_path(r"C:\a") == r'"C:\a"'


def test_a_quoted_path_is_never_an_option():
    assert quoted_path("-a.toml") == os.path.join(".", "-a.toml")


def test_commands_take_paths_as_people_give_them(home, capsys):
    (home / "[old] games").mkdir()
    for name in "ab":
        assert main(["new", f"'~/[old] games/{name}.reditum'", "--players=2"]) == 0
    capsys.readouterr()
    assert main(["status", "--json", "~/[old] games/*.reditum"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == 2
    assert main(["log", "~/[old] games/a*"]) == 0
    assert main(["do", "~/[old] games/*", "roll 4"]) == 2
    assert "fits 2 files" in capsys.readouterr().err
    assert main(["simulate", "--games=1", "--cores=1", "--save=1", "--save-as=~/c.reditum"]) == 0
    assert (home / "c.reditum").exists()
    assert os.listdir() == ["home"]


def test_the_games_folder_has_its_real_path_from_the_first_start(home, monkeypatch):
    """Python from the Microsoft Store redirects a folder as it is made."""
    said, real = str(home / "said"), str(home / "real")
    monkeypatch.delenv(VARIABLE, raising=False)
    monkeypatch.setattr("platformdirs.user_data_dir", lambda *_, **__: said)
    with monkeypatch.context() as store:
        store.setattr(
            os.path, "realpath", lambda path: path.replace(said, real, os.path.exists(said))
        )
        assert games_folder() == os.path.join(real, "games")


def test_a_writable_folder_is_made_and_left_empty(home):
    safe_files.writable_folder(str(home / "a" / "b"))
    assert os.listdir(home / "a" / "b") == []


def test_a_folder_that_takes_no_file_is_named(home, monkeypatch):
    (home / "file").touch()
    with pytest.raises(Problem, match="file: This is a file, but a folder is needed"):
        safe_files.writable_folder(str(home / "file"))

    def denied(*_, **__):
        raise PermissionError(13, "denied")

    monkeypatch.setattr(safe_files, "open", denied, raising=False)
    with pytest.raises(Problem, match=r"home: .*write-protected"):
        safe_files.writable_folder(str(home))


@posix_only
def test_a_copy_of_a_private_file_is_private(home):
    (home / "game").touch(0o600)
    safe_files.write_new(str(home / "copy"), b"secret", like=str(home / "game"))
    assert stat.S_IMODE((home / "copy").stat().st_mode) == 0o600
