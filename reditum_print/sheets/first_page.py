"""The kit's first page: what to print on which paper, what else it takes, and how to make it."""

from collections.abc import Iterator, Mapping
from functools import partial
from math import fsum

from reditum_print.drawing.shapes import Box, Face, Group, Picture, Rect, Shape
from reditum_print.drawing.type import fit_name, fit_text
from reditum_print.edition import Edition, own_credit
from reditum_print.pieces.board import board_size
from reditum_print.pieces.vignettes import COVER_SHAPE, cover_picture, die_face
from reditum_print.rulebook.blocks import centred, filled, row, spread, stack
from reditum_print.rulebook.estimates import age_and_time
from reditum_print.rulebook.prose import ACCENT, FAINT, Run, label, plain
from reditum_print.rulebook.typesetter import Typesetter
from reditum_print.sheets import diagrams
from reditum_print.sheets.printer import Printer
from reditum_print.sheets.sheet import RULER, ruler
from reditum_print.sheets.tiling import Tiling
from referee.narration import tell_house_rules
from referee.spec.deck import deck

_FOOT = 11.0
_LEAST_GAP = 2.5
_NEEDS = 41.0
_ROW = 6.0
_AMOUNTS = {"kit": "amount", "pocket": "pocket-amount", "class": "class-amount"}


class FirstPage(Typesetter):
    section = "first"

    def __init__(self, edition: Edition, printer: Printer, tiling: Tiling) -> None:
        super().__init__(edition, printer.printable[0] / printer.enlargement, 8.5)
        self.printer = printer
        self.tiling = tiling
        self.kind = "class" if edition.copies > 1 else "kit" if edition.size == "full" else "pocket"
        self._fitted = partial(fit_text, piece=edition.say("part.first"), leading=1.2)

    def picture(self, parts: Mapping[str, range], minutes: int) -> Picture:
        """`parts` have their pages, counted from 0, and `minutes` are those of crafting."""
        scale, margin = self.printer.enlargement, self.printer.margin
        foot = self.printer.printable[1] - _FOOT
        height = foot / scale - _LEAST_GAP
        blocks = [self._tagline(), self._printing(parts), self._making(minutes)]
        if rules := tell_house_rules(self.rules, self.edition.words):
            text = Run(self.say("house-rules", rules=" ".join(rules)))
            blocks.append(self.note([text], self.width, 8, "paper"))
        room = height - fsum(block.height + _LEAST_GAP for block in blocks)
        cover = cover_picture(self.edition, min(self.width, room / COVER_SHAPE))
        blocks[0] = stack((centred(cover, self.width), blocks[0]), _LEAST_GAP)
        body = filled(blocks, height).at(margin, margin, scale)
        below = Group(tuple(self._foot()), margin, margin + foot)
        return Picture(*self.printer.size, (body, below))

    def _tagline(self) -> Picture:
        edition = self.edition
        facts = (
            self.say("two-players" if edition.players == 2 else "players", count=edition.players),
            age_and_time(edition),
            edition.say(f"part.{self.kind}"),
            self.say("plan", name=edition.spec.name),
        )
        tagline = fit_name(self.say("tagline"), Box(0, 0, self.width, 6), 12)
        line = self._fitted("  ·  ".join(facts), Box(0, 6, self.width, 6), 9, colour=FAINT)
        return Picture(self.width, 12, tagline + line)

    def _printing(self, parts: Mapping[str, range]) -> Picture:
        width = self.width - _NEEDS - 5
        printer = self.printer
        pages = {
            part: f"{span[0] + 1}–{span[-1] + 1}" if len(span) > 1 else str(span[0] + 1)
            for part, span in parts.items()
        }
        how = "duplex" if printer.turning else "single"
        advice = self.say(how, paper=printer.paper, pages=pages["cards"], flip=printer.flip)
        rows = (self._row(part, pages[part], width, at % 2 == 0) for at, part in enumerate(parts))
        heading = self.heading(self.say("print"), width)
        left = stack((heading, plain(advice, width, 9), stack(rows)), 1)
        needs = self.say("needs" if self.tiling.overlap else "needs-for-hinges")
        shapes: tuple[Shape, ...] = (
            self.artist.plaque(Box(0, 0, _NEEDS, _NEEDS)),
            *fit_name(self.say("need"), Box(3, 3, _NEEDS - 6, 9), 11, ACCENT),
            die_face(self.edition, 6, 9).at(15.35, 13.76, turn=-9),
            *self._fitted(needs, Box(3, 24, _NEEDS - 6, 14), 9),
        )
        return spread((left, Picture(_NEEDS, _NEEDS, shapes)), self.width - 0.4)

    def _row(self, part: str, pages: str, width: float, shaded: bool) -> Picture:
        wide, high = (round(side / 10) for side in board_size(self.edition))
        count, copies = len(deck(self.edition.players)), self.edition.copies
        key = f"{_AMOUNTS[self.kind]}.{part}"
        stock = self.printer.backs if part == "cards" else part
        cells: tuple[tuple[str, float, Face], ...] = (
            (self.say("pages", pages=pages), 0.15, "bold"),
            (self.edition.say(f"part.{part}"), 0.15, "bold"),
            (self.say(key, count=count, width=wide, height=high, copies=copies), 0.35, "text"),
            (self.say(f"stock.{stock}"), 0.35, "text"),
        )
        shapes: list[Shape] = [Rect(Box(0, 0, width, _ROW), self.artist.paint("bone"), 1)] * shaded
        x = 1.5
        for text, share, face in cells:
            box = Box(x, 0, share * width - 1.5, _ROW)
            shapes += self._fitted(text, box, self.size, face=face, anchor="start")
            x += share * width
        return Picture(width, _ROW, tuple(shapes))

    def _making(self, minutes: int) -> Picture:
        edition, backs = self.edition, self.printer.backs
        width = (self.width - 10) / 3
        board = "board" if self.tiling.overlap else "panels"
        if len(self.tiling.tiles) == 1:
            board = "whole-board"
        steps = {board: diagrams.board_diagram(edition, self.tiling, width)}
        cards = "fold-beside-box" if backs == "fold" and self.kind == "kit" else backs
        steps[f"cards.{cards}"] = diagrams.card_diagram(edition, backs == "fold")
        figures = "mini-figures" if edition.size == "pocket" else "tokens"
        steps[figures] = diagrams.figure_diagram(edition, with_chest=False)
        columns = []
        for number, (key, diagram) in enumerate(steps.items(), 1):
            text = self.steps([self.say(key)], width, 5.4, number)
            columns.append(stack((diagram.on_page(width, diagrams.HEIGHT), text), 2.5))
        key = "class-time" if edition.copies > 1 else "time"
        time = label(self.say(key, minutes=minutes), 9, colour=FAINT)
        heading = self.heading(self.say("make"), self.width - time.width - 3)
        return stack((row((heading, time), 2.7, 0.7), spread(columns, self.width)), 2)

    def _foot(self) -> Iterator[Shape]:
        width = self.printer.printable[0]
        yield ruler(width, 1.6)
        box = Box(0.2, 0, width - RULER - 16, 6.4)
        yield from self._fitted(self.say("ruler"), box, 8, face="bold", anchor="start")
        text = " ".join(own_credit(self.edition)) or self.say("credit")
        yield from self._fitted(text, Box(0.2, 7.6, width - 0.4, 3), 7, colour=FAINT)
