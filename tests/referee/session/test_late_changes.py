"""What a late change keeps, loses, and has to ask."""

import pytest

from referee.record import parse_actions, seen
from referee.session.late_changes import plan
from referee.table.views import played_turns
from tests.referee.games import record_of

THEIRS = "roll 1; knight E9; dragon D7-M"
BEFORE_A_DOT = "set dragon red F3-G3; roll 1; knight stay"
OURS = "roll 1; knight stay; dragon F3-M"
DUEL = "set knight red E1-F1; set knight violet F1; roll 1"
AT_THE_GATE = "set knight red E1; set treasure red; roll 1"
VICTIM = "set knight violet F3; set dragon red F3-M"
BLOW = "roll 1; knight stay; dragon F3; roll 2"


def fixed(before, old, new, later, *answers):
    """The game `before; old; later`, and its plan with `new` in place of `old`."""
    record = record_of("; ".join(filter(None, (before, old, later))))
    index, board = len(record_of(before).entries), record.header.spec.board
    trial = seen.before(record, index).extended(parse_actions(new, board))
    return record, plan(record, trial, index, index + 1, answers)


def told(record, indexes):
    return "; ".join(str(record.entries[index].ruling.action) for index in indexes)


@pytest.mark.parametrize(
    ("before", "old", "new", "later", "lost"),
    [
        ("", "roll 4", "roll 6", f"knight E1-F1; dragon F3-M; set wizard G6; {THEIRS}", ""),
        ("", "set knight red E1", "set knight red F1-G1", "roll 4; knight F1; draw", ""),
        ("roll 6", "knight F1", "knight E1", f"draw; dragon F3-M; {THEIRS}", "draw"),
        (BEFORE_A_DOT, "dragon G3", "dragon F3", f"draw; {THEIRS}", "draw"),
        (
            DUEL,
            "knight F1",
            "knight E1",
            "roll 5; roll 3; draw; dragon F3-M",
            "roll 5; roll 3; draw",
        ),
        (
            f"{DUEL}; knight F1; roll 5",
            "roll 5",
            "roll 3",
            "roll 2; roll 1; draw",
            "roll 2; roll 1",
        ),
        ("", "roll 6", "roll 1", "knight E1-F1", "knight E1 E1-F1"),
        ("", "set hand red speed", "set hand red", "roll 1; play speed; knight E1", "play speed"),
        ("", "set knight red E1", "set wizard F3", f"set treasure red; {OURS}", "set treasure red"),
        (AT_THE_GATE, "knight stay", "knight outside", "dragon F3-M", "dragon F3-M"),
        (VICTIM, "set hand violet", "set hand violet yellow", f"{BLOW}; roll 1; knight E1", ""),
        (VICTIM, "set hand violet", "set hand violet shield", f"{BLOW}; roll 1; knight E1", ""),
        (
            VICTIM,
            "set hand violet shield",
            "set hand violet blank",
            f"{BLOW}; play shield",
            "play shield",
        ),
        (
            f"{VICTIM}; set hand violet shield",
            "set wizard G6",
            "set wizard C4",
            f"{BLOW}; pass; roll 1",
            "",
        ),
    ],
)
def test_all_that_still_fits_is_kept_without_a_question(before, old, new, later, lost):
    record, planned = fixed(before, old, new, later)
    assert told(record, planned.lost) == lost
    games = (record, planned.record)
    was, now = (sum(not seen.is_silent(entry) for entry in game.entries) for game in games)
    assert now == was - len(planned.lost)


@pytest.mark.parametrize(
    ("before", "old", "new", "later", "gap", "awaits"),
    [
        ("roll 6", "knight E1", "knight F1", f"dragon F3-M; {THEIRS}", 1, "draw"),
        (BEFORE_A_DOT, "dragon F3", "dragon G3", THEIRS, 2, "draw"),
        (BEFORE_A_DOT, "dragon F3", "dragon G3", "set wizard G6", 1, "draw"),
        (f"{DUEL}; knight F1; roll 5", "roll 3", "roll 5", "draw", 1, "duel-roll"),
        ("", "roll 6", "roll 1", "knight E1-F1; dragon F3-M", 1, "knight"),
        ("", "set wizard F3", "set turn violet", OURS, 1, "roll"),
        (
            f"set knight violet out; {BEFORE_A_DOT}",
            "dragon F3",
            "dragon G3",
            "roll 1",
            2,
            "draw",
        ),
        (
            "set knight red E1",
            "set wizard G6",
            "set knight violet D1",
            "roll 4; knight D1; dragon F3-M",
            1,
            "duel-roll",
        ),
    ],
)
def test_what_the_old_game_never_saw_is_asked_for(before, old, new, later, gap, awaits):
    record, found = fixed(before, old, new, later)
    (turn,) = played_turns(record, [found.at])
    assert (turn.turn, found.trial.position.awaits) == (gap, awaits)
    assert told(record, fixed(before, old, new, later, ())[1].lost).endswith(later.split("; ")[-1])


def test_a_knight_who_starts_elsewhere_goes_to_the_same_place():
    _, planned = fixed("", "set knight red E1", "set knight red F1-G1", "roll 4; knight F1")
    assert str(planned.record.entries[-1].ruling.action) == "knight F1"
