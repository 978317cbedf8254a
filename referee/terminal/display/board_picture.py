"""The board in characters. Every sign says what it is without its colour."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, product, zip_longest
from string import digits
from typing import TypeAlias

from rich.text import Text

from referee.rules import STAY, Position
from referee.spec import CENTRE, OUTSIDE, SEATS, Board
from referee.spec.board import OUTWARD, Cell, cell_name
from referee.terminal.display.screen import STYLES, packed
from referee.terminal.reading import moves
from referee.words import Words

Slot: TypeAlias = tuple[int, int]
"""Counted over cells (odd) and the walls between them (even)."""

WIZARD, TREASURE, CROWD, GATE = "Z", "$", "&", ":"
REACH = "?"
"""Stands for a number that has no room."""
DOTS = {"yellow": "*", "blue": "o"}
_GATES = dict(zip(SEATS, "①②③④", strict=True))
"""These show as `GATE`, each in the colour of its seat."""
_SHOWN = str.maketrans(dict.fromkeys(_GATES.values(), GATE))
_STYLES = {
    **{gate: STYLES[seat] for seat, gate in _GATES.items()},
    **{seat[0].upper(): f"bold {STYLES[seat]}" for seat in SEATS},
    **{seat[0]: STYLES[seat] for seat in SEATS},
    **{dot: STYLES[pile] for pile, dot in DOTS.items()},
    **dict.fromkeys(digits + REACH, "reverse"),
    WIZARD: "bold cyan",
    TREASURE: "bold dark_goldenrod",
    CROWD: "bold",
    GATE: "",
}
"""A knight is his seat's capital, and a dragon its small letter. Signs not listed are dim."""
_SLOT = 3
_MARGIN = 2
# By the walls that meet: 1 for the top, 2 right, 4 bottom, 8 left.
_LINES = " │─└││┌├─┘─┴┐┤┬┼"
_ASCII = " |-+||++-+-+++++"


def board_picture(position: Position, words: Words, width: int, box_lines: bool) -> list[Text]:
    """The reachable places have their moves' numbers. A board beyond `width` comes in strips."""
    canvas = _Canvas(position.game.board, _LINES if box_lines else _ASCII)
    figures, numbers = _figures(position), move_numbers(position)
    crowds = []
    for place in numbers | figures:
        if not canvas.put(place, figures.get(place, ""), numbers.get(place)):
            crowds.append(_painted(CROWD) + f" {place}: " + _painted(figures[place]))
    strips = list(canvas.strips(width))
    rows = [row for strip in strips for row in strip]
    reach = "1" * bool(numbers) + REACH * any(REACH in row for row in rows)
    legend = [*_legend(position, reach, words), *crowds]
    drawn = max(map(len, rows)) + 1
    if len(strips) > 1 or drawn + max(map(len, legend)) > width:
        return rows + packed(legend, "  ", width)
    beside = zip_longest(rows, [Text(), *legend], fillvalue=Text())
    return [row + " " * (drawn - len(row)) + note for row, note in beside]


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


def _figures(position: Position) -> dict[str, str]:
    """The signs on each place. A knight outside goes by his seat."""
    signs = defaultdict(str, {CENTRE: ""})
    for player, seat in enumerate(position.game.seats):
        if place := position.knights[player]:
            knight = seat[0].upper() + TREASURE * (position.carrier == player)
            signs[seat if place == OUTSIDE else place] += knight
    for seat, place in zip(position.game.seats, position.dragons, strict=True):
        signs[place] += seat[0]
    signs[position.wizard] += WIZARD
    if position.treasure:
        signs[position.treasure] += TREASURE
    return signs


def _legend(position: Position, reach: str, words: Words) -> Iterator[Text]:
    dragons = "".join(seat[0] for seat in position.game.seats)
    figures = {"knights": dragons.upper(), "dragons": dragons, "wizard": WIZARD}
    for key, signs in {**figures, "treasure": TREASURE, **DOTS, "entrance": GATE}.items():
        yield _painted(signs) + " " + words.say(f"table.legend.{key}")
    for sign in reach:
        yield _painted(sign) + " " + words.say("table.legend.reachable")
    for seat in position.game.seats:
        if seat in words.own_names:
            yield _painted(seat[0].upper() + seat[0]) + " " + words.say(f"colour.{seat}")


