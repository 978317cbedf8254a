import errno
import html
import os
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from reditum_print.pieces.layout import board_layout
from reditum_web.screens.dialogs import looking_back
from referee.commands import main as referee
from referee.spec import load_spec
from referee.table import table as table_module
from tests.reditum_web.serving import (
    Client,
    guest_address,
    host_address,
    seated,
    seen,
    statements,
    text_of,
)

DUEL = "set knight red E1; set knight violet F1; roll 4; knight F1"
TURN = "roll 4; knight E1-F1; dragon F3-M"
LAYOUT = board_layout(load_spec("standard"))


def at(place, down=0):
    """A tap on the middle of a place or so many millimetres below, with a phone's tolerance."""
    x, y = LAYOUT.places[place].middle
    return {"x": x / LAYOUT.width, "y": (y + down) / LAYOUT.height, "snap": 12 / 380}


def test_two_people_at_once_enter_one_roll_even_where_a_second_is_legal(serve):
    room = serve(DUEL)
    devices = [Client(host_address(room)) for _ in range(4)]
    state = devices[0].view()["state"]
    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(lambda one: one.do("enter", action="roll 5", state=state), devices))
    assert sum("failed" not in reply for reply in replies) == 1
    assert statements(room).count("roll 5") == 1


def test_a_tap_snaps_to_the_nearest_legal_place(serve):
    room = serve("set knight red E1; roll 5")
    Client(host_address(room)).do("tap", **at("E1-F1", down=26))
    assert statements(room)[-1] == "knight E1-F1"


@pytest.mark.parametrize(
    ("moves", "place", "why"),
    [
        ("roll 5", "F1", "takes 2 steps, and the knight has only 1 (rule 3.2)"),
        ("roll 5; knight stay", "A7", "A dragon takes one step"),
        ("set wizard C1; roll 6; knight stay", "E1", "The wizard must go from C1"),
        ("", "F1", "Red is to roll"),
    ],
)
def test_a_place_out_of_reach_says_why(serve, moves, place, why):
    reply = Client(host_address(serve(f"set knight red E1; {moves}"))).do("tap", **at(place))
    assert reply["failed"]
    assert why in text_of(reply["notice"])


def test_a_place_that_two_moves_reach_asks_which(serve):
    room = serve("set dragon red F3-M; roll 6; knight stay")
    dialog = Client(host_address(room)).do("tap", **at("F3"))["dialog"]
    assert "dragon+F3" in dialog
    assert "wizard+F3" in dialog


def test_a_fight_shows_its_figures_dice_verdict_and_rule(serve):
    scene = Client(host_address(serve(f"{DUEL}; roll 3; roll 3; roll 2; roll 5"))).view()
    scene = scene["parts"]["scene"]
    assert all(
        f"/{name}.svg" in scene for name in ("knight-red", "knight-violet", "die-2", "die-5")
    )
    assert "die-3" not in scene
    assert "Violet wins, 5 against 2" in scene
    assert "question=4.1" in scene


def test_taking_the_treasure_is_shown(serve):
    room = serve("set knight red F3-M; roll 1; knight M")
    scene = Client(host_address(room)).view()["parts"]["scene"]
    assert "/chest.svg" in scene
    assert "Red takes the treasure" in scene


