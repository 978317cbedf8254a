import io
import json
import re
import zipfile
import zlib
from collections import Counter
from functools import cache

from reditum_print.export.vtt import vtt_file
from reditum_print.writers.png import png_bytes
from referee.spec.deck import deck
from tests.reditum_print.kits import edition, small_spec

SPEC = small_spec("[rules]\nstart = 'cards'\n[print.cards.shield]\ntitle = '<b>R&D'")


@cache
def archive():
    with zipfile.ZipFile(io.BytesIO(vtt_file(edition(SPEC, players=3), png_bytes))) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def widgets(**wanted):
    state = json.loads(archive()["0.json"])
    del state["_meta"]
    return {name: one for name, one in state.items() if wanted.items() <= one.items()}


def test_every_picture_is_stored_under_the_name_that_the_server_gives_it():
    used = set(re.findall(r'"/(assets/[^"]+)"', archive()["0.json"].decode()))
    assert used == archive().keys() - {"0.json"}
    for name in used:
        checksum, length = map(int, name.removeprefix("assets/").split("_"))
        assert -(2**31) <= checksum < 2**31
        assert (checksum % 2**32, length) == (zlib.crc32(archive()[name]), len(archive()[name]))


def test_every_widget_that_is_named_exists_and_lies_in_the_room():
    every = widgets()
    keys = "parent|deck|to|hand|showInactiveFaceToSeat"
    assert set(re.findall(rf'"(?:{keys})": "([^"]+)"', json.dumps(every))) <= every.keys()
    for one in (one for one in every.values() if "parent" not in one):
        assert 0 <= one["x"] < one["x"] + one["width"] <= 1600
        assert 0 <= one["y"] < one["y"] + one["height"] <= 1000


def test_figures_start_at_home_and_snap_to_every_place():
    places = widgets(dropTarget={"figure": True})
    assert places.keys() >= edition(SPEC).spec.board.steps.keys()
    homes = Counter(figure["parent"] for figure in widgets(figure=True).values())
    assert homes == {"M": 5, "outside-red": 1, "outside-green": 1, "outside-violet": 1}


def test_each_pile_is_whole_and_shuffled():
    for pile in ("yellow", "blue"):
        cards = [card["cardType"] for card in widgets(type="card", parent=f"pile-{pile}").values()]
        assert sorted(cards) == sorted(deck(3, pile))
        assert cards != list(deck(3, pile))


def test_a_hand_lies_face_down_for_all_but_its_seat():
    seats = widgets(type="seat")
    assert len(seats) == 3
    for name, seat in seats.items():
        hand = widgets()[seat["hand"]]
        assert (hand["onEnter"], hand["showInactiveFaceToSeat"]) == ({"activeFace": 0}, name)


def test_a_new_game_deals_the_shields_shuffles_and_sends_every_figure_home():
    steps = widgets()["reset"]["gameStartRoutine"]
    moves = [step for step in steps if step["func"] == "MOVE"]
    assert [step["to"] for step in moves[:3]] == ["hand-red", "hand-green", "hand-violet"]
    homes = {name: figure["parent"] for name, figure in widgets(figure=True).items()}
    assert {step["collection"][0]: step["to"] for step in moves[3:]} == homes
    assert {"func": "SHUFFLE", "holder": ["pile-yellow", "pile-blue"]} in steps


def test_an_own_board_is_not_credited_to_us():
    credit = json.loads(archive()["0.json"])["_meta"]["info"]["attribution"]
    assert "2024" in credit
    assert "The board, the pictures" not in credit


def test_the_rules_come_along_and_own_names_stay_text():
    rules = json.loads(archive()["0.json"])["_meta"]["info"]["ruleText"]
    assert "play &lt;b&gt;R&amp;D" in rules
    assert "8.8" in rules
    assert "image" in widgets()["rules-1"]
