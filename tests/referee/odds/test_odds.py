import random
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from referee.odds import odds_json, tell_odds
from referee.odds.dangers import dangers
from referee.odds.dice import duel_chance
from referee.rules import PASS, ROLLS, apply, legal_actions
from referee.spec import HouseRules
from referee.words import Words
from tests.referee.games import after, random_records

DUEL = "set knight red G1-G2; set knight violet G2; set hand red strength; roll 1; knight G2"
DEFEATS = ("out", "bewitched", "chased-home")


def enumerated(start, quarry):
    """His chance against every legal move and every die, with nothing left out."""
    seat = start.game.seats[quarry]

    def value_of(ruling):
        for event in ruling.events:
            if (event.kind in DEFEATS and event.seat == seat) or (
                event.kind == "duel-won" and event.other == seat
            ):
                return Fraction(0)
        return value(ruling.position)

    @cache
    def value(position):
        if position.winner is not None or position.turn == quarry:
            return Fraction(1)
        if position.awaits == "duel-roll":
            ends = [apply(apply(position, a).position, b) for a, b in product(ROLLS, ROLLS)]
            decided = [end for end in ends if end.position != position]
            return sum(map(value_of, decided)) / len(decided)
        actions = [PASS] if position.awaits == "draw" else legal_actions(position)
        values = [value_of(apply(position, action)) for action in actions]
        return sum(values) / 6 if position.awaits.endswith("roll") else min(values)

    return value(start)


@pytest.mark.parametrize(("cards", "chance"), [(0, "1/2"), (1, "13/16"), (2, "33/34"), (3, "1")])
def test_duel_chance(cards, chance):
    assert duel_chance(HouseRules(), ("strength",) * cards) == Fraction(chance)


@pytest.mark.parametrize("cards", ["", "; play strength"])
def test_duel_odds_are_those_of_all_rolls_by_the_rules(cards):
    start = after(DUEL + cards)
    ends = [apply(apply(start, a).position, b).position for a, b in product(ROLLS, ROLLS)]
    won = [end.knights[0] == "G2" for end in ends if end != start]
    assert odds_json(start)["duel"] == str(Fraction(sum(won), len(won)))


def test_a_roll_already_made_counts():
    assert odds_json(after(f"{DUEL}; roll 4"))["duel"] == "7/12"


@pytest.mark.parametrize("seed", range(16))
def test_survival_is_that_of_enumeration_by_the_rules(seed):
    rng = random.Random(seed)
    seats = ["red", "green", "violet", "white"][: 4 if seed == 0 else 2 + seed % 2]
    board = after(board="quick").game.board
    field = rng.choice(["E2", "D1", "G4", "B2", "E1"])
    near = [place for place, steps in board.distances(field).items() if steps <= 3]
    rule = rng.choice(["shield card-and-six", "dragon-victim home", "dragon-move may", "speed 2"])
    statements = [f"rule {rule}", f"set knight red {field}"]
    statements.append(f"set wizard {rng.choice([p for p in near if p in board.fields])}")
    for seat in seats[1:]:
        statements += [f"set {figure} {seat} {rng.choice(near)}" for figure in ("knight", "dragon")]
    position = after("\n".join(statements), " ".join(seats), "quick")
    expected = enumerated(position._replace(turn=1, actor=1), 0)
    assert dangers(position)[0].survival == expected


@pytest.mark.parametrize(
    ("green_dragon", "carrier"), [("M", "must-move"), ("E1", "must-move"), ("M", "may-wait")]
)
def test_a_hunter_who_must_move_the_treasure_can_get_in_the_way(green_dragon, carrier):
    knights = "set knight red G2; set knight violet F1-G1; set knight white F1-G1; set wizard C7"
    start = f"rule carrier {carrier}; {knights}; set treasure violet"
    position = after(f"{start}; set dragon green {green_dragon}", "red green violet white")
    assert dangers(position)[0].survival == enumerated(position._replace(turn=1, actor=1), 0)


def test_attackers_are_named_for_each_place():
    start = "set knight red G1-G2; set knight violet F2; set dragon violet G2-G3; roll 1"
    stay, quiet, risky = dangers(after(start))
    assert (stay.survival, quiet.place, quiet.survival) == (1, "G1", 1)
    assert (risky.place, risky.dragons, risky.knights) == ("G2", ("violet",), ("violet",))
    assert risky.survival == Fraction(1, 6) * (Fraction(4, 6) + Fraction(2, 6) / 2)
    assert risky.with_shield == Fraction(5, 6)


def test_a_certain_death_hides_no_later_attacker():
    dragons = "set dragon green G1-G2; set dragon violet G2-G3"
    start = after(f"rule shield card-and-six; set knight red G2; {dragons}", "red green violet")
    assert (dangers(start)[0].survival, dangers(start)[0].dragons) == (0, ("green", "violet"))


def test_odds_are_told_at_every_kind_of_position():
    kinds = {r.position.awaits: r.position for s in range(30) for r in random_records(s, 120)}
    attack = "set knight violet G2; set dragon red G1-G2; set hand violet shield; roll 1"
    kinds["defence"] = after(f"{attack}; knight stay; dragon G2; roll 1")
    kinds["nothing"] = after("set treasure E1; roll 4; knight E1 outside")
    assert len(kinds) == 8
    assert all(tell_odds(position, Words("de")) for position in kinds.values())
    duel, places, _ = tell_odds(after(), Words("en"))
    assert "13/16 (81.3%)" in duel
    assert places == "Red is sure to survive the round, wherever the knight goes."
