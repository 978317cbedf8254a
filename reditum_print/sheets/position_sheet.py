"""A position on one page: the board with its figures, and in words what a picture cannot say."""

from collections.abc import Iterator

from reditum_print.art.artist import artist_for
from reditum_print.art.ornament import fit_name, plaque
from reditum_print.art.theme import INK
from reditum_print.drawing.shapes import Box, Face, Picture, Shape
from reditum_print.drawing.type import fit_text
from reditum_print.edition import Edition
from reditum_print.pieces.position import position_picture, standing_of
from reditum_print.pieces.vignettes import coat_of_arms
from reditum_print.rulebook.blocks import centred, in_rows, placed, stack
from reditum_print.rulebook.prose import Run, paragraph
from reditum_print.sheets.printer import Printer
from referee.narration import tell_house_rules, tell_position, what_is_due
from referee.rules import Position, view

_HEAD = 9.0
_SEAT = 18.0
_GAP = 3.0


def position_page(edition: Edition, printer: Printer, position: Position) -> Picture:
    words, (width, height) = edition.words, printer.printable
    position = view(position)
    seats, title = position.game.seats, words.say("position.title")
    sentences = tell_position(position, words)
    notes = paragraph(map(Run, _notes(edition, position, sentences[len(seats) :])), width - 2, 10)
    panels = [
        _seat_panel(edition, seat, sentences[player], (width - _GAP) / 2, player == position.turn)
        for player, seat in enumerate(seats)
    ]
    below = stack((in_rows(panels, 2, _GAP), notes), _GAP)
    room = height - _HEAD - below.height - 2 * _GAP
    board = centred(position_picture(edition, standing_of(position), width, room), width)
    heading = fit_name(f"Reditum · {title}", Box(0, 0, width, _HEAD), 20, INK)
    page = stack((Picture(width, _HEAD, heading), board, below), _GAP)
    return Picture(*printer.size, (placed(page, printer.margin, printer.margin),))


def _notes(edition: Edition, position: Position, standing: list[str]) -> Iterator[str]:
    words = edition.words
    if position.winner is None and position.awaits != "roll":
        seat = position.game.seats[position.turn]
        yield words.say("position.rolled", seat=seat, roll=position.roll)
    yield what_is_due(position, words)
    yield from standing
    yield words.say("position.order", seats=position.game.seats)
    for sentence in tell_house_rules(edition.spec.rules, words):
        yield words.say("log.house-rule", sentence=sentence)


def _seat_panel(edition: Edition, seat: str, text: str, width: float, on_turn: bool) -> Picture:
    box, name = Box(0.3, 0, width - 0.6, _SEAT), edition.words.say(f"colour.{seat}")
    face: Face = "bold" if on_turn else "text"
    inner = Box(17, 2, width - 20, _SEAT - 4)
    shapes: tuple[Shape, ...] = (
        plaque(artist_for(edition), box, "glow" if on_turn else "snow", f"{seat}.shade"),
        placed(coat_of_arms(edition, seat, 13), 2.8, 2.5),
        *fit_text(text, inner, 10, piece=name, face=face, colour=INK, anchor="start", leading=1.15),
    )
    return Picture(width, _SEAT, shapes)
