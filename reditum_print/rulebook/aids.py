"""A player aid for each seat: the turn, the fights and the cards at a glance."""

from reditum_print.art.artist import label as group_name
from reditum_print.art.ornament import banner
from reditum_print.art.outlines import inset
from reditum_print.drawing.shapes import Box, Group, Picture, Rect
from reditum_print.drawing.type import text_width
from reditum_print.edition import Edition
from reditum_print.pieces import vignettes
from reditum_print.pieces.figures import CUT
from reditum_print.rulebook.blocks import centred, placed, row, spread, stack
from reditum_print.rulebook.diagrams import callout
from reditum_print.rulebook.prose import ACCENT, Run, label, paragraph
from reditum_print.rulebook.typesetter import Typesetter
from referee.spec.board import default_seats
from referee.spec.deck import CARDS

_WIDTH = 90.0
_EDGE = 4.2
_INNER = _WIDTH - 2 * _EDGE
_SIZE = 7.5
_HEAD = 11.0
_TABLE = 34.5


def player_aids(edition: Edition) -> dict[str, Picture]:
    """With the line to cut along. An aid grows if a spec's card titles are long."""
    book = Typesetter(edition)
    body = stack((_turn(book), _fights(book), _cards(book)), 1)
    shared = Group(body.shapes, _EDGE, _EDGE + _HEAD + 0.8, name=group_name("aid", body.shapes))
    outline = Box(0, 0, _WIDTH, shared.y + body.height + _EDGE)
    return {
        seat: Picture(
            outline.width,
            outline.height,
            (
                Rect(inset(outline, 2), book.artist.paint("paper", f"{seat}.shade", 2.4), 3),
                placed(_head(book, seat), _EDGE, _EDGE),
                shared,
                Rect(outline, CUT),
            ),
        )
        for seat in default_seats(edition.players)
    }


def _head(book: Typesetter, seat: str) -> Picture:
    name = book.say(f"colour.{seat}")
    box = Box(_HEAD + 3.5, 1.4, min(max(22, text_width(name, 9, "title") + 2), 30), 7)
    home = book.edition.spec.board.entrances[seat]
    left = box.x + box.width + 4.5
    goal = paragraph((Run(book.say("aid.goal", home=home), "bold"),), _INNER - left, _SIZE)
    shapes = (
        *vignettes.coat_of_arms(book.edition, seat, _HEAD).shapes,
        banner(book.artist, box, seat, name, 13),
        placed(goal, left, (_HEAD - goal.height) / 2),
    )
    return Picture(_INNER, _HEAD, shapes)


def _title(book: Typesetter, key: str) -> Picture:
    return label(Run(book.say(f"aid.{key}"), "title", ACCENT), 9.5)


def _turn(book: Typesetter) -> Picture:
    rules, width = book.edition.spec.rules, _INNER - _TABLE - 1.5
    keys = ("roll", f"carrier.{rules.carrier}", f"dragon-move.{rules.dragon_move}")
    steps = [
        row((callout(number, 3.8), _text(book, "", key, width - 5)), 1.2)
        for number, key in enumerate(keys, 1)
    ]
    notes = ["waiting"] * (rules.carrier == "must-move") + [f"draws.{rules.draws}"]
    after = stack(_text(book, "", key, _INNER) for key in notes)
    table = vignettes.steps_table(book.edition, _TABLE)
    return stack((spread((stack((_title(book, "turn"), *steps), 1), table), _INNER), after), 0.4)


def _fights(book: Typesetter) -> Picture:
    rules = book.edition.spec.rules
    keys = {
        "knight": ("duel",),
        "dragon": (f"shield.{rules.shield}", f"dragon-victim.{rules.dragon_victim}"),
        "wizard": ("wizard",),
        "chest": (f"treasure.{rules.treasure}", f"last-knight.{rules.last_knight}"),
    }
    lines = []
    for kind, parts in keys.items():
        figure = centred(book.character(kind, 6.6), 5)
        text = " ".join(_say(book, key) for key in parts)
        runs = (Run(book.say(f"aid.title.{kind}"), "bold"), Run(text))
        lines.append(row((figure, paragraph(runs, _INNER - 6, _SIZE)), 1, 0.5))
    return stack((_title(book, "fights"), *lines), 0.4)


def _cards(book: Typesetter) -> Picture:
    lines = [
        row(
            (
                vignettes.dot(book.edition, pile, 3.2),
                _text(book, book.say(f"card.{card}.name") + ":", f"card.{card}", _INNER - 4.4),
            ),
            1.2,
        )
        for card, pile in CARDS.items()
    ]
    if book.edition.spec.rules.start == "cards":
        lines.append(_text(book, "", "start.cards", _INNER))
    return stack((_title(book, "cards"), *lines), 0.1)


def _text(book: Typesetter, lead: str, key: str, width: float) -> Picture:
    return paragraph((Run(lead, "bold"), Run(_say(book, key))), width, _SIZE)


def _say(book: Typesetter, key: str) -> str:
    return book.with_numbers(f"aid.{key}")
