"""The board, put together from its garden, labyrinth, hall and corners."""

from collections.abc import Iterator

from reditum_print.art.artist import Artist
from reditum_print.art.ornament import plaque
from reditum_print.drawing.shapes import Box, Picture, Shape
from reditum_print.drawing.type import fit_text
from reditum_print.edition import Edition
from reditum_print.pieces import labyrinth
from reditum_print.pieces.corners import corner_picture
from reditum_print.pieces.garden import garden
from reditum_print.pieces.hall import hall_art, hall_name, hall_trimmings
from reditum_print.pieces.layout import Layout, board_layout
from reditum_print.pieces.studio import artist_for, game_title


def board_picture(edition: Edition) -> Picture:
    artist, layout = artist_for(edition), board_layout(edition.spec)
    shapes = (
        *board_art(edition, artist, layout, lettered=True),
        *labyrinth.names(artist, edition.spec.board, layout),
        *hall_trimmings(edition, artist, layout),
        hall_name(artist, layout),
        *_captions(edition, artist, layout),
    )
    return Picture(layout.width, layout.height, shapes)


def board_art(edition: Edition, artist: Artist, layout: Layout, lettered: bool) -> Iterator[Shape]:
    """Unless it is `lettered`, it has no text at all, and can be reduced to any size."""
    board = edition.spec.board
    taken = [corner.box for corner in layout.corners.values()]
    taken += (place.box for place in layout.outside.values())
    yield from garden(artist, board, layout, [*taken, *(layout.captions if lettered else ())])
    yield from labyrinth.floors(artist, board, layout)
    yield from labyrinth.passages(artist, board, layout)
    yield from labyrinth.walls(artist, board, layout)
    yield from labyrinth.furnishings(artist, board, layout)
    yield from labyrinth.gates(artist, board, layout)
    yield from hall_art(artist, layout)
    for seat, corner in layout.corners.items():
        yield corner_picture(edition, artist, seat, corner, lettered)


def _captions(edition: Edition, artist: Artist, layout: Layout) -> Iterator[Shape]:
    say, ink = edition.words.say, artist.theme.colour("ink")
    title, credit = layout.captions
    yield plaque(artist, title)
    yield from fit_text(
        game_title(edition),
        _within(title),
        20,
        piece=say("piece.board-title"),
        face="title",
        colour=ink,
        leading=1.05,
    )
    yield plaque(artist, credit)
    yield from fit_text(say("piece.credit"), _within(credit), 8, piece="credit", colour=ink)


def _within(box: Box) -> Box:
    return Box(box.x + 3.5, box.y + 1.5, box.width - 7, box.height - 3)
