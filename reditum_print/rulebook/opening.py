"""What greets the reader: the cover, the story, and the pieces laid out."""

from reditum_print.drawing.shapes import Box, Group, Picture, Rect
from reditum_print.pieces import vignettes
from reditum_print.rulebook.blocks import centred, placed, row, spread, stack
from reditum_print.rulebook.compositor import PADDING, Compositor
from reditum_print.rulebook.marks import ACCENT
from reditum_print.rulebook.prose import SMALL, Run, label, paragraph
from referee.narration.rule_texts import Part
from referee.spec.board import default_seats
from referee.spec.deck import PILES, deck

_STORY = 10.0
_FIGURE = 16.0


def story(book: Compositor, width: float) -> Picture:
    blocks = [
        paragraph((Run(book.say("book.story")),), width, _STORY),
        paragraph(
            (Run(book.say("book.goal-title"), "bold", ACCENT), Run(book.say("book.goal"), "bold")),
            width,
            _STORY,
        ),
    ]
    return stack(blocks, 1.6)


def key_to_marks(book: Compositor, width: float) -> Picture:
    inner = width - 2 * PADDING
    sources = ("author", "ours", *(("house",) if book.edition.spec.rules.changes() else ()))
    lines = [
        book.parts((), (Part(source, book.say(f"book.key.{source}")),), inner, SMALL)
        for source in sources
    ]
    title = label(Run(book.say("book.key.title"), "bold", ACCENT), SMALL)
    numbers = paragraph((Run(book.say("book.key.numbers")),), inner, SMALL)
    return book.panel(stack((title, *lines, numbers), 0.7))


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
        (book.character("chest", _FIGURE * 0.6), "chest", 1),
        *((_pile(book, pile), pile, len(deck(players, pile))) for pile in PILES),
    ]
    captioned = [
        stack((picture, label(Run(book.say(f"book.count.{name}", count=count)), SMALL)), 0.8, 0.5)
        for picture, name, count in items
    ]
    return centred(spread(captioned, width - 4, 1), width)


def _pile(book: Compositor, pile: str) -> Picture:
    """A card's back carries text, which cannot be reduced this far."""
    height = _FIGURE - 2.5
    width = height * 0.72
    card = Rect(Box(0, 0, width, height), book.artist.paint(f"{pile}.pale", "ink", 0.8), 1.2)
    dot = placed(vignettes.dot(book.edition, pile, 7), (width - 7) / 2, (height - 7) / 2)
    under = (Group((card,), shift, shift) for shift in (1.4, 0.7))
    return Picture(width + 1.4, height + 1.4, (*under, card, dot))
