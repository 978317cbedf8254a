import io
import stat
import zipfile

import pytest

from referee import zip_files
from referee.errors import Problem
from referee.spec import edition_zip, load_spec, parse_spec, read_spec
from referee.spec.picture_files import Crop

QUICK = load_spec("quick").text
SPEC = f'# mine\n{QUICK}[print]\ncover = "pics/Käthe.jpg"\n'


def zipped(files, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = stat.S_IFLNK << 16
    return entry


@pytest.mark.parametrize(
    "files",
    [
        {"mine.toml": SPEC, "pics/Käthe.jpg": b"photo"},
        {"My Game/": b"", "My Game/mine.toml": SPEC, "My Game/pics/Käthe.jpg": b"photo"},
        {"a/b.toml": SPEC, "a/pics/Ka\u0308the.jpg": b"photo", "__MACOSX/a/._b.toml": b"\0"},
        {"a\\b.TOML": SPEC.encode("utf-16"), "a\\PICS\\KÄTHE.JPG": b"photo"},
        {"b.toml": SPEC, "._b.toml": b"\0", "old/b.toml": "", "pics/Käthe.jpg": b"photo"},
    ],
)
def test_a_folder_zipped_by_hand_opens(tmp_path, files):
    (tmp_path / "mine.ZIP").write_bytes(zipped(files))
    spec = load_spec(tmp_path / "mine.ZIP")
    assert (spec.text, spec.look.pictures["cover"].read()) == (SPEC, b"photo")


def test_a_name_in_utf_8_that_is_not_marked_so_is_found():
    data = zipped({"b.toml": SPEC, "pics/K__the.jpg": b"photo"}).replace(b"K__", "Kä".encode())
    assert read_spec(data, "a.zip").look.pictures["cover"].read() == b"photo"


def test_an_edition_goes_out_and_comes_in_whole(tmp_path):
    (tmp_path / "pics").mkdir()
    (tmp_path / "pics" / "Käthe.jpg").write_bytes(b"photo")
    (tmp_path / "mine.toml").write_text(SPEC, encoding="utf-8")
    data = edition_zip(load_spec(tmp_path / "mine.toml"))
    spec = read_spec(data, "mine.zip")
    assert (spec.text, spec.look.pictures["cover"].read()) == (SPEC, b"photo")
    assert edition_zip(spec) == data


def test_a_picture_is_never_taken_from_beside_the_zip_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.jpg").write_bytes(b"private")
    (tmp_path / "a.zip").write_bytes(zipped({"a.toml": f'{QUICK}[print]\ncover = "a.jpg"'}))
    with pytest.raises(Problem, match="is not there"):
        edition_zip(load_spec("a.zip"))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (zipped({"a.toml": SPEC})[:-30], "a.zip: This ZIP file is damaged"),
        (b"", "damaged"),
        (zipped({"a.jpg": b""}), "holds no spec"),
        (zipped({"a.toml": SPEC, "b.toml": SPEC}), "'a.toml' and 'b.toml'"),
        (zipped({"a.toml": SPEC, "../b.jpg": b""}), "leads out"),
        (zipped({"a.toml": SPEC, link("b.jpg"): b"c.jpg"}), "is a link"),
        (zipped({"a.toml": SPEC}, zipfile.ZIP_BZIP2), "unusual way"),
        (zipped({"a.toml": SPEC, "b": bytes(2**20)}), "limit of 1 MB unpacked"),
        (zipped({"a.toml": SPEC + "\n" * 70_000}), "64"),
        (zipped({"x/a.toml": SPEC.replace("pics", "..")}), "a.zip/x/a.toml:23:1: The picture"),
    ],
    ids=range(10),
)
def test_a_bad_zip_file_is_explained(data, message, monkeypatch):
    monkeypatch.setattr(zip_files, "MAX_MEGABYTES", 1)
    with pytest.raises(Problem, match=message):
        read_spec(data, "a.zip")


@pytest.mark.parametrize("name", ["fox", "tom", "ben", "nina", "rosa"])
def test_a_backslash_that_toml_swallows_is_named(name):
    spec = parse_spec(f'{QUICK}[print]\ncover = "pics\\{name}.jpg"')
    with pytest.raises(Problem, match=rf"'pics\\{name}.jpg'.* backslash"):
        edition_zip(spec)


def test_a_crop_moves_and_zooms_within_the_picture():
    assert Crop().window(400, 100, 1) == (150, 0, 250, 100)
    assert Crop(1, 0, 2).window(400, 100, 1) == (350, 0, 400, 50)
    with pytest.raises(Problem, match="'zoom' must be between 1 and 8"):
        parse_spec(f'{QUICK}[print]\ncover = {{ file = "a.jpg", zoom = 0.5 }}')
    with pytest.raises(Problem, match="needs its file"):
        parse_spec(f"{QUICK}[print]\ncover.zoom = 2")
