"""How the pieces are put together, in pictures."""

from reditum_print.art.artist import artist_for
from reditum_print.art.ornament import caption
from reditum_print.art.outlines import around, inset, middle, polygon, polyline, slab
from reditum_print.art.theme import INK, WHITE, Theme
from reditum_print.drawing.shapes import Box, Group, Paint, Path, Picture, Rect, Shape
from reditum_print.drawing.type import fit_text
from reditum_print.edition import Edition
from reditum_print.pieces.board import board_size
from reditum_print.pieces.figures import standing_figures
from reditum_print.pieces.layout import BASE, Layout, edition_layout, span
from reditum_print.pieces.vignettes import character, dot
from reditum_print.rulebook.blocks import centred_on, placed, row
from reditum_print.rulebook.diagrams import callout
from reditum_print.sheets.sheet import FOLD
from reditum_print.sheets.tiling import Side, Tiling, hinges
from referee.spec import CENTRE
from referee.spec.deck import YELLOW

HEIGHT = 36.0

_PAPER = Paint(WHITE, INK, 0.25)
_ARROW = Paint(None, INK, 0.45)
_TAPES: dict[Side, Paint] = {
    "front": Paint(INK),
    "back": Paint(WHITE, INK, 0.3, (0.8, 0.6), round_caps=False),
}
_KEY_WIDTH = 16.0
_CARD = Box(0, 0, 12.6, 17.6)


def board_diagram(edition: Edition, tiling: Tiling, width: float) -> Picture:
    """The labyrinth in outline, parted into its numbered tiles."""
    layout, (wide, high) = edition_layout(edition), board_size(edition)
    gap = 6 / (max(tiling.columns, tiling.rows) + 2)
    gaps_across, gaps_down = gap * (tiling.columns - 1), gap * (tiling.rows - 1)
    across, down = tiling.width - tiling.overlap, tiling.height - tiling.overlap
    scale = min(
        (width - gaps_across) / (across * tiling.columns + tiling.overlap),
        (HEIGHT - gaps_down) / (down * tiling.rows + tiling.overlap),
    )
    plan = _plan(edition, layout, scale * wide / layout.width)
    shapes: list[Shape] = []
    for tile in tiling.tiles:
        box = Box(*(side * scale for side in tile.box))
        parts: list[Shape] = [
            Group(plan, clip=box, name="sheet plan"),
            Rect(box, _PAPER._replace(fill=None)),
        ]
        if min(box.width, box.height) > 6:
            parts.append(centred_on(callout(tile.number, 5.4), middle(box)))
        shapes.append(Group(tuple(parts), tile.column * gap, tile.row * gap))
    return Picture(wide * scale + gaps_across, high * scale + gaps_down, tuple(shapes))


def hinge_diagram(edition: Edition, tiling: Tiling, width: float) -> Picture:
    """The panels from the front. Tape on the front is dark, and on the back dashed."""
    say = edition.words.say
    scale = min(
        (width - _KEY_WIDTH - 2) / (tiling.columns * tiling.width),
        HEIGHT / (tiling.rows * tiling.height),
    )
    boxes = {tile: Box(*(side * scale for side in tile.box)) for tile in tiling.tiles}
    wide, high = tiling.width * scale, tiling.height * scale
    shapes: list[Shape] = [Rect(box, Paint("#f3ecdc", INK, 0.25)) for box in boxes.values()]
    for one, other, side in hinges(tiling):
        size = (wide / 4, high * 0.8) if one.row == other.row else (wide * 0.8, high / 4)
        tape = around(middle(span(boxes[one], boxes[other])), *size)
        shapes.append(Rect(tape, _TAPES[side]))
    if min(wide, high) > 5:
        shapes += (caption(str(tile.number), middle(box), 9) for tile, box in boxes.items())
    left = tiling.columns * wide + 2
    for at, (side, paint) in enumerate(_TAPES.items()):
        top, text = 4 + at * 16, say(f"first.tape.{side}")
        shapes.append(Rect(Box(left + 0.2, top, 11, 3), paint))
        key = Box(left, top + 4, _KEY_WIDTH, 9)
        shapes += fit_text(text, key, 7.5, piece=text, colour=INK, anchor="start", align="top")
    return Picture(left + _KEY_WIDTH, HEIGHT, tuple(shapes))


