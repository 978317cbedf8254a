import io
import json
import re
import zipfile

import pytest

from reditum_web.app import Unknown
from reditum_web.room import Device
from reditum_web.workshop.drafts import FOLDER, Drafts
from referee.file_store import FileStore
from referee.spec import load_spec, read_spec
from referee.spec.picture_files import Crop
from referee.zip_files import zipped
from tests.reditum_web.workshop.host import Host, photo

QUICK = load_spec("quick")
BY_HAND = f"""# Granny's own
{QUICK.text}
[print] # for her birthday
title = {{ en = "Maze", de = "Irrgarten" }}
cover = "Pics/Castle.jpg" # the old one
"""


@pytest.fixture
def host():
    host = Host()
    host.do("begin", start="quick")
    return host


def is_disabled(host, name):
    return "disabled" in re.search(rf'<button[^>]*workshop/{name}"[^>]*>', host.html())[0]


@pytest.mark.parametrize("start", ["fresh", "empty", "lair"])
@pytest.mark.parametrize("language", ["en", "de"])
def test_every_tab_shows_with_all_its_pictures(start, language):
    host = Host(language=language)
    host.do("begin", start=start)
    shown = ""
    for tab in ("labyrinth", "title", "figures", "cards", "rules"):
        host.choose(tab=tab)
        shown += host.html()
    host.do("leave")
    shown += host.html()
    assert not re.search(r"None|False|[{}]", shown)
    for name in set(re.findall(r'(?:src|href)="(workshop/\w+)"', shown)):
        assert b"<svg" in host.asset(name)


def test_a_start_from_a_shipped_board_has_its_map_and_rules():
    host, lair = Host(), load_spec("lair")
    host.do("begin", start="lair")
    spec = host.draft.fitted_spec()
    assert (spec.board.drawing, spec.rules) == (lair.board.drawing, lair.rules)


def test_all_faults_show_at_once_and_printing_waits(host):
    host.draw("wall", "11,2")
    host.draw("centre", "5,5")
    host.draw("red", "1,0")
    assert host.text("plan-faults") == (
        "Still to do 1 The centre must be a rectangle. Add C3, or make it smaller."
        " 2 The gate of Red at A1 must lead to a field of its own. Move it."
        " 3 No way leads from F1 to the centre. Open a wall."
    )
    assert host.text("plan-marks") == "1 2 3"
    host.choose(tool="field")
    assert 'aria-label="F1 No way leads from F1' in host.html("plan-buttons")
    assert is_disabled(host, "print")
    assert "First put right" in host.refused("print")
    assert Drafts(host.app.room).playable() == {}
    for _ in range(3):
        host.do("undo")
    assert (host.html("plan-faults"), is_disabled(host, "print")) == ("", False)


@pytest.mark.parametrize("language", ["en", "de"])
def test_faults_that_only_a_text_editor_makes_are_worded_and_can_be_put_right(language):
    rows = list(QUICK.board.drawing)
    rows[0] = "+---+   + R + R +---+---+---+"
    rows[1] = rows[1][:4] + " " + rows[1][5:]
    rows[5] = rows[5].replace("M   M", "M | M", 1)
    text = QUICK.text.replace("\n".join(QUICK.board.drawing), "\n".join(rows))
    host = Host(language=language)
    host.do("take-in", file=text.encode(), name="mine.toml")
    assert host.html("plan-faults").count("<li>") == 4
    host.draw("wall", "3,0 2,1")
    host.draw("wall", "6,5")
    host.draw("red", "7,0")
    assert host.draft.spec.board.drawing == QUICK.board.drawing


def test_a_stroke_is_undone_and_redone_as_one(host):
    before = host.draft.saved.text
    host.choose(tool="yellow")
    for spots in ("5,1", "5,1 5,3", "5,1 5,3 7,3"):
        host.do("draw", spots=spots, step="1")
    drawn = host.draft.saved.text
    assert {"C1", "C2", "D2"} <= host.draft.fitted_spec().board.dots.keys()
    host.do("undo")
    assert (host.draft.saved.text, is_disabled(host, "undo")) == (before, True)
    host.do("redo")
    assert host.draft.saved.text == drawn


def test_work_and_its_undoing_outlive_the_program():
    first = Host(FileStore())
    first.do("begin", start="quick")
    first.do("photo", piece="cover", picture=photo())
    first.draw("wall", "11,2")
    second = Host(FileStore())
    second.choose(draft=second.draft.key)
    assert "No way leads from F1" in second.text("plan-faults")
    second.do("undo")
    assert read_spec(second.download("save-file"), "a.zip").look.pictures["cover"].read() == photo()


