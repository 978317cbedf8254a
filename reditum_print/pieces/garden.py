"""The meadow that the labyrinth stands in: its margin, and every cell without a field."""

from collections.abc import Iterator
from itertools import cycle

from reditum_print.art.artist import Artist
from reditum_print.art.outlines import around, inset, middle, slab
from reditum_print.art.stonework import HALF_WALL
from reditum_print.drawing.shapes import Box, Path, Rect, Shape
from reditum_print.pieces.labyrinth import pick
from reditum_print.pieces.layout import FACING, MARGIN, Layout, overlap
from referee.spec import Board
from referee.spec.board import OUTWARD

_PLOTS = ("plot.oak", "plot.pond", "plot.firs", "plot.oak", "plot.firs")
_VERGES = ("verge.roses", "verge.rabbit", "verge.rocks")


def garden(artist: Artist, board: Board, layout: Layout, taken: list[Box]) -> Iterator[Shape]:
    """Nothing grows in `taken`."""
    whole = Box(0, 0, layout.width, layout.height)
    yield Rect(whole, artist.paint("grass"))
    yield Rect(inset(whole, 0.9), artist.paint(line="leaf.deep", pens=1.5), 2)
    yield Path(_wall_shadows(board, layout), artist.paint("grass.shade"))
    for cell in ((x, y) for y in range(board.rows) for x in range(board.columns)):
        plot = inset(layout.cell(cell), HALF_WALL)
        if cell not in board.cells and not any(overlap(plot, box) for box in taken):
            name = _PLOTS[(cell[0] + 2 * cell[1]) % len(_PLOTS)]
            yield artist.draw(name, *middle(plot), plot.width / 150, mirror=bool(pick(2, cell)))
    verges = cycle(_VERGES)
    for side, cell in _rim(board):
        (x, y), (out_x, out_y) = middle(layout.cell(cell)), OUTWARD[side]
        reach = (layout.pitch + MARGIN + HALF_WALL) / 2
        point = (x + out_x * reach, y + out_y * reach)
        strip = around(point, 10, 36) if out_x else around(point, 36, 10)
        if not any(overlap(strip, box) for box in taken):
            yield artist.draw(next(verges), *point, 0.25, turn=FACING[side])


def _wall_shadows(board: Board, layout: Layout) -> str:
    """Only those of the outer walls show."""
    outer = (
        inset(layout.cell((x, y)), 1 - HALF_WALL)
        for x, y in board.cells
        if (x + 1, y) not in board.cells or (x, y + 1) not in board.cells
    )
    return " ".join(slab(box.x + 1.5, box.y + 2.5, box.width, box.height) for box in outer)


def _rim(board: Board) -> Iterator[tuple[str, tuple[int, int]]]:
    for side, row in (("top", 0), ("bottom", board.rows - 1)):
        yield from ((side, (column, row)) for column in range(board.columns))
    for side, column in (("left", 0), ("right", board.columns - 1)):
        yield from ((side, (column, row)) for row in range(board.rows))
