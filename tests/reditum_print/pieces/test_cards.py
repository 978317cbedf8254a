from itertools import combinations

import pytest

from reditum_print.drawing.shapes import Group, Picture
from reditum_print.drawing.type import left_edge, text_width
from reditum_print.pieces.cards import (
    BLEED,
    CLASS,
    FULL,
    POCKET,
    card_back,
    card_front,
    card_scene,
    card_wording,
)
from reditum_print.writers.pdf import pdf_bytes
from referee.errors import Problem
from referee.spec.deck import CARDS, PILES
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition, small_spec
from tests.reditum_print.rulebook import layouts


def with_rule(chosen, name, value):
    rules = chosen.spec.rules.with_rule(name, value)
    return chosen._replace(spec=chosen.spec._replace(rules=rules))


def lines(picture):
    return [line for line, _ in layouts.lines(picture.shapes)]


def with_bleed(card):
    moved = Group(card.shapes, BLEED, BLEED)
    return Picture(card.width + 2 * BLEED, card.height + 2 * BLEED, (moved,))


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("card", CARDS)
def test_all_of_a_cards_wording_is_printed_4_mm_inside_its_edge(card, language):
    for rule, value in (("shield", "card-or-six"), ("shield", "card-and-six"), ("speed", 1)):
        chosen = with_rule(edition(language=language), rule, value)
        printed = lines(card_front(chosen, card))
        wording = "".join(card_wording(chosen, card).values())
        assert "".join("".join(line.text for line in printed).split()) == "".join(wording.split())
        for line in printed:
            left = left_edge(line)
            assert 4 <= left <= 59 - text_width(line.text, line.size, line.face)
            assert line.size >= 7
            assert line.y <= 84


@pytest.mark.parametrize(
    ("card", "value", "language", "words"),
    [
        ("speed", 1, "en", "1 more step."),
        ("speed", 5, "de", "5 Schritte mehr"),
        ("strength", 3, "en", "add 3 to"),
        ("shield", "card-or-six", "en", "if you roll no 6"),
        ("shield", "card-and-six", "de", "auch eine 6"),
    ],
)
def test_card_follows_the_house_rule_in_force(card, value, language, words):
    chosen = with_rule(edition(language=language), card, value)
    assert words in " ".join(card_wording(chosen, card)["text"].split())


def test_specs_wording_applies_to_its_own_language_only():
    spec = small_spec("[print.cards.exit]\ntitle = { de = 'Hintertür' }")
    titles = [card_wording(edition(spec, language), "exit")["title"] for language in ("de", "en")]
    assert titles == ["Hintertür", "Exit"]


@pytest.mark.parametrize("part", ["title", "line", "text"])
def test_wording_that_cannot_fit_names_its_card(part):
    chosen = edition(small_spec(f"[print.cards.speed]\n{part} = '{'and so on ' * 100}'"))
    with pytest.raises(Problem, match="the card Speed"):
        card_front(chosen, "speed")


@pytest.mark.parametrize("ink", ["full", "low"])
def test_each_card_has_its_own_picture_even_in_grey(ink):
    scenes = pdf_bytes([card_scene(edition(ink=ink), card) for card in CARDS])
    greys = [image.convert("L").convert("RGB") for image in pdfs.renders(scenes, per_mm=2)]
    assert all(pdfs.difference(one, other) > 80 for one, other in combinations(greys, 2))


@pytest.mark.parametrize("card", CARDS)
def test_front_is_one_colour_from_2_mm_inside_its_edge_to_the_end_of_the_bleed(card):
    image = pdfs.render(pdf_bytes([with_bleed(card_front(edition(), card))]), per_mm=2)
    rim, inside = image.getpixel((0, 0)), round(2 * (BLEED + 2))
    image.paste(rim, (inside, inside, image.width - inside, image.height - inside))
    assert rim != (255, 255, 255)
    assert len(image.getcolors()) == 1


@pytest.mark.parametrize("pile", PILES)
def test_backs_pattern_runs_on_into_its_neighbours(pile):
    image = pdfs.render(pdf_bytes([with_bleed(card_back(edition(), pile))]))
    left, right = (pdfs.cut_out(image, 4, x, 0, 2 * BLEED, 96) for x in (0, 63))
    assert pdfs.darkness(left) > 0.03
    assert pdfs.difference(left, right) < 12


def test_a_renamed_card_loses_its_usual_line_unless_it_has_its_own():
    own = "[print.cards]\nexit.title = { de = 'Tür' }\nspeed = { title = 'Pony', line = 'Hü' }"
    german, english = (edition(small_spec(own), language) for language in ("de", "en"))
    assert [card_wording(german, card)["line"] for card in ("exit", "speed")] == ["", "Hü"]
    assert card_wording(english, "exit")["line"] == "choose freely"


@pytest.mark.parametrize("size", [FULL, POCKET, CLASS], ids=["full", "pocket", "class"])
def test_a_cards_text_keeps_its_line_breaks(size):
    poem = ["Roses are red,", "dragons are too,", "run for the gate,", "it waits", "for", "you."]
    text = "\\n".join(poem)
    chosen = edition(small_spec(f'[print.cards.exit]\ntext = "{text}"'))
    printed = [line.text for line in lines(card_front(chosen, "exit", size))]
    assert [line for line in printed if line in poem] == poem
