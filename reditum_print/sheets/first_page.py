"""The kit's first page: what to print on which paper, what else it takes, and how to make it."""

from collections.abc import Iterator, Mapping

from reditum_print.art.artist import artist_for
from reditum_print.art.ornament import plaque
from reditum_print.drawing.shapes import Box, Face, Group, Paint, Picture, Rect, Shape, Text
from reditum_print.drawing.type import Anchor, fit_text, text_width, wrap
from reditum_print.edition import Edition, own_credit
from reditum_print.pieces.board import board_size
from reditum_print.pieces.vignettes import COVER_SHAPE, cover_picture, die_face
from reditum_print.rulebook.blocks import placed
from reditum_print.rulebook.diagrams import callout
from reditum_print.rulebook.estimates import age_and_time
from reditum_print.rulebook.prose import ACCENT
from reditum_print.sheets import diagrams
from reditum_print.sheets.effort import crafting_minutes
from reditum_print.sheets.printer import Printer
from reditum_print.sheets.sheet import FAINT, INK, RULER, lines, ruler
from reditum_print.sheets.tiling import Tiling
from referee.narration import tell_house_rules
from referee.spec.deck import deck

_FOOT = 11.0
_LEAST_GAP = 2.5
_NEEDS_WIDTH = 41.0
_ROW = 6.0
_AMOUNTS = {"kit": "amount", "pocket": "pocket-amount", "class": "class-amount"}


def first_page(
    edition: Edition, printer: Printer, tiling: Tiling, counts: Mapping[str, int]
) -> Picture:
    """`counts` are the pages of each part, in the order in which they follow this one."""
    scale = printer.enlargement
    full_width, full_height = printer.printable
    width, height = full_width / scale, (full_height - _FOOT) / scale
    page = _FirstPage(edition, printer, width)
    blocks = [
        page.tagline(),
        page.printing(counts, tiling),
        page.making(tiling),
        *page.house_rules(),
    ]
    room = height - sum(block.height + _LEAST_GAP for block in blocks) - _LEAST_GAP
    blocks.insert(0, cover_picture(edition, min(width, room / COVER_SHAPE)))
    gap = (height - sum(block.height for block in blocks)) / len(blocks)
    shapes, y = [], 0.0
    for block in blocks:
        shapes.append(Group(block.shapes, (width - block.width) / 2, y))
        y += block.height + (min(gap, 4) if block is blocks[0] else gap)
    margin = printer.margin
    foot = Group(tuple(page.foot(full_width)), margin, margin + full_height - _FOOT)
    return Picture(*printer.size, (Group(tuple(shapes), margin, margin, scale), foot))


