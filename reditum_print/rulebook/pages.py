"""The rulebook's chapters, on pages of a given size."""

from collections.abc import Iterable, Iterator, Sequence

from reditum_print.drawing.shapes import Box, Group, Picture, Rect
from reditum_print.drawing.type import SMALLEST
from reditum_print.edition import Edition, own_credit
from reditum_print.pieces import vignettes
from reditum_print.pieces.cards import card_scene, usual_text
from reditum_print.pieces.layout import edition_layout
from reditum_print.rulebook.blocks import (
    centred,
    filled,
    paginate,
    placed,
    row,
    scaled,
    spread,
    stack,
    two_columns,
)
from reditum_print.rulebook.diagrams import places_diagram
from reditum_print.rulebook.examples import Example, Examples
from reditum_print.rulebook.prose import (
    ACCENT,
    COLOURS,
    GUTTER,
    SMALL,
    Run,
    label,
    marked,
    plain,
    tick_box,
)
from reditum_print.rulebook.teach import teach_page
from reditum_print.rulebook.typesetter import PADDING, SIDE, Typesetter
from referee.narration.rule_texts import HOUSE_RULES, Part, rule_numbers
from referee.rules.cards import CARD_RULES
from referee.spec import CENTRE
from referee.spec.board import default_seats
from referee.spec.deck import CARDS, PILES, copies, deck
from referee.spec.house_rules import CHOICES

_FOOT, _FOOT_GAP = 6.0, 1.8
_TIGHTEST = 2.5
_USUAL_PAGES = 3
"""Of numbered rules."""
_COMPACT = 9.0
"""The size of type where it saves a page."""
_GAP = 1.7
_BETWEEN_COLUMNS = 5.0
_ASIDE = 0.39
"""The share of the width that a picture beside the rules takes."""
_SCENE = 14.0
_FIGURE = 13.0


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
    *bands, last = _Chapters(book, width).bands()
    line = plain(credit(book.edition), width, SMALLEST + 0.5)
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


