import base64
import io
import os
import re
from itertools import product

import pikepdf
import pytest
from PIL import Image, ImageCms, PngImagePlugin

from reditum_print.art.own_pictures import picture_warnings
from reditum_print.art.photos import fitted_bitmap
from reditum_print.edition import Edition, kit_words
from reditum_print.kit import Kit
from reditum_print.pieces.cards import card_scene
from reditum_print.sheets.printer import Printer
from reditum_print.writers.pdf import pdf_file
from reditum_print.writers.png import raster
from reditum_print.writers.svg import svg_bytes
from referee.errors import Problem
from referee.spec import load_spec
from referee.spec.picture_files import Crop
from tests.reditum_print.kits import edition, small_spec

RED, BLUE, GREEN = (220, 30, 30), (30, 30, 220), (0, 255, 0)
WHOLE = Crop()
ORIENTATION, CAMERA = 0x0112, 0x0110


def flag(size=(900, 900)):
    """Blue, with a red top left quarter."""
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (0, 0, size[0] // 2, size[1] // 2))
    return picture


def corners(picture):
    xs, ys = ((side // 10, side * 9 // 10) for side in picture.size)
    return [pytest.approx(picture.getpixel((x, y))[:3], abs=8) for y in ys for x in xs]


@pytest.fixture
def printed(tmp_path):
    def save_and_fit(picture, name, crop=WHOLE, **options):
        picture.save(tmp_path / name, **options)
        bitmap = fitted_bitmap((tmp_path / name).read_bytes(), (300, 150), crop, "#00ff00")
        return Image.open(io.BytesIO(bitmap.jpeg))

    return save_and_fit


@pytest.fixture
def own(tmp_path):
    folder = tmp_path / "edition"
    folder.mkdir()

    def load(settings):
        (folder / "own.toml").write_text(small_spec(f"[print]\n{settings}"), encoding="utf-8")
        return Edition(load_spec(folder / "own.toml"), kit_words("en"))

    load.folder = folder
    return load


@pytest.mark.parametrize(
    ("orientation", "red_corner"), [(1, 0), (2, 1), (3, 3), (4, 2), (5, 0), (6, 1), (7, 3), (8, 2)]
)
def test_a_photo_is_turned_cropped_reduced_and_stripped(printed, orientation, red_corner):
    exif = Image.Exif()
    exif.update({ORIENTATION: orientation, CAMERA: "Secret phone"})
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    result = printed(flag((1200, 900)), "a.jpg", exif=exif, icc_profile=profile, comment="Secret")
    assert result.size == (300, 150)
    assert corners(result) == [RED if at == red_corner else BLUE for at in range(4)]
    assert [key for key in result.info if not key.startswith("jfif")] == []


@pytest.mark.parametrize(("mode", "name"), [("CMYK", "a.jpg"), ("RGBA", "a.png"), ("P", "a.png")])
def test_other_modes_keep_their_colours(printed, mode, name):
    picture = flag().quantize(2) if mode == "P" else flag().convert(mode)
    assert corners(printed(picture, name)) == [RED, BLUE, BLUE, BLUE]


@pytest.mark.parametrize(("mode", "grey", "shown"), [("I;16", 25700, 100), ("1", 0, 0)])
def test_a_scan_in_grey_keeps_its_tone(printed, mode, grey, shown):
    assert corners(printed(Image.new(mode, (400, 400), grey), "a.png"))[0] == (shown,) * 3


def test_what_is_transparent_shows_the_ground(printed):
    assert corners(printed(flag(), "a.png", transparency=BLUE)) == [RED, GREEN, GREEN, GREEN]


def test_a_crop_chooses_the_part_that_is_printed(printed):
    assert corners(printed(flag(), "a.jpg", Crop(0, 0, 2))) == [RED] * 4
    assert corners(printed(flag(), "a.jpg", Crop(1, 1, 2))) == [BLUE] * 4


@pytest.mark.parametrize("name", ["a.png", "a.jpg"])
@pytest.mark.parametrize(
    "exif", [b"MM\0*\0", b"II*\0\x08\0\0\0\x09", b"no TIFF header", b"II+\0\x08\0"]
)
def test_damaged_exif_data_do_not_cost_the_picture(printed, name, exif):
    result = printed(flag(), name, exif=b"Exif\0\0" + exif)
    assert corners(result) == [RED, BLUE, BLUE, BLUE]


def test_no_damage_to_a_jpegs_exif_data_costs_the_picture():
    exif = Image.Exif()
    exif.update({ORIENTATION: 6, 0x011A: 72.0, 0x0128: 2})
    whole = exif.tobytes()
    for at, byte in product(range(6, len(whole)), (0, 1, 2, 7, 255)):
        file = io.BytesIO()
        flag((20, 20)).save(file, "JPEG", exif=whole[:at] + bytes([byte]) + whole[at + 1 :])
        assert fitted_bitmap(file.getvalue(), (10, 10), WHOLE, "#ffffff").width == 10


@pytest.mark.parametrize("add", ["add_text", "add_itxt"])
def test_a_large_text_in_a_png_is_skipped(printed, add):
    texts = PngImagePlugin.PngInfo()
    getattr(texts, add)("history", "x" * 3_000_000, zip=True)
    assert corners(printed(flag(), "a.png", pnginfo=texts)) == [RED, BLUE, BLUE, BLUE]


def test_a_replaced_picture_is_seen_whatever_its_size_and_date(own):
    path, shown = own.folder / "a.png", []
    for colour in (RED, BLUE):
        Image.new("RGB", (700, 700), colour).save(path, compress_level=0)
        os.utime(path, (1e9, 1e9))
        shown += corners(raster(card_scene(own("cards.shield.image = 'a.png'"), "shield"), 2))[:1]
    assert shown == [RED, BLUE]


def test_a_picture_is_upright_on_its_card_and_inside_the_svg(own):
    flag().save(own.folder / "Me.JPG")
    scene = card_scene(own("cards.shield.image = 'me.jpg'"), "shield")
    assert corners(raster(scene, 2)) == [RED, BLUE, BLUE, BLUE]
    twice = scene._replace(shapes=scene.shapes * 2)
    (data,) = re.findall(rb"data:image/jpeg;base64,([^\"]+)", svg_bytes(twice))
    assert Image.open(io.BytesIO(base64.b64decode(data))).size == (662, 609)


def test_a_kit_stores_each_picture_once(own):
    flag().save(own.folder / "a.png")
    keys = ("cover", "cards.shield.image", "cards.exit.image", "figures.knight-red")
    kit = Kit(own("\n".join(f"{key} = 'a.png'" for key in keys)), Printer())
    with pikepdf.open(io.BytesIO(pdf_file(kit.document))) as pdf:
        streams = [item for item in pdf.objects if isinstance(item, pikepdf.Stream)]
        widths = [int(item.Width) for item in streams if item.get("/Subtype") == "/Image"]
    assert sorted(widths) == [189, 662, 900]


def test_a_small_picture_is_warned_of(own):
    flag((300, 300)).save(own.folder / "a.png")
    (warning,) = picture_warnings(own("figures.wizard = 'a.png'\ncards.exit.image = 'a.png'"))
    assert re.search(
        r"own.toml:14:12: .*'a.png' is too small.* 662 x 609",
        warning.located(warning.cause(kit_words("en"))),
    )


def saved(picture, kind):
    file = io.BytesIO()
    picture.save(file, kind)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "key"),
    [
        (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "picture.heic"),
        (lambda: b"", "picture.format"),
        (lambda: saved(flag(), "GIF"), "picture.format"),
        (lambda: saved(flag(), "JPEG")[:3000], "picture.damaged"),
        (lambda: saved(flag(), "PNG")[:1000], "picture.damaged"),
        (lambda: saved(Image.new("1", (10000, 10000)), "PNG"), "picture.too-large"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_with_its_line(own, content, key):
    (own.folder / "a.jpg").write_bytes(content())
    with pytest.raises(Problem) as caught:
        list(picture_warnings(own("cover = 'a.jpg'")))
    assert (caught.value.key, caught.value.line) == (key, 13)
    assert "'a.jpg'" in caught.value.cause(kit_words("en"))


def test_a_missing_picture_is_named_with_the_nearest_file(own):
    flag().save(own.folder / "anna.jpeg")
    with pytest.raises(Problem, match=r"'anna.jpg' is not there.*Did you mean anna.jpeg"):
        list(picture_warnings(own("cover = 'anna.jpg'")))


@pytest.mark.parametrize(
    "name", ["../a.png", r"x\..\..\a.png", "{outer}/a.png", "file://{outer}/a.png", "C:a.png"]
)
def test_a_path_out_of_the_folder_is_refused(own, tmp_path, name):
    with pytest.raises(Problem, match="in or below the spec's folder, and cannot"):
        own(f"cover = '{name.format(outer=tmp_path.as_posix())}'")


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
@pytest.mark.parametrize("name", ["link.png", "up/a.png"])
def test_a_link_is_not_followed(own, tmp_path, name):
    flag().save(tmp_path / "a.png")
    (own.folder / "link.png").symlink_to(tmp_path / "a.png")
    (own.folder / "up").symlink_to(tmp_path)
    with pytest.raises(Problem, match="cannot be a link"):
        list(picture_warnings(own(f"cover = '{name}'")))


def test_a_spec_that_is_no_file_reaches_no_picture(tmp_path, monkeypatch):
    flag().save(tmp_path / "a.png")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(Problem, match="is not there"):
        list(picture_warnings(edition(small_spec("[print]\ncover = 'a.png'"))))
