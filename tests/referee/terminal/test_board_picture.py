import re

import pytest

from referee.rules import Game
from referee.spec import SEATS, load_spec, shipped_boards
from referee.spec.maps import MAX_CELLS, MapLine, parse_map
from referee.terminal.display.board_picture import board_picture, move_numbers
from referee.words import Words
from tests.referee.games import after, random_records


def drawn(position, width=79, language="en", box_lines=False):
    rows = board_picture(position, Words(language), width, box_lines)
    return [row.plain.rstrip() for row in rows]


def at(rows, place):
    """What stands at a field, or in a passage between two."""
    cells = [(ord(end[0]) - ord("A"), int(end[1:]) - 1) for end in place.split("-")]
    x, y = (sum(2 * cell[axis] + 1 for cell in cells) // len(cells) for axis in (0, 1))
    return rows[y + 1].ljust(80)[2 + 3 * x : 5 + 3 * x].strip()


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("board", shipped_boards())
def test_a_shipped_board_fits_80_columns_in_one_piece_and_in_ascii(board, language):
    position = after("roll 6", " ".join(SEATS), board)
    rows = drawn(position, language=language)
    assert max(map(len, rows)) < 80
    assert "".join(rows).isascii()
    assert len(rows[0].split()) >= position.game.board.columns


def test_figures_dots_walls_and_reachable_places_stand_where_they_are():
    rows = drawn(after("set knight red E1; set treasure red; set dragon violet F1-G1; roll 4"))
    places = ("E1", "F1-G1", "C1", "D1-E1", "F1", "D1-D2", "A4-B4")
    assert [at(rows, place) for place in places] == ["R$", "v", "*", "2", "o6", "---", "|"]


def test_a_crowded_place_is_listed():
    scene = "set knight red E2; set knight violet E2; set dragon red E2; set wizard E2"
    rows = drawn(after(scene))
    assert at(rows, "E2") == "&"
    assert any(row.endswith("& E2: RVrZ") for row in rows)


@pytest.mark.parametrize("seed", range(5))
def test_no_figure_and_no_reachable_place_is_ever_missing(seed):
    for record in list(random_records(seed, 80))[::4]:
        position = record.position
        rows = drawn(position, width=200)
        edge = 5 + 6 * position.game.board.columns
        shown = " ".join(
            row[2:edge] + "".join(row[edge:].partition(": ")[2:] * ("&" in row[edge:]))
            for row in rows[1:]
        )
        for seat, knight in zip(position.game.seats, position.knights, strict=True):
            assert (shown.count(seat[0].upper()), shown.count(seat[0])) == (bool(knight), 1)
        assert (shown.count("Z"), shown.count("$")) == (1, 1)
        numbers = [int(number) for number in re.findall(r"\d+", shown)]
        assert set(numbers) <= set(move_numbers(position).values())
        assert len(numbers) + shown.count("?") == len(move_numbers(position))


def test_the_largest_board_and_a_narrow_window_come_in_strips():
    size = MAX_CELLS
    rows = ["+" + "   +" * size, "|" + " .  " * (size - 1) + " . |"] * size
    rows[0] = "+ R + G + V + W +" + "---+" * (size - 4)
    rows[9] = rows[9].replace(".", "M", 1)
    lines = [*rows, "+" + "---+" * size]
    board = parse_map([MapLine(line, number) for number, line in enumerate(lines, 1)])
    for position, width in ((Game(board, SEATS).start(), 79), (after(), 40)):
        picture = drawn(position, width)
        letters = [word for row in picture if row.startswith("      ") for word in row.split()]
        assert max(map(len, picture)) <= width
        assert {chr(ord("A") + x) for x in range(position.game.board.columns)} <= set(letters)


def test_box_lines_change_nothing_but_the_walls():
    position = Game(load_spec("quick").board, SEATS).start()
    plain, boxed = ("\n".join(drawn(position, box_lines=flag)) for flag in (False, True))
    assert {one for one, other in zip(plain, boxed, strict=True) if one != other} == set("+-|")
    boxed.encode("cp850")
