import errno
import os
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from reditum_print.art.outlines import middle
from reditum_print.pieces.layout import board_layout
from referee.commands import main as referee
from referee.session import Session
from referee.spec import load_spec
from tests.reditum_web.serving import (
    Client,
    guest_address,
    host_address,
    seated,
    statements,
    text_of,
)

DUEL = "set knight red E1; set knight violet F1; roll 4; knight F1"
TURN = "roll 4; knight E1-F1; dragon F3-M"
LAYOUT = board_layout(load_spec("standard"))


def at(place, down=0):
    """A tap on the middle of a place or so many millimetres below, with a phone's tolerance."""
    x, y = middle(LAYOUT.places[place].box)
    return {"x": x / LAYOUT.width, "y": (y + down) / LAYOUT.height, "snap": 12 / 380}


def test_two_people_at_once_enter_one_roll_even_where_a_second_is_legal(serve):
    table = serve(DUEL)
    devices = [Client(guest_address(table)) for _ in range(4)]
    state = devices[0].view()["state"]
    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(lambda one: one.do("enter", action="roll 5", state=state), devices))
    assert sum("failed" not in reply for reply in replies) == 1
    assert statements(table).count("roll 5") == 1


def test_a_tap_snaps_to_the_nearest_legal_place(serve):
    table = serve("set knight red E1; roll 5")
    Client(host_address(table)).do("tap", **at("E1-F1", down=26))
    assert statements(table)[-1] == "knight E1-F1"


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
    table = serve("set dragon red F3-M; roll 6; knight stay")
    dialog = Client(host_address(table)).do("tap", **at("F3"))["dialog"]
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
    table = serve("set knight red F3-M; roll 1; knight M")
    scene = Client(host_address(table)).view()["parts"]["scene"]
    assert "/chest.svg" in scene
    assert "Red takes the treasure" in scene


