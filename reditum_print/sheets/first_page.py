"""The kit's first page: what to print on which paper, what else it takes, and how to make it."""

from collections.abc import Iterator, Mapping
from functools import partial
from math import fsum

from reditum_print.art.artist import artist_for
from reditum_print.art.theme import WHITE
from reditum_print.drawing.outlines import polygon, polyline, slab
from reditum_print.drawing.shapes import INK, Box, Face, Group, Paint, Path, Picture, Rect, Shape
from reditum_print.drawing.type import fit_name, fit_text
from reditum_print.edition import Edition, own_credit
from reditum_print.pieces.board import board_size
from reditum_print.pieces.figures import standing_figures
from reditum_print.pieces.layout import BASE, edition_layout
from reditum_print.pieces.vignettes import COVER_SHAPE, character, cover_picture, die_face, dot
from reditum_print.rulebook.blocks import centred, filled, row, spread, stack
from reditum_print.rulebook.estimates import age_and_time
from reditum_print.rulebook.prose import ACCENT, FAINT, Run, label, plain
from reditum_print.rulebook.typesetter import Typesetter, callout
from reditum_print.sheets.printer import Printer
from reditum_print.sheets.sheet import FOLD, RULER, ruler
from reditum_print.sheets.tiling import Tiling
from referee.narration import tell_house_rules
from referee.spec import CENTRE
from referee.spec.deck import YELLOW, deck

_FOOT = 11.0
_LEAST_GAP = 2.5
_NEEDS = 41.0
_ROW = 6.0
_AMOUNTS = {"kit": "amount", "pocket": "pocket-amount", "class": "class-amount"}
_DIAGRAM = 36.0
"""The height of each picture of how to make the pieces."""
_EDGE = Paint(None, INK, 0.25)
_ARROW = Path("M 0 0 L 5.5 0 M 3.7 -1.6 L 5.5 0 L 3.7 1.6", Paint(None, INK, 0.45))
_TAPES = {"front": Paint(INK), "back": Paint(WHITE, INK, 0.3, (0.8, 0.6), round_caps=False)}
_CARD = Box(0, 0, 12.6, 17.6)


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
        steps = {board: _board_diagram(edition, self.tiling, width)}
        cards = "fold-beside-box" if backs == "fold" and self.kind == "kit" else backs
        steps[f"cards.{cards}"] = _card_diagram(edition, backs == "fold")
        figures = "mini-figures" if edition.size == "pocket" else "tokens"
        steps[figures] = figure_diagram(edition, with_chest=False)
        columns = []
        for number, (key, diagram) in enumerate(steps.items(), 1):
            text = self.steps([self.say(key)], width, 5.4, number)
            columns.append(stack((diagram.on_page(width, _DIAGRAM), text), 2.5))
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


def _board_diagram(edition: Edition, tiling: Tiling, width: float) -> Picture:
    """The numbered tiles: with the labyrinth in outline, or blank with the tape of their hinges."""
    hinges = [] if tiling.overlap else tiling.hinges
    key = _tape_key(edition) if hinges else Picture(0, 0, ())
    gap = 6 / (max(tiling.columns, tiling.rows) + 2)
    last = tiling.tiles[-1]
    across = (width - key.width - gap * last.column) / last.box.right
    scale = min(across, (_DIAGRAM - gap * last.row) / last.box.bottom)
    blank = Rect(Box(0, 0, width, _DIAGRAM), Paint("#f3ecdc"))
    plan = (blank,) if hinges else _plan(edition, scale)
    shapes: list[Shape] = []
    shown = {}
    for tile in tiling.tiles:
        box = tile.box.scaled(scale)
        x, y = tile.column * gap, tile.row * gap
        shown[tile] = box._replace(x=box.x + x, y=box.y + y)
        shapes += (Group(plan, x, y, clip=box, name="sheet plan"), Rect(shown[tile], _EDGE))
    _, _, wide, high = shown[last]
    for one, other, side in hinges:
        size = (wide / 4, high * 0.8) if one.row == other.row else (wide * 0.8, high / 4)
        tape = Box.around(Box.spanning(shown[one], shown[other]).middle, *size)
        shapes.append(Rect(tape, _TAPES[side]))
    if min(wide, high) > 5:
        for tile, box in shown.items():
            # Beside the dark tape, a dark callout would be hard to tell from it.
            number = label(str(tile.number), 9, "bold") if hinges else callout(tile.number, 5)
            shapes.append(number.centred_on(box.middle))
    tiles = Picture(shown[last].right, shown[last].bottom, tuple(shapes))
    return row((tiles, key), 0, 0.5)


