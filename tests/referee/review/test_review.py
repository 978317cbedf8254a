import json

import pytest

from referee.record import Record
from referee.record.loading import load_record
from referee.review import review_game, review_json, sum_up, tell_review, tell_summary
from referee.review.chances import Moment
from referee.review.telling import tell_why
from referee.rules import Action
from referee.words import Words, languages
from tests.referee.games import SCENARIOS, random_records, record_of

ENGLISH = Words("en")
AT_THE_EXIT = "set knight red E1; set treasure red; set knight violet F1\n"


def moments(statements):
    return review_game(record_of(statements)).moments


def test_walking_away_from_the_win_is_a_mistake_with_the_better_move():
    (mistake,) = (
        one for one in moments(f"{AT_THE_EXIT}roll 1; knight E1-F1; dragon F3-M") if one.better
    )
    assert (mistake.turn, mistake.seat, mistake.kind) == (1, "red", "choice")
    assert [str(action) for action in mistake.better] == ["knight outside"]
    assert mistake.swing < -0.1


def test_taking_the_win_is_no_mistake():
    assert all(one.kind == "luck" for one in moments(f"{AT_THE_EXIT}roll 1; knight outside"))


@pytest.mark.parametrize(("dice", "sign"), [("roll 6; roll 1", 1), ("roll 1; roll 6", -1)])
def test_a_duel_for_the_treasure_is_luck(dice, sign):
    start = "set knight red E1-F1; set knight violet E1; set treasure violet\n"
    duel = max(moments(f"{start}roll 1; knight E1; {dice}"), key=lambda one: abs(one.swing))
    assert (duel.seat, duel.kind) == ("red", "luck")
    assert duel.swing * sign > 0.1


@pytest.mark.parametrize(("hand", "blamed"), [("", True), ("yellow", False)])
def test_a_risk_is_no_mistake_if_an_unnamed_card_may_cover_it(hand, blamed):
    start = f"set knight red E1-F1; set treasure red; set hand red {hand}; set dragon violet D1-E1"
    found = moments(f"{start}\nroll 1; knight E1; dragon F3-M")
    assert any(one.kind == "choice" for one in found) == blamed


def test_an_unfinished_game_is_reviewed_alike_whatever_the_hidden_cards():
    def shown(card):
        start = f"set knight red E1-F1; set treasure red; set hand red {card}"
        record = record_of(f"{start}; set dragon violet D1-E1\nroll 1; knight E1; dragon F3-M")
        review = review_game(record)
        return review_json(review, ENGLISH), tell_summary(sum_up(record), ENGLISH)

    assert shown("shield") == shown("blank") == shown("yellow")


def test_the_summary_counts_turns_duels_and_the_treasures_carriers():
    summary = sum_up(
        record_of(
            "set knight red E1-F1; set knight violet E1; set treasure violet; set hand red shield\n"
            "roll 1; knight stay; dragon F3-M\n"
            "roll 1; knight stay; dragon F3-M\n"
            "roll 1; knight E1; roll 3; roll 3; roll 6; roll 1; dragon M\n"
            "roll 1; knight stay; dragon M\n"
            "roll 1; knight outside\n"
        )
    )
    assert (summary.winner, summary.turns, summary.duels) == ("red", 5, {"red": 1})
    assert summary.carried == {"red": 3, "violet": 2}
    assert summary.turning_point.turn == 3
    assert summary.hands == {"red": ("shield",)}


def test_a_whole_game_gives_chances_for_every_turn_and_a_few_moments():
    record, shares = load_record(str(SCENARIOS / "game-quick-3-players.reditum")), []
    review = review_game(record, shares.append)
    found = json.loads(json.dumps(review_json(review, ENGLISH)))
    assert [turn["turn"] for turn in found["turns"]] == [*range(1, sum_up(record).turns + 1)]
    assert all(sum(turn["chances"].values()) == pytest.approx(1) for turn in found["turns"])
    assert found["turns"][-1]["chances"][sum_up(record).winner] == 1
    assert 1 <= len(found["moments"]) <= 5
    assert shares == sorted(shares)
    assert shares[-1] == 1
    for width in (30, 79):
        graph = [line for line in tell_review(review, ENGLISH, width) if "|" in line or "^" in line]
        assert max(map(len, graph)) <= width


@pytest.mark.parametrize("seed", range(4))
def test_a_game_of_fights_and_corrections_can_be_told_wherever_it_stops(seed):
    *_, record = random_records(seed, 40)
    review = review_game(Record.parse(record.text))
    for words in map(Words, languages()):
        assert all(one["why"] for one in review_json(review, words)["moments"])
        assert tell_review(review, words)
        assert tell_summary(sum_up(record), words)


def test_the_better_move_never_gets_the_same_reason_as_the_played_one():
    position = record_of("roll 1; knight stay").position
    for other in ("G6-M", "D7-M", "C4-M"):
        played, better = (Action("dragon", ("F3-M",)),), (Action("dragon", (other,)),)
        told = tell_why(Moment(1, "red", "choice", -0.2, (), position, played, better), ENGLISH)
        assert told[0].partition("': ")[2] != told[1].partition("': ")[2]
