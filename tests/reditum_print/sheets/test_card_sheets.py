"""Cuts the cards out of the PDF along its own lines, and looks at both their sides."""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest
from PIL import Image, ImageOps

from reditum_print.pieces.cards import card_back, card_front
from reditum_print.sheets.card_sheets import card_pages
from reditum_print.sheets.printer import Printer
from reditum_print.writers.pdf import pdf_bytes
from referee.spec.deck import CARDS, PILES, deck
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition

PER_MM = 4
SAME = 50
"""Two renderings of one picture differ by less; moved by 0.5 mm, it differs by more."""


@cache
def sheets(cards=deck(4), **printer):  # noqa: B008
    return pdf_bytes(card_pages(edition(), Printer(**printer), cards))


@cache
def faces():
    pictures = [card_front(edition(), card) for card in CARDS]
    pictures += [card_back(edition(), pile) for pile in PILES]
    return dict(zip((*CARDS, *PILES), pdfs.renders(pdf_bytes(pictures), PER_MM), strict=True))


def cut_boxes(data, page):
    """Each card-sized box whose four sides are solid lines, without the lines' own width."""
    cuts = [line for line in pdfs.strokes(data, page) if not line.dotted]
    pen = cuts[0].width
    for (left, right), (top, bottom) in (
        (across, down)
        for across in pairwise(pdfs.upright(cuts))
        for down in pairwise(pdfs.level(cuts))
    ):
        box = (left + pen / 2, top + pen / 2, right - left - pen, bottom - top - pen)
        ring = [line for line in cuts if borders(line, left, top, right, bottom)]
        if len(ring) == 4 and sorted(box[2:]) == pytest.approx([63, 88], abs=0.01):
            yield box


def borders(line, left, top, right, bottom):
    (x0, x1), (y0, y1) = sorted((line.x0, line.x1)), sorted((line.y0, line.y1))
    if x1 - x0 < 0.01:
        return round(x0, 3) in (left, right) and y0 < top and y1 > bottom
    return round(y0, 3) in (top, bottom) and x0 < left and x1 > right


def face_in(image, box):
    """Which picture the box holds, whole and at its true size, with its top at the box's top."""
    card = pdfs.cut_out(image, PER_MM, *box)
    if card.width > card.height:
        card = card.transpose(Image.Transpose.ROTATE_270)
    inner = ImageOps.crop(card, 2)
    found = (
        name
        for name, face in faces().items()
        if pdfs.difference(inner, ImageOps.crop(face, 2), blur=6) < SAME
    )
    return next(found, None)


def turned_over(image, box, over_the_bottom):
    """The back of a card as seen when the card is turned over sideways."""
    x, y, width, height = box
    if not over_the_bottom:
        return face_in(image, box)
    page_width, page_height = (side / PER_MM for side in image.size)
    return face_in(
        image.rotate(180), (page_width - x - width, page_height - y - height, width, height)
    )


@pytest.mark.parametrize(
    ("paper", "players", "count"), [("a4", 4, 29), ("letter", 3, 22), ("a3", 2, 15)]
)
def test_folded_sheets_give_the_deck_at_63_by_88_with_the_right_backs(paper, players, count):
    data, found = sheets(deck(players), paper=paper), []
    for page in range(pdfs.page_count(data)):
        image = pdfs.render(data, page, PER_MM)
        folds = [line for line in pdfs.strokes(data, page) if line.dotted]
        for x, y, width, height in cut_boxes(data, page):
            found.append(face_in(image, (x, y, width, height)))
            if width > height:
                behind = (2 * pdfs.upright(folds)[0] - x - width, y, width, height)
            else:
                fold = min(line for line in pdfs.level(folds) if line > y)
                behind = (x, 2 * fold - y - height, width, height)
            assert turned_over(image, behind, over_the_bottom=True) == CARDS[found[-1]]
    assert len(found) == count
    assert Counter(found) == Counter(deck(players))


