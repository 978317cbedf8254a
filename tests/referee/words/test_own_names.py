import re

import pytest

from referee.spec import SEATS, parse_spec
from referee.spec.deck import CARDS, PILES
from referee.words import Words, languages
from tests.referee.games import ROOT
from tests.referee.words.test_languages import PACKAGES, entries

# The names themselves, words to be typed, and what is said before any spec is read.
EXEMPT = re.compile(
    r"(card\.\w+\.name|(colour|coloured|pile|deck|input|topic|search|term|help|usage|fresh)\.)"
)
# "Ausgang" is the labyrinth's exit too, so only its uses as a card count.
AS_A_CARD = {"Ausgang": r"(Karte|spiel\w*) „?Ausgang|„Ausgang“|Ausgang-"}


def own(settings, language="de"):
    standard = (ROOT / "layouts" / "standard.toml").read_text(encoding="utf-8")
    return parse_spec(f"{standard}\n[print]\n{settings}").words(Words(language))


@pytest.mark.parametrize("package", sorted({*PACKAGES, "reditum_web"}))
@pytest.mark.parametrize("language", languages())
def test_no_entry_spells_out_a_name_that_a_spec_can_change(package, language):
    say = Words(language).say
    names = [say(f"card.{card}.name") for card in CARDS] + [say(f"colour.{s}") for s in SEATS]
    patterns = [AS_A_CARD.get(name, rf"{name}(karten?|s)?\b") for name in names]
    patterns += [rf"(?i:{say(f'pile.{pile}').removesuffix('e')}(e[mnrs]?)?)\b" for pile in PILES]
    patterns += [rf"{say(f'coloured.{seat}')} ([A-Z]|knight|dragon)" for seat in SEATS]
    patterns += [r"\{\w+:pile\}\w"]
    typed = "|".join(w for key in (*CARDS, *SEATS) for w in Words(language).entry(f"input.{key}"))
    patterns += [rf"(\d|ritter|knight) ({typed})\b"]
    spelt = re.compile(rf"(?<![\w{{=])({'|'.join(patterns)})")
    found = {
        key: name[0]
        for key, entry in entries(package, language).items()
        if not EXEMPT.match(key) and (name := spelt.search(str(entry)))
    }
    assert found == {}, "write {=shield:card}, {=red:colour}, {=yellow:pile} or {=yellow:pile,en}"


@pytest.mark.parametrize(
    ("name", "card", "piles", "dot"),
    [
        ("grün", "eine grüne Karte", "grünen und den blauen Stapel", "20 grüne, 9"),
        ("grüne", "eine grüne Karte", "grünen und den blauen Stapel", "20 grüne, 9"),
        ("rosa", "eine rosa Karte", "rosa und den blauen Stapel", "20 rosa, 9"),
        ("Pink", "eine pinke Karte", "pinken und den blauen Stapel", "20 pinke, 9"),
        ("orange", "eine orange Karte", "orangen und den blauen Stapel", "20 orange, 9"),
        ("Gold", "eine goldene Karte", "goldenen und den blauen Stapel", "20 goldene, 9"),
        ("dunkel", "eine dunkle Karte", "dunklen und den blauen Stapel", "20 dunkle, 9"),
        ("Feuer", "eine Feuer-Karte", "Feuer- und den blauen Stapel", "20 Feuer, 9"),
        ("Rose", "eine Rose-Karte", "Rose- und den blauen Stapel", "20 Rose, 9"),
    ],
)
def test_a_german_pile_is_inflected_or_joined_to_its_noun(name, card, piles, dot):
    words = own(f'piles.yellow = "{name}"')
    assert words.say("card.yellow.name") == card
    assert piles in words.say("rule.2-1.author")
    assert dot in words.say("standing.piles", yellow=20, blue=9)


@pytest.mark.parametrize(
    ("name", "coloured"),
    [("Rosa", "rosa"), ("Hellblau", "hellblauen"), ("Silber", "silbernen"), ("Brot", "Brot")],
)
def test_a_german_seat_is_inflected(name, coloured):
    words = own(f'seats.red = "{name}"')
    assert (words.say("colour.red"), words.say("coloured.red")) == (name, coloured)


def test_the_english_article_follows_the_name():
    words = own('piles.yellow = "orange"\ncards.exit.title = "Tunnel"', "en")
    assert words.say("card.yellow.name") == "an orange card"
    assert "a Tunnel card" in words.say("refusal.wrong-exit", home="E1", rule="2.3")


def test_a_name_stays_text():
    words = own('cards.shield.title = "{seat} \\\\1 \\u001b"', "en")
    assert words.say("event.shielded", seat="red").startswith("Red plays {seat} \\1 ? ")


def test_a_language_that_is_left_out_keeps_the_usual_names():
    words = own('seats.red = { de = "Rosa" }').naming({"red": "Anna"})
    assert words.say("event.took", seat="red").startswith("Anna (Rosa)")
    assert words.speaking("en").say("event.took", seat="red").startswith("Anna (Red)")


def test_a_renamed_pile_is_named_on_its_backs():
    assert own('piles.yellow = "Feuer"').say("deck.yellow") == "Feuer-Karten"
    assert own('cards.escape.title = "Besen"').say("deck.blue") == "Blaue Karten"


def test_a_seat_with_a_plural_name_fits_its_verb():
    words = own('seats.red = "Foxes"', "en")
    assert words.say("due.roll", seat="red") == "Team Foxes is to roll."
