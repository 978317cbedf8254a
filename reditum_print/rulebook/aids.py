"""A player aid for each seat: the turn, the fights and the cards at a glance."""

from reditum_print.art.inking import label as group_name
from reditum_print.drawing.shapes import Box, Group, Picture, Rect
from reditum_print.drawing.type import text_width
from reditum_print.edition import Edition
from reditum_print.pieces import vignettes
from reditum_print.pieces.figures import CUT
from reditum_print.rulebook.blocks import centred, spread, stack
from reditum_print.rulebook.prose import ACCENT, label, plain
from reditum_print.rulebook.typesetter import Typesetter
from referee.spec.board import default_seats
from referee.spec.deck import CARDS

_WIDTH = 90.0
_EDGE = 4.2
_HEAD = 11.0


def player_aids(edition: Edition) -> dict[str, Picture]:
    """With the line to cut along. An aid grows if a spec's card titles are long."""
    aid = _Aid(edition, _WIDTH - 2 * _EDGE, 7.5)
    body = stack((aid.turn(), aid.fights(), aid.cards()), 1)
    shared = Group(body.shapes, _EDGE, _EDGE + _HEAD + 0.8, name=group_name("aid", body.shapes))
    outline = Box(0, 0, _WIDTH, shared.y + body.height + _EDGE)
    aids = {}
    for seat in default_seats(edition.players):
        ground = Rect(outline.inset(2), aid.artist.paint("paper", f"{seat}.shade", 2.4), 3)
        shapes = (ground, aid.head(seat).at(_EDGE, _EDGE), shared, Rect(outline, CUT))
        aids[seat] = Picture(_WIDTH, outline.height, shapes)
    return aids


class _Aid(Typesetter):
    section = "aid"

    def head(self, seat: str) -> Picture:
        name = self.edition.say(f"colour.{seat}")
        box = Box(_HEAD + 3.5, 1.4, min(max(22, text_width(name, 9, "title") + 2), 30), 7)
        home = self.edition.spec.board.entrances[seat]
        left = box.right + 4.5
        goal = plain(self.say("goal", home=home), self.width - left, self.size, "bold")
        arms = vignettes.coat_of_arms(self.edition, seat, _HEAD)
        banner = self.artist.banner(box, seat, name, 13)
        return arms.plus(banner, goal.at(left, (_HEAD - goal.height) / 2))

    def turn(self) -> Picture:
        table = vignettes.steps_table(self.edition, 34.5)
        texts = map(self.say, ("roll", "carrier", "dragon-move"))
        steps = self.steps(texts, self.width - table.width - 1.5, 3.8)
        left = stack((self._title("turn"), steps), 1)
        notes = ["waiting"] * (self.rules.carrier == "must-move") + ["draws"]
        after = stack(self.text(self.say(key), self.width) for key in notes)
        return stack((spread((left, table), self.width), after), 0.4)

    def fights(self) -> Picture:
        texts = {
            "knight": self.say("duel"),
            "dragon": self.say("shield", "dragon-victim"),
            "wizard": self.say("wizard"),
            "chest": self.say("treasure", "last-knight"),
        }
        lines = [self._title("fights")]
        for kind, text in texts.items():
            figure = centred(self.character(kind, 6.6), 5)
            lines.append(self.beside(figure, text, 1, self.say(f"title.{kind}")))
        return stack(lines, 0.4)

    def cards(self) -> Picture:
        lines = [self._title("cards")]
        for card, pile in CARDS.items():
            name = self.edition.say(f"card.{card}.name")
            dot = vignettes.dot(self.edition, pile, 3.2)
            lines.append(self.beside(dot, self.say(f"card.{card}"), 1.2, f"{name}:"))
        if self.rules.start == "cards":
            lines.append(self.text(self.say("start"), self.width))
        return stack(lines, 0.1)

    def _title(self, key: str) -> Picture:
        return label(self.say(key), 9.5, "title", ACCENT)
