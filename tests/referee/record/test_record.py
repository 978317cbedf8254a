import pytest

from referee.errors import Problem, Unreadable
from referee.record import Header, Record, parse_actions
from referee.record.loading import load_record
from referee.record.record import MAX_BYTES
from referee.spec import HouseRules, load_spec
from tests.referee.games import HEAD, record_of

GAME = HEAD + 'name red "Jürgen"\nroll 4; knight E1 E1-F1; dragon F3-M\n'


def extended(record, statements):
    return record.extended(parse_actions(statements, record.header.spec.board))


def test_comments_survive_adding_and_undoing():
    record = record_of("roll 4 # lucky; really\n")
    longer = extended(record, "knight E1; dragon F3-M; roll 1")
    assert longer.text == HEAD + "roll 4; knight E1; dragon F3-M # lucky; really\nroll 1\n"
    assert longer.truncated(1).text == record.text
    assert longer.truncated(0).text == HEAD + "# lucky; really\n"


def test_a_turn_goes_on_below_a_comment_line():
    assert extended(record_of("roll 4\n# tea\n"), "knight E1").text.endswith("# tea\nknight E1\n")


def test_statements_may_share_a_line_with_the_header():
    record = Record.parse("reditum 1; board quick; players red green; roll 1; knight D1")
    assert record.truncated(0).text == "reditum 1; board quick; players red green\n"


def test_the_whole_header_is_read_back():
    names = {"red": '李 "x" \\ ; # \n\ud800', "white": "Łucja"}
    rules = HouseRules(treasure="returns", strength=5)
    header = Header(
        load_spec("quick"), ("white", "red"), rules, names, {"red": "racer"}, True, True, 7
    )
    assert Record.parse(Record.new(header).text).header == header


@pytest.mark.parametrize(
    "data",
    [
        GAME.encode("utf-8-sig"),
        GAME.encode("utf-16"),
        GAME.encode("utf-16-le"),
        GAME.encode("utf-16-be"),
        GAME.encode("cp1252"),
        GAME.replace("reditum", "\x1b[1;32mreditum\x1b[0m").encode(),
        GAME.replace("\n", "\r\n").encode(),
        GAME.replace("\n", "\r").encode(),
        GAME.replace("\n", " \n\n\t").encode(),
        GAME.upper().replace("JÜRGEN", "Jürgen").encode(),
        GAME.replace('"Jürgen"', "„Jürgen“").replace("-", "–").replace(" ", "\u00a0").encode(),
        GAME.replace("red violet", "rot, violett").replace("E1-F1", "f1e1").encode(),
        GAME.replace("ü", "u\u0308").encode(),
    ],
)
def test_a_record_reads_the_same_however_it_was_saved(tmp_path, data):
    (tmp_path / "g").write_bytes(data)
    found, clean = load_record(tmp_path / "g"), Record.parse(GAME)
    assert (found.header, found.position[1:]) == (clean.header, clean.position[1:])


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("", 1, "not a Reditum game"),
        ("\nreditum 4\nnew things", 2, "has format 4"),
        ("reditum 1\nplayers red violet\nroll 1", 3, "names no board"),
        ("reditum 1\nboard standrad", 2, "Did you mean standard?"),
        ("reditum 1\nboard quick\nplayers red red\nroll 1", 3, "2 to 4 different"),
        ("reditum 1\nboard custom\nplayers red white", 2, "map is empty"),
        (HEAD + "board quick", 4, "first is on line 2"),
        (HEAD + 'name green "A"\nroll 1', 4, "Green is not among"),
        (HEAD + 'name red "Anna', 4, "never closed"),
        (HEAD + "rule speed 7", 4, "cannot be '7'"),
        (HEAD + "roll 1\nrule speed 3", 5, "belongs at the top"),
        (HEAD + "roll 4, knight E1", 4, "Put a semicolon"),
        (HEAD + "roll 7", 4, "from 1 to 6"),
        (HEAD + "roll 1; knight E10", 4, "no place called 'E10'"),
        (HEAD + "rol 1", 4, "Did you mean roll?"),
    ],
)
def test_a_bad_record_is_explained_by_line(text, line, message):
    with pytest.raises(Problem) as caught:
        Record.parse(text)
    assert caught.value.line == line
    assert message in str(caught.value)


def test_a_record_past_the_limit_is_refused(tmp_path):
    (tmp_path / "g").write_text(HEAD + "#" * MAX_BYTES)
    with pytest.raises(Unreadable, match="limit of 1024 KiB"):
        load_record(tmp_path / "g")


def test_a_correction_has_the_number_of_the_turn_before_it():
    statements = "set wizard F3; roll 1; knight E1; dragon F3-M; set wizard M; roll 2"
    for record in (record_of(statements), extended(record_of(), statements)):
        assert [entry.turn for entry in record.entries] == [0, 1, 1, 1, 1, 2]
        spans = [list(record.indexes_of(turn)) for turn in range(-1, 4)]
        assert spans == [[], [0], [1, 2, 3, 4], [5], []]


@pytest.mark.parametrize(
    ("gone", "left"),
    [
        ([0], "set wizard F3 ;set wizard G1  # c\nset wizard G2\n"),
        ([1], "set wizard M ;set wizard G1  # c\nset wizard G2\n"),
        ([0, 1, 2], "# c\nset wizard G2\n"),
        ([2, 3], "set wizard M; set wizard F3   # c\n"),
    ],
)
def test_a_deleted_statement_takes_its_semicolon_or_line_along(gone, left):
    record = record_of("set wizard M; set wizard F3 ;set wizard G1  # c\nset wizard G2")
    assert record.edited(dict.fromkeys(gone, ())).text == HEAD + left
