"""Folds each net in space, at right angles, and measures the box that results."""

from itertools import combinations, product

import pytest

from reditum_print.pieces.board import board_size
from reditum_print.sheets.box_sheets import box_pages, card_box_net, sleeve_net, tray_nets
from reditum_print.sheets.printer import Printer
from reditum_print.sheets.tiling import tile_board
from reditum_print.writers.pdf import pdf_bytes
from referee.errors import Problem
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition, kit, spec_text


def folded(net):
    """Each panel's least and greatest x, y and z, with every fold turned away from the print."""

    def in_space(name, point):
        x, y, z = *point, 0
        while (panel := net.panels[name]).parent:
            (x0, y0), (x1, _), (far_x, far_y) = panel.corners[:3]
            if x0 == x1:
                out = 1 if far_x > x0 else -1
                x, z = x0 - out * z, out * (x - x0)
            else:
                out = 1 if far_y > y0 else -1
                y, z = y0 - out * z, out * (y - y0)
            name = panel.parent
        return round(x, 2), round(y, 2), round(z, 2)

    return {
        name: [
            (min(axis), max(axis))
            for axis in zip(*(in_space(name, corner) for corner in panel.corners), strict=True)
        ]
        for name, panel in net.panels.items()
    }


def inside_and_walls(net):
    """The box's size and its number of whole sides. Each flap has to lie against one of them."""
    panels = folded(net)
    size = [max(panel[axis][1] for panel in panels.values()) for axis in range(3)]
    sides = [
        [(at, at) if axis == flat else (0, size[axis]) for axis in range(3)]
        for flat in range(3)
        for at in (0, size[flat])
    ]
    walls = [side for side in sides if side in panels.values()]
    for name, panel in panels.items():
        assert any(
            all(
                low <= start <= end <= high
                for (low, high), (start, end) in zip(wall, panel, strict=True)
            )
            for wall in walls
        ), name
    assert not any(
        one.box.overlaps(other.box) for one, other in combinations(net.panels.values(), 2)
    )
    return size, len(walls)


@pytest.mark.parametrize(
    ("size", "backs", "card", "thickness"),
    [
        ("full", "fold", (63, 88), 0.45),
        ("full", "duplex", (63, 88), 0.38),
        ("full", "none", (66, 91), 0.35),
        ("pocket", "fold", (41, 63), 0.45),
    ],
)
@pytest.mark.parametrize(("players", "count"), [(2, 15), (4, 29)])
def test_tuck_box_closes_snugly_round_the_cards(size, backs, card, thickness, players, count):
    net = card_box_net(edition(players=players, size=size), Printer(backs=backs))
    inside, walls = inside_and_walls(net)
    assert walls == 6
    for room, needed in zip(inside, (*card, count * thickness), strict=True):
        assert 1 <= room - needed <= 2


def test_tuck_box_follows_the_measured_pile():
    inside, walls = inside_and_walls(card_box_net(edition(), Printer(), stack=22))
    assert (inside[2], walls) == (23.5, 6)


def test_net_with_a_wall_too_short_does_not_close():
    net = card_box_net(edition(), Printer())
    net.add("left", "back", "right", 9)
    with pytest.raises(AssertionError):
        inside_and_walls(net)


def test_cut_lines_are_one_closed_outline():
    for net in (card_box_net(edition(), Printer()), *tray_nets(edition())):
        ends = [(round(x, 2), round(y, 2)) for cut in net.cuts() for x, y in cut]
        assert all(ends.count(end) % 2 == 0 for end in ends)
        assert len(net.folds()) == len(net.panels) - 1


@pytest.mark.parametrize(("size", "figure"), [("full", (18, 33)), ("pocket", (11.2, 15.75))])
def test_tray_holds_ten_figures_and_a_die_and_its_lid_slips_over_it(size, figure):
    (tray, walls), (lid, lid_walls) = map(inside_and_walls, tray_nets(edition(size=size)))
    assert (walls, lid_walls) == (5, 5)
    assert (tray[0] - 18) // figure[0] * (tray[1] // figure[1]) >= 10
    assert tray[2] > 18
    assert all(1 <= lid[axis] - tray[axis] <= 2 for axis in (0, 1))


@pytest.mark.parametrize(("board", "paper"), list(product(("standard", "quick"), ("a4", "letter"))))
def test_sleeve_goes_round_the_folded_board(board, paper):
    printer = Printer(paper, join="hinge")
    tiling = tile_board(*board_size(edition(board)), printer)
    half = folded(sleeve_net(edition(board), printer))
    width, depth = half["face"][0][1], half["spine"][2][1]
    assert 1 <= width - min(tiling.width, tiling.height) <= 2
    assert 0 < depth - len(tiling.tiles) * 1.8 <= 1.5
    assert half["seam"][2] == (depth, depth)


@pytest.mark.parametrize(
    ("chosen", "printer"),
    [
        ({}, Printer(join="hinge")),
        ({"language": "de", "ink": "low"}, Printer("letter", 20, "none")),
        ({"size": "pocket", "board": "quick", "players": 2, "language": "de"}, Printer("a3")),
    ],
)
def test_sheets_keep_margin_ruler_type_and_lines(chosen, printer):
    data = pdf_bytes(box_pages(edition(**chosen), printer))
    assert all(line >= 0.25 and size >= 6.99 for line, size in pdfs.finest(data))
    for page in pdfs.renders(data, 3):
        left, top, right, bottom = pdfs.ink_box(page, 3)
        width, height = printer.size
        assert min(left, top, width - right, height - bottom) >= printer.margin - 0.34
        assert pdfs.has_scale_bar(page, 3)


def test_board_too_thick_for_a_sleeve_gets_a_label():
    largest = edition(spec_text(26, 26, [(12, 12)]))
    text = " ".join(pdfs.texts(pdf_bytes(box_pages(largest, Printer("letter", 12, join="hinge")))))
    assert ("Label" in text, "Sleeve" in text) == (True, False)


def test_box_too_large_for_the_paper_is_refused():
    with pytest.raises(Problem) as refusal:
        box_pages(edition(), Printer(margin=20), stack=30)
    assert "does not fit on A4" in refusal.value.cause(edition().words)


@pytest.mark.parametrize("options", [{}, {"paper": "letter", "language": "de"}])
def test_last_sheet_of_cards_has_their_box(options):
    *others, last = pdfs.texts(kit(**options)["cards.pdf"])
    heading = edition(language=options.get("language", "en")).words.say("box.cards")
    assert (heading in last, heading in "".join(others)) == (True, False)
