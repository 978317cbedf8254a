"""The board as tiles to glue together, as panels to hinge, or on one large page."""

from collections.abc import Iterator

from reditum_print.art.ornament import caption
from reditum_print.art.outlines import middle
from reditum_print.art.theme import INK, WHITE
from reditum_print.drawing.extents import Cropper
from reditum_print.drawing.shapes import Box, Ellipse, Group, Paint, Picture, Rect, Shape
from reditum_print.drawing.type import text_width
from reditum_print.edition import Edition
from reditum_print.pieces.board import board_picture, board_size
from reditum_print.sheets.printer import Printer
from reditum_print.sheets.sheet import BAND, CUT, KERF, Line, Sheet, band, lines
from reditum_print.sheets.tiling import OVERLAP, Tile, Tiling, hinges, tile_board
from referee.errors import Problem
from referee.words import Words

POCKET_SHEETS = 4
"""The most that a pocket board may take."""

_REACH = 5.0
"""How far a cut line runs on, so that its end survives the cut across it."""
_CROSS = 1.5
_CROSS_INSET = 16.0
_A_SIZES = ((297, 420), (420, 594), (594, 841), (841, 1189))
_ARCH_SIZES = ((457.2, 609.6), (609.6, 914.4), (914.4, 1219.2))


def tiled_board(edition: Edition, printer: Printer) -> tuple[Picture, Tiling]:
    """The board's tiles, and its picture with the names clear of their seams."""
    tiling = tile_board(*board_size(edition), printer)
    if edition.size == "pocket" and len(tiling.tiles) > POCKET_SHEETS:
        board, sheets = edition.spec.board, len(tiling.tiles)
        facts = {"columns": board.columns, "rows": board.rows, "paper": printer.paper}
        raise Problem("pocket.too-large", None, sheets=sheets, most=POCKET_SHEETS, **facts)
    return board_picture(edition, tiling.seams), tiling


def tile_pages(board: Picture, tiling: Tiling, words: Words) -> list[Picture]:
    """A tile holds only its own part, or a printer would work through the whole board for each."""
    cropper = Cropper(board.shapes)
    return [_tile_page(cropper.within(tile.box), tiling, tile, words) for tile in tiling.tiles]


def poster_page(board: Picture, printer: Printer, words: Words) -> Picture:
    """On the smallest size that copy shops keep, or on a page made to measure."""
    margin = printer.margin
    rim = 2 * (margin + _REACH)
    sizes = _ARCH_SIZES if printer.paper == "letter" else _A_SIZES
    sheets = [Sheet(size, margin, turned=turned) for size in sizes for turned in (False, True)]
    fitting = (s for s in sheets if s.width > board.width + 1 and s.height > board.height + 1)
    sheet = next(fitting, Sheet((board.width + rim, board.height + rim + BAND), margin))
    whole = Box(0, 0, board.width, board.height)
    shapes = (Group(board.shapes, clip=whole), lines(_edges(whole).values(), CUT))
    placed = Group(shapes, (sheet.width - board.width) / 2, (sheet.height - board.height) / 2)
    return sheet.page([placed], band(sheet, words.say("part.board"), words.say("sheet.poster")))


def assembly_map(tiling: Tiling, size: float, current: Tile | None = None) -> Picture:
    """The tiles in their places, within a square of `size`."""
    scale = size / max(tiling.columns * tiling.width, tiling.rows * tiling.height)
    width, height = tiling.width * scale, tiling.height * scale
    type_size = max(7, min(width, height, 9) * 1.6)
    numbered = (
        height > 2.6 and text_width(str(tiling.columns * tiling.rows), 7, "bold") < width - 0.4
    )
    shapes: list[Shape] = []
    for tile in tiling.tiles:
        paper, ink = (INK, WHITE) if tile == current else (WHITE, INK)
        box = Box(tile.column * width, tile.row * height, width, height)
        shapes.append(Rect(box, Paint(paper, INK, 0.2)))
        if numbered:
            shapes.append(caption(str(tile.number), middle(box), type_size, ink))
    return Picture(tiling.columns * width, tiling.rows * height, tuple(shapes))


