import base64
import io
import re
from xml.etree import ElementTree

import pytest
from PIL import ImageFont
from reportlab.pdfbase.ttfonts import TTFontFile

from reditum_print.drawing.shapes import Box, Group, Paint, Picture, Rect, Text
from reditum_print.drawing.type import text_width
from reditum_print.writers.svg import svg_bytes

SVG = "{http://www.w3.org/2000/svg}"


def written(*shapes, title="Reditum"):
    return ElementTree.fromstring(svg_bytes(Picture(100, 50, shapes), title))


def embedded_fonts(root):
    style = next(root.iter(f"{SVG}style")).text
    return [base64.b64decode(data) for data in re.findall(r"base64,([^)]+)", style)]


def test_size_is_in_millimetres():
    root = written()
    assert [root.get(key) for key in ("width", "height", "viewBox")] == [
        "100mm",
        "50mm",
        "0 0 100 50",
    ]


def test_markup_stays_text():
    markup = "</text><script>R&D</script>]]>"
    root = written(Text(0, 10, markup, 10), title=markup + "\x07")
    assert root.find(f"{SVG}text").text == markup
    assert root.find(f"{SVG}title").text == markup + "?"
    assert not list(root.iter(f"{SVG}script"))


def test_named_group_is_stored_once_and_placed_in_order():
    bar = (Rect(Box(0, 0, 1 / 3, 1), Paint("#123456")),)
    root = written(Group(bar, name="a <b>"), Group(bar, 3, 4, 2, 90, True, name="a <b>"))
    assert [rect.get("width") for rect in root.find(f"{SVG}defs").iter(f"{SVG}rect")] == ["0.333"]
    assert [use.get("transform") for use in root.iter(f"{SVG}use")] == [
        "matrix(1 0 0 1 0 0)",
        "matrix(0 -2 -2 0 3 4)",
    ]


def test_file_brings_a_font_that_sets_its_text():
    root = written(Text(0, 10, "Größe Łucja", 10, "title"))
    (data,) = embedded_fonts(root)
    font = ImageFont.truetype(io.BytesIO(data), 1000)
    millimetres = font.getlength("Größe Łucja") / 1000 * 10 / 72 * 25.4
    assert abs(millimetres - text_width("Größe Łucja", 10, "title")) < 0.05


@pytest.mark.parametrize("face", ["text", "bold", "title"])
def test_subset_has_a_name_of_its_own_and_keeps_its_licence(face):
    (data,) = embedded_fonts(written(Text(0, 10, "Ritter", 10, face)))
    names = TTFontFile(io.BytesIO(data))
    assert {names.name, names.familyName, names.fullName} == {f"Reditum-{face}".encode()}
    assert "SIL OPEN FONT LICENSE".encode("utf-16-be") in data


def test_titles_z_comes_from_the_bold_font():
    root = written(Text(0, 10, "Z", 10, "title"))
    (data,) = embedded_fonts(root)
    assert ImageFont.truetype(io.BytesIO(data)).getname()[0] == "Reditum-bold"
    assert ".title{font-family:Reditum-title,Reditum-bold," in next(root.iter(f"{SVG}style")).text