def test_a_tap_that_cannot_be_saved_is_not_acknowledged(serve, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    room = serve()
    host = Client(host_address(room))
    before = host.view()
    monkeypatch.setattr(os, "fsync", full)
    assert "disk" in host.do("enter", action="roll 4")["notice"]
    assert (host.view(), statements(room)) == (before, [])


def test_a_phone_enters_for_a_player_without_one_and_a_guest_only_watches(serve):
    room = serve()
    red, guest = seated(room, "red"), Client(guest_address(room))
    assert "enter?" not in guest.view()["parts"]["prompt"]
    for refused in ("enter?action=roll+4", "correct?set=turn+violet", "correct?set=hand+red"):
        assert guest.do(refused)["failed"]
    assert red.do("correct", set="knight violet out", sure=1)["failed"]
    Client(host_address(room)).enter(*TURN.split("; "))
    red.enter("roll 1", "knight E9")
    assert statements(room)[-2:] == ["roll 1", "knight E9"]


def test_a_player_gets_her_seat_back_in_another_browser(serve):
    room = serve("set hand red exit")
    lost, back, host = seated(room, "red"), Client(guest_address(room)), Client(host_address(room))
    assert "Back in another browser?" in back.view()["parts"]["prompt"]
    back.do("sit", seat="red")
    assert "Say yes on the shared screen" in back.view()["parts"]["prompt"]
    assert "Exit" not in str(back.view())
    assert back.do("admit", seat="red", agreed=1)["failed"]
    host.do(re.search(r'"(admit[^"]*)"', html.unescape(host.view()["parts"]["news"]))[1])
    assert ["Exit" in one.view()["parts"]["hand"] for one in (lost, back)] == [False, True]


def test_the_host_frees_the_seat_of_a_lost_phone(serve):
    room = serve("set hand red exit")
    lost = seated(room, "red")
    assert Client(guest_address(room)).do("stand", seat="red")["failed"]
    Client(host_address(room)).do("stand", seat="red")
    assert "Exit" in seated(room, "red").view()["parts"]["hand"]
    assert lost.view()["parts"]["hand"] == ""


def test_an_undo_asks_before_another_players_turn_and_says_who_made_it(serve):
    room = serve(f"{TURN}\nroll 2")
    red, violet = seated(room, "red", "de"), seated(room, "violet")
    assert "dialog" not in violet.do("undo")
    assert "what Red entered: The dragon goes" in violet.do("undo")["dialog"]
    assert len(statements(room)) == 3
    violet.do("undo", sure=1)
    parts = red.view()["parts"]
    assert "Violett hat" in parts["news"]
    assert re.search("roten Drachen.* F3-M .*Mitte", parts["scene"])
    red.do("redo")
    assert statements(room)[-1] == "dragon F3-M"


def test_a_figure_is_put_where_it_really_stands_and_the_turn_goes_on(serve):
    room = serve("roll 4")
    Client(host_address(room)).do("put", figure="dragon-violet", **at("A7"))
    assert statements(room) == ["set dragon violet A7", "roll 4"]


@pytest.mark.parametrize(
    ("figure", "place", "why"),
    [("wizard", "violet", "only carry the treasure"), ("dragon-red", "outside", "5.1")],
)
def test_a_figure_that_cannot_stand_there_is_refused_in_the_players_words(
    serve, figure, place, why
):
    notice = text_of(Client(host_address(serve())).do("put", figure=figure, place=place)["notice"])
    assert why in notice
    assert "line" not in notice


def test_a_knight_on_a_lit_field_is_lit_too(serve):
    room = serve("set knight red E1; set knight violet F1; roll 4")
    marks = Client(host_address(room)).view()["parts"]["marks"]
    assert ("lit-violet" in marks, "lit-red" in marks) == (True, False)


def test_the_first_cards_are_told_until_a_person_has_moved(serve):
    host = Client(host_address(serve(f"rule start cards\nbot red racer\n{TURN}")))
    assert "Shield" in host.view()["parts"]["news"]
    host.enter("roll 1")
    assert "Shield" not in host.view()["parts"]["news"]


def test_the_win_counts_named_and_unnamed_cards(serve):
    moves = "set hand violet exit blue; set knight red E1; set treasure red; roll 1; knight outside"
    parts = Client(host_address(serve(moves))).view()["parts"]
    assert text_of(parts["players"]).endswith("Violet 1 1")
    assert parts["hand"].count("<button") == 1


def test_an_answer_links_the_rules_that_it_cites_and_no_percentage(serve):
    told = Client(guest_address(serve(None))).dialog("ask", question="fight dragon")["dialog"]
    linked = set(re.findall(r"question=(\d+\.\d+)", told))
    assert linked
    assert all(number.startswith(("5.", "8.")) for number in linked)


def test_a_correction_that_does_not_fit_the_turn_asks_first(serve):
    room = serve("roll 4; knight E1-F1")
    host = Client(host_address(room))
    assert "Red is to roll" in host.do("put", figure="knight-red", place="G1")["dialog"]
    assert seen(room).position.knights[0] == "E1-F1"
    host.do("put", figure="knight-red", place="G1", sure=1)
    assert seen(room).position.knights[0] == "G1"


def test_a_hand_the_turn_and_a_player_who_leaves_are_corrected(serve):
    room = serve(players="red green violet")
    host = Client(host_address(room))
    host.do("correct", set=["hand green yellow yellow", "hand green blue"])
    host.do("correct", set="turn green")
    assert "dialog" in host.do("put", figure="knight-red", place="out")
    host.do("put", figure="knight-red", place="out", sure=1)
    position = seen(room).position
    assert position.hands[1] == ("blue", "yellow", "yellow")
    assert (position.turn, position.knights[0]) == (1, None)


def test_the_terminal_takes_over_in_mid_game_and_hands_back(serve):
    room = serve()
    host = Client(host_address(room))
    host.enter("roll 4")
    with host.stream() as views:
        next(views)
        assert referee(["do", room.saved.game, "knight E1-F1"]) == 0
        assert "move the dragon" in next(views)["parts"]["prompt"]
    host.enter("dragon F3-M")
    assert len(statements(room)) == 3


def test_a_bot_takes_over_plays_and_gives_the_seat_back(serve):
    room = serve(TURN)
    host, phone = Client(host_address(room)), seated(room, "violet")
    phone.do("bot", seat="violet", level="racer")
    with host.stream() as views:
        assert any("Red is to roll" in view["parts"]["prompt"] for view in views)
    assert phone.do("bot", seat="red", level="racer")["failed"]
    host.do("bot", seat="violet", level="")
    assert seen(room).header.bots == {}


def test_the_people_are_told_to_draw_a_bots_printed_card(serve):
    moves = "set knight violet D1; set turn violet; roll 4; knight C1"
    with Client(host_address(serve(f"bot violet racer\n{moves}"))).stream() as views:
        told = "Lay 1 yellow card face down in front of Violet"
        assert any(told in view["parts"]["scene"] for view in views)


def test_a_thinking_bot_or_review_blocks_nobody(serve, monkeypatch):
    has_begun, may_finish = threading.Semaphore(0), threading.Event()
    think, review_steps = table_module._think, looking_back.review_steps

    def wait():
        has_begun.release()
        may_finish.wait()

    def slow_review(game):
        yield wait()
        return (yield from review_steps(game))

    monkeypatch.setattr(table_module, "_think", lambda session: wait() or think(session))
    monkeypatch.setattr(looking_back, "review_steps", slow_review)
    room = serve(f"bot violet racer\n{TURN}")
    host = Client(host_address(room))
    try:
        assert b"<progress" in host.request("POST", "dialog/review").body
        assert all(has_begun.acquire(timeout=60) for _ in range(2))
        host.do("undo")
    finally:
        may_finish.set()
    assert "<polyline" in host.dialog("review")["dialog"]
    assert statements(room) == ["roll 4", "knight E1 E1-F1"]


def test_disputes_are_settled_with_no_game(serve):
    guest = Client(guest_address(serve(None)), "de")
    questions = {
        "3.3": "darf ich umkehren",
        "3 Schritte": ["way", "E1", "F1-G1", "4"],
        "5.3": ["fight dragon", "2", "shield"],
    }
    for expected, question in questions.items():
        assert expected in text_of(guest.dialog("ask", question=question)["dialog"])