def _tile_page(part: Group, tiling: Tiling, tile: Tile, words: Words) -> Picture:
    sheet, box = tiling.sheet, tile.box
    flaps = {}
    if tiling.overlap and tile.column < tiling.columns - 1:
        flaps["right"] = tile.number + 1
    if tiling.overlap and tile.row < tiling.rows - 1:
        flaps["bottom"] = tile.number + tiling.columns
    shapes: tuple[Shape, ...] = (
        part,
        lines((line for side, line in _edges(box).items() if side not in flaps), CUT),
        *(_crosses(tile, flaps) if tiling.overlap else ()),
        *(_flap_label(box, side, words.say("sheet.flap", number=n)) for side, n in flaps.items()),
    )
    x, y = (sheet.width - box.width) / 2 - box.x, (sheet.height - box.height) / 2 - box.y
    return sheet.page([Group(shapes, x, y)], _tile_band(tiling, tile, words))


def _tile_band(tiling: Tiling, tile: Tile, words: Words) -> list[Shape]:
    sheet = tiling.sheet
    size = sheet.band - 1.5
    plan = assembly_map(tiling, size, tile)
    centred = Group(plan.shapes, -plan.width / 2, -plan.height / 2)
    like_the_tile = 90 * (sheet.sideband - sheet.turned)
    label = words.say("sheet.tile", number=tile.number, total=tiling.columns * tiling.rows)
    return [
        Group((centred,), size / 2 + 0.3, size / 2 + 1.2, turn=like_the_tile),
        *band(sheet, label, _tile_hint(tiling, tile, words), indent=size + 3),
    ]


def _tile_hint(tiling: Tiling, tile: Tile, words: Words) -> str:
    if len(tiling.tiles) == 1:
        return words.say("sheet.only-tile")
    if tiling.overlap:
        return words.say("sheet.first-tile" if tile.number == 1 else "sheet.later-tile")
    tapes = [
        words.say(f"sheet.hinge.{side}", number=(other if one == tile else one).number)
        for one, other, side in hinges(tiling)
        if tile in (one, other)
    ]
    return words.say("sheet.panel", tapes=tapes)


def _edges(box: Box) -> dict[str, Line]:
    left, top = box.x - KERF / 2, box.y - KERF / 2
    right, bottom = left + box.width + KERF, top + box.height + KERF
    return {
        "top": (left - _REACH, top, right + _REACH, top),
        "bottom": (left - _REACH, bottom, right + _REACH, bottom),
        "left": (left, top - _REACH, left, bottom + _REACH),
        "right": (right, top - _REACH, right, bottom + _REACH),
    }


def _crosses(tile: Tile, flaps: dict[str, int]) -> Iterator[Shape]:
    """Two on each seam. The cut halves those of the upper tile, and the lower completes them."""
    left, top, width, height = tile.box
    upright = [left] * (tile.column > 0) + [left + width - OVERLAP] * ("right" in flaps)
    level = [top] * (tile.row > 0) + [top + height - OVERLAP] * ("bottom" in flaps)
    points = [(x, top + y) for x in upright for y in (_CROSS_INSET, height - _CROSS_INSET)]
    points += [(left + x, y) for y in level for x in (_CROSS_INSET, width - _CROSS_INSET)]
    for x, y in points:
        yield Ellipse(x, y, _CROSS, _CROSS, Paint(WHITE))
        arms = ((x - _CROSS, y, x + _CROSS, y), (x, y - _CROSS, x, y + _CROSS))
        yield lines(arms, Paint(None, INK, 0.3, round_caps=False))


def _flap_label(box: Box, side: str, text: str) -> Group:
    """It keeps clear of the seam, so that it stays hidden after a careless cut."""
    half = text_width(text, 8, "bold") / 2 + 3
    plate = Rect(Box(-half, -2.4, 2 * half, 4.8), Paint(WHITE, INK, 0.2), 2.4)
    shapes = (plate, caption(text, (0, 0), 8))
    if side == "right":
        return Group(shapes, box.x + box.width - 3.5, box.y + box.height / 2, turn=-90)
    return Group(shapes, box.x + box.width / 2, box.y + box.height - 3.5)
