"""The game at a glance: its story, the key to the marks, the pieces and a turn in pictures."""

from reditum_print.drawing.shapes import Box, Group, Picture, Rect
from reditum_print.pieces import vignettes
from reditum_print.rulebook.blocks import centred, placed, row, spread, stack
from reditum_print.rulebook.compositor import PADDING, Compositor
from reditum_print.rulebook.diagrams import callout
from reditum_print.rulebook.marks import ACCENT
from reditum_print.rulebook.prose import SMALL, Run, label, paragraph
from referee.narration.rule_texts import Part
from referee.rules.monsters import WIZARD_ROLL
from referee.spec.board import default_seats
from referee.spec.deck import PILES, deck

_FIGURE = 15.0
_TABLE = 35.0


def story(book: Compositor, width: float) -> Picture:
    texts = (Run(book.say(key)) for key in ("book.story", "book.outline"))
    return stack((paragraph((text,), width, book.size + 0.5) for text in texts), 1.6)


def goal(book: Compositor, width: float) -> Picture:
    runs = (Run(book.say("book.goal-title"), "bold", ACCENT), Run(book.say("book.goal"), "bold"))
    return book.panel(paragraph(runs, width - 2 * PADDING, book.size), "glow")


def key_to_marks(book: Compositor, width: float) -> Picture:
    inner = width - 2 * PADDING
    sources = ("author", "ours", *(("house",) if book.edition.spec.rules.changes() else ()))
    lines = [
        book.parts((), (Part(source, book.say(f"book.key.{source}")),), inner, SMALL)
        for source in sources
    ]
    title = label(Run(book.say("book.key.title"), "bold", ACCENT), SMALL)
    return book.panel(stack((title, *lines), 0.3))


def pieces(book: Compositor, width: float) -> Picture:
    """What this kit holds, for its number of players."""
    players = book.edition.players
    seats = default_seats(players)
    items = [
        *(
            (row([book.character(kind, _FIGURE, seat) for seat in seats], -1.6), kind, players)
            for kind in ("knight", "dragon")
        ),
        (book.character("wizard", _FIGURE), "wizard", 1),
        (book.character("chest", _FIGURE), "chest", 1),
        *((_pile(book, pile), pile, len(deck(players, pile))) for pile in PILES),
    ]
    captioned = []
    for picture, name, count in items:
        lines = [book.say(f"book.count.{name}", count=count)]
        if name in PILES:
            lines.append(book.say(f"deck.{name}"))
        headroom = Picture(0, _FIGURE - picture.height, ())
        caption = (label(Run(line), SMALL) for line in lines)
        captioned.append(stack((headroom, picture, *caption), 0.2, 0.5))
    return centred(spread(captioned, width - 4), width)


def _pile(book: Compositor, pile: str) -> Picture:
    """A card's back carries text, which cannot be reduced this far."""
    height = _FIGURE - 2.5
    width = height * 0.72
    card = Rect(Box(0, 0, width, height), book.artist.paint(f"{pile}.pale", "ink", 0.8), 1.2)
    dot = placed(vignettes.dot(book.edition, pile, 7), (width - 7) / 2, (height - 7) / 2)
    under = (Group((card,), shift, shift) for shift in (1.4, 0.7))
    return Picture(width + 1.4, height + 1.4, (*under, card, dot))


def turn_in_pictures(book: Compositor, width: float) -> Picture:
    """The three things that a player does, and the steps that his roll gives."""
    table = vignettes.steps_table(book.edition, _TABLE)
    inner = (width - _TABLE) / 3 - 2.5 - 2 * PADDING
    die = vignettes.die_face(book.edition, WIZARD_ROLL, 11)
    pictures = {
        "roll": Picture(die.width, _FIGURE, (placed(die, 0, (_FIGURE - die.height) / 2),)),
        "knight": book.character("knight", _FIGURE),
        "monster": row([book.character(kind, _FIGURE) for kind in ("dragon", "wizard")], 3),
    }
    panels = []
    for number, (name, picture) in enumerate(pictures.items(), 1):
        title = label(Run(book.say(f"book.turn.{name}"), "bold"))
        hint = label(Run(book.say(f"book.turn.{name}-hint", roll=WIZARD_ROLL)), SMALL - 0.5)
        content = centred(stack((picture, title, hint), 0.5, 0.5), inner)
        shapes = (*content.shapes, *callout(number).shapes)
        panels.append(book.panel(Picture(inner, table.height - 2 * PADDING, shapes)))
    return spread((*panels, table), width)
