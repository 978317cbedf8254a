import json

from tests.referee.games import HEAD


def test_json_gives_one_list_for_each_file_and_goes_on_after_a_bad_one(referee, tmp_path):
    (tmp_path / "a.reditum").write_text(f"{HEAD}roll 4\n")
    (tmp_path / "b.reditum").write_text(f"{HEAD}knight E1\n")
    result = referee("hint", "a.reditum", "b.reditum", "a.reditum", "--json")
    first, refused, again = map(json.loads, result.out.splitlines())
    legal = json.loads(referee("moves", "a.reditum", "--json").out)
    assert sorted(hint["move"] for hint in first) == sorted(legal)
    assert first[0].keys() == {"move", "win", "margin", "why"}
    assert (result.status, refused["error"]["line"], again) == (1, 4, first)


def test_text_is_in_the_readers_language_and_can_be_typed_back(referee, tmp_path):
    (tmp_path / "a.reditum").write_text(f'{HEAD}name red "Anna"\nroll 6\n')
    heading, best, *_ = referee("hint", "a.reditum", "--lang", "de").out.splitlines()
    assert "Anna (Rot)" in heading
    assert "Schritte zum Schatz" in best
    assert referee("do", "a.reditum", " ".join(best.split()[:2])).status == 0
