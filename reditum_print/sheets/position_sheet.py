"""A position on one page: the board with its figures, and in words what a picture cannot say."""

from collections.abc import Iterator

from reditum_print.art.artist import artist_for
from reditum_print.art.ornament import plaque
from reditum_print.drawing.shapes import Box, Face, Group, Picture, Shape, Text
from reditum_print.drawing.type import fit_text, wrap
from reditum_print.edition import Edition
from reditum_print.pieces.position import position_picture, standing_of
from reditum_print.pieces.vignettes import coat_of_arms
from reditum_print.sheets.printer import Printer
from reditum_print.sheets.sheet import INK
from referee.narration import tell_house_rules, tell_position, what_is_due
from referee.rules import Position, view

_HEAD = 12.0
_SEAT = 18.0
_GAP = 3.0
_LINE = 4.5


def position_page(edition: Edition, printer: Printer, position: Position) -> Picture:
    words, (width, height) = edition.words, printer.printable
    position = view(position)
    seats, title = position.game.seats, words.say("position.title")
    sentences = tell_position(position, words)
    notes = wrap(" ".join(_notes(edition, position, sentences[len(seats) :])), width - 2, 10)
    panels = (len(seats) + 1) // 2 * (_SEAT + _GAP)
    room = height - _HEAD - panels - len(notes) * _LINE - _GAP
    board = position_picture(edition, standing_of(position), width, room)
    heading = Box(0, 0, width, _HEAD - 2)
    shapes: list[Shape] = [
        *fit_text(f"Reditum · {title}", heading, 20, piece=title, face="title", colour=INK),
        Group(board.shapes, (width - board.width) / 2, _HEAD),
    ]
    top = _HEAD + board.height + _GAP
    for player, sentence in enumerate(sentences[: len(seats)]):
        x, y = player % 2 * (width + _GAP) / 2, top + player // 2 * (_SEAT + _GAP)
        box = Box(x + 0.3, y, (width - _GAP) / 2 - 0.6, _SEAT)
        shapes += _seat_panel(edition, seats[player], sentence, box, player == position.turn)
    first = top + panels + 3
    shapes += (Text(1, first + at * _LINE, line, 10, colour=INK) for at, line in enumerate(notes))
    return Picture(*printer.size, (Group(tuple(shapes), printer.margin, printer.margin),))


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


def _seat_panel(edition: Edition, seat: str, text: str, box: Box, on_turn: bool) -> Iterator[Shape]:
    yield plaque(artist_for(edition), box, "glow" if on_turn else "snow", f"{seat}.shade")
    yield Group(coat_of_arms(edition, seat, 13).shapes, box.x + 2.5, box.y + 2.5)
    inner = Box(box.x + 17, box.y + 2, box.width - 20, box.height - 4)
    name = edition.words.say(f"colour.{seat}")
    face: Face = "bold" if on_turn else "text"
    yield from fit_text(
        text, inner, 10, piece=name, face=face, colour=INK, anchor="start", leading=1.15
    )
