import re
import subprocess
import sys

import pytest

from reditum_print.commands import main
from referee.spec import shipped_boards
from tests.reditum_print import pdfs
from tests.reditum_web.workshop.host import Host
from tests.referee.games import ROOT

CHOICES = [
    ({}, []),
    (
        {"size": "pocket", "players": 2, "language": "de", "ink": "lines", "copies": 3},
        ["--size=pocket", "--players=2", "--lang=de", "--ink=lines", "--copies=3"],
    ),
    (
        {"young": "on", "backs": "duplex", "country": "US", "ink": "low"},
        ["--rule=dragon-victim=home", "--backs=duplex", "--paper=letter", "--ink=low"],
    ),
]


@pytest.fixture
def host():
    host = Host(screen="print")
    host.choose(board="quick")
    return host


@pytest.mark.parametrize(("choices", "options"), CHOICES, ids=["usual", "class set", "children"])
def test_the_pdf_is_the_commands_and_the_preview_shows_each_page(host, tmp_path, choices, options):
    host.choose(**choices)
    assert main(["--board=quick", "--out=kit", *options]) == 0
    data = host.download("kit")
    assert data == (tmp_path / "kit" / "kit.pdf").read_bytes()
    sheets = re.findall(r'data-later="([^"]+)"', host.html("print-sheets"))
    assert len(sheets) == pdfs.page_count(data)
    assert b"<svg" in host.asset(sheets[-1])
    count = int(re.match(r"(\d+) sheets of \w+ About \d+ minutes", host.text("print-sum"))[1])
    assert count < len(sheets) if "backs" in choices else count == len(sheets)


@pytest.mark.parametrize(
    ("name", "fields", "command"),
    [
        ("box", {}, ["box"]),
        ("poster", {}, ["poster"]),
        ("reprint", {"lost": ["shield", "knight-red"]}, ["reprint", "shield", "knight-red"]),
    ],
)
def test_the_extras_are_the_commands(host, tmp_path, name, fields, command):
    assert main([*command, "--board=quick", "--out=one.pdf"]) == 0
    assert host.download(name, **fields) == (tmp_path / "one.pdf").read_bytes()


def test_spare_parts_are_tapped_and_none_is_no_file(host):
    assert 'value="tile-4"' in host.dialog("spares")["dialog"]
    assert "First tap" in host.dialog("reprint")["notice"]


def test_a_chosen_paper_outranks_the_country(host):
    host.choose(country="CA")
    assert re.search(r'id="paper-letter" aria-pressed="true"', host.html())
    host.choose(paper="a4")
    assert re.search(r'id="paper-a4" aria-pressed="true"', host.html())


def test_a_board_that_does_not_fit_the_size_says_so_in_place_of_the_sheets():
    host = Host()
    host.choose(side=13, size="pocket")
    host.do("begin", start="fresh")
    host.do("print")
    host.html()
    host.work()
    assert "pocket" in host.text("print-sum")
    assert (host.html("print-sheets"), "disabled" in host.html("print-go")) == ("", True)


def test_both_screens_work_without_what_a_browser_lacks():
    script = """
import sys
from tests.reditum_web.workshop.host import Host, photo
picture = photo()
for name in [name for name in sys.modules if name.startswith(("PIL", "pypdfium2", "typer"))]:
    sys.modules[name] = None
sys.modules |= dict.fromkeys(("pypdfium2", "typer", "multiprocessing"))
host = Host()
host.do("begin", start="quick")
host.do("photo", piece="cover", picture=picture)
host.fit_pictures(picture)
host.html()
host.work(steps=2)
host.do("print")
assert picture in host.download("kit")
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_playing_offers_the_printed_board_once_and_with_its_house_rules(host):
    host.choose(young="on")
    form = host.dialog("play")["dialog"]
    ticked = " ".join(re.findall(r"<input[^>]* checked[^>]*>", form))
    assert form.count('name="board"') == len(shipped_boards())
    assert 'name="board" value="quick"' in ticked
    assert 'name="rule-dragon-victim" value="home"' in ticked
