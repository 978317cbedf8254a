import pytest

from reditum_print.drawing.shapes import Box, Picture, Text
from reditum_print.drawing.type import fit_text, text_width, wrap
from reditum_print.writers.pdf import pdf_bytes
from referee.errors import Problem
from tests.reditum_print import pdfs

SENTENCE = "Größe zählt: Łucja jagt Drachen quer durch das ganze Labyrinth."


@pytest.mark.parametrize("face", ["text", "bold", "title"])
def test_measured_width_is_printed_width(face):
    page = Picture(150, 30, (Text(10, 20, "Reditum im Labyrinth", 24, face),))
    left, _, right, _ = pdfs.ink_box(pdfs.render(pdf_bytes([page])), 4)
    assert right - left == pytest.approx(text_width("Reditum im Labyrinth", 24, face), abs=1.5)


def test_wrapping_keeps_every_word_and_the_width():
    lines = wrap(SENTENCE, 30, 10)
    assert " ".join(lines) == SENTENCE
    assert max(text_width(line, 10) for line in lines) <= 30


def test_soft_hyphen_shows_only_at_a_break():
    assert wrap("Eingangs\u00adfeld", 17, 10) == ["Eingangs-", "feld"]
    assert wrap("Eingangs\u00adfeld", 60, 10) == ["Eingangsfeld"]


def test_name_of_a_passage_is_never_broken():
    assert wrap("in G6-M well-lit", 11, 10) == ["in", "G6-M", "well-", "lit"]


def test_text_shrinks_until_its_ink_is_inside_the_box():
    lines = fit_text(SENTENCE, Box(10, 10, 40, 15), 30, piece="Shield")
    left, top, right, bottom = pdfs.ink_box(pdfs.render(pdf_bytes([Picture(60, 40, lines)])), 4)
    assert 7 <= lines[0].size < 30
    assert (left >= 10, top >= 10, right <= 50, bottom <= 25.25) == (True,) * 4


@pytest.mark.parametrize("text", [SENTENCE * 4, "W" * 40])
def test_text_too_long_for_7_pt_names_its_piece(text):
    with pytest.raises(Problem, match=r"^Shield: .* even at 7 pt"):
        fit_text(text, Box(0, 0, 40, 15), 12, piece="Shield")


@pytest.mark.parametrize(
    ("letter", "code"), [("龍", "U+9F8D"), ("🐉", "U+1F409"), ("\x07", "U+0007")]
)
def test_missing_character_is_named(letter, code):
    with pytest.raises(Problem) as raised:
        text_width(f"a{letter}", 10, "title")
    assert (raised.value.facts["character"], raised.value.facts["code"]) == (letter, code)
