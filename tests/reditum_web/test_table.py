"""What the page shows of the table's decisions: changes in mid-game, and what to move."""

import errno
import html
import os
import re
from pathlib import Path

import pytest

from referee.commands import main as referee
from referee.file_store import FileStore
from referee.record.loading import load_record
from referee.table import HOST, Table
from referee.table.commands import Open, Rematch
from tests.reditum_web.serving import Client, host_address, seated, seen, statements, text_of
from tests.reditum_web.test_starting import FORM, WON

FALLS = "set knight violet F1; set dragon red E1-F1; roll 1; knight stay; dragon F1; roll 2"
BEWITCHED = "set knight violet F1; set treasure violet; set wizard E1; roll 6; knight stay"


def target_of(markup, text):
    """What the button with this text sends."""
    buttons = re.findall(r'<button[^>]* data-(?:do|open)="([^"]*)"[^>]*>(.*?)</button>', markup)
    return next(html.unescape(where) for where, label in buttons if text in text_of(label))


def test_one_tap_says_that_nobody_is_out_and_brings_the_knight_back(serve):
    room = serve(FALLS, players="red green violet")
    host = Client(host_address(room))
    host.do(target_of(host.view()["parts"]["scene"], "Nobody is out from now on"))
    position = seen(room).position
    assert (position.knights[2], position.game.rules.dragon_victim) == ("E9", "home")
    assert "Put the violet knight back" in host.view()["parts"]["scene"]


def test_a_house_rule_changes_in_mid_game_and_the_cards_say_so(serve):
    room = serve("set hand red speed; roll 4; knight E1-F1; dragon F3-M")
    host, phone = Client(host_address(room)), seated(room, "red")
    dialog = host.dialog("rules")["dialog"]
    assert "starts without cards" not in dialog
    host.do(target_of(dialog, "A dragon may stay"))
    host.do(target_of(dialog, "5"))
    assert statements(room)[-2:] == ["set rule dragon-move may", "set rule speed 5"]
    assert "A dragon may stay" in phone.dialog("menu")["dialog"]
    assert "5" in text_of(phone.dialog("hand", seat="red")["dialog"])


def test_a_named_winner_is_confirmed_and_counts_in_the_scores(serve):
    host = Client(host_address(serve(None)))
    host.do("start", **FORM | {"name-violet": "Ben"})
    host.enter("roll 4")
    asked = host.do(target_of(host.dialog("winner")["dialog"], "Ben"))["dialog"]
    assert "has won" not in host.view()["parts"]["prompt"]
    host.do(target_of(asked, "Yes"))
    assert "Ben (Violet) has won" in host.view()["parts"]["prompt"]
    assert "Ben 1 1 100%" in text_of(host.dialog("scores")["dialog"])


def test_a_fix_asks_for_what_is_missing_and_says_what_is_lost(serve):
    room = serve("roll 4; knight E1-F1; dragon F3-M; roll 1; knight E9; dragon F3-M")
    host = Client(host_address(room))
    dialog = host.dialog("fix")["dialog"]
    for tapped in ("Red rolls a 4", "Roll 1"):
        dialog = host.do(target_of(dialog, tapped))["dialog"]
    assert "does not fit any more" in dialog
    dialog = host.do(target_of(dialog, "Knight to E1"))["dialog"]
    assert "later entries are lost" in dialog
    assert statements(room)[0] == "roll 4"
    host.do(target_of(dialog, "Yes"))
    assert statements(room)[:4] == ["roll 1", "knight E1", "dragon F3-M", "roll 1"]


def test_a_verdict_is_followed_by_all_that_must_move_and_then_each_rule_once(serve):
    room = serve(BEWITCHED)
    host = Client(host_address(room))
    host.enter("wizard F1", "roll 2")
    scene = host.view()["parts"]["scene"]
    order = ("The wizard puts Violet back", "Move the violet knight", "The chest goes", "question=")
    assert sorted(order, key=scene.index) == [*order]
    cited = re.findall(r"question=([\d.]+)", host.view()["parts"]["story"])
    assert len(cited) == len(set(cited)) > 0


def test_what_to_move_stays_on_each_screen_until_it_is_dismissed_there(serve):
    room = serve(BEWITCHED)
    host, phone = Client(host_address(room)), seated(room, "red")
    host.enter("wizard F1", "roll 2", "pass", "roll 1")
    host.do(target_of(host.view()["parts"]["scene"], "Done"))
    assert ["The chest goes" in one.view()["parts"]["scene"] for one in (host, phone)] == [0, 1]


def test_an_undo_in_the_terminal_shows_the_phones_what_to_move(serve):
    room = serve("roll 4; knight E1-F1; dragon F3-M")
    with seated(room, "violet").stream() as views:
        next(views)
        assert referee(["undo", room.saved.game]) == 0
        assert "Move the red dragon from F3-M" in next(views)["parts"]["scene"]


def test_a_rematch_in_another_program_keeps_the_phones_on_their_seats(serve):
    room = serve(WON)
    phone = seated(room, "red")
    other = Table(FileStore())
    other.handle(HOST, Open(room.saved.game))
    with phone.stream() as views:
        other.handle(HOST, Rematch())
        assert any("Violet is to roll" in view["parts"]["prompt"] for view in views)
    assert seen(room).phones == ("red",)


def test_every_saved_game_can_be_reached_from_the_list(serve, tmp_path, game_file):
    (tmp_path / "games").mkdir()
    for number in range(33):
        game_file(f'name red "Player {number}"').rename(tmp_path / "games" / f"{number}.reditum")
    host = Client(host_address(serve(None)))
    first = host.dialog("resume")["dialog"]
    rest = host.dialog(target_of(first, "3 more games"))["dialog"]
    assert len(set(re.findall(r"Player \d+", first + rest))) == 33


def test_a_player_who_is_edited_out_of_the_record_only_loses_the_seat(serve):
    room = serve(players="red green violet")
    phone, path = seated(room, "green"), Path(room.saved.game)
    with phone.stream() as views:
        path.write_text(path.read_text().replace(" green", ""))
        assert any("Who are you?" in view["parts"]["prompt"] for view in views)
    assert "dialog" in phone.dialog("menu")


def test_a_save_that_fails_while_switching_games_leaves_the_old_one_playable(serve, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    room = serve("roll 4")
    host, path = Client(host_address(room)), room.saved.game
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "disk" in host.do("start", **FORM)["notice"]
    host.enter("knight E1-F1")
    assert len(load_record(path).entries) == 2


@pytest.mark.parametrize("dialog", ["story", "review", "replay", "odds", "hints", "fix"])
def test_a_game_with_an_attack_that_nobody_could_ward_off_can_be_told(serve, dialog):
    setting = "set knight red G1; set wizard G2; set turn violet"
    room = serve(f"{setting}\nroll 6; knight stay; wizard G1; roll 3\nroll 1", board="lair")
    assert "failed" not in Client(host_address(room)).dialog(dialog)
