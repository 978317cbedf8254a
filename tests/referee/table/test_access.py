"""Who may do what, and who sits where."""

import pytest

from referee.errors import Problem
from referee.table import HOST, Viewer
from referee.table import commands as do
from tests.referee.table.tables import (
    FIRST,
    GUEST,
    NAME,
    actions,
    enter,
    notices,
    phone,
    table_of,
    text_of,
)

RED, VIOLET = phone("red"), phone("violet")
VIEWERS = {"host": HOST, "red": RED, "violet": VIOLET, "guest": GUEST}


def allowed(table, command):
    return " ".join(name for name, one in VIEWERS.items() if table.view(one).may(command))


@pytest.mark.parametrize(
    ("game", "statement", "who"),
    [
        ("", "roll 3", "host red"),
        ("", "play speed", "red"),
        ("set turn green", "roll 3", "host red violet"),
        ("set turn green", "play speed", "host"),
        ("bot red racer", "roll 3", ""),
        ("", "set knight red F3", "host red"),
        ("", "set knight red out", "host red"),
        ("", "set hand violet", "host violet"),
        ("", "set hand green speed", ""),
        ("set knight red out", "set knight red E1", "host"),
        ("", "set turn violet", "host"),
        ("", "set treasure red", "host"),
        ("", "set rule speed 3", "host"),
        ("", "set winner red", "host"),
    ],
)
def test_who_may_enter(game, statement, who):
    table = table_of(game, "red green violet", phones=("red", "violet"))
    (action,) = actions(table, statement)
    assert allowed(table, do.Enter(action)) == who
    with pytest.raises(Problem):
        table.handle(GUEST, do.Enter(action))


@pytest.mark.parametrize(
    ("command", "who"),
    [
        (do.Undo(), "host red violet"),
        (do.Fix(1, 0), "host"),
        (do.CatchUp(()), "host"),
        (do.Write(()), "host"),
        (do.Stand("red"), "host red"),
        (do.SeatBot("red", "racer"), "host red"),
        (do.SeatBot("white", "racer"), ""),
        (do.Sit("green"), "guest"),
        (do.Admit("red"), "host"),
        (do.Rematch(), "host"),
    ],
)
def test_who_may_command(command, who):
    assert allowed(table_of(FIRST, "red green violet", phones=("red", "violet")), command) == who


def test_only_a_host_starts_or_opens_a_game():
    table = table_of(phones=["red"])
    for command in (do.Open(NAME), do.Start(do.Setup(("red", "violet")))):
        with pytest.raises(Problem, match="shared screen"):
            table.handle(RED, command)


def test_undo_asks_by_who_made_the_entry():
    scene = "set knight violet F3; set dragon red F3-M\nroll 1; knight stay; dragon F3; roll 6"
    table = table_of(scene, phones=("red", "violet"))
    text = text_of(table)
    for viewer in (RED, HOST):
        asked = table.handle(viewer, do.Undo())
        assert (asked.question.facts, text_of(table)) == ({"seats": ["violet"]}, text)
    done = table.handle(VIOLET, do.Undo())
    assert notices(done) == ["Violet took this back: Violet rolls a 6 and is safe."]
    assert isinstance(table.handle(RED, do.Undo()), do.Done)


def test_a_phone_is_asked_before_it_takes_back_a_correction():
    table = table_of("set wizard F3", phones=["red"])
    assert table.handle(RED, do.Undo()).question.key == "confirm.undo-correction"
    assert isinstance(table.handle(HOST, do.Undo()), do.Done)


def test_a_guest_cannot_change_seats_to_read_a_dealt_hand():
    table = table_of("referee deals; set hand red speed; set hand violet escape")
    table.handle(GUEST, do.Sit("red"))
    assert table.view(GUEST).position.hands[0] == ("speed",)
    table.handle(GUEST, do.Stand("red"))
    table.handle(GUEST, do.Sit("violet"))
    view = table.view(GUEST)
    assert (view.seat, view.waiting, view.position.hands[1]) == (None, ("violet",), ("blue",))
    table.handle(HOST, do.Admit("violet", agreed=False))
    assert (table.view(GUEST).seat, table.view(HOST).waiting) == (None, ())


@pytest.mark.parametrize(("hand", "seat"), [("speed", None), ("blue", "red"), ("", "red")])
def test_in_a_running_game_only_named_cards_keep_a_guest_waiting(hand, seat):
    table = table_of(f"set hand red {hand}; roll 1")
    table.handle(GUEST, do.Sit("red"))
    assert table.view(GUEST).seat == seat


def test_a_player_gets_her_seat_back_in_another_browser():
    table = table_of(FIRST, phones=["red"])
    table.handle(GUEST, do.Sit("red"))
    assert (table.view(HOST).waiting, table.view(RED).waiting) == (("red",), ())
    table.handle(HOST, do.Admit("red"))
    assert (table.view(GUEST).seat, table.view(RED).seat) == ("red", None)


def test_a_seat_needs_a_cookie():
    with pytest.raises(Problem, match="cookies"):
        table_of().handle(Viewer(""), do.Sit("red"))


def test_a_phone_whose_player_was_edited_out_is_a_guest():
    table = table_of("", "red green violet", phones=["green"])
    edited = text_of(table).replace(" green", "").encode()
    table.store.items[NAME] = edited, 0
    assert notices(table.refresh()) == ["The game has been changed in another program."]
    assert table.view(phone("green")).seat is None
    assert enter(table, "roll 1") == ["rolled"]


def test_a_guest_does_not_take_a_bots_seat_unasked():
    table = table_of("bot red racer")
    table.handle(GUEST, do.Sit("red"))
    assert (table.view(GUEST).seat, table.view(HOST).waiting) == (None, ("red",))