def _tape_key(edition: Edition) -> Picture:
    shapes: list[Shape] = []
    for top, side in ((0, "front"), (16, "back")):
        shapes.append(Rect(Box(2.2, top, 11, 3), _TAPES[side]))
        text = edition.say(f"first.tape.{side}")
        shapes += fit_text(text, Box(2, top + 4, 16, 9), 7.5, anchor="start", align="top")
    return Picture(18, 29, tuple(shapes))


def _card_diagram(edition: Edition, folded: bool) -> Picture:
    """A strip of fronts over its backs, and the card that they become."""
    artist, step = artist_for(edition, 0.2), _CARD.width
    rim = Rect(_CARD, artist.paint("yellow.light", "ink"))
    knight = character(edition, "knight", 13).centred_on(_CARD.middle)
    front = Group((rim, Rect(_CARD.inset(1), artist.paint("paper"), 0.6), knight))
    back = Group((rim, dot(edition, YELLOW, 8).centred_on(_CARD.middle)))
    sheet = Box(0, 0, 2 * step + 4, 2 * _CARD.height + 4.8)
    strip: list[Shape] = [Rect(sheet, _EDGE._replace(fill=WHITE))]
    for x in (2, 2 + step):
        upside_down = back.at(x + step, sheet.height - 1.2, 180)
        strip += (front.at(x, 1.2), upside_down if folded else back.at(x, _CARD.height + 3.6))
    if folded:
        strip.append(Path(polyline(((-2, 20), (sheet.width + 2, 20))), FOLD))
    shapes = (
        Group(tuple(strip), 2, scale=_DIAGRAM / sheet.height),
        Group((_ARROW,), 32, _DIAGRAM / 2),
        back.at(45, 7, 12),
        front.at(39.5, 11.5, -7),
    )
    return Picture(58, _DIAGRAM, shapes)


def figure_diagram(edition: Edition, with_chest: bool) -> Picture:
    """A strip and the knight that it makes, and after him the chest, alone and riding on him."""
    figures, is_pocket = standing_figures(edition), edition.size == "pocket"
    knight, chest = figures["knight-red"], figures["chest"]
    tent = _tent(knight, knight.height / 2 - BASE[1] * (not is_pocket))
    rider = _tent(chest, chest.height / 2)
    carrier = tent.plus(rider.at(0, -0.4))
    steps = [knight if is_pocket else _side_view(edition), Picture(5.5, 0, (_ARROW,)), tent]
    if with_chest:
        return row((row(steps, 2, 0.5), rider, carrier), 12, 1)
    return row(steps + [carrier] * is_pocket, 2, 0.5)


def _plan(edition: Edition, scale: float) -> tuple[Shape, ...]:
    """Its few colours are never paled, even when ink is low."""
    artist = artist_for(edition._replace(ink="full") if edition.ink == "low" else edition)
    layout = edition_layout(edition)

    def painted(boxes: list[Box], colour: str) -> Path:
        outlines = (slab(*box.scaled(scale * layout.scale)) for box in boxes)
        return Path(" ".join(outlines), Paint(artist.theme.colour(colour)))

    return (
        painted([layout.box], "grass"),
        painted([layout.cell(cell).inset(-7) for cell in edition.spec.board.cells], "wall"),
        painted([*layout.places.values(), *layout.outside.values()], "floor"),
        painted([layout.places[CENTRE]], "gold.light"),
        *(painted([box], seat) for seat, box in layout.outside.items()),
    )


def _tent(strip: Picture, side: float) -> Picture:
    """The lower picture of a strip, with the open end of the tent beside it."""
    width, ridge, depth = strip.width, strip.height / 2, side * 0.27
    face = Group(strip.shapes, 0, -ridge, clip=Box(0, ridge, width, side))
    end = polygon(((width, 0), (width + depth, side - depth / 3), (width, side)))
    inside = Path(end, _EDGE._replace(fill="#e9e4da"))
    return Picture(width + depth, side, (inside, face, Rect(Box(0, 0, width, side), _EDGE)))


def _side_view(edition: Edition) -> Picture:
    """Both flaps turned inwards, with a row of glue between them."""
    paper = polyline(((14, 32.6), (2.4, 32.6), (9, 3), (16, 35.6), (3, 35.6)))
    dots = Paint(None, artist_for(edition).theme.stroke("flame"), 1.1, (0.01, 2.2))
    glue = Path(polyline(((4.6, 34.1), (14, 34.1))), dots)
    return Picture(16, _DIAGRAM, (Path(paper, Paint(None, INK, 0.6)), glue))
