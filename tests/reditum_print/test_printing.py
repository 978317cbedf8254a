"""The one entry that the commands and the page print through."""

import io
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from reditum_print import printing
from reditum_print.commands import main
from reditum_print.printing import Choices
from reditum_print.writers.pdf import pdf_file, pdf_steps
from reditum_print.writers.png import png_bytes
from reditum_print.writers.svg import svg_bytes
from referee.spec import load_spec
from tests.reditum_print import pdfs
from tests.referee.games import ROOT

POCKET = Choices(load_spec("quick"), "de", size="pocket", paper="letter")
OPTIONS = ["--board", "quick", "--lang", "de", "--paper", "letter"]

WITHOUT_PICTURE_LIBRARIES = """
import sys, types
sys.modules["PIL"] = types.SimpleNamespace(Image=None)  # reportlab imports it, needed or not.
sys.modules["pypdfium2"] = sys.modules["typer"] = None
from reditum_print import printing
from reditum_print.writers.pdf import pdf_file
from reditum_print.writers.svg import svg_bytes
from referee.spec import load_spec, parse_spec
spec = parse_spec(load_spec("quick").text + "[print]\\ncover = 'a.jpg'")
jpeg = sys.stdin.buffer.read()
cover = spec.look.pictures["cover"]._replace(content=jpeg, fitted=True)
choices = printing.Choices(spec._replace(look=spec.look._replace(pictures={"cover": cover})))
assert pdf_file(printing.lay_out(choices).document).count(jpeg) == 1
for printout in (
    printing.box_printout(choices),
    printing.poster_printout(choices),
    printing.spares_printout(choices, ["exit", "die"]),
):
    assert pdf_file(printout.document) and svg_bytes(printout.document.pages[0], 'Page')
assert printing.export_download(choices, "cards-pdf", [])
assert len(printing.export_pictures(choices, "gamecrafter")) == 11
"""


@pytest.mark.parametrize(
    ("command", "make"),
    [
        ("build --size pocket", lambda: printing.lay_out(POCKET)),
        (
            "build --size pocket --rule dragon-victim=home --ink lines --copies 2",
            lambda: printing.lay_out(POCKET._replace(young_children=True, ink="lines", copies=2)),
        ),
        ("box --size pocket", lambda: printing.box_printout(POCKET)),
        (
            "reprint exit die --size pocket",
            lambda: printing.spares_printout(POCKET, ["exit", "die"]),
        ),
        ("poster", lambda: printing.poster_printout(POCKET._replace(size="full"))),
    ],
)
def test_a_printout_is_the_commands_file(tmp_path, command, make):
    assert main([*command.split(), *OPTIONS, "--out", str(tmp_path)]) == 0
    printout = make()
    name = "kit.pdf" if command.startswith("build") else printout.file_name
    assert pdf_file(printout.document) == (tmp_path / name).read_bytes()


def test_progress_rises_page_by_page():
    printout = printing.lay_out(POCKET)
    progress = list(pdf_steps(printout.document))
    assert len(progress) == len(printout.pages)
    assert progress == sorted(set(progress))
    assert 0 < progress[0] < progress[-1] <= 1


def test_a_sheet_that_is_printed_on_both_sides_counts_once():
    duplex, separate = (printing.lay_out(POCKET._replace(backs=b)) for b in ("duplex", "separate"))
    assert separate.sheets == pdfs.page_count(pdf_file(separate.document))
    assert duplex.sheets < pdfs.page_count(pdf_file(duplex.document))


@pytest.mark.parametrize("size", ["full", "pocket"])
def test_every_spare_piece_has_a_label_of_its_own_and_prints(size):
    spares = printing.spare_pieces(POCKET._replace(size=size))
    assert len({spares.label(name) for name in spares.names}) == len(spares.names)
    assert all(spares.picture(name).shapes for name in spares.names)
    assert (
        len(printing.spares_printout(POCKET._replace(size=size), spares.names).document.pages) > 2
    )


def test_a_download_holds_the_files_of_the_export():
    pngs = [png_bytes(*arguments) for arguments in printing.export_pictures(POCKET, "mpc")]
    _, data = printing.export_download(POCKET, "mpc", pngs)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert files == printing.export_files(POCKET, "mpc", png_bytes)


def test_threads_write_what_one_alone_would():
    def written(printout):
        return pdf_file(printout.document), svg_bytes(printout.document.pages[0], "Page")

    printouts = [printing.spares_printout(POCKET, [card]) for card in ("exit", "speed", "shield")]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(6) as pool:
            made = list(pool.map(written, printouts * 4))
    finally:
        sys.setswitchinterval(interval)
    assert made == [written(one) for one in printouts] * 4


def test_all_prints_without_pillow_pdfium_and_typer():
    photo = io.BytesIO()
    pdfs.Image.new("RGB", (400, 212), "red").save(photo, "JPEG")
    program = [sys.executable, "-c", WITHOUT_PICTURE_LIBRARIES]
    done = subprocess.run(program, cwd=ROOT, input=photo.getvalue(), capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
