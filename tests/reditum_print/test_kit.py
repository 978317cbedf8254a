"""What every file of a kit gets right, measured on the files."""

import os
import statistics
import subprocess
import sys
from functools import cache
from itertools import combinations

import pikepdf
import pytest

from reditum_print.pieces.cards import card_back
from reditum_print.pieces.figures import counters, standing_figures
from reditum_print.pieces.vignettes import dot
from reditum_print.writers.pdf import pdf_bytes
from referee.spec import SEATS
from referee.spec.deck import PILES
from tests.reditum_print import pdfs
from tests.reditum_print.kits import edition, kit, small_spec

PARTS = ("board.pdf", "cards.pdf", "tokens.pdf", "rules.pdf")
SIZES = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420)}
KITS = {
    "default": {},
    "letter": {"paper": "letter", "language": "de"},
    "a3": {"paper": "a3", "language": "de", "backs": "separate", "ink": "low"},
    "wide-margin": {"paper": "letter", "margin": 20, "board": "quick", "players": 2},
    "duplex": {"backs": "duplex", "offset": (6, -6), "margin": 9, "language": "de", "ink": "low"},
    "pocket": {"size": "pocket", "board": "quick", "paper": "letter", "language": "de"},
    "hinged-pocket": {"size": "pocket", "join": "hinge", "ink": "low", "margin": 20},
    "lines": {"ink": "lines", "language": "de"},
    "class": {"size": "pocket", "board": "quick", "copies": 6, "paper": "letter"},
    "class-lines": {"size": "pocket", "copies": 2, "ink": "lines", "margin": 20, "backs": "duplex"},
    "full-class": {"board": "quick", "copies": 2, "language": "de", "margin": 20},
}
every_kit = pytest.mark.parametrize("name", KITS)


@cache
def pages(name):
    return pdfs.renders(kit(**KITS[name])["kit.pdf"], per_mm=3)


def dictionaries(item):
    if isinstance(item, pikepdf.Dictionary | pikepdf.Stream):
        yield item
        for _, value in item.items():
            if isinstance(value, pikepdf.Dictionary) and not value.is_indirect:
                yield from dictionaries(value)


@every_kit
def test_pages_are_exactly_the_paper_and_keep_its_margin(name):
    size, margin = SIZES[KITS[name].get("paper", "a4")], KITS[name].get("margin", 6)
    for file, data in kit(**KITS[name]).items():
        assert file == "board.svg" or set(pdfs.page_sizes(data)) == {size}
    for number, page in enumerate(pages(name), 1):
        left, top, right, bottom = pdfs.ink_box(page, 3)
        assert min(left, top, size[0] - right, size[1] - bottom) >= margin - 0.34, number


@pytest.mark.parametrize("file", [*PARTS, "kit.pdf"])
def test_file_is_sound_and_asks_for_one_side_at_actual_size(file):
    with pdfs.structure(kit()[file]) as pdf:
        assert pdf.check_pdf_syntax() == []
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
        assert pdf.Root.ViewerPreferences.Duplex == "/Simplex"


@every_kit
def test_every_sheet_to_be_cut_has_a_ruler_of_100_mm(name):
    files = kit(**KITS[name])
    first = 1 + ("teacher.pdf" in files)
    to_cut = sum(pdfs.page_count(files[part]) for part in PARTS[:3] if part in files)
    texts = pdfs.texts(files["kit.pdf"])
    for number in (0, *range(first, first + to_cut)):
        assert "100 mm" in texts[number]
        assert pdfs.has_scale_bar(pages(name)[number], 3), number


@pytest.mark.parametrize("file", [*PARTS, "kit.pdf"])
def test_fonts_are_embedded_and_art_is_opaque_vectors(file):
    with pdfs.structure(kit()[file]) as pdf:
        items = [found for item in pdf.objects for found in dictionaries(item)]
        fonts = [item for item in items if item.get("/Type") == "/Font"]
        assert fonts
        assert all(font.FontDescriptor.FontFile2.read_bytes() for font in fonts)
        assert not [item for item in items if item.get("/Subtype") == "/Image"]
        keys = {key for item in items for key in item}
        assert not keys & {"/ExtGState", "/SMask", "/Group", "/ca", "/CA", "/Shading"}


@every_kit
def test_no_line_is_under_a_quarter_point_and_no_type_under_7(name):
    for number, (line, size) in enumerate(pdfs.finest(kit(**KITS[name])["kit.pdf"]), 1):
        assert (line >= 0.25, size >= 6.99) == (True, True), (number, line, size)


@every_kit
def test_whole_kit_stays_under_2_mb(name):
    assert len(kit(**KITS[name])["kit.pdf"]) < 2_000_000


@pytest.mark.parametrize(
    ("name", "most"),
    [
        ("default", 0.3),
        ("letter", 0.3),
        ("a3", 0.08),
        ("duplex", 0.08),
        ("pocket", 0.3),
        ("hinged-pocket", 0.08),
        ("lines", 0.2),
        ("class", 0.3),
    ],
)
def test_ink_coverage(name, most):
    assert statistics.mean(map(pdfs.darkness, pages(name))) <= most


@pytest.mark.parametrize("name", ["default", "letter", "pocket"])
def test_kit_has_at_most_21_sheets_and_none_is_nearly_empty(name):
    assert len(pages(name)) <= 21
    for number, page in enumerate(pages(name), 1):
        patches = page.convert("L").reduce(45).tobytes()
        assert sum(shade < 253 for shade in patches) > len(patches) / 2, number


def test_kit_is_its_first_page_and_then_the_other_files():
    parts = [text for part in PARTS for text in pdfs.texts(kit()[part])]
    assert pdfs.texts(kit()["kit.pdf"])[1:] == parts
    assert pdfs.render(kit()["cards.pdf"], 0, 3) == pages("default")[7]


def test_bookmarks_lead_to_the_parts():
    with pdfs.structure(kit()["kit.pdf"]) as pdf, pdf.open_outline() as outline:
        marks = {mark.title: pikepdf.Page(mark.destination[0]).index for mark in outline.root}
    assert marks == {"Start here": 0, "Board": 1, "Cards": 7, "Figures": 15, "Rules": 16}


def test_another_process_on_another_day_writes_the_same_bytes(tmp_path):
    program = "import sys; from reditum_print.commands import main; sys.exit(main())"
    environment = os.environ | {"SOURCE_DATE_EPOCH": "86400", "PYTHONHASHSEED": "7"}
    command = [sys.executable, "-c", program, "--lang", "en", "--out", tmp_path]
    subprocess.run(command, env=environment, check=True, capture_output=True)
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == kit()


def test_seats_dots_and_decks_differ_with_no_colour_to_tell_them_by():
    one_colour = "".join(f"{name} = '#999999'\n" for name in (*SEATS, *PILES))
    grey = edition(small_spec(f"[print.colours]\n{one_colour}"))
    families = [[dot(grey, pile, 14) for pile in PILES], [card_back(grey, pile) for pile in PILES]]
    for pieces in (standing_figures(grey), counters(grey)):
        families += [[pieces[f"{kind}-{seat}"] for seat in SEATS] for kind in ("knight", "dragon")]
    for family in families:
        for one, other in combinations(pdfs.renders(pdf_bytes(family), per_mm=8), 2):
            assert pdfs.difference(one.convert("L").convert("RGB"), other) > 60
