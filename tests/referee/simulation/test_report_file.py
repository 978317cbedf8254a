import json
from contextlib import suppress

import pytest

from referee.errors import Unreadable
from referee.simulation.report_file import load_report, parse_report, report_json
from tests.referee.simulation.trials import compared, single


@pytest.mark.parametrize("report", [single, compared])
@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
def test_results_read_back_however_they_were_saved(tmp_path, report, encoding):
    text = report_json(report())
    resaved = json.dumps(json.loads(text), indent=2).replace("\n", "\r\n")
    (tmp_path / "a.json").write_bytes(resaved.encode(encoding))
    assert json.loads(report_json(load_report(str(tmp_path / "a.json")))) == json.loads(text)


def test_sorted_keys_change_nothing():
    text = report_json(compared())
    read = parse_report(json.dumps(json.loads(text), sort_keys=True))
    assert list(read.runs[0].figures["seat_wins"]) == ["red", "green", "violet", "white"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "1:1: This is not valid JSON"),
        ('{\n"format": 1,\n', "3:1: This is not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ("9" * 5000, "not valid JSON"),
        ("[1]", "not from a simulation"),
        ('{"turn": "red"}', "not from a simulation"),
        ('{"format": 2}', "Please update"),
        ('{"format": 1}', "'runs' is missing"),
    ],
    ids=range(8),
)
def test_other_files_are_named_for_what_they_are(text, message):
    with pytest.raises(Unreadable, match=message):
        parse_report(text)


@pytest.mark.parametrize("wrong", [None, "1", -0.5, 1.5, float("nan"), 10**400, True, [], {}])
def test_a_wrong_value_is_named_by_its_key(wrong):
    data = json.loads(report_json(single()))
    data["runs"][0]["figures"]["seat_wins"]["red"]["value"] = wrong
    with pytest.raises(Unreadable, match=r"'runs\[0\].figures.seat_wins.red.value'"):
        parse_report(json.dumps(data))


def test_no_damage_raises_anything_but_a_plain_message():
    text = report_json(compared())
    for key in (*json.loads(text), *json.loads(text)["runs"][1]):
        for wrong in (None, "x", -1, [], [1], {}, {"red": {}}):
            data = json.loads(text)
            (data if key in data else data["runs"][1])[key] = wrong
            with suppress(Unreadable):
                parse_report(json.dumps(data))
                assert wrong in ("x", {}), key
