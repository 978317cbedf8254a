from referee.record import Record
from referee.simulation.figures import Outcome

HEADER = "reditum 1\nboard standard\nplayers red violet\n"


def outcome(statements):
    record = Record.parse(HEADER + statements)
    return Outcome(record.header.seats, (entry.ruling for entry in record.entries))


def counted(statements, group="game"):
    return outcome(statements).counts()[group]


SEIZED = """
set knight red F3-M; set knight violet D7-M
roll 1; knight M; dragon F3-M
roll 1; knight M; roll 6; roll 1; dragon D7-M
set knight violet E9; set turn violet
roll 1; knight outside
"""


def test_a_seized_treasure_is_a_change_of_hands_and_of_the_lead():
    game = counted(SEIZED)
    assert game["mean_turns"] == (3, 1)
    assert game["duels"] == game["treasure_changes"] == game["lead_changes"] == (1, 1)
    assert game["lead_changes_per_100_turns"] == (100, 3)
    assert game["first_taker_wins"] == game["capped"] == (0, 1)


def test_a_win_counts_for_its_seat_and_its_place_in_the_turn_order():
    assert counted(SEIZED, "seat_wins") == {"red": (0, 1), "violet": (1, 1)}
    assert counted(SEIZED, "order_wins") == {"1": (0, 1), "2": (1, 1)}


def test_every_step_is_a_visit_and_a_fight_has_its_field():
    assert outcome("roll 6; knight D1; dragon F3-M").visits == ["E1", "D1-E1", "D1"]
    assert (outcome(SEIZED).visits, outcome(SEIZED).fights) == (["M", "M"], ["M"])


def test_a_game_in_which_nobody_took_the_treasure_says_nothing_of_the_first_taker():
    game = counted("roll 1; knight E1; dragon F3-M")
    assert (game["first_taker_wins"], game["capped"]) == ((0, 0), (1, 1))


def test_moving_last_is_not_taking_the_lead():
    rounds = """
    roll 1; knight E1; dragon F3-M
    roll 4; knight D9-E9; dragon F3-M
    roll 4; knight D1; dragon M
    roll 4; knight C9-D9; dragon M
    """
    assert counted(rounds)["lead_changes"] == (0, 1)
    overtaken = "roll 6; knight C1-C2; dragon F3-M; roll 1; knight stay; dragon F3-M"
    assert counted(rounds + overtaken)["lead_changes"] == (1, 1)


def test_a_defence_counts_as_a_played_card_and_a_fall_as_a_lost_knight():
    attack = "set knight violet F3; set dragon red F3-M; roll 1; knight stay; dragon F3; roll 1"
    shielded = f"set hand violet shield; {attack}; play shield"
    assert counted(shielded, "cards_played")["shield"] == (1, 1)
    assert counted(shielded)["knights_lost"] == (0, 1)
    assert counted(attack)["knights_lost"] == (1, 1)


def test_a_knight_whom_a_monster_sends_home_is_counted_and_is_not_out():
    start = "set knight violet F3; set dragon red F3-M; roll 6; knight stay"
    bewitched = f"{start}; wizard F3; roll 1"
    chased = f"rule dragon-victim home\n{start}; dragon F3; roll 1"
    for statements, attacks in ((bewitched, 0), (chased, 1)):
        assert counted(statements)["sent_home"] == (1, 1)
        assert counted(statements, "dragons") == {
            "attacks": (attacks, 1),
            "someone_out": (0, 1),
            "first_out_turn": (0, 0),
            "turns_watched": (0, 0),
        }


def test_a_player_who_is_out_watches_the_turns_after_the_attack():
    game = """
    set knight red F3; roll 1; knight stay; dragon D7-M
    set dragon violet F3-M; roll 1; knight stay; dragon F3; roll 1
    roll 1; knight stay; dragon F3-M
    roll 1; knight stay; dragon M
    roll 1; knight stay; dragon F3-M
    """
    dragons = counted(game, "dragons")
    assert (dragons["someone_out"], dragons["first_out_turn"]) == ((1, 1), (2, 1))
    assert dragons["turns_watched"] == (3, 1)


def test_a_card_is_counted_when_it_is_drawn_and_when_it_is_played():
    turn = "roll 6; knight F1; draw speed; play speed; dragon F3-M"
    for group in ("cards_drawn", "cards_played"):
        assert [card for card, (count, _) in counted(turn, group).items() if count] == ["speed"]
