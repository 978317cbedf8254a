"""A position on one page: the board with its figures, and in words what a picture cannot say."""

from reditum_print.drawing.shapes import Picture
from reditum_print.edition import Edition
from reditum_print.pieces.position import position_picture, standing_of
from reditum_print.pieces.vignettes import coat_of_arms
from reditum_print.rulebook.blocks import in_rows, row, stack
from reditum_print.rulebook.prose import label, plain
from reditum_print.rulebook.typesetter import PADDING, Typesetter
from reditum_print.sheets.printer import Printer
from referee.narration import tell_house_rules, tell_position, what_is_due
from referee.rules import Position, view

_ARMS = 13.0
_GAP = 3.0


def position_page(edition: Edition, printer: Printer, position: Position) -> Picture:
    words = edition.words
    width, height = printer.printable
    page = Typesetter(edition, width, 10)
    position = view(position)
    seats = position.game.seats
    sentences = tell_position(position, words)
    panels = []
    room = (width - _GAP) / 2 - 2 * PADDING - _ARMS - 1.5
    for player, seat in enumerate(seats):
        on_turn = player == position.turn
        text = plain(sentences[player], room, page.size, "bold" if on_turn else "text")
        content = row((coat_of_arms(edition, seat, _ARMS), text), 1.5, 0.5)
        panels.append(page.panel(content, "glow" if on_turn else "snow"))
    notes = [what_is_due(position, words), *sentences[len(seats) :]]
    if position.winner is None and position.awaits != "roll":
        notes.insert(0, words.say("position.rolled", seat=seats[position.turn], roll=position.roll))
    notes.append(words.say("position.order", seats=seats))
    for sentence in tell_house_rules(edition.spec.rules, words):
        notes.append(words.say("log.house-rule", sentence=sentence))
    below = stack((in_rows(panels, 2, _GAP), page.text(" ".join(notes), width)), _GAP)
    title = label(f"Reditum · {words.say('position.title')}", 20, "title")
    room = height - title.height - below.height - 2 * _GAP
    board = position_picture(edition, standing_of(position), width, room)
    body = stack((title, board, below), _GAP, 0.5)
    return Picture(*printer.size, (body.at(printer.margin, printer.margin),))
