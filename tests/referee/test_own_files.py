"""A command replaces only what Reditum wrote."""

import io
import zipfile
from pathlib import Path

import pytest
from PIL import Image, PngImagePlugin

from referee.errors import Problem
from referee.own_files import MARK, write_results
from tests.referee.games import ROOT

KIT = (ROOT / "output" / "standard-en-a4" / "kit.pdf").read_bytes()


def png(software):
    file, notes = io.BytesIO(), PngImagePlugin.PngInfo()
    notes.add_text("Software", software)
    Image.new("RGB", (1, 1)).save(file, "PNG", pnginfo=notes)
    return file.getvalue()


def zipped(comment):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("kit.pdf", KIT)
        archive.comment = comment.encode()
    return file.getvalue()


OURS = {
    "pdf": KIT,
    "svg": (ROOT / "docs" / "balance.svg").read_bytes(),
    "html": b'<!doctype html><html lang="de"><main id="replay"><div id="stage">',
    "png": png(MARK),
    "zip": zipped(MARK),
    "json": b'{\n "generator": "Reditum"}',
    "note": "Das erstellt „reditum-print build“.".encode(),
    "empty": b"",
}
OTHERS = {
    "pdf": KIT.replace(b"(Reditum)", b"(Writer)"),
    "svg": b'<?xml version="1.0"?><svg><title>Reditum</title></svg>',
    "html": b"<!doctype html><title>Reditum</title>",
    "png": png("Paint"),
    "zip": zipped(""),
    "json": b'{"game": "Reditum"}',
    "note": b"Buy card for Reditum",
}


@pytest.mark.parametrize("kind", OURS)
def test_our_own_file_is_replaced(kind, tmp_path):
    (path := tmp_path / "file").write_bytes(OURS[kind])
    write_results({str(path): b"new"})
    assert path.read_bytes() == b"new"


@pytest.mark.parametrize("kind", OTHERS)
def test_any_other_file_stays_and_nothing_is_written(kind, tmp_path):
    (path := tmp_path / "file").write_bytes(OTHERS[kind])
    with pytest.raises(Problem, match="file: This file is not known to come from Reditum"):
        write_results({str(tmp_path / "first"): b"new", str(path): b"new"})
    assert {file: file.read_bytes() for file in Path(tmp_path).iterdir()} == {path: OTHERS[kind]}
