import base64
import re

import pytest
from PIL import Image

from reditum_web.art import Art
from referee.spec import load_spec, parse_spec
from tests.reditum_web.serving import Client, host_address, seated, seen, served, text_of
from tests.referee.games import ROOT

FORM = {
    "board": "standard",
    "red": "person",
    "green": "empty",
    "violet": "person",
    "white": "empty",
    "starter": "",
    "deals": "",
}
WON = 'name red "Anna"\nset knight red E1; set treasure red; roll 1; knight outside'
OWN = (ROOT / "layouts" / "quick.toml").read_text(encoding="utf-8").replace('"quick"', '"Höhle"')


def test_the_form_sets_up_players_bots_rules_and_the_referees_tasks(serve):
    room = serve(None)
    wishes = {"board": "lair", "name-green": " Jörg ", "white": "casual", "starter": "violet"}
    rules = {"rule-shield": "", "rule-dragon-victim": "home", "rule-speed": 3}
    Client(host_address(room)).do("start", **FORM | wishes | rules)
    header = seen(room).header
    assert header.seats == ("violet", "white", "red", "green")
    assert (header.names, header.bots) == ({"green": "Jörg"}, {"white": "casual"})
    assert (header.rolls, header.deals) == (False, True)
    assert header.rules.changes() == {
        "dragon-victim": "home",
        "speed": 3,
        "start": "cards",
        "carrier": "must-move",
    }


@pytest.mark.parametrize(
    ("wishes", "why"),
    [
        ({"violet": "empty"}, "2 to 4"),
        ({"starter": "white"}, "White cannot start"),
        ({"name-red": "x" * 41}, "40"),
    ],
)
def test_a_form_that_makes_no_game_says_why(serve, wishes, why):
    room = serve(None)
    assert why in Client(host_address(room)).do("start", **FORM | wishes)["notice"]
    assert not room.table.has_game


def test_lair_is_offered_with_its_reason_and_tells_which_cards_to_take(serve):
    host = Client(host_address(serve(None)))
    assert "Fair whoever starts" in host.dialog("new")["dialog"]
    host.do("start", **FORM | {"board": "lair", "starter": "red"})
    assert "Violet then draws 3 yellow cards" in host.view()["parts"]["news"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_an_own_board_is_uploaded_and_shown_in_its_own_look(serve, encoding):
    room = serve(None)
    host = Client(host_address(room))
    spec = f'{OWN}\n[print]\ncolours.floor = "#123456"\n'.replace("\n", "\r\n").encode(encoding)
    form = host.do("upload", spec=base64.urlsafe_b64encode(spec), **{"name-red": "Anna"})["dialog"]
    assert 'value="Anna"' in form
    host.do("start", **FORM | {"board": re.search(r'"board" value="(\w+)" checked', form)[1]})
    assert seen(room).header.spec.name == "Höhle"
    picture = re.search(r'src="(.*?)"', host.view()["parts"]["ground"])[1]
    assert b"#123456" in host.request("GET", picture).body


def test_start_adds_a_board_whose_file_was_only_chosen(serve):
    room = serve(None)
    spec = base64.urlsafe_b64encode(OWN.encode())
    form = Client(host_address(room)).do("start", **FORM, spec=spec)["dialog"]
    assert not room.table.has_game
    assert room.boards()[re.search(r'"board" value="(\w+)" checked', form)[1]].name == "Höhle"


def test_a_missing_picture_or_an_unprintable_name_leaves_the_usual_art():
    own = 'figures.knight-red = "me.png"\nseats.red = { en = "龍" }\ntitle = "龍"'
    art = Art(parse_spec(f"{OWN}\n[print]\n{own}"), "en")
    usual = Art(load_spec("quick"), "en")
    assert all(art.svg(name) == usual.svg(name) for name in ("board", "knight-red"))


def test_a_faulty_upload_names_its_line(serve):
    spec = base64.urlsafe_b64encode(b'format = 1\nname = "x"\nmpa = ""')
    assert "(line 3)" in Client(host_address(serve(None))).do("upload", spec=spec)["notice"]


def test_specs_in_the_current_folder_are_offered(serve, tmp_path):
    (tmp_path / "mine.toml").write_text(OWN, encoding="utf-8")
    (tmp_path / "other.toml").write_text("[project]")
    assert "Höhle" in Client(host_address(serve(None))).dialog("new")["dialog"]


def test_a_saved_game_is_resumed_with_its_phones(serve):
    room = serve(None)
    host = Client(host_address(room))
    host.do("start", **FORM | {"name-red": "Anna"})
    phone, first = seated(room, "red"), room.saved.game
    host.do("start", **FORM)
    assert "Who are you?" in phone.view()["parts"]["prompt"]
    rows = re.findall(r'data-do="(.*?)"(.*?)</button>', host.dialog("resume")["dialog"])
    host.do(next(where for where, row in rows if "Anna" in row))
    assert room.saved.game == first
    assert "Who are you?" not in phone.view()["parts"]["prompt"]


def test_the_ending_leads_to_a_rematch_and_the_scores(serve, tmp_path, monkeypatch):
    monkeypatch.setenv("REDITUM_GAMES", str(tmp_path))
    room = serve(WON.replace("\n", "\nset hand violet exit\n"))
    host, phone = Client(host_address(room)), seated(room, "red")
    parts = host.view()["parts"]
    assert "Anna (Red) has won" in parts["prompt"]
    assert "Cards of Violet Exit" in text_of(parts["hand"])
    phone.do("rematch")
    assert (seen(room).header.seats, [*seen(room).phones]) == (("violet", "red"), ["red"])
    assert "Anna 1 1 100% " in text_of(host.dialog("scores")["dialog"])


def knights_picture(client):
    figure = next(one for one in client.view()["figures"] if one["id"] == "knight-red")
    return figure["image"], client.request("GET", figure["image"]).body


def board_keys(client):
    return re.findall(
        r'name="board" value="(\w{8,})"(?<!standard")', client.dialog("new")["dialog"]
    )


def test_two_editions_with_one_name_keep_their_looks_and_a_replaced_photo_shows(serve, tmp_path):
    for name, colour in (("one", "red"), ("two", "blue")):
        Image.new("RGB", (600, 800), colour).save(tmp_path / f"{name}.png")
        spec = f'{OWN}\n[print]\nfigures.knight-red = "{name}.png"'
        (tmp_path / f"{name}.toml").write_text(spec, encoding="utf-8")
    room, games = serve(None), {}
    host = Client(host_address(room))
    for key in board_keys(host):
        host.do("start", **FORM | {"board": key})
        games[room.saved.game] = knights_picture(host)
    assert (
        len({name for name, _ in games.values()}) == len({data for _, data in games.values()}) == 2
    )
    for path, picture in games.items():
        with served(path) as restarted:
            assert knights_picture(Client(host_address(restarted))) == picture
    for name in ("one", "two"):
        Image.new("RGB", (600, 800), "green").save(tmp_path / f"{name}.png")
    assert not set(knights_picture(host)) & set(games[room.saved.game])


def test_an_edition_is_offered_by_its_title_and_its_game_leads_back_to_make(serve, tmp_path):
    (tmp_path / "mine.toml").write_text(f'{OWN}\n[print]\ntitle = "Mia is 7"', encoding="utf-8")
    host = Client(host_address(serve()))
    assert "Mia is 7" in host.dialog("new")["dialog"]
    assert "screen=make" not in host.dialog("menu")["dialog"]
    host.do("start", **FORM | {"board": board_keys(host)[0]})
    assert "screen=make" in host.dialog("menu")["dialog"]
