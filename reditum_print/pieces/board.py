"""The board: its labyrinth, centre and corners, in a garden."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle

from reditum_print.art.artist import Artist, artist_for
from reditum_print.art.ornament import fit_name, plaque
from reditum_print.art.outlines import around, inset, middle, slab
from reditum_print.art.stonework import HALF_WALL
from reditum_print.art.theme import PEN
from reditum_print.drawing.shapes import Box, Group, Path, Picture, Rect, Shape
from reditum_print.drawing.type import fit_text
from reditum_print.edition import Edition, game_title, own_credit
from reditum_print.pieces import labyrinth
from reditum_print.pieces.centre import centre_art, centre_details, pile_names
from reditum_print.pieces.corners import corner_picture
from reditum_print.pieces.labyrinth import pick
from reditum_print.pieces.layout import FACING, MARGIN, Layout, edition_layout, overlap
from reditum_print.pieces.name_tags import NO_SEAMS, Seams, name_tags, tag_picture
from referee.spec import Board
from referee.spec.board import OUTWARD

_POCKET_PEN = 0.26
_PLOTS = ("plot.oak", "plot.pond", "plot.firs", "plot.oak", "plot.firs")
_VERGES = ("verge.roses", "verge.rabbit", "verge.rocks")


def board_size(edition: Edition) -> tuple[float, float]:
    layout = edition_layout(edition)
    return layout.width * layout.scale, layout.height * layout.scale


def board_picture(edition: Edition, seams: Seams = NO_SEAMS) -> Picture:
    """The fields' names keep clear of `seams`. A pocket board has none of the small type."""
    board, layout = edition.spec.board, edition_layout(edition)
    is_pocket, scale = edition.size == "pocket", layout.scale
    artist = artist_for(edition, _POCKET_PEN / scale if is_pocket else PEN)
    unreduced = Seams(*(tuple(at / scale for at in ats) for ats in seams))
    shapes: tuple[Shape, ...] = (
        *grounds(artist, board, layout, layout.captions),
        *centre_art(artist, layout),
        *centre_details(edition, artist, layout),
        *(corner_picture(edition, artist, seat, layout) for seat in layout.corners),
        *(tag_picture(artist, tag) for tag in name_tags(board, layout, unreduced)),
    )
    if is_pocket:
        shapes = tuple(Group((shape,), scale=scale) for shape in shapes)
    else:
        shapes += (*pile_names(edition, artist, layout), *_captions(edition, artist, layout))
    return Picture(*board_size(edition), shapes)


@lru_cache(maxsize=8)
def grounds(
    artist: Artist, board: Board, layout: Layout, bare: tuple[Box, ...] = ()
) -> tuple[Shape, ...]:
    """The garden and the labyrinth, without text. No group reaches much further than a cell."""
    taken = [corner.box for corner in layout.corners.values()]
    taken += (place.box for place in layout.outside.values())
    return (
        *_garden(artist, board, layout, [*taken, *bare]),
        *labyrinth.floors(artist, board, layout),
        *labyrinth.passages(artist, board, layout),
        *labyrinth.walls(artist, board, layout),
        *labyrinth.furnishings(artist, board, layout),
        *labyrinth.gates(artist, board, layout),
    )


def _captions(edition: Edition, artist: Artist, layout: Layout) -> Iterator[Shape]:
    say, ink = edition.words.say, artist.theme.colour("ink")
    title, credit = layout.captions
    yield plaque(artist, title)
    yield from fit_name(game_title(edition), _within(title), 20, ink, say("piece.board-title"))
    yield plaque(artist, credit)
    text = "\n".join(own_credit(edition)) or say("piece.credit")
    yield from fit_text(text, _within(credit), 8, piece=text, colour=ink)


def _within(box: Box) -> Box:
    return Box(box.x + 3.5, box.y + 1.5, box.width - 7, box.height - 3)


def _garden(artist: Artist, board: Board, layout: Layout, taken: list[Box]) -> Iterator[Shape]:
    """The margin, and every cell without a field. Nothing grows in `taken`."""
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
