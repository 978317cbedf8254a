from itertools import pairwise

import pytest

from reditum_print.rulebook.diagrams import moves
from reditum_print.rulebook.examples import Examples
from referee.record import Record
from referee.spec import CENTRE, OUTSIDE, load_spec, parse_spec, shipped_boards
from referee.spec.house_rules import CHOICES
from referee.spec.labyrinths import fresh_map
from tests.reditum_print.rulebook.boards import CROSS, EVERY_HOUSE_RULE, ODD, spec_of

LESSONS = {
    "first_move": {"rolled", "walked"},
    "duel": {"duel", "duel-won", "seized"},
    "dragon": {"dragon-attack"},
    "wizard": {"wizard-attack", "bewitched"},
    "win": {"won"},
}
SPECS = (
    {name: load_spec(name) for name in shipped_boards()}
    | {name: parse_spec(text) for name, text in ODD.items()}
    | {"gentle-cross": parse_spec(CROSS + EVERY_HOUSE_RULE)}
    | {f"fresh-{size}": parse_spec(spec_of("\n".join(fresh_map(size, 1)))) for size in (7, 11)}
)


def staged(spec, players):
    examples = Examples(spec, players)
    return {lesson: getattr(examples, lesson)() for lesson in LESSONS}


def kinds(events):
    return {event.kind for event in events}


def ruled(spec, name, value):
    return spec._replace(rules=spec.rules.with_rule(name, value))


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("board", SPECS)
def test_every_board_has_a_record_that_teaches_each_lesson(board, players):
    for lesson, example in staged(SPECS[board], players).items():
        replayed = Record.parse(example.record.text).entries[-len(example.shown) :]
        events = [event for entry in replayed for event in entry.ruling.events]
        assert events == example.events
        assert LESSONS[lesson] <= kinds(events)
        assert example.record.position.awaits in ("roll", "monster", "nothing")


@pytest.mark.parametrize("name", CHOICES)
@pytest.mark.parametrize("board", ["standard", "cross", "corridor"])
def test_each_house_rule_leaves_the_lessons_whole(board, name):
    for lesson, example in staged(ruled(SPECS[board], name, CHOICES[name][-1]), 2).items():
        assert LESSONS[lesson] <= kinds(example.events)


@pytest.mark.parametrize("board", SPECS)
def test_arrows_follow_the_moves_and_stay_in_the_picture(board):
    spec = SPECS[board]
    for example in staged(spec, 4).values():
        ways = list(moves(example))
        assert ways
        for seat, way in ways:
            assert {seat if place == OUTSIDE else place for place in way} <= set(example.places)
            for start, end in pairwise(place for place in way if place != OUTSIDE):
                assert end in (*spec.board.steps[start], *spec.board.neighbours.get(start, ()))


@pytest.mark.parametrize("board", SPECS)
def test_a_beaten_knight_is_seen_to_go_somewhere_else(board):
    examples = staged(SPECS[board], 4)
    for example in (examples["duel"], examples["wizard"]):
        before, after = example.shown[0].before, example.record.position
        assert before.knights[before.carrier] != after.knights[before.carrier]


def test_the_standard_board_keeps_clear_of_the_centre():
    examples = staged(SPECS["standard"], 4)
    assert all(CENTRE not in example.places for example in examples.values())


@pytest.mark.parametrize(
    ("name", "value", "told", "without_the_card"),
    [
        ("shield", "card-or-six", {"not-saved", "shielded"}, {"out"}),
        ("shield", "card-and-six", {"half-saved", "shielded"}, {"out"}),
        ("dragon-victim", "home", {"not-saved", "shielded"}, {"chased-home"}),
    ],
)
def test_the_dragons_example_follows_the_house_rules(name, value, told, without_the_card):
    example = Examples(ruled(SPECS["standard"], name, value), 4).dragon()
    assert told <= kinds(example.events)
    assert kinds(example.undefended) == without_the_card


def test_nobody_plays_a_card_on_a_board_where_none_can_be_drawn():
    examples = staged(SPECS["cross"], 4).values()
    assert not any(event.cards for example in examples for event in example.events)
