"""Kits that several tests look at, each built once."""

from functools import cache

from reditum_print.edition import Edition, kit_words
from reditum_print.kit import Kit
from reditum_print.sheets.printer import Printer
from referee.spec import load_spec, parse_spec


def spec_text(columns, rows, centre, extra="", name="own", holes=()):
    """A board with all inner walls open but for a few, and a gate in the middle of each side."""
    cells = {(x, y): ".yb."[(x + 2 * y) % 4] for x in range(columns) for y in range(rows)}
    cells |= dict.fromkeys(centre, "M") | dict.fromkeys(holes, "#")

    def is_open(one, other):
        marks = {cells.get(one, "#"), cells.get(other, "#")}
        walled = one[1] == other[1] and one[0] % 3 == 1 and one[1] % 4 == 1 and "M" not in marks
        return "#" not in marks and not walled

    lines = []
    for y in range(rows + 1):
        walls = ["   " if is_open((x, y - 1), (x, y)) else "---" for x in range(columns)]
        if y in (0, rows):
            walls[columns // 2] = " R " if y == 0 else " V "
        lines.append(f"+{'+'.join(walls)}+")
        if y < rows:
            bars = [" " if is_open((x - 1, y), (x, y)) else "|" for x in range(columns + 1)]
            if y == rows // 2:
                bars[0], bars[-1] = "W", "G"
            lines.append("".join(f"{bars[x]} {cells[x, y]} " for x in range(columns)) + bars[-1])
    drawing = "\n".join(lines)
    return f"format = 1\nname = '{name}'\nmap = '''\n{drawing}\n'''\n{extra}"


def small_spec(extra="", name="own"):
    return spec_text(3, 3, [(1, 1)], extra, name)


def edition(board="standard", language="en", players=4, ink="full", size="full", copies=1):
    """`board` is a shipped name or the text of a spec."""
    spec = parse_spec(board) if "\n" in board else load_spec(board)
    return Edition(spec, kit_words(language), players, ink, size, copies)


def kit(board="standard", language="en", players=4, ink="full", size="full", copies=1, **printer):
    return _files(board, language, players, ink, size, copies, Printer(**printer))


@cache
def _files(board, language, players, ink, size, copies, printer):
    return Kit(edition(board, language, players, ink, size, copies), printer).files()
