"""The kit's first page: what to print on which paper, what else it takes, and how to make it."""

from collections.abc import Iterator, Mapping
from functools import partial
from math import fsum

from reditum_print.art.artist import artist_for
from reditum_print.art.ornament import fit_name, plaque
from reditum_print.art.theme import INK
from reditum_print.drawing.shapes import Box, Face, Group, Paint, Picture, Rect, Shape
from reditum_print.drawing.type import fit_text
from reditum_print.edition import Edition, own_credit
from reditum_print.pieces.board import board_size
from reditum_print.pieces.vignettes import COVER_SHAPE, cover_picture, die_face
from reditum_print.rulebook.blocks import centred, centred_on, filled, placed, row, spread, stack
from reditum_print.rulebook.diagrams import callout
from reditum_print.rulebook.estimates import age_and_time
from reditum_print.rulebook.prose import ACCENT, Run, label, plain
from reditum_print.rulebook.typesetter import PADDING, Typesetter
from reditum_print.sheets import diagrams
from reditum_print.sheets.effort import crafting_minutes
from reditum_print.sheets.printer import Printer
from reditum_print.sheets.sheet import FAINT, RULER, lines, ruler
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
    blocks = [page.tagline(), page.printing(counts, tiling), page.making(tiling)]
    if rules := tell_house_rules(edition.spec.rules, edition.words):
        text = edition.words.say("first.house-rules", rules=" ".join(rules))
        blocks.append(Typesetter(edition).panel(plain(text, width - 2 * PADDING, 8)))
    room = height - fsum(block.height + _LEAST_GAP for block in blocks) - _LEAST_GAP
    cover = centred(cover_picture(edition, min(width, room / COVER_SHAPE)), width)
    body = filled((stack((cover, blocks[0]), _LEAST_GAP), *blocks[1:]), height - _LEAST_GAP)
    margin = printer.margin
    foot = Group(tuple(page.foot(full_width)), margin, margin + full_height - _FOOT)
    return Picture(*printer.size, (Group(body.shapes, margin, margin, scale), foot))


