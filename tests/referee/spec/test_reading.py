import hashlib

import pytest

from referee.errors import Problem
from referee.spec import load_spec, parse_spec
from tests.referee.games import ROOT

QUICK = (ROOT / "layouts" / "quick.toml").read_text(encoding="utf-8")


def overwritten(line, column, text):
    lines = QUICK.split("\n")
    row = lines[line - 1]
    lines[line - 1] = row[: column - 1] + text + row[column - 1 + len(text) :]
    return "\n".join(lines)


def open_hall(columns, rows):
    lines = ["+" + "---+" * columns]
    for _ in range(rows):
        lines += ["|" + " .  " * (columns - 1) + " . |", "+" + "   +" * columns]
    lines[-1] = lines[0].replace("---+---", " V +---", 1)
    lines[0] = lines[0].replace("---", " R ", 1)
    lines[3] = "W .   M" + lines[3][7:-1] + "G"
    return 'format = 1\nname = "hall"\nmap = """\n' + "\n".join(lines) + '\n"""'


@pytest.mark.parametrize(
    ("name", "digest"),
    [
        ("standard", "21e768cb2530"),
        ("quick", "6b6968a7a837"),
        ("long", "b5d97f84c2f4"),
        ("lair", "1b6e2d5953fb"),
    ],
)
def test_a_released_map_never_changes(name, digest):
    drawing = "\n".join(load_spec(name).board.drawing)
    assert hashlib.sha256(drawing.encode()).hexdigest()[:12] == digest


def test_places_are_named_by_column_then_row_with_the_centre_last():
    board = load_spec("standard").board
    assert set(board.steps["G2"]) == {"F2-G2", "G1-G2", "G2-G3"}
    assert set(board.steps["M"]) == {"C4-M", "D7-M", "F3-M", "G6-M"}
    assert board.entrances == {"red": "E1", "green": "I5", "violet": "E9", "white": "A5"}


def test_the_largest_map_is_read_and_column_m_is_not_the_centre():
    board = parse_spec(open_hall(26, 26)).board
    assert {"Z26", "M1", "L1-M1", "M9-M10", "B1-M"} <= board.steps.keys()


@pytest.mark.parametrize(
    ("text", "line", "column", "message"),
    [
        (QUICK.replace("| . | # |\n", "| . | #|\n", 1), 6, 29, "ragged"),
        (
            overwritten(7, 22, "---").replace("b | . | #", "b | y | #"),
            6,
            23,
            "F1 cannot be reached",
        ),
        (overwritten(10, 11, "."), 10, 11, "not a rectangle: C3"),
        (overwritten(10, 13, "|"), 10, 13, "wall inside the centre"),
        (overwritten(5, 14, "---"), 5, 1, "Red has no entrance"),
        (overwritten(5, 18, " R "), 5, 19, "second entrance here; the first is at D1"),
        (overwritten(5, 2, " G "), 5, 3, "field of its own"),
        (overwritten(6, 5, " "), 6, 5, "from B1 into #"),
        (overwritten(8, 1, " ").replace("\n  .", "\n| x"), 8, 3, "'x' cannot stand here"),
        (overwritten(5, 6, "   "), 5, 7, "outer wall has a gap"),
        (
            QUICK.replace("name =", "nmae ="),
            2,
            1,
            "Accepted here: format, name, map, rules, print. Did you mean name?",
        ),
        (QUICK + "[rules]\n  speed = 9", 22, 3, "can be 1, 2, 3, 4, 5 or 6"),
        (QUICK + "[print.colours]\nred = 'rot'", 22, 1, "must be written like"),
        (QUICK.replace("format = 1", "format = 2\nnew = 1"), 1, 1, "has format 2"),
        (QUICK.replace('"quick"', "quick"), 2, 8, "not valid TOML"),
        ("a.b = 1\na = { c = 2 }\n", 2, 14, "already set further up"),
        ("[print]\n[print]\n", 2, 7, "already set further up"),
        (open_hall(27, 3), 4, 106, "limit of 26 x 26"),
        (open_hall(3, 27), 57, 1, "limit of 26 x 26"),
    ],
)
def test_a_bad_spec_is_explained_by_line_and_column(text, line, column, message):
    with pytest.raises(Problem) as caught:
        parse_spec(text)
    assert message in str(caught.value)
    assert (caught.value.line, caught.value.column) == (line, column)


def test_columns_count_the_indentation():
    with pytest.raises(Problem) as caught:
        parse_spec(overwritten(6, 5, " ").replace("\n", "\n    "))
    assert (caught.value.line, caught.value.column) == (6, 9)


@pytest.mark.parametrize(
    "data",
    [
        QUICK.replace("\n", "\r\n").encode("utf-8-sig"),
        QUICK.encode("utf-16"),
        ("# Größe\n" + QUICK).encode("cp1252"),
        QUICK.replace("\n", "  \n\n\t").encode(),
        QUICK.upper().encode(),
        QUICK.lower().encode(),
        f"```toml\n{QUICK}```\n".encode(),
        QUICK.replace(" ", "\u00a0").encode(),
        QUICK.replace("= 1", '= "1"').encode(),
    ],
)
def test_a_spec_reads_the_same_however_it_was_saved(tmp_path, data):
    (tmp_path / "b.toml").write_bytes(data)
    assert load_spec(tmp_path / "b.toml").board.drawing == load_spec("quick").board.drawing


def test_every_fault_of_a_map_is_given_with_its_cells():
    text = overwritten(7, 22, "---").replace("b | . | #", "b | y | #").replace(" R ", "---")
    with pytest.raises(Problem) as caught:
        parse_spec(text.replace("M   M", "M | M", 1))
    faults = [caught.value, *caught.value.further]
    assert [(fault.key, fault.cells) for fault in faults] == [
        ("map.centre-wall", ((2, 2), (3, 2))),
        ("map.entrance-missing", ()),
        ("map.unreachable", ((5, 0),)),
    ]


def test_only_a_card_text_keeps_its_line_breaks():
    card = '[print.cards.blank]\ntitle = "a\\nb"\ntext = """\n  one  two\n  three\n"""'
    parts = parse_spec(QUICK + card).look.cards["blank"]
    assert (parts["title"]["en"], parts["text"]["en"]) == ("a b", "one two\nthree")
