import pytest

from referee.errors import Problem
from referee.narration import explain
from referee.record import Header, Record, to_keywords
from referee.spec import load_spec, parse_spec
from referee.spec.names import typing_of
from referee.words import Words
from tests.referee.games import ROOT

NAMES = """
cards.speed.title = { de = "Fliegender Teppich!", en = "Flying Carpet" }
cards.escape.title = "Teppich"
seats.red = "Rosa"
seats.green = "Blau"
piles.yellow = "rosa"
colours.red = "#f48fb1"
"""


def own(settings=NAMES):
    quick = (ROOT / "layouts" / "quick.toml").read_text(encoding="utf-8")
    return parse_spec(f"{quick}\n[print]\n{settings}")


def new_record(spec):
    return Record.new(Header(spec, ("red", "violet"), spec.rules))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("spiele Fliegender Teppich; 4", "spiele speed; 4"),
        ("play FLYING-CARPET, teppich # Teppich", "play speed, escape # Teppich"),
        ("spiele fliegender; teppich", "spiele fliegender; escape"),
        ("spiele schnelligkeit", "spiele schnelligkeit"),
        ("setze zug rosa; ziehe rosa", "setze zug red; ziehe yellow"),
        ("set hand blau blau rosa", "set hand green blue yellow"),
    ],
)
def test_own_names_become_keywords(typed, meant):
    assert to_keywords(typed, own()) == meant


@pytest.mark.parametrize("name", ["Ritter", "Hellsicht", "E1", "6", "Hilfe", "Wurf 4", "!"])
def test_a_usual_word_keeps_its_meaning(name):
    spec = own(f'cards.shield.title = "{name}"')
    assert to_keywords(name, spec) == name
    assert typing_of(spec.look.names).clashes == (("shield", name),)
    assert spec.words(Words("de")).entry("input.shield")[0] == "schutz"


def test_a_record_carries_the_names_and_colours():
    spec = own()
    record = Record.parse(new_record(spec).text)
    assert record.text.startswith("reditum 2\n")
    look = record.header.spec.look
    assert (look.names, look.colours) == (spec.look.names, spec.look.colours)


def test_a_game_without_own_names_keeps_format_1():
    for spec in (load_spec("quick"), own('colours.red = "#f48fb1"')):
        assert new_record(spec).text.startswith("reditum 1\n")


def test_a_record_may_be_mended_with_own_names():
    record = Record.parse(new_record(own()).text + "setze hand Rosa Fliegender Teppich rosa\n")
    assert record.position.hands[0] == ("speed", "yellow")


def test_a_refusal_speaks_the_own_names():
    with pytest.raises(Problem) as refused:
        Record.parse(new_record(own()).text + "roll 2; play speed\n")
    message = explain(refused.value, Words("en"))
    assert "Rosa" in message
    assert "Red" not in message