class _FirstPage:
    def __init__(self, edition: Edition, printer: Printer, width: float) -> None:
        self.edition = edition
        self.printer = printer
        self.width = width
        self.say = edition.words.say
        self.is_pocket = edition.size == "pocket"
        self.kind = "class" if edition.copies > 1 else "pocket" if self.is_pocket else "kit"
        self.artist = artist_for(edition)

    def tagline(self) -> Picture:
        players = self.edition.players
        who = self.say("first.two-players" if players == 2 else "first.players", count=players)
        board = self.say("first.plan", name=self.edition.spec.name)
        kind = self.say(f"part.{self.kind}")
        edition = "  ·  ".join((who, age_and_time(self.edition), kind, board))
        shapes = (
            *self._text(self.say("first.tagline"), Box(0, 0, self.width, 6), 12, "title", "middle"),
            *self._text(edition, Box(0, 6, self.width, 6), 9, anchor="middle", colour=FAINT),
        )
        return Picture(self.width, 12, shapes)

    def printing(self, counts: Mapping[str, int], tiling: Tiling) -> Picture:
        width = self.width - _NEEDS_WIDTH - 5
        ranges, first = {}, 2
        for part, count in counts.items():
            ranges[part] = f"{first}–{first + count - 1}" if count > 1 else str(first)
            first += count
        how = "first.duplex" if self.printer.turning else "first.single"
        advice = self.say(
            how, paper=self.printer.paper, pages=ranges["cards"], flip=self.printer.flip
        )
        shapes = [
            *self._heading("first.print", width),
            *self._text(advice, Box(0, 7.5, width, 9), 9),
        ]
        top = 17.5
        for at, part in enumerate(counts):
            shapes += self._row(
                part, ranges[part], Box(0, top + at * _ROW, width, _ROW), at % 2 == 0
            )
        height = top + max(4, len(counts)) * _ROW
        box = Box(self.width - _NEEDS_WIDTH, 0.5, _NEEDS_WIDTH - 0.4, height - 0.5)
        needs = self._needs(box, tiling)
        return Picture(self.width, height, (*shapes, *needs))

    def making(self, tiling: Tiling) -> Picture:
        edition, column = self.edition, (self.width - 10) / 3
        backs, steps = self.printer.backs, {}
        if len(tiling.tiles) == 1:
            steps["first.whole-board"] = diagrams.board_diagram(edition, tiling, column)
        elif tiling.overlap:
            steps["first.board"] = diagrams.board_diagram(edition, tiling, column)
        else:
            steps["first.panels"] = diagrams.hinge_diagram(edition, tiling, column)
        cards = "fold-beside-box" if backs == "fold" and self.kind == "kit" else backs
        steps[f"first.cards.{cards}"] = diagrams.card_diagram(edition, backs == "fold")
        if self.is_pocket:
            steps["first.mini-figures"] = diagrams.mini_figure_diagram(edition)
        else:
            steps["first.tokens"] = diagrams.figure_diagram(edition, with_chest=False)
        minutes = crafting_minutes(edition, self.printer, tiling)
        time = self.say("first.class-time" if edition.copies > 1 else "first.time", minutes=minutes)
        shapes = [
            *self._heading("first.make", self.width - text_width(time, 9) - 3),
            Text(self.width - 0.3, 5, time, 9, "text", FAINT, "end"),
        ]
        below = 9 + diagrams.HEIGHT + 2.5
        for at, (key, diagram) in enumerate(steps.items()):
            left = at * (column + 5)
            x, y = left + (column - diagram.width) / 2, 9 + (diagrams.HEIGHT - diagram.height) / 2
            shapes.append(Group(diagram.shapes, x, y))
            shapes.append(placed(callout(at + 1, 5.4), left + 0.3, below))
            box = Box(left + 7, below, column - 7, 19)
            shapes += fit_text(
                self.say(key), box, 8.5, piece=key, colour=INK, anchor="start", align="top"
            )
        return Picture(self.width, below + 19, tuple(shapes))

    def house_rules(self) -> Iterator[Picture]:
        if rules := tell_house_rules(self.edition.spec.rules, self.edition.words):
            text = self.say("first.house-rules", rules=" ".join(rules))
            height = 3.7 * len(wrap(text, self.width - 8, 8)) + 5
            frame = plaque(self.artist, Box(0.3, 0, self.width - 0.6, height))
            words = self._text(text, Box(4, 2, self.width - 8, height - 4), 8)
            yield Picture(self.width, height, (frame, *words))

    def foot(self, width: float) -> Iterator[Shape]:
        yield ruler(width, 1.6)
        yield from self._text(
            self.say("first.ruler"), Box(0.2, 0, width - RULER - 16, 6.4), 8, "bold"
        )
        text = " ".join(own_credit(self.edition)) or self.say("first.credit")
        box = Box(0.2, 7.6, width - 0.4, 3)
        yield from self._text(text, box, 7, anchor="middle", colour=FAINT)

    def _row(self, part: str, pages: str, box: Box, shaded: bool) -> Iterator[Shape]:
        width, height = (round(side / 10) for side in board_size(self.edition))
        count, copies = len(deck(self.edition.players)), self.edition.copies
        key = f"first.{_AMOUNTS[self.kind]}.{part}"
        amount = self.say(key, count=count, width=width, height=height, copies=copies)
        stock = self.printer.backs if part == "cards" else part
        if shaded:
            yield Rect(box, self.artist.paint("bone"), 1)
        cells: tuple[tuple[str, float, Face], ...] = (
            (self.say("first.pages", pages=pages), 0.15, "bold"),
            (self.say(f"part.{part}"), 0.15, "bold"),
            (amount, 0.35, "text"),
            (self.say(f"first.stock.{stock}"), 0.35, "text"),
        )
        x = 1.5
        for text, share, face in cells:
            yield from self._text(
                text, Box(x, box.y, share * box.width - 1.5, box.height), 8.5, face
            )
            x += share * box.width

    def _needs(self, box: Box, tiling: Tiling) -> Iterator[Shape]:
        yield plaque(self.artist, box)
        x, y, width, height = box.x + 3, box.y + 3, box.width - 6, box.height - 6
        yield from self._text(
            self.say("first.need"), Box(x, y, width, 9), 11, "title", "middle", ACCENT
        )
        die = Group(die_face(self.edition, 6, 9).shapes, -4.5, -4.5)
        yield Group((die,), x + width / 2, y + 14.5, turn=-9)
        needs = self.say("first.needs" if tiling.overlap else "first.needs-for-hinges")
        yield from self._text(needs, Box(x, y + 21, width, height - 21), 9, anchor="middle")

    def _heading(self, key: str, width: float) -> tuple[Shape, ...]:
        text = self.say(key)
        rule = lines(
            [(text_width(text, 14, "title") + 3, 4, width - 0.3, 4)],
            Paint(None, self.artist.theme.stroke("gold.shade"), 0.4),
        )
        return Text(0.3, 5.2, text, 14, "title", ACCENT), rule

    def _text(
        self,
        text: str,
        box: Box,
        size: float,
        face: Face = "text",
        anchor: Anchor = "start",
        colour: str = INK,
    ) -> tuple[Text, ...]:
        piece = self.say("part.first")
        return fit_text(
            text, box, size, piece=piece, face=face, colour=colour, anchor=anchor, leading=1.2
        )
