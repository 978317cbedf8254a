"""The rulebook's chapters, on pages of a given size."""

from collections.abc import Sequence

from reditum_print.drawing.shapes import Box, Group, Picture, Rect
from reditum_print.drawing.type import SMALLEST
from reditum_print.edition import Edition, own_credit
from reditum_print.pieces import vignettes
from reditum_print.pieces.cards import usual_text
from reditum_print.pieces.layout import edition_layout
from reditum_print.rulebook.blocks import centred, filled, paginate, row, spread, stack, two_columns
from reditum_print.rulebook.diagrams import example_diagram, places_diagram
from reditum_print.rulebook.examples import Example, Examples, Route
from reditum_print.rulebook.prose import ACCENT, Run, label, legend, paragraph, plain, rule_text
from reditum_print.rulebook.teach import teach_page
from reditum_print.rulebook.typesetter import PADDING, SIDE, Typesetter
from referee.narration import tell_event
from referee.narration.rule_texts import HOUSE_RULES, Part, RuleTexts, rule_numbers
from referee.rules import Event
from referee.rules.cards import CARD_RULES
from referee.spec import CENTRE
from referee.spec.board import default_seats
from referee.spec.deck import CARDS, PILES, copies, deck
from referee.spec.house_rules import CHOICES

_FOOT, _FOOT_GAP = 6.0, 1.8
_TIGHTEST = 2.5
_USUAL_PAGES = 3
"""Of numbered rules."""
_BODY, _COMPACT = 9.5, 9.0
"""The size of type, and the size where it saves a page."""
_GAP = 1.7
_BETWEEN_COLUMNS = 5.0
_ASIDE = 0.39
"""The share of the width that a picture beside the rules takes."""
_FIGURE = 13.0
_DIE = 3.7
_ROLL_EVENTS = ("rolled", "duel-roll", "saved", "half-saved", "not-saved")


def rulebook_pages(
    edition: Edition, width: float, height: float, crafting: int = 0
) -> list[Picture]:
    """`width` and `height` are those of the printable area, and `crafting` is in minutes."""
    book = _Rulebook(edition, width - 2 * SIDE, _BODY)
    room = height - _FOOT
    bodies = book.paginated(room)
    if len(bodies) > _USUAL_PAGES:
        bodies = min(bodies, _Rulebook(edition, book.width, _COMPACT).paginated(room), key=len)
    pages = [teach_page(edition, width, room, crafting).at(0, 0)]
    pages += (filled(bands, room).at(SIDE, 0) for bands in bodies)
    return [
        Picture(width, height, (page, book.foot(number, len(pages)).at(SIDE, room + _FOOT_GAP)))
        for number, page in enumerate(pages, 1)
    ]


def credit(edition: Edition) -> str:
    """Whose the game, the board, the pictures and the wording are."""
    own = own_credit(edition)
    return " ".join((*own, edition.say("credit.rest" if own else "book.credit")))


