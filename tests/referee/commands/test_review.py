import json

from tests.referee.games import HEAD, SCENARIOS


def test_a_review_opens_with_the_summary_and_draws_each_player(referee):
    status, out, err = referee("review", SCENARIOS / "game-quick-2-players.reditum")
    assert (status, err) == (0, "")
    assert "won after" in out.splitlines()[0]
    assert out.count("100% |") == 2


def test_a_game_without_turns_has_an_empty_review(referee, tmp_path):
    (tmp_path / "new.reditum").write_text(HEAD, encoding="utf-8")
    assert "nothing to review" in referee("review", "new.reditum").out
    found = json.loads(referee("review", "new.reditum", "--json").out)
    assert (found["turns"], found["moments"]) == ([], [])


def test_a_duel_is_told_once(referee, tmp_path):
    duel = "set knight red E1-F1; set knight violet E1; set treasure violet\n"
    duel += "roll 1; knight E1; roll 6; roll 1; dragon F3-M\nset winner red\n"
    (path := tmp_path / "g").write_text(f"reditum 3\nboard standard\nplayers red violet\n{duel}")
    told = " ".join(referee("review", path).out.split())
    assert told.count("a duel") == told.count("6 against 1") == 1
