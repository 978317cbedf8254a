"""The pocket kit, measured on its files."""

import itertools

import pytest
from PIL import Image

from reditum_print.kit import Kit
from reditum_print.pieces.cards import CLASS, POCKET, card_front, card_size, card_wording
from reditum_print.pieces.figures import MINI_FIGURE, figure_cards, players_figures
from reditum_print.pieces.layout import BASE, edition_layout
from reditum_print.sheets.card_sheets import card_grid, card_pages
from reditum_print.sheets.printer import Printer
from reditum_print.writers.pdf import pdf_bytes
from referee.errors import Problem
from referee.spec import shipped_boards
from referee.spec.deck import CARDS, deck
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition, kit, small_spec, spec_text


def pocket(board="quick", **options):
    return edition(board, size="pocket", **options)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("players", "sheets"), [(2, 6), (3, 7), (4, 8)])
def test_quick_game_takes_few_sheets(paper, players, sheets):
    laid = Kit(pocket(players=players), Printer(paper))
    assert len(laid.pages) == sheets
    assert (len(laid.parts["board"]), len(laid.parts["rules"])) == (2, 1)


def test_kit_holds_every_card_at_41_by_63_mm_and_the_figures():
    data = kit("quick", players=2, size="pocket")["cards.pdf"]
    text = " ".join(pdfs.texts(data))
    for card in CARDS:
        wording = " ".join(card_wording(pocket(), card)["text"].split())
        assert text.count(wording) == deck(2).count(card)
    assert text.count("Figures") == 1
    cuts = [line for line in pdfs.strokes(data) if not line.dotted]
    for places, side in ((pdfs.upright(cuts), 41), (pdfs.level(cuts), 63)):
        for one, other in itertools.pairwise(places):
            assert other - one - cuts[0].width == pytest.approx(side, abs=0.01)


@pytest.mark.parametrize(
    "printer",
    [Printer(), Printer("letter", 20), Printer(backs="separate")]
    + [
        Printer(p, m, "duplex", f)
        for p, m in (("a4", 6), ("letter", 20))
        for f in ("long", "short")
    ],
)
def test_each_front_has_its_piles_back_behind_it(printer):
    cards = ("shield", "speed", "speed", "exit", "blank")
    sides = pdfs.renders(pdf_bytes(card_pages(pocket(), printer, cards)), per_mm=2)
    grid = card_grid(printer, POCKET)
    area, turned = grid.sheet.area, grid.sheet.turned
    sideways = not turned if printer.backs == "fold" else printer.flip == "long"
    flip = Image.Transpose.FLIP_LEFT_RIGHT if sideways else Image.Transpose.FLIP_TOP_BOTTOM
    front, behind = (
        pdfs.cut_out(side, 2, *area).rotate(-90 * turned, expand=True)
        for side in (sides[0], sides[-1].transpose(flip))
    )
    for at, card in enumerate(cards):
        row, column = divmod(at, grid.columns)
        x, y = grid.left + 41.14 * column, grid.tops[0] + 63.14 * row
        # The front's ribbon, and the back's medallion and ribbon.
        for image, top in ((front, 31), (behind, 28), (behind, 50)):
            patch = pdfs.cut_out(image, 2, x + 12, y + top, 17, 4)
            red, _, blue = patch.resize((1, 1), Image.Resampling.BOX).getpixel((0, 0))
            assert ("yellow" if red > blue else "blue") == CARDS[card], (at, top)


@pytest.mark.parametrize("copies", [1, 6])
@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_folded_back_has_its_whole_ground_however_few_cards_share_the_sheet(count, copies):
    chosen = pocket(copies=copies)
    page = pdfs.render(pdf_bytes(card_pages(chosen, Printer(), ["speed"] * count)), 0, 2)
    grid = card_grid(Printer(), card_size(chosen))
    ((front,),) = grid.deal(["speed"] * count)
    area = pdfs.cut_out(page, 2, *grid.sheet.area).rotate(-90 * grid.sheet.turned, expand=True)
    corners = grid.behind(front.box, Printer())[0].inset(-0.5).corners
    sand = pytest.approx((0xF1, 0xDC, 0xAE), abs=3)
    assert [area.getpixel((int(2 * x), int(2 * y))) for x, y in corners] == [sand] * 4


@pytest.mark.parametrize("language", ["de", "en"])
def test_cards_fit_their_text_under_the_wordiest_house_rules(language):
    chosen = pocket(language=language)
    rules = chosen.spec.rules.with_options(["shield=card-and-six"])
    chosen = chosen._replace(spec=chosen.spec._replace(rules=rules))
    data = pdf_bytes([card_front(chosen, card, size) for card in CARDS for size in (POCKET, CLASS)])
    assert all(size >= 6.99 for _, size in pdfs.finest(data))


@pytest.mark.parametrize(
    "board",
    ["lair", small_spec("[print]\ncell = 80"), spec_text(11, 11, [(5, 5)])],
    ids=["lair", "smallest", "largest"],
)
def test_any_board_that_fits_prints_with_readable_names(board):
    data = kit(board, "de", ink="low", size="pocket", paper="letter")["board.pdf"]
    assert pdfs.page_count(data) <= 4
    assert all(line >= 0.25 and size >= 6.99 for line, size in pdfs.finest(data))
    assert edition(board).spec.board.fields <= set(" ".join(pdfs.texts(data)).split())


@pytest.mark.parametrize("board", shipped_boards())
def test_cards_fit_their_places_and_figures_stand_side_by_side(board):
    layout = edition_layout(pocket(board))
    assert len(layout.piles) == 2
    for place in layout.piles.values():
        assert (place.width * layout.scale, place.height * layout.scale) == pytest.approx((41, 63))
    # A place holds as many bases as it has spots, and the centre all that start there.
    assert MINI_FIGURE[0] <= BASE[0] * layout.scale
    assert layout.hoard.width * layout.scale >= 6 * MINI_FIGURE[0]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_player_has_figures_that_fold_once_to_stand(players):
    chosen = pocket(players=players)
    assert len(players_figures(chosen)) == 2 * players + 2
    data = pdf_bytes(figure_cards(chosen))
    strokes = [line for page in range(pdfs.page_count(data)) for line in pdfs.strokes(data, page)]
    assert sum(line.dotted for line in strokes) == 2 * players + 2


def test_larger_board_is_refused_with_the_reason():
    with pytest.raises(Problem) as refusal:
        Kit(pocket(spec_text(13, 13, [(6, 6)])), Printer())
    cause = refusal.value.cause(pocket().words)
    assert all(part in cause for part in ("13 x 13 cells", "6 sheets of A4", "at most 4"))