class _Rulebook(Typesetter):
    section = "book"

    def __init__(self, edition: Edition, width: float, size: float) -> None:
        super().__init__(edition, width, size)
        self.texts = RuleTexts(edition.words, self.rules)
        self.half = (width - _BETWEEN_COLUMNS) / 2
        self.aside = width * _ASIDE
        self.main = width - self.aside - _BETWEEN_COLUMNS

    def paginated(self, height: float) -> list[Sequence[Picture]]:
        """The chapters of each page. None is ever broken."""
        examples = Examples(self.edition.spec, self.edition.players)
        set_up = ["small-centre"] * (not edition_layout(self.edition).piles) + ["referee"]
        credits = plain(credit(self.edition), self.width, SMALLEST + 0.5)
        chapters = (
            self._opening(),
            self._pieces(examples.route(dotted=True)),
            self._in_columns("2", *(self._note(key, self.half) for key in set_up)),
            self._in_columns("3"),  # Its picture is on the first page.
            self._explained("4", examples.duel(), self._note("passage", self.main)),
            self._explained("5", examples.dragon()),
            self._explained("6", examples.wizard()),
            self._explained("7", examples.win(), self._note("carrying", self.main)),
            self._cards(),
            stack((self._house_rules(), credits), _TIGHTEST),
        )
        return paginate(chapters, height, _TIGHTEST)

    def foot(self, number: int, pages: int) -> Picture:
        """Every page of numbered rules repeats what the marks mean."""
        sources = ("ours", "house") if self.rules.changes() else ("ours",)
        key = [legend(source, self.edition.say(f"rules.{source}")) for source in sources]
        if number == 1:
            key = [label(self.edition.say("teach.look-up"), 8)]
        folio = label(self.say("folio", page=number, pages=pages), 8)
        return spread((row(key, 5), folio), self.width)

    def _opening(self) -> Picture:
        """The story, and what the marks mean. The house rules explain their own."""
        author = label(self.say("key.author"), self.small)
        width = self.width - author.width - 2
        ours = rule_text([("ours", self.say("key.ours"))], width, self.small)
        story = plain(self.say("story"), self.width, self.small)
        return stack((story, row((author, ours), 2)), 1)

    def _chapter(self, section: str, *bodies: Picture) -> Picture:
        title = f"{section}  {self.edition.say(f'section.{section}')}"
        return stack((self.heading(title, self.width), *bodies), _GAP)

    def _rules(self, section: str, width: float) -> list[Picture]:
        """Without those of single cards, which get their pictures."""
        rules = []
        for number, title, parts in map(self.texts.rule, rule_numbers(section)):
            if section != "8" or number not in CARD_RULES.values():
                lead = (Run(number, "bold", ACCENT), Run(f"{title}:", "bold"))
                rules.append(rule_text(parts, width, self.size, *lead))
        return rules

    def _note(self, key: str, width: float, **facts: object) -> Picture:
        """Advice that is no rule."""
        title = Run(self.edition.say(f"note.{key}.title"), "bold", ACCENT)
        text = Run(self.edition.say(f"note.{key}.text", **facts))
        return self.note((title, text), width, self.small, "paper")

    def _in_columns(self, section: str, *more: Picture) -> Picture:
        blocks = (*self._rules(section, self.half), *more)
        return self._chapter(section, two_columns(blocks, self.width, _GAP))

    def _explained(self, section: str, example: Example, *notes: Picture) -> Picture:
        rules = stack((*self._rules(section, self.main), *notes), _GAP)
        return self._chapter(section, spread((rules, self._example(example)), self.width))

    def _example(self, example: Example) -> Picture:
        """The referee's own sentences, with a die beside each roll."""
        inner = self.aside - 2 * PADDING
        indented = inner - _DIE - 1.5
        lines = []
        for at, (pips, events) in enumerate(_by_roll(example.events)):
            lead = Run("" if at else self.say("example"), "bold", ACCENT)
            die = vignettes.die_face(self.edition, pips, _DIE) if pips else Picture(_DIE, 0, ())
            lines.append(row((die, self._told(lead, events, indented)), 1.5))
        if events := example.undefended:
            lines.append(self._told(Run(self.say("undefended"), "bold"), events, indented))
        diagram = centred(example_diagram(self.edition, example, inner, {}), inner)
        return self.panel(stack((diagram, stack(lines, 0.4, 1)), 1.6, 1))

    def _told(self, lead: Run, events: Sequence[Event], width: float) -> Picture:
        """The rules stand beside the example, so their numbers are left out."""
        told = " ".join(tell_event(event, self.edition.words, cite=False) for event in events)
        return paragraph((lead, Run(told)), width, self.small)

    def _pieces(self, route: Route) -> Picture:
        inner = self.aside - 2 * PADDING
        naming = plain(self.say("naming", centre=CENTRE, **route._asdict()), inner, self.small)
        diagram = centred(places_diagram(self.edition, route, inner), inner)
        places = self.panel(stack((diagram, naming), _GAP))
        aside = stack((places, self._note("crowd", self.aside)), _GAP)
        body = spread((stack(self._rules("1", self.main), _GAP), aside), self.width)
        return self._chapter("1", self._contents(), body)

    def _contents(self) -> Picture:
        """What this kit holds, for its number of players."""
        seats = default_seats(self.edition.players)
        items = []
        for kind in ("knight", "dragon", "wizard", "chest"):
            owners = seats if kind in ("knight", "dragon") else seats[:1]
            figures = row([self.character(kind, _FIGURE, seat) for seat in owners], -1.6)
            items.append(_captioned(figures, self.say(f"count.{kind}", count=len(owners))))
        items += map(self._pile, PILES)
        return centred(spread(items, self.width - 4), self.width)

    def _pile(self, pile: str) -> Picture:
        """A card's back carries text, which cannot be reduced this far."""
        box = Box(0, 0, 7.56, 10.5)
        card = Rect(box, self.artist.paint(f"{pile}.pale", "ink", 0.8), 1.2)
        cards = tuple(Group((card,), shift, shift) for shift in (1.4, 0.7, 0))
        dot = vignettes.dot(self.edition, pile, 7).centred_on(box.middle)
        count = len(deck(self.edition.players, pile))
        title = self.edition.say(f"deck.{pile}")
        # After a renaming, the title may hold the pile's name too.
        repeats = self.edition.say(f"pile.{pile}").casefold() in title.casefold()
        amount = f"{count} ×" if repeats else self.say(f"count.{pile}", count=count)
        picture = Picture(box.width + 1.4, box.height + 1.4, (*cards, dot))
        return _captioned(picture, amount, title)

    def _cards(self) -> Picture:
        dots = self.edition.spec.board.dots.values()
        notes = (self._note("no-dot", self.half, pile=pile) for pile in PILES if pile not in dots)
        cards = map(self._card, sorted(CARDS, key=CARD_RULES.__getitem__))
        return self._in_columns("8", *notes, *cards)

    def _card(self, card: str) -> Picture:
        """A card that belongs to a fight is ruled there, so it repeats just its usual text."""
        edition = self.edition
        number = CARD_RULES[card]
        parts = self.texts.rule(number).parts
        count = self.say("copies", count=copies(card, edition.players))
        lead = [Run(edition.say(f"card.{card}.name"), "bold"), Run(count)]
        if number in rule_numbers("8"):
            lead.insert(0, Run(number, "bold", ACCENT))
        else:
            source = "house" if any(part.source == "house" for part in parts) else parts[0].source
            parts = (Part(source, f"{usual_text(edition, card)} ({number})"),)
        own_texts = edition.spec.look.cards.get(card, {}).get("text", {})
        if edition.words.language in own_texts:
            parts += (Part("author", self.say("own-text")),)
        scene = self.scene(card, 14)
        width = self.half - scene.width - 1
        title = rule_text([("author", "")], width, self.size, *lead)
        return row((scene, stack((title, rule_text(parts, width, self.small)))), 1)

    def _house_rules(self) -> Picture:
        """Those in force carry their mark, and the others a box to tick."""
        changes = self.rules.changes()
        in_force = [("house", self.texts.sentence(*change)) for change in changes.items()]
        on_offer = [
            ("offer", self.texts.sentence(name, values[-1]))
            for name, values in CHOICES.items()
            if name not in changes and isinstance(values[-1], str)
        ]
        keys = ["house.some"] * bool(in_force) + ["house.more"] * bool(on_offer)
        blocks = [plain(self.say(*keys), self.half, self.small)]
        blocks += (rule_text([part], self.half, self.small) for part in in_force + on_offer)
        return self._chapter(HOUSE_RULES, two_columns(blocks, self.width, 0.6))


def _captioned(picture: Picture, *lines: str) -> Picture:
    headroom = Picture(0, _FIGURE - picture.height, ())
    return stack((headroom, picture, *(label(line, 8.5) for line in lines)), 0.2, 0.5)


def _by_roll(events: Sequence[Event]) -> list[tuple[int, list[Event]]]:
    """Each roll with what follows from it; 0 stands for no roll."""
    groups: list[tuple[int, list[Event]]] = []
    for event in events:
        if event.kind in _ROLL_EVENTS or not groups:
            groups.append((event.numbers[0] if event.kind in _ROLL_EVENTS else 0, []))
        groups[-1][1].append(event)
    return groups
