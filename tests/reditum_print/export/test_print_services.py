import io
import re

import pytest
from PIL import Image

from reditum_print.drawing.shapes import POINT
from reditum_print.export.print_services import (
    PER_MM,
    cards_pdf_files,
    gamecrafter_files,
    mpc_files,
)
from reditum_print.pieces.cards import card_back, card_front
from reditum_print.writers.png import png_bytes
from referee.spec.deck import CARDS, PILES
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition, small_spec
from tests.reditum_print.rulebook.boards import STRIP
from tests.reditum_print.rulebook.layouts import lines, strays

PAPER = (255, 255, 255)
WORDY = f"[print.cards.shield]\ntitle = '{'Wort ' * 6}'\ntext = '{'Wort für Wort ' * 11}'"


def rim_colours(image):
    width, height = image.size
    edges = [(0, 0, width, 1), (0, 0, 1, height)]
    edges += [(0, height - 1, width, height), (width - 1, 0, width, height)]
    rgb = image.convert("RGB")
    return {colour for edge in edges for _, colour in rgb.crop(edge).getcolors(9999)}


@pytest.mark.parametrize(
    ("write", "sizes"),
    [
        (gamecrafter_files, [(825, 1125)] * 10 + [(6075, 6075)]),
        (mpc_files, [(816, 1110)] * 10),
    ],
    ids=["gamecrafter", "mpc"],
)
def test_pictures_have_the_services_sizes_and_colour_up_to_every_edge(write, sizes):
    files = write(edition(STRIP, players=3), png_bytes)
    note = files.pop("order.txt").decode()
    images = [Image.open(io.BytesIO(data)) for data in files.values()]
    assert [image.size for image in images] == sizes
    for image in images:
        assert round(image.info["dpi"][0]) == 300
        assert PAPER not in rim_colours(image)
    assert all(name in note for name in files)
    assert sum(map(int, re.findall(r"(\d) x face-", note))) == 22


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("extra", ["", WORDY], ids=["usual", "wordy"])
@pytest.mark.parametrize(
    "safe", [(675 / PER_MM, 975 / PER_MM), (684 / PER_MM, 981 / PER_MM), (55, 80)]
)
def test_all_text_lies_in_the_safe_area(language, extra, safe):
    made = edition(small_spec(extra), language)
    pieces = [card_front(made, card) for card in CARDS] + [card_back(made, pile) for pile in PILES]
    for piece in pieces:
        assert list(lines(piece.shapes))
        assert strays(piece.on_page(*safe)) == []


def test_the_pdf_has_each_card_before_its_back_with_bleed_round_a_trim_box():
    made = edition(players=2)
    data, note = cards_pdf_files(made).values()
    with pdfs.structure(data) as pdf:
        boxes = {
            tuple(round(float(edge) * POINT, 2) for edge in (*page.MediaBox, *page.TrimBox))
            for page in pdf.pages
        }
    assert boxes == {(0, 0, 69, 94, 3, 3, 66, 91)}
    texts = pdfs.texts(data)
    assert ["Event cards" in text for text in texts[1::2]] == [True] * 10 + [False] * 5
    assert sum(text.startswith("Speed") for text in texts[::2]) == 2
    assert all(PAPER not in rim_colours(pdfs.render(data, page, 4)) for page in (0, 1, 28, 29))
    assert "15 cards" in note.decode()


def blank(*_):
    return b""


def test_the_note_names_the_board_and_its_house_rules():
    lair, standard = (
        gamecrafter_files(edition(name), blank)["order.txt"].decode()
        for name in ("lair", "standard")
    )
    assert "'lair' and 4 players" in lair
    assert lair.count("House rule") == len(edition("lair").spec.rules.changes()) > 0
    assert "no house rules" in standard


@pytest.mark.parametrize("board", ["standard", "quick", small_spec()])
def test_the_note_states_the_scale_at_which_the_board_is_drawn(board):
    pictures = []
    files = gamecrafter_files(edition(board), lambda picture, *_: pictures.append(picture))
    drawn = pictures[-1].shapes[-1].scale
    assert f"prints at {round(100 * drawn)}% of" in files["order.txt"].decode()