def test_a_stored_draft_opens_with_its_fitted_picture():
    host, path = Host(), "pictures/wizard.jpg"
    stored = {
        "format": 1,
        "text": f'{QUICK.text}[print]\nfigures.wizard = "{path}"',
        "before": [QUICK.text],
        "undone": [],
        "step": "",
        "pictures": {path: "abc-5b44de0f502031cd.jpg"},
        "fitted": {"2d86ee217cda68ef": True},
    }
    host.store.save(f"{FOLDER}/abc.json", json.dumps(stored).encode(), None)
    host.store.save(f"{FOLDER}/abc-2d86ee217cda68ef.jpg", b"fitted", None)
    assert host.draft.is_ready()
    assert host.draft.fitted_spec().look.pictures["wizard"].read() == b"fitted"
    host.draft.undo()
    assert host.draft.saved.text == QUICK.text


def test_a_damaged_draft_hides_no_other_and_is_left_alone(host):
    for number, data in enumerate([b"{", b"[]", b'{"format": 2}', b'{"format": 1, "text": "x"}']):
        host.store.save(f"{FOLDER}/bad{number}.json", data, None)
    host.do("delete", draft=host.draft.key)
    assert len(host.store.listing(FOLDER)) == 4


def test_a_spec_written_by_hand_keeps_its_comments_pictures_and_other_language():
    host = Host(language="de")
    data = zipped({"mine.toml": BY_HAND.encode(), "pics/castle.jpg": photo()})
    host.do("take-in", file=data, name="Mine.ZIP")
    host.draw("blue", "5,1")
    host.do("write", piece="cover", name="print.title", value="Omas <Welt>")
    host.do("paint", of="wall", value="#123456")
    host.do("crop", piece="cover", x=0, y=1, zoom=2)
    host.do("rules", rule=["start=cards", "speed=3"])
    spec = read_spec(host.download("save-file"), "mine.zip")
    assert re.findall("# [A-Za-z].*", spec.text) == re.findall("# [A-Za-z].*", BY_HAND)
    assert spec.look.title == {"en": "Maze", "de": "Omas <Welt>"}
    assert (spec.board.dots["C1"], spec.look.colours) == ("blue", {"wall": "#123456"})
    assert spec.rules.changes() == {"speed": 3, "start": "cards"}
    cover = spec.look.pictures["cover"]
    assert (cover.read(), cover.crop) == (photo(), Crop(0, 1, 2))
    assert "Omas &lt;Welt&gt;" in host.html("make-top")


def test_an_unfinished_draft_goes_out_and_comes_in_but_is_no_board_to_play():
    host, other = Host(), Host()
    host.do("begin", start="empty")
    other.do("take-in", file=(data := host.download("save-file")), name="a.zip")
    assert other.draft.saved.text == host.draft.saved.text
    assert "no centre" in other.request("do/upload", spec=data)["notice"]
    assert len(other.drafts) == 1


def test_the_piece_changes_with_its_words_and_one_that_cannot_be_printed_says_so(host):
    def drawn():
        return host.asset(re.search(r'src="([^"]+)"', host.html("piece"))[1]).decode()

    host.choose(tab="cards", piece="speed")
    host.do("write", piece="speed", name="print.cards.speed.title", value="Carpet")
    assert ">Carpet<" in drawn()
    host.do("write", piece="speed", name="print.cards.speed.text", value="very long " * 90)
    assert "very long" in host.text("piece-fault")
    assert ">Speed<" in drawn()
    assert is_disabled(host, "print")
    host.do("write", piece="speed", name="print.cards.speed.text", value="")
    assert (host.html("piece-fault"), is_disabled(host, "print")) == ("", False)


