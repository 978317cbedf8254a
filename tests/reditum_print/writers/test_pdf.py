import pytest

from reditum_print.drawing.shapes import Box, Ellipse, Group, Paint, Path, Picture, Rect, Text
from reditum_print.drawing.type import font
from reditum_print.writers.pdf import pdf_bytes
from tests.reditum_print import pdfs

BLACK = Paint("#000000")
BAR = (Rect(Box(-2, -1, 12, 4), BLACK),)


def ink_of(*shapes):
    return pdfs.ink_box(pdfs.render(pdf_bytes([Picture(60, 60, shapes)]), per_mm=10), 10)


def read_back(text, face="text"):
    return pdfs.texts(pdf_bytes([Picture(2000, 20, (Text(5, 10, text, 9, face),))]))[0]


@pytest.mark.parametrize("name", [None, "bar"])
@pytest.mark.parametrize(
    ("placing", "ink"),
    [
        ({}, (28, 29, 40, 33)),
        ({"scale": 2}, (26, 28, 50, 36)),
        ({"turn": 90}, (27, 28, 31, 40)),
        ({"mirror": True, "turn": 90}, (27, 20, 31, 32)),
        ({"clip": Box(0, 0, 5, 9), "scale": 2}, (30, 30, 40, 36)),
        ({"clip": "M0 0L5 0L5 9L0 9Z", "mirror": True}, (25, 30, 30, 33)),
    ],
)
def test_groups_are_placed_to_the_tenth_of_a_millimetre(name, placing, ink):
    assert ink_of(Group(BAR, 30, 30, name=name, **placing)) == pytest.approx(ink, abs=0.11)


@pytest.mark.parametrize(
    "shape",
    [
        Path("M10,10 L30,10 L30 20 L10 20Z", BLACK),
        Path("M10 20Q20 0 30 20Z", BLACK),
        Path("M10 10C10 23.333 30 23.333 30 10Z", BLACK),
        Rect(Box(10, 10, 20, 10), BLACK, radius=99),
        Ellipse(20, 15, 10, 5, BLACK),
    ],
)
def test_every_outline_covers_its_box(shape):
    assert ink_of(shape) == pytest.approx((10, 10, 30, 20), abs=0.11)


def test_named_group_is_stored_once():
    page = Picture(60, 60, tuple(Group(BAR, 5, y, name="bar") for y in range(50)))
    with pdfs.structure(pdf_bytes([page, page._replace(width=70)])) as pdf:
        assert len({form.objgen for p in pdf.pages for form in p.Resources.XObject.values()}) == 1


def test_one_name_for_two_drawings_is_caught():
    with pytest.raises(ValueError, match="bar"):
        ink_of(Group(BAR, name="bar"), Group(BAR * 2, name="bar"))


def test_reduced_picture_gets_no_hairlines():
    line = Group((Path("M0 0L90 90", Paint(stroke="#000000", width=0.3)),), name="line")
    page = Picture(60, 60, (Group((line,), scale=0.1, name="small"), line))
    assert 0.25 <= pdfs.finest(pdf_bytes([page]))[0][0] < 0.32


@pytest.mark.parametrize("face", ["text", "bold", "title"])
@pytest.mark.parametrize("text", ["Größe Łucja", "Дракон", "<b>R&D</b> (\\) Tj <img src='x'/>"])
def test_text_reads_back_as_written(text, face):
    assert read_back(text, face) == text


def test_umlauts_as_a_mac_saves_them_are_joined():
    assert read_back("Gro\u0308ße") == "Größe"


def test_a_face_may_use_more_letters_than_one_pdf_font_holds():
    letters = "".join(c for c in font("text").widths if c.isupper() and c < "\u0500")
    assert len(letters) > 300
    assert read_back(letters) == letters


@pytest.mark.parametrize(
    ("letter", "borrowed"), [("Z", True), ("z", True), ("Y", True), ("2", False)]
)
def test_titles_take_letters_that_would_be_misread_from_the_bold_font(letter, borrowed):
    title, bold = (
        pdfs.render(pdf_bytes([Picture(20, 20, (Text(2, 15, letter, 40, face),))]))
        for face in ("title", "bold")
    )
    assert (title == bold) == borrowed