def _painted(signs: str) -> Text:
    """In runs of one style, which are much faster to print than single letters."""
    text = Text()
    for style, run in groupby(signs, lambda sign: _STYLES.get(sign, "dim")):
        text.append("".join(run).translate(_SHOWN), style)
    return text


class _Canvas:
    def __init__(self, board: Board, lines: str) -> None:
        self._board = board
        self._rows = [" " * _SLOT * (2 * board.columns + 1)] * (2 * board.rows + 1)
        self._slots = {field: _slot(cell) for cell, field in board.cells.items()}
        """Where each place begins. Only the centre takes more than one slot."""
        for field in board.fields - {CENTRE}:
            self._write(self._slots[field], self._dot(field) or ".")
        for passage, (one, other) in board.passages.items():
            self._slots[passage] = (one[0] + other[0] + 1, one[1] + other[1] + 1)
        for seat, (cell, side) in board.gates.items():
            self._slots[seat] = slot = _beside(_slot(cell), side)
            self._write(slot, _GATES[seat] * (_SLOT if slot[0] % 2 else 1))
        centre = [_slot(cell) for cell, field in board.cells.items() if field == CENTRE]
        (left, top), (right, bottom) = min(centre), max(centre)
        self._slots[CENTRE] = (left, (top + bottom) // 2)
        self._centre_room = _SLOT * (right + 1 - left)
        inside = product(range(left, right + 1), range(top, bottom + 1))
        self._draw_walls(lines, {*inside, *self._slots.values()})
        self._write((left, top), CENTRE, self._centre_room)

    def put(self, place: str, figures: str, number: int | None) -> bool:
        """False where there is no room, and the legend must list the figures."""
        room = self._centre_room if place == CENTRE else _SLOT
        forms, reach = (figures + self._dot(place), figures), REACH if number else ""
        # A number needs a blank after it, or it would run into its neighbour's.
        fitting = [f"{form}{number}" for form in forms if number and len(f"{form}{number}") < room]
        fitting += [form + reach for form in forms if len(form + reach) <= room]
        signs = fitting[0] if fitting else CROWD + reach
        self._write(self._slots[place], signs or CENTRE, room)
        return bool(fitting)

    def strips(self, width: int) -> Iterator[list[Text]]:
        columns = max(1, ((width - _MARGIN) // _SLOT - 1) // 2)
        for first in range(0, self._board.columns, columns):
            last = min(first + columns, self._board.columns)
            letters = (cell_name((column, 0))[0].center(_SLOT) for column in range(first, last))
            gap = " " * _SLOT
            strip = [Text(" " * _MARGIN + gap + gap.join(letters), "bold")]
            for y, row in enumerate(self._rows):
                number = str(y // 2 + 1) * (y % 2)
                signs = _painted(row[2 * first * _SLOT : (2 * last + 1) * _SLOT])
                strip.append(Text.assemble((number.rjust(_MARGIN), "bold"), signs))
            yield strip

    def _dot(self, place: str) -> str:
        return DOTS.get(self._board.dots.get(place, ""), "")

    def _draw_walls(self, lines: str, openings: set[Slot]) -> None:
        sides = {_beside(_slot(cell), side) for cell in self._board.cells for side in OUTWARD}
        walls = sides - openings
        for x, y in walls:
            self._write((x, y), lines[2] * _SLOT if x % 2 else lines[1])
        for x, y in product(range(self._board.columns + 1), range(self._board.rows + 1)):
            corner = (2 * x, 2 * y)
            top, right, bottom, left = (_beside(corner, side) in walls for side in OUTWARD)
            post = lines[top + 2 * right + 4 * bottom + 8 * left]
            self._write(corner, lines[2 * left] + post + lines[2 * right])

    def _write(self, slot: Slot, signs: str, room: int = _SLOT) -> None:
        start, row = slot[0] * _SLOT, self._rows[slot[1]]
        self._rows[slot[1]] = f"{row[:start]}{signs:^{room}}{row[start + room :]}"


def _slot(cell: Cell) -> Slot:
    return 2 * cell[0] + 1, 2 * cell[1] + 1


def _beside(slot: Slot, side: str) -> Slot:
    return slot[0] + OUTWARD[side][0], slot[1] + OUTWARD[side][1]