def card_diagram(edition: Edition, folded: bool) -> Picture:
    """A strip of fronts over its backs, and the card that they become."""
    front, back = _small_cards(edition)
    step, sheet = _CARD.width, Box(0, 0, 2 * _CARD.width + 4, 2 * _CARD.height + 4.8)
    strip: list[Shape] = [Rect(sheet, _PAPER)]
    for x in (2, 2 + step):
        strip.append(front._replace(x=x, y=1.2))
        upside_down = back._replace(x=x + step, y=sheet.height - 1.2, turn=180)
        strip.append(upside_down if folded else back._replace(x=x, y=_CARD.height + 3.6))
    if folded:
        strip.append(Path(polyline(((-2, 20), (sheet.width + 2, 20))), FOLD))
    shapes = (
        Group(tuple(strip), 2, scale=HEIGHT / sheet.height),
        _arrow(32, HEIGHT / 2),
        back._replace(x=45, y=7, turn=12),
        front._replace(x=39.5, y=11.5, turn=-7),
    )
    return Picture(58, HEIGHT, shapes)


def figure_diagram(edition: Edition, with_chest: bool) -> Picture:
    """A strip and the knight that it makes, and after him the chest, alone and riding on him."""
    figures, is_pocket = standing_figures(edition), edition.size == "pocket"
    knight, chest = figures["knight-red"], figures["chest"]
    tent = _tent(knight, knight.height / 2 - BASE[1] * (not is_pocket))
    rider = _tent(chest, chest.height / 2)
    carrier = tent._replace(shapes=(*tent.shapes, placed(rider, 0, -0.4)))
    steps = [knight if is_pocket else _side_view(edition), Picture(5.5, 0, (_arrow(0, 0),)), tent]
    if with_chest:
        return row((row(steps, 2, 0.5), rider, carrier), 12, 1)
    return row(steps + [carrier] * is_pocket, 2, 0.5)


def _plan(edition: Edition, layout: Layout, scale: float) -> tuple[Shape, ...]:
    board = edition.spec.board
    theme = Theme.of(edition.spec.look.colours, "lines" if edition.ink == "lines" else "full")

    def filled(boxes: list[Box], colour: str) -> Path:
        outlines = (slab(*(side * scale for side in box)) for box in boxes)
        return Path(" ".join(outlines), Paint(theme.colour(colour)))

    places = [place.box for place in (*layout.places.values(), *layout.outside.values())]
    return (
        filled([Box(0, 0, layout.width, layout.height)], "grass"),
        filled([inset(layout.cell(cell), -7) for cell in board.cells], "wall"),
        filled(places, "floor"),
        filled([layout.places[CENTRE].box], "gold.light"),
        *(filled([place.box], seat) for seat, place in layout.outside.items()),
    )


def _small_cards(edition: Edition) -> tuple[Group, Group]:
    artist = artist_for(edition, 0.2)
    rim = Rect(_CARD, artist.paint("yellow.light", "ink"))
    knight, star = character(edition, "knight", 13), dot(edition, YELLOW, 8)
    front = (
        rim,
        Rect(inset(_CARD, 1), artist.paint("paper"), 0.6),
        Group(knight.shapes, (_CARD.width - knight.width) / 2, 2.3),
    )
    back = (rim, Group(star.shapes, _CARD.width / 2 - 4, _CARD.height / 2 - 4))
    return Group(front), Group(back)


def _tent(strip: Picture, side: float) -> Picture:
    """The lower picture of a strip, with the open end of the tent beside it."""
    width, ridge, depth = strip.width, strip.height / 2, side * 0.27
    face = Box(0, ridge, width, side)
    end = polygon(((width, 0), (width + depth, side - depth / 3), (width, side)))
    shapes = (
        Path(end, Paint("#e9e4da", INK, 0.25)),
        Group(strip.shapes, 0, -ridge, clip=face),
        Rect(face._replace(y=0), _PAPER._replace(fill=None)),
    )
    return Picture(width + depth, side, shapes)


def _side_view(edition: Edition) -> Picture:
    """Both flaps turned inwards, with a row of glue between them."""
    paper = polyline(((14, 32.6), (2.4, 32.6), (9, 3), (16, 35.6), (3, 35.6)))
    dots = Paint(None, artist_for(edition).theme.stroke("flame"), 1.1, (0.01, 2.2))
    glue = Path(polyline(((4.6, 34.1), (14, 34.1))), dots)
    return Picture(16, HEIGHT, (Path(paper, Paint(None, INK, 0.6)), glue))


def _arrow(x: float, y: float) -> Path:
    tip = (x + 5.5, y)
    head = polyline(((x + 3.7, y - 1.6), tip, (x + 3.7, y + 1.6)))
    return Path(f"{polyline(((x, y), tip))} {head}", _ARROW)
