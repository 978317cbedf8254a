import io
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from reditum_print.printing import Choices
from referee.own_files import is_ours
from tests.reditum_print.kits import edition, small_spec
from tests.referee.games import ROOT


@pytest.mark.parametrize(
    ("rules", "folder"), [((), "lair-en-a4"), (("start=empty",), "lair-en-a4-start-empty")]
)
def test_folder_names_only_rules_that_differ_from_a_shipped_boards_own(rules, folder):
    lair = edition("lair").spec
    assert Choices(lair._replace(rules=lair.rules.with_options(rules))).name == folder


def test_pictures_and_rooms_that_were_written_without_our_mark_are_ours():
    picture, room = io.BytesIO(), io.BytesIO()
    Image.new("RGB", (9, 9)).save(picture, "PNG", dpi=(300, 300), compress_level=4)
    with zipfile.ZipFile(room, "w") as archive:
        archive.writestr(zipfile.ZipInfo("0.json"), "{}", zipfile.ZIP_DEFLATED)
    assert is_ours(picture.getvalue())
    assert is_ours(room.getvalue())


def test_an_own_boards_folder_follows_what_is_printed_and_not_the_comments(tmp_path):
    path, quick = tmp_path / "own.toml", (ROOT / "layouts" / "quick.toml").read_text()
    folders = []
    for line in ("", "# Ours", 'author = "The Millers"'):
        path.write_text(f"{quick}[print]\n{line}\ncover = 'a.jpg'\n")
        folders.append(Choices(edition(str(path)).spec).name)
    assert folders[0] == folders[1] != folders[2]


@pytest.mark.parametrize(
    ("command", "file"),
    [
        ("build --size pocket", "board.svg"),
        ("build --size pocket", "cards.pdf"),
        ("box", "box.pdf"),
        ("poster", "poster.pdf"),
        ("reprint exit", "reprint-exit.pdf"),
        ("png", "board.png"),
        ("export mpc", "order.txt"),
        ("export vtt", "reditum.vtt"),
    ],
)
def test_a_command_replaces_its_own_file_and_no_other(run, capsys, command, file):
    Path("own.toml").write_text(small_spec())
    Path(file).write_bytes(b"%PDF-1.4 the tax return")
    line = f"{command} --board own.toml --out ./"
    assert run(line) == 2
    assert file in capsys.readouterr().err
    assert {path.name for path in Path().iterdir()} == {file, "own.toml"}
    assert Path(file).read_bytes() == b"%PDF-1.4 the tax return"
    Path(file).unlink()
    assert run(line) == 0
    first = Path(file).read_bytes()
    assert run(f"{line} --ink low {'--players 2' * ('mpc' in line)}") == 0
    assert Path(file).read_bytes() != first
