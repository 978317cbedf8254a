"""What all pages of text are made of: sentences, headings, numbered steps and panels."""

from collections.abc import Iterable

from reditum_print.art.artist import STATURE, artist_for
from reditum_print.art.theme import WHITE
from reditum_print.drawing.outlines import polyline
from reditum_print.drawing.shapes import INK, Box, Ellipse, Paint, Path, Picture, Rect
from reditum_print.drawing.type import SMALLEST, caption, text_width
from reditum_print.edition import Edition
from reditum_print.pieces import vignettes
from reditum_print.pieces.cards import card_scene
from reditum_print.rulebook.blocks import row, scaled, stack
from reditum_print.rulebook.prose import Run, paragraph, plain
from referee.rules.attacks import SAVING_ROLL
from referee.rules.monsters import WIZARD_ROLL
from referee.spec.deck import CARDS

PADDING = 2.2
SIDE = 3.0
"""Left free at each side: a printer's least margin looks pinched on a page of text."""

_HEADING = 13.0
_RIBBON = 7.4
_CHARACTER = 12.0


class Typesetter:
    """Each kind of page extends this with its own parts."""

    section: str
    """The table of the words files that has the page's sentences."""

    def __init__(self, edition: Edition, width: float, size: float) -> None:
        self.edition = edition
        self.rules = edition.spec.rules
        self.artist = artist_for(edition)
        self.width = width
        self.size = size
        self.small = max(size - 1, SMALLEST)

    def say(self, *keys: str, **facts: object) -> str:
        """Sentences of the `section`, which may quote the rolls and the cards' amounts.

        The name of a house rule stands for the sentence about its value in force.
        """
        values = self.rules.by_name()
        rolls = {"wizard_roll": WIZARD_ROLL, "saving_roll": SAVING_ROLL}
        facts = {"count": self.rules.speed, "pips": self.rules.strength, **rolls, **facts}
        sentences = []
        for key in keys:
            variant = f"{key}.{values[key]}" if key in values else key
            sentences.append(self.edition.say(f"{self.section}.{variant}", **facts))
        return " ".join(sentences)

    def text(self, text: str, width: float, lead: str = "") -> Picture:
        """A paragraph, whose `lead` is bold."""
        return paragraph((Run(lead, "bold"), Run(text)), width, self.size)

    def beside(self, picture: Picture, text: str, gap: float, lead: str = "") -> Picture:
        """A picture, and level with it a paragraph that fills the page's width."""
        lines = self.text(text, self.width - picture.width - gap, lead)
        return row((picture, lines), gap, 0.5)

    def steps(self, texts: Iterable[str], width: float, disc: float, first: int = 1) -> Picture:
        """A numbered list. `disc` is the size of a number's callout."""
        gap = disc * 0.3
        steps = []
        for number, text in enumerate(texts, first):
            lines = plain(text, width - disc - gap, self.size)
            steps.append(row((callout(number, disc), lines), gap))
        return stack(steps, 0.5)

    def heading(self, title: str, width: float = 0) -> Picture:
        """A ribbon, with a gold line running on to `width`."""
        box = Box(_RIBBON / 2 + 0.3, 1, text_width(title, _HEADING, "title") + 10, _RIBBON)
        ribbon = self.artist.banner(box, "ruby", title, _HEADING)
        height = _RIBBON * 1.24 + 1.2
        if not width:
            return Picture(box.right + box.x, height, (ribbon,))
        y = box.middle[1] + 1.7
        gold = self.artist.paint(line="gold.shade", pens=1.8)
        line = Path(polyline(((box.width, y), (width - 0.4, y))), gold)
        return Picture(width, height, (line, ribbon))

    def panel(self, content: Picture, colour: str = "paper") -> Picture:
        _, _, width, height = content.box.inset(-PADDING)
        paint = self.artist.paint(colour, "sand.deep", 0.8)
        ground = Rect(Box(0, 0, width, height).inset(0.15), paint, 3)
        return Picture(width, height, (ground, content.at(PADDING, PADDING)))

    def note(self, runs: Iterable[Run], width: float, size: float, colour: str) -> Picture:
        """A paragraph on a panel."""
        return self.panel(paragraph(runs, width - 2 * PADDING, size), colour)

    def character(self, kind: str, height: float, seat: str = "red") -> Picture:
        """`height` is a knight's. All sizes come from one drawing, which is inked once."""
        share = STATURE[kind] / STATURE["knight"]
        drawing = vignettes.character(self.edition, kind, _CHARACTER * share, seat)
        return scaled(drawing, height * share)

    def scene(self, card: str, height: float) -> Picture:
        """A card's picture, framed in the colour of its pile and with its dot."""
        scene = scaled(card_scene(self.edition, card), height)
        pile = CARDS[card]
        edge = Rect(scene.box, self.artist.paint(line=pile, pens=2.4), 1.2)
        return scene.plus(edge, vignettes.dot(self.edition, pile, 5).at(-1, -1))


def callout(number: int, size: float) -> Picture:
    """Its white rim lets it show on a dark ground too."""
    half = size / 2
    disc = Ellipse(half, half, half, half, Paint(INK, WHITE, size / 10))
    return Picture(size, size, (disc, caption(str(number), (half, half), size * 1.9, WHITE)))
