"""How the pieces are put together, in pictures."""

from reditum_print.art.artist import artist_for
from reditum_print.art.theme import WHITE
from reditum_print.drawing.outlines import polygon, polyline, slab
from reditum_print.drawing.shapes import INK, Box, Group, Paint, Path, Picture, Rect, Shape
from reditum_print.drawing.type import fit_text
from reditum_print.edition import Edition
from reditum_print.pieces.figures import standing_figures
from reditum_print.pieces.layout import BASE, edition_layout
from reditum_print.pieces.vignettes import character, dot
from reditum_print.rulebook.blocks import row
from reditum_print.rulebook.typesetter import callout
from reditum_print.sheets.sheet import FOLD
from reditum_print.sheets.tiling import Tiling
from referee.spec import CENTRE
from referee.spec.deck import YELLOW

HEIGHT = 36.0

_EDGE = Paint(None, INK, 0.25)
_ARROW = Path("M 0 0 L 5.5 0 M 3.7 -1.6 L 5.5 0 L 3.7 1.6", Paint(None, INK, 0.45))
_TAPES = {"front": Paint(INK), "back": Paint(WHITE, INK, 0.3, (0.8, 0.6), round_caps=False)}
_CARD = Box(0, 0, 12.6, 17.6)


def board_diagram(edition: Edition, tiling: Tiling, width: float) -> Picture:
    """The numbered tiles: with the labyrinth in outline, or blank with the tape of their hinges."""
    hinges = [] if tiling.overlap else tiling.hinges
    key = _tape_key(edition) if hinges else Picture(0, 0, ())
    gap = 6 / (max(tiling.columns, tiling.rows) + 2)
    last = tiling.tiles[-1]
    across = (width - key.width - gap * last.column) / last.box.right
    scale = min(across, (HEIGHT - gap * last.row) / last.box.bottom)
    blank = Rect(Box(0, 0, width, HEIGHT), Paint("#f3ecdc"))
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
        shapes += (callout(tile.number, 5).centred_on(box.middle) for tile, box in shown.items())
    tiles = Picture(shown[last].right, shown[last].bottom, tuple(shapes))
    return row((tiles, key), 0, 0.5)


def _tape_key(edition: Edition) -> Picture:
    shapes: list[Shape] = []
    for top, side in ((0, "front"), (16, "back")):
        shapes.append(Rect(Box(2.2, top, 11, 3), _TAPES[side]))
        text = edition.say(f"first.tape.{side}")
        shapes += fit_text(text, Box(2, top + 4, 16, 9), 7.5, anchor="start", align="top")
    return Picture(18, 29, tuple(shapes))


def card_diagram(edition: Edition, folded: bool) -> Picture:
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
        Group(tuple(strip), 2, scale=HEIGHT / sheet.height),
        Group((_ARROW,), 32, HEIGHT / 2),
        back.at(45, 7, 12),
        front.at(39.5, 11.5, -7),
    )
    return Picture(58, HEIGHT, shapes)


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

    def filled(boxes: list[Box], colour: str) -> Path:
        outlines = (slab(*box.scaled(scale * layout.scale)) for box in boxes)
        return Path(" ".join(outlines), Paint(artist.theme.colour(colour)))

    return (
        filled([layout.box], "grass"),
        filled([layout.cell(cell).inset(-7) for cell in edition.spec.board.cells], "wall"),
        filled([*layout.places.values(), *layout.outside.values()], "floor"),
        filled([layout.places[CENTRE]], "gold.light"),
        *(filled([box], seat) for seat, box in layout.outside.items()),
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
    return Picture(16, HEIGHT, (Path(paper, Paint(None, INK, 0.6)), glue))
