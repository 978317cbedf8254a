"""Whole games and the faults of real devices, in Chromium."""

import re
from contextlib import ExitStack
from random import Random
from urllib.parse import urlencode, urlsplit

from playwright.sync_api import expect

from reditum_web.commands import main
from referee.bots import Dealer, make_bot
from referee.record import load_record
from referee.rules import ROLLS
from referee.rules.position import FIGURES
from referee.session import Session
from tests.reditum_web.conftest import SIZES
from tests.reditum_web.serving import guest_address, host_address, statements
from tools.browser import invitation, launched

DUEL = "set knight red E1; set knight violet F1; roll 4; knight F1"
SEED = 53
"""Its game is short, and has draws, played cards and an attack."""
NAME = "<img src=x onerror=alert(1)>&amp;"
SPY_ON_STREAMS = """window.streams = [];
EventSource = class extends EventSource { constructor(url) { super(url); streams.push(this); } };"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def shows(page, text):
    expect(page.locator("#prompt")).to_contain_text(text)


def sit(page, name):
    button(page, name).last.tap()
    expect(page.get_by_text("Who are you?")).to_be_hidden()
    return page


def set_hidden(page, is_hidden):
    """Headless tabs are always visible, so the page is told what a phone would tell it."""
    page.evaluate(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        is_hidden,
    )


def tap_place(page, place):
    page.locator("#game:not([aria-disabled])").wait_for()
    box = page.locator(f'#marks [data-place="{place}"]').first.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def play_out(path, page_of, after_entry=lambda count: None):
    """People play like the racer: on the board where a tap is clear, and else by the buttons."""
    racer, rng, dealer, count = make_bot("racer"), Random(SEED), Dealer(Random(SEED)), 0
    while (game := Session.open(str(path))).position().winner is None:
        seat, state = game.pending().seat, game.state()
        body = (page := page_of(seat)).locator("body")
        if seat in game.header.bots:
            expect(body).to_have_attribute("data-state", re.compile(f"^(?!{state})"))
            continue
        expect(body).to_have_attribute("data-state", state)
        action = racer.choose(game.position(seat), rng)
        if action.verb == "roll" and not game.header.rolls:
            action = dealer.roll()
        ends = [move.args[-1:] for move, _ in game.pending().choices]
        control = page.locator(f'[data-do="enter?{urlencode({"action": action})}"]')
        is_clear = ends.count(action.args[-1:]) == 1 and action.args != ("stay",)
        if action.verb in FIGURES and is_clear and action.args[-1] != "outside":
            tap_place(page, action.args[-1])
        elif action.verb == "play" and game.pending().awaits != "defence":
            page.locator('#prompt [data-open^="hand"]').tap()
            control.first.tap()
        else:
            control.tap()
        expect(body).not_to_have_attribute("data-state", state)
        entered = load_record(path).entries[len(game.record.entries) :]
        assert action.verb not in FIGURES or entered[0].ruling.action == action
        after_entry(count := count + 1)
    return game


def test_a_whole_game_on_one_screen_from_the_form_to_the_rematch(device, serve, monkeypatch):
    monkeypatch.setattr("referee.session.set_up._SEEDS", 1)
    room = serve(None)
    page = device(host_address(room), "tablet")
    page.get_by_role("button", name="Play").tap()
    page.get_by_label("Name of Red").fill("Anna")
    page.get_by_label("Who plays Violet").select_option("racer")
    page.get_by_label("Who starts?").select_option("red")
    page.get_by_role("radio", name="quick").check()
    page.get_by_label("The referee rolls").check()
    page.get_by_label("The referee deals").check()
    button(page, "Start the game").tap()
    shows(page, "Anna (Red) is to roll")
    play_out(room.saved.game, lambda _: page)
    shows(page, "has won")
    button(page, "Review").tap()
    expect(page.locator(".graph polyline")).to_have_count(2)
    with page.expect_download() as download:
        button(page, "Save as a replay").tap()
    assert b"Turn 1: Anna" in download.value.path().read_bytes()
    page.keyboard.press("Escape")
    button(page, "Rematch").tap()
    expect(page.locator("#story")).to_contain_text("Turn 1: Violet")


def test_a_whole_game_on_phones_outlives_a_killed_server(device, game_file):
    path = game_file("set hand red speed; set hand violet strength", board="quick")
    with ExitStack() as servers:
        process, address = servers.enter_context(launched(path, "--port", 0))
        host = device(address, "laptop")
        phones = {
            seat: sit(device(invitation(address)), seat.title()) for seat in ("red", "violet")
        }
        expect(phones["red"].locator("#hand")).to_contain_text("Speed")
        expect(host.locator("#hand")).to_be_empty()

        def kill_once(count):
            if count == 8:
                process.kill()
                process.wait()
                for page in (host, *phones.values()):
                    expect(page.get_by_text("out of date")).to_be_visible()
                servers.enter_context(launched(path, "--port", urlsplit(address).port))
                for page in (host, *phones.values()):
                    expect(page.get_by_text("out of date")).to_be_hidden()
                expect(phones["violet"].locator("#hand")).to_contain_text("Strength")

        play_out(path, phones.get, kill_once)
        for page in (host, *phones.values()):
            shows(page, "has won")


def test_a_double_tap_enters_one_roll(device, serve):
    room = serve(DUEL)
    page = device(host_address(room), script="")
    shows(page, "Red is to roll for the duel")
    page.evaluate(
        """() => new Promise((done) => {
          const tap = () => document.querySelector("[aria-keyshortcuts='5']").click();
          new MutationObserver((_, observer) => {
            observer.disconnect();
            done(tap());
          }).observe(document.body, { attributeFilter: ["data-state"] });
          tap();
          tap();
        })"""
    )
    button(page, "2").tap()
    expect(page.locator("#scene")).to_contain_text("Red wins, 5 against 2")


def test_a_hidden_tab_closes_its_stream_and_a_woken_one_catches_up(device, serve):
    room = serve("set hand violet exit")
    host = device(host_address(room))
    phone = sit(device(guest_address(room), script=SPY_ON_STREAMS), "Violet")
    set_hidden(phone, True)
    assert phone.evaluate("streams.every((one) => one.readyState === one.CLOSED)")
    button(host, "4").tap()
    shows(host, "up to 2 steps")
    shows(phone, "Red is to roll")
    set_hidden(phone, False)
    shows(phone, "up to 2 steps")
    expect(phone.locator("#hand")).to_contain_text("Exit")


def test_a_stream_that_died_in_silence_enters_nothing_twice_and_is_replaced(device, serve):
    room = serve(DUEL)
    host = device(host_address(room))
    phone = device(guest_address(room), script=SPY_ON_STREAMS)
    shows(phone, "Red is to roll")
    phone.clock.install()
    phone.clock.set_fixed_time(0)
    phone.evaluate("streams.at(-1).close()")
    button(host, "6").tap()
    shows(host, "Violet is to roll")
    button(phone, "6").tap()
    expect(phone.locator("#notice")).to_contain_text("The game had moved on")
    shows(phone, "Violet is to roll")
    assert statements(room).count("roll 6") == 1
    opened = phone.evaluate("streams.at(-1).close(), streams.length")
    phone.clock.set_fixed_time(60)
    phone.wait_for_function("(opened) => streams.length > opened", arg=opened)


def test_the_keyboard_plays_and_keeps_its_focus(device, serve):
    room = serve()
    page = device(host_address(room), "laptop", reduced_motion="no-preference")
    button(page, "1").focus()
    page.keyboard.press("4")
    expect(page.locator("#prompt button:focus")).to_have_accessible_name("outside stay")
    page.evaluate("Element.prototype.animate = function () { window.glided = this.id; }")
    expect(button(page, "E1-F1")).to_be_enabled()
    button(page, "E1-F1").press("Enter")
    expect(page.locator("#spoken")).to_contain_text("goes to E1-F1. Red is to move the dragon.")
    assert page.evaluate("glided") == "knight-red"
    page.emulate_media(reduced_motion="reduce")
    button(page, "F3-M").tap()
    shows(page, "Violet is to roll")
    assert page.evaluate("glided") == "knight-red"


def test_an_undo_is_confirmed_and_a_figure_is_moved_by_pointing(device, serve):
    room = serve("roll 4; knight E1-F1; dragon F3-M")
    page = device(host_address(room))
    ground = page.locator("#ground img").element_handle()
    button(page, "Undo").tap()
    button(page, "Take it back").tap()
    expect(page.locator("#news")).to_contain_text("Taken back on the shared screen")
    button(page, "Menu").tap()
    button(page, "Move a figure").tap()
    page.get_by_role("radio", name="Wizard").check()
    button(page, "Show where on the board").tap()
    board = page.locator("#board").bounding_box()
    page.locator("#game:not([aria-disabled])").wait_for()
    page.locator("#board").tap(position={"x": board["width"] * 0.09, "y": board["height"] * 0.7})
    expect(page.locator("#standing")).to_contain_text("wizard stands on A7")
    assert ground.evaluate("(image) => image.isConnected"), "the board was painted anew"


def test_each_device_has_its_language_and_names_stay_text(device, serve):
    room = serve(f'name red "{NAME}"')
    german, english = (device(guest_address(room), locale=tag) for tag in ("de-AT", "fr"))
    shows(german, f"{NAME} (Rot)")
    shows(english, f"{NAME} (Red) is to roll")
    button(german, "Menü").tap()
    button(german, "English").tap()
    shows(german, "is to roll")
    german.reload()
    expect(german.locator("html")).to_have_attribute("lang", "en")


def test_the_board_and_the_dice_fit_every_screen_both_ways_up(device, serve):
    names = "".join(f'name {seat} "{"W" * 12}"\n' for seat in ("red", "green"))
    page = device(host_address(serve(names, players="red green violet white")))
    for width, height in (size[::turn] for size in SIZES.values() for turn in (1, -1)):
        page.set_viewport_size({"width": width, "height": height})
        for part in ("#board", ".tools", *(f"[aria-keyshortcuts='{r.args[0]}']" for r in ROLLS)):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollWidth") == width


def test_a_replay_steps_offline_and_shows_its_end_without_scripts(device, game_file):
    path = game_file(f'name red "{NAME}"\nroll 6; knight F1; pass; dragon F3-M\nroll 1; knight E9')
    assert main(["replay", str(path)]) == 0
    address = path.with_suffix(".html").as_uri()
    plain, page = device(address, java_script_enabled=False), device(address, offline=True)
    expect(plain.get_by_text(f"Turn 1: {NAME}")).to_be_visible()
    expect(plain.locator(".graph")).to_be_visible()
    expect(plain.locator("#steps")).to_be_hidden()
    end = plain.locator("#knight-violet").bounding_box()
    assert page.locator("#knight-violet").bounding_box() != end
    button(page, "Next turn").tap()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#now")).to_contain_text("Turn 2: Violet")
    assert page.locator("#knight-violet").bounding_box() == end
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth > 0)")