@pytest.mark.parametrize(
    "printer",
    [
        {"paper": "a4", "flip": "long", "offset": (0, 0)},
        {"paper": "letter", "flip": "long", "offset": (-6, 6)},
        {"paper": "letter", "flip": "short", "offset": (3.5, -4)},
        {"paper": "a3", "flip": "long", "offset": (2, 1)},
        {"paper": "a3", "flip": "short", "offset": (0, 0)},
        {"paper": "a4", "flip": "long", "offset": (0, 0), "backs": "separate"},
    ],
    ids=str,
)
def test_backs_of_a_part_filled_sheet_lie_behind_their_fronts(printer):
    cards = ("shield", "exit", "blank", "speed")
    data = sheets(cards, **{"backs": "duplex"} | printer)
    (page_width, page_height), (right, down) = pdfs.page_sizes(data)[0], printer["offset"]
    front, back = pdfs.renders(data, PER_MM)
    found = []
    for x, y, width, height in cut_boxes(data, 0):
        found.append(face_in(front, (x, y, width, height)))
        if printer["flip"] == "long":
            x = page_width - x - width
        else:
            y = page_height - y - height
        over_the_bottom = (printer["flip"] == "long") == (width > height)
        behind = (x + right, y + down, width, height)
        assert turned_over(back, behind, over_the_bottom) == CARDS[found[-1]]
    assert sorted(found) == sorted(cards)


def test_offset_leaves_the_fronts_alone():
    plain, moved = (sheets(("exit",), backs="duplex", offset=offset) for offset in ((0, 0), (3, 2)))
    assert pdfs.render(plain, 0) == pdfs.render(moved, 0)
    assert pdfs.render(plain, 1) != pdfs.render(moved, 1)


def test_backs_that_drift_by_3_mm_still_look_alike():
    data = sheets(("shield", "invisible", "exit", "blank", "speed"), backs="duplex", paper="letter")
    back = pdfs.render(data, 1, PER_MM)
    yellow = sorted(cut_boxes(data, 0), key=lambda box: box[0])[:4]
    for right, down in ((3, 3), (-3, -3)):
        first, *others = (
            pdfs.cut_out(back, PER_MM, 215.9 - x - width + right, y + down, width, height)
            for x, y, width, height in yellow
        )
        assert max(pdfs.difference(first, other, blur=6) for other in others) < SAME


@pytest.mark.parametrize("backs", ["fold", "none"])
def test_sheets_share_one_grid_with_few_cuts(backs):
    data = sheets(backs=backs)
    grids = [set(cut_boxes(data, page)) for page in range(pdfs.page_count(data))]
    assert all(grid <= grids[0] for grid in grids)
    cuts = [line for line in pdfs.strokes(data, 0) if not line.dotted]
    assert len(pdfs.upright(cuts)) + len(pdfs.level(cuts)) == {"fold": 7, "none": 10}[backs]


@pytest.mark.parametrize("backs", ["fold", "duplex", "separate"])
def test_no_mark_reaches_into_a_card(backs):
    data = sheets(backs=backs)
    boxes = list(cut_boxes(data, 0))
    marks = [(line, boxes) for line in pdfs.strokes(data, 0)]
    if backs != "fold":
        behind = [(210 - x - width, y, width, height) for x, y, width, height in boxes]
        marks += [(line, behind) for line in pdfs.strokes(data, 1 if backs == "duplex" else 4)]
    assert len(boxes) == {"fold": 4, "duplex": 8, "separate": 9}[backs]
    for line, cards in marks:
        (x0, x1), (y0, y1) = sorted((line.x0, line.x1)), sorted((line.y0, line.y1))
        pen = line.width / 2 - 0.005
        for x, y, width, height in cards:
            assert x1 + pen <= x or x0 - pen >= x + width or y1 + pen <= y or y0 - pen >= y + height


@pytest.mark.parametrize(("backs", "pages"), [("none", 4), ("separate", 8), ("duplex", 8)])
def test_pages_for_each_kind_of_backs(backs, pages):
    with_backs = ["Backs" in text for text in pdfs.texts(sheets(backs=backs, paper="letter"))]
    expected = {"none": [False] * 4, "separate": [False] * 4 + [True] * 4}
    assert with_backs == expected.get(backs, [False, True] * (pages // 2))
