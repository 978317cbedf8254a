"""The board in characters. Every sign says what it is without its colour."""

from collections.abc import Iterator, Mapping
from itertools import groupby, product, zip_longest
from typing import TypeAlias

from rich.text import Text

from referee.rules import STAY, Position
from referee.spec import CENTRE, OUTSIDE, Board
from referee.spec.board import OUTWARD, Cell, cell_name
from referee.terminal.display.screen import STYLES, packed
from referee.terminal.reading import moves
from referee.words import Words

Sign: TypeAlias = tuple[str, str]
"""Characters and their style."""
Slot: TypeAlias = tuple[int, int]
"""Counted over cells (odd) and the walls between them (even)."""

WIZARD: Sign = ("Z", "bold cyan")
TREASURE: Sign = ("$", "bold dark_goldenrod")
CROWD: Sign = ("&", "bold")
DOTS: dict[str, Sign] = {"yellow": ("*", STYLES["yellow"]), "blue": ("o", STYLES["blue"])}
REACH: Sign = ("?", "reverse")
"""Stands for a number that has no room."""
_BLANK: Sign = (" ", "dim")
"""In the walls' style, since runs of one style are much faster to print than single letters."""
_SLOT = 3
_MARGIN = 2
# By the walls that meet: 1 for the top, 2 right, 4 bottom, 8 left.
_LINES = " │─└││┌├─┘─┴┐┤┬┼"
_ASCII = " |-+||++-+-+++++"


def board_picture(position: Position, words: Words, width: int, box_lines: bool) -> list[Text]:
    """The reachable places have their moves' numbers. A board beyond `width` comes in strips."""
    canvas = _Canvas(position.game.board, _LINES if box_lines else _ASCII)
    marks = move_numbers(position)
    crowds = []
    for place, signs in _figures(position, marks).items():
        if not canvas.put(place, signs, marks.get(place)):
            name = words.say("table.move.place", place=place)
            crowds.append(Text.assemble(CROWD, f" {name}: ", *signs))
    strips = list(canvas.strips(width))
    reach = [("1", REACH[1])] * bool(marks)
    reach += [REACH] * any(REACH[0] in row for strip in strips for row in strip)
    legend = [*_legend(position, reach, words), *crowds]
    drawn = max(map(len, strips[0]))
    if len(strips) == 1 and drawn + 1 + max(map(len, legend)) <= width:
        rows = zip_longest(strips[0], [Text(), *legend], fillvalue=Text())
        return [row + " " * (drawn + 1 - len(row)) + note for row, note in rows]
    return [*(row for strip in strips for row in strip), *packed(legend, "  ", width)]


def move_numbers(position: Position) -> dict[str, int]:
    """The number of a move to each reachable place; outside goes by the seat of the exit."""
    exits = {field: seat for seat, field in position.game.board.entrances.items()}
    found: dict[str, int] = {}
    for number, move in enumerate(moves(position), 1):
        if move.args[-1] == OUTSIDE:
            found[exits[(position.knights[position.turn], *move.args)[-2] or ""]] = number
        elif move.args != STAY:
            found.setdefault(move.args[-1], number)
    return found


def _figures(position: Position, marks: Mapping[str, int]) -> dict[str, list[Sign]]:
    """A knight outside goes by his seat, and the way out by the exit that it takes."""
    signs: dict[str, list[Sign]] = {place: [] for place in (CENTRE, *marks)}
    for player, seat in enumerate(position.game.seats):
        if place := position.knights[player]:
            here = signs.setdefault(seat if place == OUTSIDE else place, [])
            here += [_knight(seat), *[TREASURE] * (position.carrier == player)]
    for seat, place in zip(position.game.seats, position.dragons, strict=True):
        signs.setdefault(place, []).append(_dragon(seat))
    signs.setdefault(position.wizard, []).append(WIZARD)
    if position.treasure:
        signs.setdefault(position.treasure, []).append(TREASURE)
    return signs


def _knight(seat: str) -> Sign:
    return seat[0].upper(), f"bold {STYLES[seat]}"


def _dragon(seat: str) -> Sign:
    return seat[0], STYLES[seat]


def _legend(position: Position, reach: list[Sign], words: Words) -> Iterator[Text]:
    seats = position.game.seats
    signs = {
        "knights": [*map(_knight, seats)],
        "dragons": [*map(_dragon, seats)],
        "wizard": [WIZARD],
        "treasure": [TREASURE],
        **{pile: [dot] for pile, dot in DOTS.items()},
        "entrance": [(":", "")],
    }
    for key, shown in (*signs.items(), *(("reachable", [sign]) for sign in reach)):
        yield Text.assemble(*shown, " ", words.say(f"table.legend.{key}"))
    for seat in seats:
        if seat in words.own_names:
            yield Text.assemble(_knight(seat), _dragon(seat), " ", words.say(f"colour.{seat}"))


