"""The boxes, sized for what a kit puts into them, on the chosen paper."""

import math

from reditum_print.drawing.shapes import Picture
from reditum_print.edition import Edition
from reditum_print.pieces import boxes
from reditum_print.pieces.board import board_size
from reditum_print.pieces.boxes import Net
from reditum_print.pieces.cards import card_size
from reditum_print.pieces.figures import DIE, MINI_FIGURE, STANDING_HEIGHT
from reditum_print.pieces.layout import BASE
from reditum_print.sheets.printer import Backs, Join, Printer
from reditum_print.sheets.sheet import Packer
from reditum_print.sheets.tiling import tile_board
from referee.errors import Problem
from referee.spec.deck import deck

CARD_THICKNESS: dict[Backs, float] = {"fold": 0.45, "separate": 0.45, "duplex": 0.38, "none": 0.35}
"""On the heaviest paper that the first page suggests, with its glue or its sleeve."""
PANEL_THICKNESS: dict[Join, float] = {"overlap": 0.6, "hinge": 1.8}
"""Of firm paper that springs open a little, and of paper on 1.5 mm card."""

_PLAY = 1.5
_SLEEVED = 3.0
"""How much a sleeve adds to a card's width and height."""
_SHALLOWEST = 7.0
_SLEEVE_HEIGHT = 70.0


def card_box_net(edition: Edition, printer: Printer, stack: float | None = None) -> Net:
    """`stack` is the measured height of all cards, in place of the estimate."""
    card = card_size(edition)[:2]
    width, height = (side + _PLAY + _SLEEVED * (printer.backs == "none") for side in card)
    stack = stack or len(deck(edition.players)) * CARD_THICKNESS[printer.backs]
    return boxes.tuck_box_net(width, height, max(stack + _PLAY, _SHALLOWEST))


def tray_nets(edition: Edition) -> list[Net]:
    """The tray and its lid. Ten figures lie in two rows of five, beside a die."""
    width, length = MINI_FIGURE if edition.size == "pocket" else (BASE[0], STANDING_HEIGHT)
    across, down = 5 * width + DIE + _PLAY, max(2 * length, 2 * DIE) + _PLAY
    return [boxes.tray_net(across + play, down + play, DIE + 1) for play in (0, _PLAY)]


def sleeve_net(edition: Edition, printer: Printer) -> Net:
    """Half of a band round the shorter side of the folded board."""
    tiling = tile_board(*board_size(edition), printer)
    width = min(tiling.width, tiling.height) + _PLAY
    depth = math.ceil(len(tiling.tiles) * PANEL_THICKNESS[printer.join] + 0.5)
    return boxes.sleeve_half_net(width, _SLEEVE_HEIGHT, depth)


def card_box(edition: Edition, printer: Printer, stack: float | None = None) -> Picture:
    return boxes.tuck_box(edition, card_box_net(edition, printer, stack))


def box_pages(edition: Edition, printer: Printer, stack: float | None = None) -> list[Picture]:
    """A board that folds too thick for a sleeve on this paper gets a label."""
    packer = Packer(edition, printer)
    if not (box := packer.fitted(card_box(edition, printer, stack))):
        raise Problem("box.too-large", paper=printer.paper)
    packer.add([box], "box.cards")
    tray, lid = tray_nets(edition)
    packer.add([boxes.tray(edition, tray, is_lid=False)], "box.tray")
    packer.add([boxes.tray(edition, lid, is_lid=True)], "box.lid")
    net = sleeve_net(edition, printer)
    front, back = (packer.fitted(boxes.sleeve_half(edition, net, side)) for side in (True, False))
    if front and back:
        packer.add([front, back], "box.sleeve")
    else:
        packer.add([boxes.board_label(edition, 2 * _SLEEVE_HEIGHT, _SLEEVE_HEIGHT)], "box.label")
    return packer.pages("sheet.box")
