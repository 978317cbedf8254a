"""Valid specs of every shape, from a seed."""

from contextlib import suppress
from random import Random

from reditum_print.drawing.shapes import Box
from reditum_print.edition import Edition, kit_words
from referee.errors import Problem
from referee.spec import CENTRE, parse_spec

WAYS = ((1, 0), (0, 1), (-1, 0), (0, -1))


def random_edition(seed):
    chance = Random(seed)
    while True:
        cell = chance.choice(["", "", "cell = 49", "cell = 61.5", "cell = 80"])
        with suppress(Problem, ValueError):
            spec = parse_spec(
                f"format = 1\nname = 'x'\nmap = '''{_map(chance)}'''\n[print]\n{cell}"
            )
            return Edition(spec, kit_words(chance.choice(["de", "en"])))


def bases_on(layout, place):
    """Bases of 18 x 12 mm, side by side round the middle of a place."""
    box = layout.hoard if place == CENTRE else layout.places[place]
    if "-" in place:
        shifts = [(0, -6), (0, 6)] if box.height > box.width else [(-6, 0), (6, 0)]
        spots = [(*shift, (18, 12) if shift[1] else (12, 18)) for shift in shifts]
    elif box.width >= 108:
        spots = [(x, 0, (18, 12)) for x in range(-45, 46, 18)]
    else:
        spots = [(-6, -6, (18, 12)), (-6, 6, (18, 12)), (9, 0, (12, 18))]
    x, y = box.middle
    return [Box.around((x + across, y + down), *size) for across, down, size in spots]


def _map(chance):
    columns, rows = chance.randint(1, 11), chance.randint(1, 11)
    cells = [(x, y) for x in range(columns) for y in range(rows)]
    (left, top), size = chance.choice(cells), (chance.randint(1, 4), chance.randint(1, 4))
    centre = [(x, y) for x, y in cells if 0 <= x - left < size[0] and 0 <= y - top < size[1]]
    reach, holes = chance.randint(0, 3), chance.choice([0, 0.15])
    free = {
        (x, y)
        for x, y in cells
        if max(min(x, columns - 1 - x), min(y, rows - 1 - y)) >= reach and chance.random() >= holes
    }
    grid = [
        list(("| # " * columns + "|") if y % 2 else "+---" * columns + "+")
        for y in range(2 * rows + 1)
    ]

    def mark(cell, way, text):
        x, y = 4 * cell[0] + 2 + 2 * way[0], 2 * cell[1] + 1 + way[1]
        reach = abs(way[1])
        grid[y][x - reach : x + reach + 1] = text.center(2 * reach + 1)

    reached = list(centre)
    for cell in reached:
        mark(cell, (0, 0), "M" if cell in centre else chance.choice("...yb"))
        for way in WAYS:
            beyond = (cell[0] + way[0], cell[1] + way[1])
            if beyond in free and beyond not in reached:
                reached.append(beyond)
                mark(cell, way, " ")
            elif cell in centre and beyond in centre:
                mark(cell, way, " ")
    rim = [
        ((x, y), way) for x, y in reached for way in WAYS if (x + way[0], y + way[1]) not in cells
    ]
    for letter, (cell, way) in zip("RGVW", chance.sample(rim, 4), strict=True):
        mark(cell, way, letter)
    return "\n".join(map("".join, grid))