def test_a_tap_that_cannot_be_saved_is_not_acknowledged(serve, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    table = serve()
    host = Client(host_address(table))
    before = host.view()
    monkeypatch.setattr(os, "fsync", full)
    assert "disk" in host.do("enter", action="roll 4")["notice"]
    assert (host.view(), statements(table)) == (before, [])


def test_anyone_enters_for_a_player_without_a_phone_and_the_shared_screen_for_all(serve):
    table = serve()
    red, guest = seated(table, "red"), Client(guest_address(table))
    assert guest.do("sit", seat="red")["failed"]
    assert "own phone" in guest.do("enter", action="roll 4")["notice"]
    Client(host_address(table)).enter(*TURN.split("; "))
    red.enter("roll 1")
    guest.enter("knight E9")
    assert statements(table)[-2:] == ["roll 1", "knight E9"]


def test_the_host_frees_the_seat_of_a_lost_phone(serve):
    table = serve("set hand red exit")
    lost = seated(table, "red")
    assert Client(guest_address(table)).do("stand", seat="red")["failed"]
    Client(host_address(table)).do("stand", seat="red")
    assert "Exit" in seated(table, "red").view()["parts"]["hand"]
    assert lost.view()["parts"]["hand"] == ""


def test_an_undo_asks_before_another_players_turn_and_says_who_made_it(serve):
    table = serve(f"{TURN}\nroll 2")
    red, violet = seated(table, "red", "de"), seated(table, "violet")
    assert "dialog" not in violet.do("undo")
    assert "turn of Red. It takes back: Dragon to F3-M" in violet.do("undo")["dialog"]
    assert len(statements(table)) == 3
    violet.do("undo", sure=1)
    news = text_of(red.view()["parts"]["news"])
    assert "Violett hat zurückgenommen: Drache in den Durchgang F3-M." in news
    assert "Der Drache von Rot steht in der Mitte" in news
    red.do("redo")
    assert statements(table)[-1] == "dragon F3-M"


def test_a_figure_is_put_where_it_really_stands_and_the_turn_goes_on(serve):
    table = serve("roll 4")
    Client(guest_address(table)).do("put", figure="dragon-violet", **at("A7"))
    assert statements(table) == ["set dragon violet A7", "roll 4"]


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
    table = serve("set knight red E1; set knight violet F1; roll 4")
    marks = Client(host_address(table)).view()["parts"]["marks"]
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
    table = serve("roll 4; knight E1-F1")
    host = Client(host_address(table))
    assert "Red is to roll" in host.do("put", figure="knight-red", place="G1")["dialog"]
    assert table.game.position().knights[0] == "E1-F1"
    host.do("put", figure="knight-red", place="G1", sure=1)
    assert table.game.position().knights[0] == "G1"


def test_a_hand_the_turn_and_a_player_who_leaves_are_corrected(serve):
    table = serve(players="red green violet")
    host = Client(host_address(table))
    host.do("set-hand", seat="green", yellow=2, blue=1)
    host.do("set-turn", seat="green")
    assert "dialog" in host.do("put", figure="knight-red", place="out")
    host.do("put", figure="knight-red", place="out", sure=1)
    position = table.game.position()
    assert position.hands[1] == ("blue", "yellow", "yellow")
    assert (position.turn, position.knights[0]) == (1, None)


def test_the_terminal_takes_over_in_mid_game_and_hands_back(serve):
    table = serve()
    host = Client(host_address(table))
    host.enter("roll 4")
    with host.stream() as views:
        next(views)
        assert referee(["do", table.game.file.path, "knight E1-F1"]) == 0
        assert "move the dragon" in next(views)["parts"]["prompt"]
    host.enter("dragon F3-M")
    assert len(statements(table)) == 3


def test_a_bot_takes_over_plays_and_gives_the_seat_back(serve):
    table = serve(TURN)
    host, phone = Client(host_address(table)), seated(table, "violet")
    phone.do("bot", seat="violet", level="racer")
    with host.stream() as views:
        assert any("Red is to roll" in view["parts"]["prompt"] for view in views)
    assert phone.do("bot", seat="violet", level="")["failed"]
    assert "At least one person" in host.do("bot", seat="red", level="racer")["notice"]
    host.do("bot", seat="violet", level="")
    assert (table.game.header.bots, table.seats) == ({}, {})


def test_the_people_are_told_to_draw_a_bots_printed_card(serve):
    moves = "set knight violet D1; set turn violet; roll 4; knight C1; draw; dragon F3-M"
    news = Client(host_address(serve(f"bot violet racer\n{moves}"))).view()["parts"]["news"]
    assert "Lay the top yellow card face down in front of Violet" in news


def test_a_thinking_bot_or_review_blocks_nobody(serve, monkeypatch):
    has_begun, may_finish = threading.Semaphore(0), threading.Event()

    def slowly(think):
        return lambda *given: (has_begun.release(), may_finish.wait(), think(*given))[-1]

    monkeypatch.setattr(Session, "bot_choice", slowly(Session.bot_choice))
    monkeypatch.setattr(reviewing, "review_game", slowly(reviewing.review_game))
    table = serve(f"bot violet racer\n{TURN}")
    host = Client(host_address(table))
    try:
        assert "<progress" in host.dialog("review")["dialog"]
        assert all(has_begun.acquire(timeout=60) for _ in range(2))
        host.do("undo")
    finally:
        may_finish.set()
    table.review().thread.join()
    assert "<polyline" in host.dialog("review")["dialog"]
    assert statements(table) == ["roll 4", "knight E1 E1-F1"]


def test_disputes_are_settled_with_no_game(serve):
    guest = Client(guest_address(serve(None)), "de")
    questions = {
        "3.3": "darf ich umkehren",
        "3 Schritte": ["way", "E1", "F1-G1", "4"],
        "5.3": ["fight dragon", "2", "shield"],
    }
    for expected, question in questions.items():
        assert expected in text_of(guest.dialog("ask", question=question)["dialog"])
