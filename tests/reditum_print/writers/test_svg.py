import base64
import io
import re
from xml.etree import ElementTree

from PIL import ImageFont

from reditum_print.drawing.shapes import Box, Group, Paint, Picture, Rect, Text
from reditum_print.drawing.type import text_width
from reditum_print.writers.svg import svg_bytes

SVG = "{http://www.w3.org/2000/svg}"


def written(*shapes, title="Reditum"):
    return ElementTree.fromstring(svg_bytes(Picture(100, 50, shapes), title))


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
        None,
        "translate(3 4) rotate(90) scale(-2 2)",
    ]


def test_file_brings_a_font_that_sets_its_text():
    root = written(Text(0, 10, "Größe Łucja", 10, "title"))
    (data,) = re.findall(r"base64,([^)]+)", next(root.iter(f"{SVG}style")).text)
    font = ImageFont.truetype(io.BytesIO(base64.b64decode(data)), 1000)
    millimetres = font.getlength("Größe Łucja") / 1000 * 10 / 72 * 25.4
    assert abs(millimetres - text_width("Größe Łucja", 10, "title")) < 0.05
