"""Fills pages of a given size with the rulebook."""

from collections.abc import Sequence

from reditum_print.drawing.shapes import Picture
from reditum_print.drawing.type import SMALLEST
from reditum_print.edition import Edition, own_credit
from reditum_print.rulebook.blocks import filled, paginate, placed, row, spread, stack
from reditum_print.rulebook.chapters import Chapters
from reditum_print.rulebook.prose import COLOURS, Run, label, marked, paragraph
from reditum_print.rulebook.teach import teach_page
from reditum_print.rulebook.typesetter import SIDE, Typesetter

_FOOT, _FOOT_GAP = 6.0, 1.8
_TIGHTEST = 2.5
_USUAL_PAGES = 3
"""Of numbered rules."""
_COMPACT = 9.0
"""The size of type where it saves a page."""


def rulebook_pages(
    edition: Edition, width: float, height: float, crafting: int | None = None
) -> list[Picture]:
    """`width` and `height` are those of the printable area, and `crafting` is in minutes."""
    inner, room = width - 2 * SIDE, height - _FOOT
    book = Typesetter(edition)
    chapters = _paginated(book, inner, room)
    if len(chapters) > _USUAL_PAGES:
        chapters = min(chapters, _paginated(Typesetter(edition, _COMPACT), inner, room), key=len)
    bodies = [placed(teach_page(edition, width, room, crafting), 0, 0)]
    bodies += (placed(filled(bands, room), SIDE, 0) for bands in chapters)
    feet = (_foot(book, inner, number + 1, len(bodies)) for number in range(len(bodies)))
    return [
        Picture(width, height, (body, placed(foot, SIDE, room + _FOOT_GAP)))
        for body, foot in zip(bodies, feet, strict=True)
    ]


def credit(edition: Edition) -> str:
    """Whose the game, the board, the pictures and the wording are."""
    own = own_credit(edition)
    return " ".join((*own, edition.words.say("credit.rest" if own else "book.credit")))


def _paginated(book: Typesetter, width: float, height: float) -> list[Sequence[Picture]]:
    *bands, last = Chapters(book, width).bands()
    line = paragraph((Run(credit(book.edition)),), width, SMALLEST + 0.5)
    return paginate((*bands, stack((last, line), _TIGHTEST)), height, _TIGHTEST)


def _foot(book: Typesetter, width: float, number: int, pages: int) -> Picture:
    """Every page of numbered rules repeats what the marks mean."""
    sources = ("ours", "house") if book.edition.spec.rules.changes() else ("ours",)
    key = [
        marked(source, label(Run(book.say(f"rules.{source}"), "text", COLOURS[source]), 8))
        for source in sources
    ]
    if number == 1:
        key = [label(Run(book.say("teach.look-up")), 8)]
    folio = label(Run(book.say("book.folio", page=number, pages=pages)), 8)
    return spread((row(key, 5), folio), width)
