from xml.etree import ElementTree

import pytest

from reditum_print.commands import main
from referee.simulation.report_file import report_json
from tests.reditum_print.pdfs import finest
from tests.referee.simulation.trials import compared, single


@pytest.fixture(autouse=True)
def in_a_fresh_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_json_from_powershell_becomes_a_pdf_beside_it(tmp_path):
    (tmp_path / "a.json").write_text(report_json(compared()) + "\r\n", "utf-16")
    assert main(["chart", "a.json"]) == 0
    ((line, type_size),) = finest((tmp_path / "a.pdf").read_bytes())
    assert (line >= 0.25, round(type_size, 2) >= 7) == (True, True)


def test_a_boards_name_stays_text_in_an_svg(tmp_path):
    report = single()
    report = report._replace(runs=(report.runs[0]._replace(name="<b>&{x} 城\x1b"),))
    (tmp_path / "a.json").write_text(report_json(report))
    assert main(["chart", "a.json", "--out", "a.svg", "--lang", "en"]) == 0
    assert "Board: <b>&{x} ??." in "".join(ElementTree.parse("a.svg").getroot().itertext())


def test_cut_off_json_is_refused_with_its_place_and_the_old_chart_stays(tmp_path, capsys):
    (tmp_path / "a.json").write_text(report_json(single())[:11])
    (tmp_path / "a.pdf").write_text("old")
    assert main(["chart", "a.json", "--lang", "en"]) == 2
    assert capsys.readouterr().err.startswith("a.json:1:12: This is not valid JSON")
    assert (tmp_path / "a.pdf").read_text() == "old"


def test_results_are_never_replaced_by_their_own_chart(tmp_path):
    (tmp_path / "a.pdf").write_text(report_json(single()))
    assert main(["chart", "a.pdf"]) == 2
    assert (tmp_path / "a.pdf").read_text() == report_json(single())


def test_a_chart_replaces_its_own_file_and_no_other(tmp_path):
    (tmp_path / "a.json").write_text(report_json(single()))
    assert (
        main(["chart", "a.json", "--lang", "de"]) == main(["chart", "a.json", "--lang", "en"]) == 0
    )
    (tmp_path / "a.pdf").write_text("%PDF-1.4 someone's letter")
    assert main(["chart", "a.json"]) == 2
    assert (tmp_path / "a.pdf").read_text() == "%PDF-1.4 someone's letter"
