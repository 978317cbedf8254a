"""The rulebook's recurring elements: headings, rules, panels and examples."""

from collections.abc import Sequence

from reditum_print.art.artist import STATURE, artist_for
from reditum_print.art.ornament import banner
from reditum_print.art.outlines import inset
from reditum_print.drawing.shapes import Box, Path, Picture, Rect, Shape
from reditum_print.drawing.type import SMALLEST, text_width
from reditum_print.edition import Edition
from reditum_print.pieces import vignettes
from reditum_print.rulebook.blocks import centred, placed, row, scaled, stack
from reditum_print.rulebook.diagrams import example_diagram
from reditum_print.rulebook.examples import Example
from reditum_print.rulebook.prose import (
    ACCENT,
    BODY,
    COLOURS,
    GUTTER,
    SMALL,
    Run,
    marked,
    paragraph,
)
from referee.narration import tell_event
from referee.narration.rule_texts import Part, RuleTexts
from referee.rules import Event
from referee.rules.attacks import SAVING_ROLL
from referee.rules.monsters import WIZARD_ROLL

PADDING = 2.2
SIDE = 3.0
"""Left free at each side: a printer's least margin looks pinched on a page of text."""

_HEADING = 13.0
_RIBBON = 7.4
_CHARACTER = 12.0
_DIE = 3.7
_ROLL_EVENTS = ("rolled", "duel-roll", "saved", "half-saved", "not-saved")


class Typesetter:
    def __init__(self, edition: Edition, size: float = BODY) -> None:
        self.edition = edition
        self.size = size
        self.small = max(size - (BODY - SMALL), SMALLEST)
        self.say = edition.words.say
        self.artist = artist_for(edition)
        self.texts = RuleTexts(edition.words, edition.spec.rules)

    def character(self, kind: str, height: float, seat: str = "red") -> Picture:
        """`height` is a knight's. All sizes come from one drawing, which is inked once."""
        share = STATURE[kind] / STATURE["knight"]
        drawing = vignettes.character(self.edition, kind, _CHARACTER * share, seat)
        return scaled(drawing, height * share)

    def with_numbers(self, key: str) -> str:
        """A sentence that may quote the rolls and the cards' amounts."""
        rules = self.edition.spec.rules
        rolls = {"wizard_roll": WIZARD_ROLL, "saving_roll": SAVING_ROLL}
        return self.say(key, count=rules.speed, pips=rules.strength, **rolls)

    def heading(self, title: str, width: float | None = None) -> Picture:
        """A ribbon, with a gold line running on to `width`."""
        box = Box(_RIBBON / 2 + 0.3, 1, text_width(title, _HEADING, "title") + 10, _RIBBON)
        y = box.y + box.height / 2
        shapes: list[Shape] = [banner(self.artist, box, "ruby", title, _HEADING)]
        if width:
            gold = self.artist.paint(line="gold.shade", pens=1.8)
            shapes.insert(0, Path(f"M{box.width:.2f} {y + 1.7} H{width - 0.4:.2f}", gold))
        return Picture(width or box.width + 2 * box.x, _RIBBON * 1.24 + 1.2, tuple(shapes))

    def rule(self, number: str, width: float) -> Picture:
        _, title, parts = self.texts.rule(number)
        return self.parts(
            (Run(number, "bold", ACCENT), Run(f"{title}:", "bold")), parts, width, self.size
        )

    def parts(
        self, lead: Sequence[Run], parts: Sequence[Part], width: float, size: float
    ) -> Picture:
        """Each part starts a line, with its mark beside it; `lead` runs into the first."""
        blocks: list[Picture] = []
        for source, text in parts:
            runs = (*(() if blocks else lead), Run(text, "text", COLOURS[source]))
            blocks.append(marked(source, paragraph(runs, width - GUTTER, size)))
        return stack(blocks)

    def panel(self, content: Picture, colour: str = "paper") -> Picture:
        width, height = content.width + 2 * PADDING, content.height + 2 * PADDING
        paint = self.artist.paint(colour, "sand.deep", 0.8)
        ground = Rect(inset(Box(0, 0, width, height), 0.15), paint, 3)
        return Picture(width, height, (ground, placed(content, PADDING, PADDING)))

    def note(self, key: str, width: float, **facts: object) -> Picture:
        """Advice that is no rule."""
        title, text = (self.say(f"note.{key}.{part}", **facts) for part in ("title", "text"))
        runs = (Run(title, "bold", ACCENT), Run(text))
        return self.panel(paragraph(runs, width - 2 * PADDING, self.small))

    def example(self, example: Example, width: float) -> Picture:
        """The referee's own sentences, with a die beside each roll."""
        inner = width - 2 * PADDING
        indented = inner - _DIE - 1.5
        lines: list[Picture] = []
        for pips, events in _by_roll(example.events):
            lead = Run("" if lines else self.say("book.example"), "bold", ACCENT)
            die = vignettes.die_face(self.edition, pips, _DIE) if pips else Picture(_DIE, 0, ())
            lines.append(
                row((die, paragraph((lead, self._told(events)), indented, self.small)), 1.5)
            )
        if events := example.undefended:
            runs = (Run(self.say("book.undefended"), "bold"), self._told(events))
            lines.append(paragraph(runs, indented, self.small))
        diagram = centred(example_diagram(self.edition, example, inner), inner)
        return self.panel(stack((diagram, stack(lines, 0.4, 1)), 1.6, 1))

    def _told(self, events: Sequence[Event]) -> Run:
        """The rules stand beside the example, so their numbers are left out."""
        told = (tell_event(event, self.edition.words, cite=False) for event in events)
        return Run(" ".join(told))

    def framed(self, scene: Picture, pile: str) -> Picture:
        """A card's picture, in the colour of its pile and with its dot."""
        edge = Rect(
            Box(0, 0, scene.width, scene.height), self.artist.paint(line=pile, pens=2.4), 1.2
        )
        dot = placed(vignettes.dot(self.edition, pile, 5), -1, -1)
        return scene._replace(shapes=(*scene.shapes, edge, dot))


def _by_roll(events: Sequence[Event]) -> list[tuple[int, list[Event]]]:
    """Each roll with what follows from it; 0 stands for no roll."""
    groups: list[tuple[int, list[Event]]] = []
    for event in events:
        if event.kind in _ROLL_EVENTS or not groups:
            groups.append((event.numbers[0] if event.kind in _ROLL_EVENTS else 0, []))
        groups[-1][1].append(event)
    return groups
