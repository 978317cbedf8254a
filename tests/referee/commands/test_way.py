import json

import pytest


@pytest.mark.parametrize(
    ("way", "steps", "rolls", "allowed"),
    [
        ("e1 f1g1 4", 3, [6], False),
        ("E1 G1-F1 6", 3, [6], True),
        ("e1 f1", 2, [4, 6], None),
        ("e1 e1 1", 0, [1, 2, 3, 4, 5, 6], True),
        ("e1 g1 4 speed", 4, [4, 6], True),
        ("e1 g1 4 schnell --rule speed=1", 4, [6], False),
        ("g1 f3 speed 4 speed", 6, [4, 6], True),
        ("e1 f1 2 shield", 2, [4, 6], False),
        ("outside e1", 1, [1, 2, 3, 4, 5, 6], None),
        ("f1 outside 6 red", 3, [6], True),
        ("f1 outside 6 green exit", 3, [6], True),
        ("dragon m f3m 2", 1, [1, 2, 3, 4, 5, 6], True),
        ("dragon m m 2", 0, [], False),
        ("dragon m m 2 --rule dragon-move=may", 0, [1, 2, 3, 4, 5, 6], True),
        ("dragon e1 outside 2", 1, [], False),
        ("e1 g1 4 no speed", 4, [], False),
        ("e1 g2 4 two speed", 6, [4, 6], True),
        ("wizard m f3 4", 2, [6], False),
    ],
)
def test_the_rules_say_which_rolls_will_do(referee, way, steps, rolls, allowed):
    status, out, _ = referee("way", *way.split(), "--json")
    found = json.loads(out)
    assert status == 0
    assert (found["steps"], found["rolls"], found["allowed"]) == (steps, rolls, allowed)
    assert len(found["way"]) == steps
    assert referee("way", *way.split(), "--lang", "de").status == 0


def test_another_players_exit_is_no_way_out(referee):
    assert not json.loads(referee("way", "f1", "outside", 6, "green", "--json").out)["allowed"]


def test_a_no_gives_the_way_the_rolls_and_the_rule(referee):
    assert referee("way", "e1", "f1g1", 4).out.splitlines() == [
        "Understood: A knight from E1 to F1-G1 on standard, with a 4 and no cards",
        "No: it is 3 steps from E1 to F1-G1. It takes a 6.",
        "The shortest way: E1, E1-F1, F1, F1-G1. With Speed, any roll would do.",
        "Rules: [3.2, author's rule] [8.6, our ruling]",
    ]


@pytest.mark.parametrize(
    ("way", "status", "cause"),
    [
        ("", 2, "Name two places"),
        ("e1", 2, "Name two places"),
        ("e1 z9", 2, "'z9'"),
        ("e1 f1 7", 2, "from 1 to 6"),
        ("e1 f1 4 sped", 2, "Did you mean speed?"),
        ("dragon outside e1", 1, "5.1"),
        ("e1 f1 4 backwards", 2, "'backwards'"),
        ("e1 f1 " + "speed " * 5, 1, "that many"),
        ("e1 f1 " + "9" * 5000, 2, "longer than"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_way_that_cannot_be_read_says_why(referee, way, status, cause):
    found = referee("way", *way.split())
    assert found.status == status
    assert cause in found.err
