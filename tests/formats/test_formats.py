"""Files as released versions saved them. They are never edited, and must always open whole."""

from pathlib import Path

from referee.api import HouseRules, load_record, load_spec
from referee.command_line.translations import read_translations
from referee.simulation.report_file import load_report

HERE = Path(__file__).parent
RULES = HouseRules(draws="knight", speed=3)


def test_a_spec_of_format_1_opens():
    spec = load_spec(HERE / "spec-1.toml")
    assert (spec.name, spec.rules) == ("Burghof", RULES)
    assert spec.board.drawing == load_spec("quick").board.drawing
    assert (spec.look.title["de"], spec.look.cell) == ("Der Burghof", 50)
    assert spec.look.colours == {"red": "#aa2211", "floor": "#fff8e0"}
    assert spec.look.cards["blank"]["title"]["en"] == "Spinnwebe"


def test_a_record_of_format_1_opens():
    record = load_record(HERE / "record-1.reditum")
    header, position = record.header, record.position
    assert (header.spec.name, header.seats, header.rules) == ("Burghof", ("violet", "red"), RULES)
    assert (header.names, header.bots) == ({"red": 'Łucja "Lu"'}, {"violet": "strong"})
    assert (header.rolls, header.deals, header.seed) == (True, True, 7)
    assert (position.knights, position.dragons) == (("C7", "D1-E1"), ("M", "D2-M"))
    assert (position.wizard, position.hands) == ("D2", (("speed",), ("blue", "shield")))


def test_a_record_of_format_2_opens():
    record = load_record(HERE / "record-2.reditum")
    look = record.header.spec.look
    assert look.names == {
        "speed": {"de": "Fliegender Teppich", "en": "Flying Carpet"},
        "red": {"de": "Rosa", "en": "Rosa"},
        "yellow": {"de": "orange"},
    }
    assert look.colours == {"red": "#f48fb1", "floor": "#403830"}
    assert record.position.hands == (("yellow",), ())


def test_a_simulation_of_format_1_opens():
    report = load_report(str(HERE / "simulation-1.json"))
    assert [run.rules for run in report.runs] == [HouseRules(), HouseRules(speed=3)]
    assert (report.games, sum(report.runs[0].lengths.values())) == (20, 20)
    assert report.runs[1].differences["game"]["mean_turns"].value < 0


def test_a_record_of_format_3_opens():
    record = load_record(HERE / "record-3.reditum")
    assert (record.header.rules, record.position.game.rules) == (HouseRules(), RULES)
    assert (record.position.winner, record.position.knights) == (1, ("E1", "outside"))


def test_a_translation_keeps_the_entries_whose_keys_have_moved(tmp_path):
    (tmp_path / "referee.fr.toml").write_text('[table.brief]\ncentre = "Au centre."\n')
    (tmp_path / "web.fr.toml").write_text('[web.refused]\nno-game = "Pas de partie."\n')
    referee, web = read_translations(str(tmp_path)).values()
    assert referee.tables["set-up"]["centre"] == "Au centre."
    assert referee.tables["refused"]["no-game"] == "Pas de partie."
    assert "unknown" not in {finding.fault for finding in referee.findings + web.findings}
