"""Specs and records that went through Word or TextEdit are read, or refused with the cause."""

import re

import pytest

from referee.errors import Problem
from referee.narration import explain
from referee.record import Header, Record
from referee.record.loading import load_record
from referee.spec import load_spec, parse_spec
from referee.words import Words
from tests.referee.games import ROOT

SPEC = (ROOT / "layouts" / "quick.toml").read_text(encoding="utf-8") + (
    '[rules]\ntreasure = "returns"  # Ann\'s "idea"\n'
    '[print]\ntitle = { de = "Omas „großes“, altes Spiel", en = "Gran’s game" }\n'
    'colours.red = "#aa0000"\n'
)
OWN = parse_spec(SPEC)
RECORD = Record.new(Header(OWN, ("red", "green"), OWN.rules, {"red": "Mary Ann"})).text
QUOTES = ["“”", "„“", "””", '"”', '“"']


def curled(text, quotes):
    opening, closing = quotes
    return re.sub(r'(?<=\s)"', "\0", text).replace('"', closing).replace("\0", opening)


def essence(spec):
    return spec.name, spec.board.drawing, spec.rules, spec.look


@pytest.mark.parametrize("quotes", [*QUOTES, "«»", "»«"])
def test_a_spec_in_curly_quotes_is_the_same_spec(quotes):
    assert essence(parse_spec(curled(SPEC, quotes))) == essence(OWN)


def test_single_curly_quotes_keep_an_apostrophe():
    assert parse_spec(SPEC.replace('"quick"', "‘Ann’s’")).name == "Ann’s"


@pytest.mark.parametrize("quotes", QUOTES)
def test_a_record_in_curly_quotes_is_the_same_game(quotes):
    header = Record.parse(curled(RECORD, quotes)).header
    assert header.lines() == Record.parse(RECORD).header.lines()


@pytest.mark.parametrize("wall", ["—", "–", "—-", "-—", "–-", "–––"])
def test_a_wall_that_became_a_dash_is_a_wall(wall):
    assert essence(parse_spec(SPEC.replace("---", wall))) == essence(OWN)
    assert Record.parse(RECORD.replace("---", wall)).header.spec.board.drawing == OWN.board.drawing


def test_a_wall_that_is_merely_short_is_still_a_fault():
    with pytest.raises(Problem) as refused:
        parse_spec(SPEC.replace("---", "--", 1))
    assert (refused.value.key, refused.value.line) == ("map.ragged", 5)


def test_curly_quotes_that_cannot_be_read_are_named():
    with pytest.raises(Problem) as refused:
        parse_spec(SPEC.replace('"quick"', "“quick"))
    assert refused.value.line == 2
    assert "Put straight ones" in explain(refused.value, Words("en"))


def test_another_fault_is_found_behind_curly_quotes():
    with pytest.raises(Problem) as refused:
        parse_spec(curled(SPEC, "“”") + "cell 40\n")
    assert refused.value.line == SPEC.count("\n") + 1
    assert "straight" not in explain(refused.value, Words("en"))


@pytest.mark.parametrize("load", [load_spec, load_record])
@pytest.mark.parametrize(
    ("start", "kind"),
    [(b"{\\rtf1\\ansi reditum 1}", "RTF"), (b"PK\3\4\0", "DOCX"), (b"\xd0\xcf\x11\xe0\0", "DOC")],
)
def test_a_formatted_document_is_named(tmp_path, load, start, kind):
    (tmp_path / "file").write_bytes(start)
    with pytest.raises(Problem, match=rf"document \({kind}.*Make Plain Text"):
        load(tmp_path / "file")


def test_a_windows_path_is_told_to_use_slashes():
    with pytest.raises(Problem) as refused:
        parse_spec(f'{SPEC}cover = "pictures\\Anna.JPG"\n')
    assert "Write a path with /" in explain(refused.value, Words("en"))
