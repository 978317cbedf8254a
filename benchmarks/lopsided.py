"""Random labyrinths with no symmetry, in outlines that people might draw.

In an outline, `#` is no field, `M` is the centre, and a seat's initial is its entrance. The walls
are those of a random spanning tree, with one more opening for every four fields. A third of the
fields have a dot, at random.
"""

from random import Random

from referee.spec import Spec, parse_spec

_DRAWN = """
L             hall          heart         small         cross
..R..####     ...R.......   #.R.#.G.#     ..R....       ###R..###
.....####     ...........   .........     .......       ###...###
.....####     ....MMM....   .........     .......       ###...###
.....####     W...MMM....   W..MMM...     W..M...       ...MMM..G
W.MM....G     ....MMM...G   ...MMM...     ......G       W..MMM...
..MM.....     ...........   #.......#     .......       ...MMM...
.........     ........V..   ##.....##     ....V..       ###...###
.........                   ###...###                   ###...###
.....V...                   ####V####                   ###.V.###

diamond       T             eight         house         large
###.R.###     ..R......G.   #....R.#      ####.R####    ##...R...##
##.....##     ...........   ........      ###....###    #.........#
#.......#     ....MMM....   ........      ##......##    ...........
.........     W...MMM....   W..MM...      #........#    ...........
W...MM...     ###.....###   ...MM..G      ....MM....    ....MMM...G
....MM..G     ###.....###   ........      W...MM....    ....MMM....
#.......#     ###.....###   ........      .........G    W...MMM....
##.....##     ###..V..###   #.V....#      ..........    ...........
###V..###                                 ...V......    ...........
                                                        #.........#
                                                        ##.....V.##
"""
_COLUMNS = (
    [line[start : start + 14].strip() for line in block.splitlines()]
    for block in _DRAWN.strip().split("\n\n")
    for start in range(0, 70, 14)
)
OUTLINES = {name: [row for row in rows if row] for name, *rows in _COLUMNS}


def lopsided(outline: str, seed: int) -> Spec:
    rng = Random(f"lopsided {outline} {seed}")
    rows = OUTLINES[outline]
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    grid = [list("+---" * len(rows[0]) + "+")]
    for row in rows:
        grid += [list("".join(f"| {mark} " for mark in row) + "|"), grid[0].copy()]

    def mark_wall(x: int, y: int, mark: str) -> None:
        if y % 2:
            grid[y][x] = mark
        else:
            grid[y][x - 1 : x + 2] = f" {mark} "

    parts = {cell: "M" if mark == "M" else cell for cell, mark in marks.items() if mark != "#"}
    doors = [(c, n) for c in parts for n in ((c[0] + 1, c[1]), (c[0], c[1] + 1)) if n in parts]
    loops = len(parts) // 4
    for one, other in sorted(doors, key=lambda _: rng.random()):
        joined, inside = parts[one] == parts[other], marks[one] == marks[other] == "M"
        if inside or not joined or loops > 0:
            loops -= joined and not inside
            parts = {
                cell: parts[one] if part == parts[other] else part for cell, part in parts.items()
            }
            mark_wall(2 * (one[0] + other[0]) + 2, one[1] + other[1] + 1, " ")
    for (x, y), mark in marks.items():
        if mark in "RGVW":
            walls = (
                (4 * x + 2, 2 * y),
                (4 * x + 2, 2 * y + 2),
                (4 * x, 2 * y + 1),
                (4 * x + 4, 2 * y + 1),
            )
            outer = (y == 0, y == len(rows) - 1, x == 0, x == len(rows[0]) - 1)
            mark_wall(*walls[outer.index(True)], mark)
            grid[2 * y + 1][4 * x + 2] = "."
        elif mark == "." and rng.random() < 1 / 3:
            grid[2 * y + 1][4 * x + 2] = "b" if rng.random() < 0.4 else "y"
    drawing = "\n".join(map("".join, grid))
    return parse_spec(f'format = 1\nname = "{outline}"\nmap = """\n{drawing}\n"""\n')
