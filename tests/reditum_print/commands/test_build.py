import errno
import os
from pathlib import Path

import pytest

from reditum_print.commands import COMMANDS, main
from reditum_print.printing import Choices
from referee import safe_files
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition, kit, small_spec

FILES = {"board.pdf", "cards.pdf", "tokens.pdf", "rules.pdf", "kit.pdf", "board.svg"}
OLD = b"%PDF-1.7 /Creator (Reditum)"


@pytest.fixture(autouse=True)
def at_home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")


@pytest.fixture
def old_kit():
    Path("kit").mkdir()
    for name in FILES:
        Path("kit", name).write_bytes(OLD)
    yield
    assert {file.name: file.read_bytes() for file in Path("kit").iterdir()} == dict.fromkeys(
        FILES, OLD
    )


def test_no_command_builds_the_standard_kit_in_the_system_language(monkeypatch, capsys):
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    assert main([]) == 0
    assert set(os.listdir("output/standard-de-a4")) == FILES
    assert "einseitig" in capsys.readouterr().out


def test_every_option_reaches_the_kit():
    options = "--board quick --paper LETTER --players 2 --rule speed=5 --margin 7,5 --ink low"
    duplex = "--backs duplex --flip short --offset -1.5,2"
    assert main(["build", *options.split(), *duplex.split(), "--out", "Größe 1/neu"]) == 0
    cards = Path("Größe 1/neu/cards.pdf").read_bytes()
    printer = {"margin": 7.5, "backs": "duplex", "flip": "short", "offset": (-1.5, 2)}
    ruled = Path("layouts.toml")
    ruled.write_text(
        (Path(__file__).parents[3] / "layouts/quick.toml").read_text() + "[rules]\nspeed = 5"
    )
    assert (
        cards
        == kit(ruled.read_text(), players=2, ink="low", paper="letter", **printer)["cards.pdf"]
    )
    assert "5" in next(text for text in pdfs.texts(cards) if "Speed" in text).split()
    with pdfs.structure(cards) as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"


def test_different_kits_get_different_folders():
    standard = edition().spec
    ruled = standard._replace(rules=standard.rules.with_rule("treasure", "returns"))
    own = [small_spec(extra, name="standard") for extra in ("", "[print]\ntitle = 'Other'")]
    kits = [
        Choices(spec) for spec in (standard, ruled, *(edition(b).spec for b in ("quick", *own)))
    ]
    kits += [Choices(standard, "de"), Choices(standard, players=3), Choices(standard, ink="low")]
    printers = [{}, {"paper": "a3"}, {"margin": 8}, {"backs": "none"}]
    printers += [
        {"backs": "duplex", "flip": flip, "offset": offset}
        for flip in ("long", "short")
        for offset in ((0, 0), (1, -2), (-1, 2), (1, 2))
    ]
    folders = {one._replace(**printer).name for one in kits for printer in printers}
    assert len(folders) == len(kits) * len(printers)


@pytest.mark.parametrize("name", ["../../up", "C:\\x", "?*<>|", "CON", "Größe " * 13])
def test_a_boards_name_gives_one_harmless_folder(name):
    folder = Choices(edition(small_spec(name=name)).spec).name
    assert folder.replace("-", "").isalnum()
    assert len(folder) < 60


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("--margin 5", "from 6 to 20"),
        ("--margin nan", "from 6 to 20"),
        ("--offset 1", "two numbers"),
        ("--offset 1,5,2", "two numbers"),
        ("--offset 7,0", "from -6 to 6"),
        ("--players 5", "2|3|4"),
        ("--players 2,3,4", "once for each"),
        ("--copies 0", "--copies"),
        ("--ink low --ink full", "only one can hold"),
        ("--paper a5", "a4|letter|a3"),
        ("--rule treasure=stays", "drops or returns"),
        ("--board standart", "Did you mean standard?"),
    ],
)
def test_bad_option_is_explained_and_writes_nothing(options, told, capsys):
    assert main(options.split()) == 2
    assert told in capsys.readouterr().err
    assert os.listdir() == []


def test_offset_without_duplex_is_said_to_do_nothing(capsys):
    assert main(["reprint", "exit", "--offset", "1,5;-2"]) == 0
    assert "--backs duplex" in capsys.readouterr().err
    assert os.listdir("output") == ["standard-en-a4"]


def test_text_that_does_not_fit_leaves_the_old_kit(old_kit, capsys):
    Path("own.toml").write_text(small_spec(f"[print.cards.exit]\ntext = '{'Long way. ' * 90}'"))
    assert main(["--board", "own.toml", "--out", "kit"]) == 2
    told = capsys.readouterr().err
    assert told.startswith("own.toml:13:9: ")
    assert "Exit" in told


@pytest.mark.parametrize(
    ("number", "mode", "told"),
    [
        (errno.ENOSPC, "wb", "disk is full"),
        (errno.EROFS, "wb", "write-protected"),
        (errno.EACCES, "r+b", "another program holds it open"),
    ],
)
def test_trouble_with_the_third_file_leaves_the_old_kit(
    number, mode, told, old_kit, monkeypatch, capsys
):
    opened = []

    def troubled(path, how, **options):
        opened.append(how)
        if opened.count(mode) >= 3 and how == mode:
            raise OSError(number, os.strerror(number))
        return open(path, how, **options)

    monkeypatch.setattr(safe_files, "open", troubled, raising=False)
    monkeypatch.setattr(safe_files, "PATIENCE", 0)
    assert main(["--out", "kit", "--board", "quick"]) == 2
    assert told in capsys.readouterr().err


def test_file_in_place_of_the_folder_is_left_alone(capsys):
    Path("kit").write_text("mine")
    assert main(["--out", "kit"]) == 2
    assert "a folder is needed" in capsys.readouterr().err
    assert Path("kit").read_text() == "mine"


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(("language", "usage"), [("en", "Usage"), ("de", "Aufruf")])
def test_every_command_explains_itself(command, language, usage, capsys):
    assert main([command, "--help", "--lang", language]) == 0
    assert capsys.readouterr().out.startswith(f"{usage}: reditum-print {command}")