class _Canvas:
    def __init__(self, board: Board, lines: str) -> None:
        self._board = board
        width = _SLOT * (2 * board.columns + 1)
        self._rows = [[_BLANK] * width for _ in range(2 * board.rows + 1)]
        self._slots = {field: _slot(cell) for cell, field in board.cells.items()}
        """Where each place begins. Only the centre takes more than one slot."""
        for field, slot in self._slots.items():
            if field != CENTRE:
                self._write(slot, [DOTS.get(board.dots.get(field, ""), (".", "dim"))])
        for passage, (one, other) in board.passages.items():
            self._slots[passage] = (one[0] + other[0] + 1, one[1] + other[1] + 1)
        for seat, (cell, side) in board.gates.items():
            self._slots[seat] = slot = _beside(_slot(cell), side)
            self._write(slot, [(":::" if slot[0] % 2 else ":", STYLES[seat])])
        centre = [_slot(cell) for cell, field in board.cells.items() if field == CENTRE]
        (left, top), (right, bottom) = min(centre), max(centre)
        self._slots[CENTRE] = (left, (top + bottom) // 2)
        self._centre_room = _SLOT * (right + 1 - left)
        inside = product(range(left, right + 1), range(top, bottom + 1))
        self._draw_walls(lines, {*inside, *self._slots.values()})
        self._write((left, top), [(CENTRE, "dim")], self._centre_room)

    def put(self, place: str, figures: list[Sign], number: int | None) -> bool:
        """False where there is no room, and the legend must list the figures."""
        room = self._centre_room if place == CENTRE else _SLOT
        dot = [DOTS[self._board.dots[place]]] if place in self._board.dots else []
        reach = [REACH] if number else []
        # A number needs a blank after it, or it would run into its neighbour's.
        numbered = [[*figures, *extra, (str(number), REACH[1])] for extra in (dot, [])]
        fitting = [signs for signs in numbered if number and _length(signs) < room]
        plain = (figures + dot + reach, figures + reach)
        fitting += [signs for signs in plain if _length(signs) <= room]
        signs = fitting[0] if fitting else [CROWD, *reach]
        self._write(self._slots[place], signs or [(CENTRE, "dim")], room)
        return bool(fitting)

    def strips(self, width: int) -> Iterator[list[Text]]:
        columns = max(1, ((width - _MARGIN) // _SLOT - 1) // 2)
        for first in range(0, self._board.columns, columns):
            last = min(first + columns, self._board.columns)
            letters = (cell_name((column, 0))[0].center(_SLOT) for column in range(first, last))
            gap = " " * _SLOT
            rows = [Text(" " * _MARGIN + gap + gap.join(letters), "bold")]
            for y, row in enumerate(self._rows):
                number = str(y // 2 + 1) * (y % 2)
                signs = row[2 * first * _SLOT : (2 * last + 1) * _SLOT]
                rows.append(Text.assemble((number.rjust(_MARGIN), "bold"), *_merged(signs)))
            yield rows

    def _draw_walls(self, lines: str, openings: set[Slot]) -> None:
        sides = {_beside(_slot(cell), side) for cell in self._board.cells for side in OUTWARD}
        walls = sides - openings
        for x, y in walls:
            self._write((x, y), [(lines[2] * _SLOT if x % 2 else lines[1], "dim")])
        for x, y in product(range(self._board.columns + 1), range(self._board.rows + 1)):
            corner = (2 * x, 2 * y)
            top, right, bottom, left = (_beside(corner, side) in walls for side in OUTWARD)
            post = lines[top + 2 * right + 4 * bottom + 8 * left]
            self._write(corner, [(lines[2 * left] + post + lines[2 * right], "dim")])

    def _write(self, slot: Slot, signs: list[Sign], room: int = _SLOT) -> None:
        letters = [(letter, style) for text, style in signs for letter in text][:room]
        blanks, start = room - len(letters), slot[0] * _SLOT
        padded = [_BLANK] * (blanks // 2) + letters + [_BLANK] * (blanks - blanks // 2)
        self._rows[slot[1]][start : start + room] = padded


def _slot(cell: Cell) -> Slot:
    return 2 * cell[0] + 1, 2 * cell[1] + 1


def _beside(slot: Slot, side: str) -> Slot:
    return slot[0] + OUTWARD[side][0], slot[1] + OUTWARD[side][1]


def _length(signs: list[Sign]) -> int:
    return sum(len(text) for text, _ in signs)


def _merged(letters: list[Sign]) -> Iterator[Sign]:
    for style, run in groupby(letters, lambda sign: sign[1]):
        yield "".join(letter for letter, _ in run), style