class _FirstPage:
    def __init__(self, edition: Edition, printer: Printer, width: float) -> None:
        self.edition = edition
        self.printer = printer
        self.width = width
        self.say = edition.words.say
        self.kind = "class" if edition.copies > 1 else "kit" if edition.size == "full" else "pocket"
        self.artist = artist_for(edition)
        self._fitted = partial(fit_text, piece=self.say("part.first"), colour=INK, leading=1.2)

    def tagline(self) -> Picture:
        players = self.edition.players
        who = self.say("first.two-players" if players == 2 else "first.players", count=players)
        board = self.say("first.plan", name=self.edition.spec.name)
        kind = self.say(f"part.{self.kind}")
        edition = "  ·  ".join((who, age_and_time(self.edition), kind, board))
        tagline = fit_name(self.say("first.tagline"), Box(0, 0, self.width, 6), 12, INK)
        facts = self._fitted(edition, Box(0, 6, self.width, 6), 9, colour=FAINT)
        return Picture(self.width, 12, (*tagline, *facts))

    def printing(self, counts: Mapping[str, int], tiling: Tiling) -> Picture:
        width, printer = self.width - _NEEDS_WIDTH - 5, self.printer
        ranges, first = {}, 2
        for part, count in counts.items():
            ranges[part] = f"{first}–{first + count - 1}" if count > 1 else str(first)
            first += count
        how = "first.duplex" if printer.turning else "first.single"
        advice = self.say(how, paper=printer.paper, pages=ranges["cards"], flip=printer.flip)
        rows = (self._row(part, ranges[part], width, at % 2 == 0) for at, part in enumerate(counts))
        left = stack((self._heading("first.print", width), plain(advice, width, 9), stack(rows)), 1)
        return spread((left, self._needs(tiling)), self.width - 0.4)

    def making(self, tiling: Tiling) -> Picture:
        edition, backs, column = self.edition, self.printer.backs, (self.width - 10) / 3
        if len(tiling.tiles) == 1 or tiling.overlap:
            key = "whole-board" if len(tiling.tiles) == 1 else "board"
            steps = {key: diagrams.board_diagram(edition, tiling, column)}
        else:
            steps = {"panels": diagrams.hinge_diagram(edition, tiling, column)}
        cards = "fold-beside-box" if backs == "fold" and self.kind == "kit" else backs
        steps[f"cards.{cards}"] = diagrams.card_diagram(edition, backs == "fold")
        figures = "mini-figures" if edition.size == "pocket" else "tokens"
        steps[figures] = diagrams.figure_diagram(edition, with_chest=False)
        columns = []
        for number, (key, diagram) in enumerate(steps.items(), 1):
            picture = centred_on(diagram, (column / 2, diagrams.HEIGHT / 2))
            text = row((callout(number, 5.4), plain(self.say(f"first.{key}"), column - 7, 8.5)), 1)
            columns.append(stack((Picture(column, diagrams.HEIGHT, (picture,)), text), 2.5, 1))
        minutes = crafting_minutes(edition, self.printer, tiling)
        key = "first.class-time" if edition.copies > 1 else "first.time"
        time = label(Run(self.say(key, minutes=minutes), "text", FAINT), 9)
        heading = row((self._heading("first.make", self.width - time.width - 3), time), 2.7, 0.5)
        return stack((heading, spread(columns, self.width)), 2)

    def foot(self, width: float) -> Iterator[Shape]:
        yield ruler(width, 1.6)
        box = Box(0.2, 0, width - RULER - 16, 6.4)
        yield from self._fitted(self.say("first.ruler"), box, 8, face="bold", anchor="start")
        text = " ".join(own_credit(self.edition)) or self.say("first.credit")
        yield from self._fitted(text, Box(0.2, 7.6, width - 0.4, 3), 7, colour=FAINT)

    def _row(self, part: str, pages: str, width: float, shaded: bool) -> Picture:
        wide, high = (round(side / 10) for side in board_size(self.edition))
        count, copies = len(deck(self.edition.players)), self.edition.copies
        key = f"first.{_AMOUNTS[self.kind]}.{part}"
        stock = self.printer.backs if part == "cards" else part
        cells: tuple[tuple[str, float, Face], ...] = (
            (self.say("first.pages", pages=pages), 0.15, "bold"),
            (self.say(f"part.{part}"), 0.15, "bold"),
            (self.say(key, count=count, width=wide, height=high, copies=copies), 0.35, "text"),
            (self.say(f"first.stock.{stock}"), 0.35, "text"),
        )
        shapes: list[Shape] = [Rect(Box(0, 0, width, _ROW), self.artist.paint("bone"), 1)] * shaded
        x = 1.5
        for text, share, face in cells:
            box = Box(x, 0, share * width - 1.5, _ROW)
            shapes += self._fitted(text, box, 8.5, face=face, anchor="start")
            x += share * width
        return Picture(width, _ROW, tuple(shapes))

    def _needs(self, tiling: Tiling) -> Picture:
        width, die = _NEEDS_WIDTH, centred_on(die_face(self.edition, 6, 9), (0, 0))
        needs = self.say("first.needs" if tiling.overlap else "first.needs-for-hinges")
        shapes: tuple[Shape, ...] = (
            plaque(self.artist, Box(0, 0, width, width)),
            *fit_name(self.say("first.need"), Box(3, 3, width - 6, 9), 11, ACCENT),
            Group((die,), width / 2, 17.5, turn=-9),
            *self._fitted(needs, Box(3, 24, width - 6, 14), 9),
        )
        return Picture(width, width, shapes)

    def _heading(self, key: str, width: float) -> Picture:
        title = label(Run(self.say(key), "title", ACCENT), 14)
        gold = Paint(None, self.artist.theme.stroke("gold.shade"), 0.4)
        rule = lines([(title.width + 3, 3.7, width - 0.3, 3.7)], gold)
        return Picture(width, title.height, (placed(title, 0.3, 0), rule))