@pytest.mark.parametrize(
    ("name", "fields", "message"),
    [
        ("write", {"piece": "knight-red", "name": "print.seats.red", "value": "x" * 21}, "1 to 20"),
        ("write", {"piece": "cover", "name": "format", "value": "2"}, ""),
        ("paint", {"of": "red", "value": "pink"}, "must be written like"),
        ("photo", {"piece": "cover", "picture": b"GIF89a"}, "cannot be read as a picture"),
        ("photo", {"piece": "cover", "picture": ""}, "cannot be read as a picture"),
        ("crop", {"piece": "cover", "x": 0, "y": 0, "zoom": 1}, ""),
        ("take-in", {"file": b"PK", "name": "a.zip"}, "damaged"),
        ("take-in", {"file": b"format = 1", "name": "a.toml"}, "'name' is missing"),
        ("delete", {"draft": "../x"}, "no longer there"),
        ("improve", {"games": "many"}, ""),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(host, name, fields, message):
    before = dict(host.store.items)
    assert message in host.refused(name, **fields)
    assert {key: host.store.items[key] for key in before} == before
    assert len(host.store.listing(FOLDER)) == 1


def test_a_letter_that_the_fonts_lack_and_colours_that_look_alike_are_told_at_the_piece(host):
    host.choose(tab="figures", piece="dragon-green")
    host.do("write", piece="dragon-green", name="print.seats.green", value="Frogs 🐸")
    host.do("paint", of="green", value="#dd4433")
    assert "fonts have no '🐸'" in host.text("piece-fault")
    assert "look alike" in host.text("piece-advice")
    assert is_disabled(host, "print")
    host.do("write", piece="dragon-green", name="print.seats.green", value="Frogs")
    assert not is_disabled(host, "print")


def test_printing_waits_for_the_browser_to_fit_each_picture(host):
    host.do("photo", piece="wizard", picture=photo())
    assert is_disabled(host, "print")
    host.fit_pictures(photo("blue"))
    assert not is_disabled(host, "print")
    assert host.draft.fitted_spec().look.pictures["wizard"].read() == photo("blue")
    host.do("crop", piece="wizard", x=0, y=0, zoom=2)
    assert 'data-crop="0.0 0.0 2.0"' in host.html("orders")
    host.fit_pictures(b"")
    host.choose(tab="figures", piece="wizard")
    assert "is damaged" in host.text("piece-fault")
    assert (host.html("orders"), is_disabled(host, "print")) == ("", True)


def test_a_picture_that_did_not_come_along_is_named():
    host = Host()
    host.do("take-in", file=BY_HAND.encode(), name="mine.toml")
    host.choose(tab="title")
    assert "“Pics/Castle.jpg” did not come" in host.text("piece-fault")
    host.request("do/show", screen="print")
    host.choose(board=host.draft.key)
    assert "did not come" in host.dialog("kit")["notice"]


def test_a_replaced_photo_can_be_brought_back_and_goes_with_its_draft(host):
    for colour in ("red", "blue"):
        host.do("photo", piece="cover", picture=photo(colour))
        host.fit_pictures(photo(colour, (20, 10)))
    with zipfile.ZipFile(io.BytesIO(host.download("save-file"))) as archive:
        assert len(archive.namelist()) == 2
    host.do("undo")
    assert read_spec(host.download("save-file"), "a.zip").look.pictures["cover"].read() == photo(
        "red"
    )
    host.do("delete", draft=host.draft.key)
    assert host.store.listing(FOLDER) == []


def test_shares_show_at_the_gates_narrow_and_start_again_with_a_change(host):
    def widths():
        spans = re.findall(r"(\d+)–(\d+)", host.text("plan-marks"))
        return [int(high) - int(low) for low, high in spans]

    assert widths() == []
    (job,) = host.work(steps=5)
    early = widths()
    assert all(job.step() for _ in range(40))
    assert len(early) == 4
    assert max(widths()) < min(early)
    host.do("write", piece="cover", name="print.title", value="Same board")
    assert widths()
    host.draw("yellow", "5,1")
    assert (widths(), job.is_stopped) == ([], True)


@pytest.fixture
def lopsided():
    """Red's gate is two fields from the centre, and the others are in far corners."""
    host = Host()
    host.do("begin", start="empty")
    for tool, spot in {"centre": "7,5", "red": "7,0", "green": "14,13", "violet": "1,14"}.items():
        host.draw(tool, spot)
    host.draw("white", "0,11")
    return host


@pytest.mark.parametrize("answer", ["take", "refuse"])
def test_a_search_shows_its_changes_and_changes_nothing_until_they_are_taken(lopsided, answer):
    host, before = lopsided, lopsided.draft.saved.text
    host.do("improve", games=200)
    assert "Looking for a fair labyrinth" in host.text("shares")
    assert host.html("plan-buttons") == ""
    (job,) = host.work()
    assert 'class="changed"' in host.html("plan-marks")
    assert host.html("improving").count("<li>") == len(job.result.changes)
    assert host.draft.saved.text == before != job.result.spec.text
    host.do(answer)
    assert host.draft.saved.text == (job.result.spec.text if answer == "take" else before)
    assert "Make it fair" in host.text("improving")


def test_a_search_outlives_new_names_and_keeps_them(lopsided):
    host = lopsided
    host.do("improve", games=200)
    host.html()
    host.do("write", piece="cover", name="print.title", value="Meanwhile")
    host.html()
    (job,) = host.work()
    host.do("take")
    assert host.draft.spec.board.drawing == job.result.spec.board.drawing
    assert host.draft.title("en") == "Meanwhile"


def test_a_search_that_is_cut_short_claims_nothing(lopsided):
    lopsided.do("improve", games=20_000)
    lopsided.html()
    lopsided.do("enough")
    lopsided.work()
    assert "Stopped early" in lopsided.text("shares")


def test_trying_it_starts_a_game_against_bots_with_its_pictures(host):
    host.do("photo", piece="knight-red", picture=photo())
    host.fit_pictures(photo())
    host.do("try")
    view = host.app.view(host.device)
    knight = next(one for one in view["figures"] if one["id"] == "knight-red")
    assert view["screen"] == "play"
    assert b"image/jpeg" in host.asset(knight["image"])


def test_a_guest_may_neither_print_nor_make(host):
    picture = re.search(r'href="(workshop/\w+)"', host.html())[1]
    host.device = Device("phone", False, "en")
    for name in ("do/show?screen=make", "do/workshop/begin?start=fresh", "dialog/workshop/kit"):
        assert host.request(name)["failed"]
    with pytest.raises(Unknown):
        host.asset(picture)
    assert (host.html("workshop"), len(host.drafts)) == ("", 1)
