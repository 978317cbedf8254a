"""The board, put together from its garden, labyrinth, centre and corners."""

from collections.abc import Iterator
from functools import lru_cache

from reditum_print.art.artist import Artist, artist_for
from reditum_print.art.ornament import fit_name, plaque
from reditum_print.art.theme import PEN
from reditum_print.drawing.shapes import Box, Group, Picture, Shape
from reditum_print.drawing.type import fit_text
from reditum_print.edition import Edition, game_title, own_credit
from reditum_print.pieces import labyrinth
from reditum_print.pieces.centre import centre_art, centre_details, pile_names
from reditum_print.pieces.corners import corner_picture
from reditum_print.pieces.garden import garden
from reditum_print.pieces.layout import Layout, edition_layout
from reditum_print.pieces.name_tags import NO_SEAMS, Seams, name_tags, tag_picture
from referee.spec import Board

_POCKET_PEN = 0.26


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
        *garden(artist, board, layout, [*taken, *bare]),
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