class _Chapters:
    """What the rulebook says, in bands as wide as the page that are never broken."""

    def __init__(self, book: Typesetter, width: float) -> None:
        self.book, self.edition, self.width = book, book.edition, width
        self.examples = Examples(book.edition.spec, book.edition.players)
        self.half = (width - _BETWEEN_COLUMNS) / 2
        self.aside = width * _ASIDE
        self.main = width - self.aside - _BETWEEN_COLUMNS

    def bands(self) -> Iterator[Picture]:
        book, examples = self.book, self.examples
        yield stack(
            (
                plain(book.say("book.story"), self.width, book.small),
                _key(book, self.width),
            ),
            1,
        )
        yield self._pieces()
        yield self._set_up()
        yield self._turn()
        yield self._explained("4", examples.duel(), book.note("passage", self.main))
        yield self._explained("5", examples.dragon())
        yield self._explained("6", examples.wizard())
        yield self._explained("7", examples.win(), book.note("carrying", self.main))
        yield self._cards()
        yield self._house_rules()

    def _chapter(self, section: str, *bodies: Picture) -> Picture:
        title = f"{section}  {self.book.say(f'section.{section}')}"
        return stack((self.book.heading(title, self.width), *bodies), _GAP)

    def _rules(self, section: str, width: float) -> list[Picture]:
        return [self.book.rule(number, width) for number in rule_numbers(section)]

    def _beside(self, main: Iterable[Picture], *aside: Picture) -> Picture:
        return spread((stack(main, _GAP), stack(aside, _GAP)), self.width)

    def _explained(self, section: str, example: Example, *notes: Picture) -> Picture:
        main = (*self._rules(section, self.main), *notes)
        return self._chapter(section, self._beside(main, self.book.example(example, self.aside)))

    def _pieces(self) -> Picture:
        book, inner = self.book, self.aside - 2 * PADDING
        route = self.examples.route(dotted=True)
        naming = book.say("book.naming", centre=CENTRE, **route._asdict())
        diagram = centred(places_diagram(self.edition, route, inner), inner)
        places = book.panel(stack((diagram, plain(naming, inner, book.small)), _GAP))
        body = self._beside(self._rules("1", self.main), places, book.note("crowd", self.aside))
        return self._chapter("1", _contents(book, self.width), body)

    def _set_up(self) -> Picture:
        book, blocks = self.book, self._rules("2", self.half)
        if not edition_layout(self.edition).piles:
            blocks.append(book.note("small-centre", self.half))
        blocks.append(book.note("referee", self.half))
        return self._chapter("2", two_columns(blocks, self.width, _GAP))

    def _turn(self) -> Picture:
        """Its picture is on the first page."""
        return self._chapter("3", two_columns(self._rules("3", self.half), self.width, _GAP))

    def _cards(self) -> Picture:
        general = [number for number in rule_numbers("8") if number not in CARD_RULES.values()]
        blocks = [self.book.rule(number, self.half) for number in general]
        dots = set(self.edition.spec.board.dots.values())
        blocks += (
            self.book.note("no-dot", self.half, pile=pile) for pile in PILES if pile not in dots
        )
        in_order = sorted(CARDS, key=CARD_RULES.__getitem__)
        blocks += map(self._card, in_order)
        return self._chapter("8", two_columns(blocks, self.width, _GAP))

    def _card(self, card: str) -> Picture:
        """A card that belongs to a fight is ruled there, so it repeats just its usual text."""
        book, number, spec = self.book, CARD_RULES[card], self.edition.spec
        parts = book.texts.rule(number).parts
        lead = [Run(number, "bold", ACCENT), Run(book.say(f"card.{card}.name"), "bold")]
        if number not in rule_numbers("8"):
            changed = any(part.source == "house" for part in parts)
            text = f"{usual_text(self.edition, card)} ({number})"
            parts, lead = (Part("house" if changed else parts[0].source, text),), lead[1:]
        if book.edition.words.language in spec.look.cards.get(card, {}).get("text", {}):
            parts += (Part("author", book.say("book.own-text")),)
        count = copies(card, self.edition.players)
        lead.append(Run(book.say("book.copies", count=count)))
        scene = book.framed(scaled(card_scene(self.edition, card), _SCENE), CARDS[card])
        width = self.half - scene.width - 1
        title = book.parts(lead, (Part("author", ""),), width, book.size)
        return row((scene, stack((title, book.parts((), parts, width, self.book.small)))), 1)

    def _house_rules(self) -> Picture:
        """Those in force carry their mark, and the others a box to tick."""
        book, changes, narrow = self.book, self.edition.spec.rules.changes(), self.half - GUTTER
        in_force = [
            book.parts((), (Part("house", book.texts.sentence(*change)),), self.half, book.small)
            for change in changes.items()
        ]
        on_offer = [
            tick_box(plain(book.texts.sentence(name, values[-1]), narrow, book.small))
            for name, values in CHOICES.items()
            if name not in changes and isinstance(values[-1], str)
        ]
        keys = ["some"] * bool(in_force) + ["more"] * bool(on_offer)
        lead = plain(" ".join(book.say(f"book.house.{key}") for key in keys), self.half, book.small)
        body = two_columns((lead, *in_force, *on_offer), self.width, 0.6)
        return self._chapter(HOUSE_RULES, body)


def _key(book: Typesetter, width: float) -> Picture:
    """What the marks mean. That of the house rules is explained where they are listed."""
    author, ours = (book.say(f"book.key.{source}") for source in ("author", "ours"))
    lead = label(Run(author), book.small)
    rest = book.parts((), (Part("ours", ours),), width - lead.width - 2, book.small)
    return row((lead, rest), 2)


def _contents(book: Typesetter, width: float) -> Picture:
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
            title = book.say(f"deck.{name}")
            # After a renaming, the title may hold the pile's name too.
            repeats = book.say(f"pile.{name}").casefold() in title.casefold()
            lines = [f"{count} ×" if repeats else lines[0], title]
        headroom = Picture(0, _FIGURE - picture.height, ())
        caption = (label(Run(line), SMALL) for line in lines)
        captioned.append(stack((headroom, picture, *caption), 0.2, 0.5))
    return centred(spread(captioned, width - 4), width)


def _pile(book: Typesetter, pile: str) -> Picture:
    """A card's back carries text, which cannot be reduced this far."""
    height = _FIGURE - 2.5
    width = height * 0.72
    card = Rect(Box(0, 0, width, height), book.artist.paint(f"{pile}.pale", "ink", 0.8), 1.2)
    dot = placed(vignettes.dot(book.edition, pile, 7), (width - 7) / 2, (height - 7) / 2)
    under = (Group((card,), shift, shift) for shift in (1.4, 0.7))
    return Picture(width + 1.4, height + 1.4, (*under, card, dot))
