"""The board: its labyrinth and corners in a garden, and the gold and the piles in its centre."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle

from reditum_print.art.artist import Artist, artist_for
from reditum_print.art.ornament import banner, caption, fit_name, plaque
from reditum_print.art.outlines import Point, around, inset, middle, slab
from reditum_print.art.stonework import HALF_WALL
from reditum_print.art.theme import PEN
from reditum_print.drawing.shapes import POINT, Box, Group, Path, Picture, Rect, Shape, Text
from reditum_print.drawing.type import fit_text, text_width
from reditum_print.edition import Edition, game_title, own_credit
from reditum_print.pieces import labyrinth
from reditum_print.pieces.corners import corner_picture
from reditum_print.pieces.labyrinth import NO_SEAMS, Seams, name_tags, pick, tag_picture
from reditum_print.pieces.layout import FACING, MARGIN, Layout, edition_layout, overlap
from referee.spec import CENTRE, Board
from referee.spec.board import OUTWARD

_POCKET_PEN = 0.26
_PLOTS = ("plot.oak", "plot.pond", "plot.firs", "plot.oak", "plot.firs")
_VERGES = ("verge.roses", "verge.rabbit", "verge.rocks")
_HOARD = (540, 140)
_HEAP = (150, 130)
_CARPET = 252
_RIBBON = 14.0
_TITLE_SIZE, _SMALLEST_TITLE = 34, 12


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
        *_centre_details(edition, artist, layout),
        *(corner_picture(edition, artist, seat, layout) for seat in layout.corners),
        *(tag_picture(artist, tag) for tag in name_tags(board, layout, unreduced)),
    )
    if is_pocket:
        shapes = tuple(Group((shape,), scale=scale) for shape in shapes)
    else:
        shapes += (*_pile_names(edition, artist, layout), *_captions(edition, artist, layout))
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


def centre_art(artist: Artist, layout: Layout) -> Iterator[Shape]:
    name, foot, scale = _hoard(layout)
    yield artist.draw(name, *foot, scale)
    for pile, box in layout.piles.items():
        yield Rect(box, artist.paint(pile, "ink", 1.2), 3)
        yield artist.draw("carpet", *middle(box), box.width / _CARPET, seat=pile)


def centre_name(artist: Artist, layout: Layout) -> Text:
    """On the tablet in front of the hoard, for a reduced picture."""
    _, (x, y), scale = _hoard(layout)
    return caption(CENTRE, (x, y - 32 * scale), 50 * scale / POINT, artist.theme.lettering("paper"))


def _pile_names(edition: Edition, artist: Artist, layout: Layout) -> Iterator[Shape]:
    ink = artist.theme.lettering("paper")
    for pile, box in layout.piles.items():
        name = edition.words.say(f"deck.{pile}")
        plate = Box(box.x + 6, box.y + 65, box.width - 12, 10)
        yield plaque(artist, plate, trim=f"{pile}.shade")
        yield from fit_name(name, inset(plate, 2), 12, ink)


def _centre_details(edition: Edition, artist: Artist, layout: Layout) -> Iterator[Shape]:
    """What a position leaves out: the title, and statues that could pass for figures."""
    _, (x, y), scale = _hoard(layout)
    yield artist.draw("chest", x, y - 54 * scale, 0.45 * scale)
    if _is_roomy(layout.hoard):
        yield artist.draw("hoard.guardians", x, y, scale)
        yield from _title(game_title(edition), artist, layout)


def _title(title: str, artist: Artist, layout: Layout) -> Iterator[Shape]:
    """Between the guardians. One too long for that is still on the cards and the cover."""
    _, (x, y), scale = _hoard(layout)
    width = min(text_width(title, _TITLE_SIZE, "title") + 12, 280 * scale)
    if text_width(title, _SMALLEST_TITLE, "title") < width - 4:
        top = max(y - 118 * scale - _RIBBON, layout.hoard.y + 1.5)
        yield banner(artist, Box(x - width / 2, top, width, _RIBBON), "ruby", title, _TITLE_SIZE)


def _is_roomy(hoard: Box) -> bool:
    return hoard.width >= 110 and hoard.height >= 33


def _hoard(layout: Layout) -> tuple[str, Point, float]:
    """Which heap of gold fits, the middle of its foot, and its scale."""
    box = layout.hoard
    name, (width, height) = ("hoard", _HOARD) if _is_roomy(box) else ("heap", _HEAP)
    headroom = 5 if _is_roomy(box) else 0
    scale = min(box.width / width, (box.height - headroom) / height, 0.45)
    x, y = middle(box)
    foot = box.y + box.height - 1 if layout.piles else y + (height * scale + headroom) / 2
    return name, (x, foot), scale
