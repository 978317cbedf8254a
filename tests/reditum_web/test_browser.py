"""Whole games and the faults of real devices, in Chromium.

A test that takes `screen` runs on every transport.
"""

import io
import re
import sys
from contextlib import ExitStack
from random import Random
from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from reditum_web.commands import main
from referee.bots import Dealer, make_bot
from referee.commands import main as referee
from referee.record.loading import load_record
from referee.rules import ROLLS
from referee.rules.position import FIGURES
from referee.table import HOST, MemoryStore, Table
from referee.table.commands import Open
from tests.reditum_web.conftest import SIZES
from tests.reditum_web.serving import guest_address, host_address, statements
from tools.browser import invitation, launched

DUEL = "set knight red E1; set knight violet F1; roll 4; knight F1"
SEED = 53
"""Its game is short, and has draws, played cards and an attack."""
NAME = "<img src=x onerror=alert(1)>&amp;"
OVERFLOWING = """[...document.querySelectorAll("button:not(.player)")]
  .filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent)"""
SPY_ON_WAKE_LOCKS = """window.locks = [];
navigator.wakeLock.request = async () => {
  locks.push({ released: false, release() { this.released = true; } });
  return locks.at(-1);
};"""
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


def views_of(record):
    """The shared screen's view of this game, and that with the cards of whoever is due."""
    store = MemoryStore()
    store.save("game", record.text.encode(), None)
    (table := Table(store)).handle(HOST, Open("game"))
    view = table.view(HOST)
    return view, view if view.question.by_bot else table.view(HOST, view.question.seat)


def racers_answers(read):
    """Until the win, each view of the game that `read` gives, with a racer's answer in it."""
    racer, rng, dealer = make_bot("racer"), Random(SEED), Dealer(Random(SEED))
    while not (views := views_of(read()))[0].winner:
        view, own = views
        action = None if view.question.by_bot else racer.choose(own.position, rng)
        is_rolled = action and action.verb == "roll" and not view.header.rolls
        yield view, dealer.roll() if is_rolled else action


def tap_in(page, view, action):
    """On the board where a tap is clear, and else by the buttons. With no action, a bot is due."""
    body = page.locator("body")
    if action:
        expect(body).to_have_attribute("data-state", view.state)
        ends = [move.args[-1:] for move, _ in view.question.choices]
        control = page.locator(f'[data-do="enter?{urlencode({"action": action})}"]')
        is_clear = ends.count(action.args[-1:]) == 1 and action.args != ("stay",)
        if action.verb in FIGURES and is_clear and action.args[-1] != "outside":
            tap_place(page, action.args[-1])
        elif action.verb == "play" and view.question.awaits != "defence":
            page.locator('#prompt .extras [data-open^="hand"]').tap()
            control.first.tap()
        else:
            control.tap()
    expect(body).not_to_have_attribute("data-state", view.state)


def play_out(read, page_of, after_entry=lambda count: None):
    """People play like the racer. `read` gives the stored record, and `page_of` a seat's page."""
    for count, (view, action) in enumerate(racers_answers(read), 1):
        before = len(read().entries)
        tap_in(page_of(view.question.seat), view, action)
        if action and action.verb in FIGURES:
            assert read().entries[before].ruling.action == action
        after_entry(count)


def test_the_form_starts_a_game_from_the_first_screen(screen, saved):
    page = screen(size="tablet")
    for door in ("Print", "Make", "Rules"):
        expect(page.get_by_role("button", name=door)).to_be_visible()
    page.get_by_role("button", name="Play").tap()
    page.get_by_label("Name of Red").fill("Anna")
    page.get_by_label("Who plays Violet").select_option("racer")
    page.get_by_label("Who starts?").select_option("red")
    page.get_by_role("radio", name="lair").check()
    page.get_by_label("The referee rolls").check()
    page.get_by_text("House rules").tap()
    page.get_by_label("Everyone starts without cards").check()
    button(page, "Start the game").tap()
    shows(page, "Anna (Red) is to roll")
    header = saved(page).header
    assert (header.spec.name, header.rolls, header.deals) == ("lair", True, True)
    assert header.rules.changes() == {"carrier": "must-move"}
    button(page, "Menu").tap()
    button(page, "First screen").tap()
    page.get_by_role("button", name="Play").tap()
    expect(button(page, "Roll")).to_be_visible()


def test_a_whole_game_on_one_screen_to_the_rematch(screen, saved):
    header = 'name red "Anna"\nbot violet racer\nreferee rolls\nreferee deals\nseed 0'
    page = screen(header, "tablet", board="quick")
    play_out(lambda: saved(page), lambda _: page)
    shows(page, "has won")
    button(page, "Review").tap()
    expect(page.locator(".graph polyline")).to_have_count(2)
    with page.expect_download() as download:
        button(page, "Save as a replay").tap()
    assert b"Turn 1: Anna" in download.value.path().read_bytes()
    page.keyboard.press("Escape")
    button(page, "Rematch").tap()
    expect(page.locator("#story")).to_contain_text("Turn 1: Violet")


@pytest.mark.parametrize("begins", [0, 1], ids=["page first", "terminal first"])
def test_terminal_and_page_take_over_from_each_other_to_the_win(
    device, serve, monkeypatch, capsys, begins
):
    def type_in(*lines):
        typed = "".join(f"{line}\n" for line in lines).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), "utf-8"))
        assert referee(["play", path]) == 0
        return capsys.readouterr().out

    room = serve(board="quick")
    page, path, used = device(host_address(room), "laptop"), room.saved.game, []
    for count, (view, action) in enumerate(racers_answers(lambda: load_record(path))):
        used.append((count // 5 + begins) % 2)
        if used[-1]:
            type_in(action)
            assert views_of(load_record(path))[0].state != view.state
        else:
            tap_in(page, view, action)
    assert min(used.count(0), used.count(1)) >= 10
    shows(page, "has won")
    if begins:
        type_in("rematch")
    else:
        button(page, "Rematch").tap()
    shows(page, "Violet is to roll")
    type_in("4")
    shows(page, "up to 2 steps")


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

        play_out(lambda: load_record(path), phones.get, kill_once)
        for page in (host, *phones.values()):
            shows(page, "has won")


def test_patched_parts_keep_what_is_unchanged_and_end_as_if_drawn_afresh(device, serve):
    address, rng = host_address(serve("rule start cards")), Random(SEED)
    page = device(address)
    parts = "[...document.querySelectorAll('[data-patched]')].map((part) => part.innerHTML)"
    knight = page.wait_for_selector("#prompt header img")
    button(page, "4").tap()
    shows(page, "may move")
    assert knight.evaluate("(image) => image.isConnected")
    fresh = device(address)
    for _ in range(20):
        state = page.get_attribute("body", "data-state")
        rng.choice(page.locator("#prompt [data-do^=enter]").all()).tap()
        expect(page.locator("body")).not_to_have_attribute("data-state", state)
        fresh.reload()
        fresh.locator("#prompt h2").wait_for()
        assert page.evaluate(parts) == fresh.evaluate(parts)


def test_a_double_tap_enters_one_roll(screen):
    page = screen(DUEL, script="")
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
    expect(page.locator("#notice")).to_be_empty()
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
    phone = device(host_address(room), script=SPY_ON_STREAMS)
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


def test_the_keyboard_plays_and_keeps_its_focus(screen):
    page = screen("", "laptop", reduced_motion="no-preference")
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


def test_an_undo_is_told_and_a_figure_is_moved_by_pointing(screen):
    page = screen("roll 4; knight E1-F1; dragon F3-M")
    ground = page.locator("#ground img").element_handle()
    button(page, "Undo").tap()
    expect(page.locator("#news")).to_contain_text("Taken back")
    button(page, "Menu").tap()
    button(page, "Move a figure").tap()
    page.get_by_role("radio", name="Wizard").check()
    button(page, "Show where on the board").tap()
    expect(page.locator(".pointer")).to_contain_text("Wizard")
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


def test_a_long_name_stays_within_its_buttons_and_a_short_phone_sees_its_hand(device, serve):
    room = serve(f'name red "{"W" * 40}"\nset hand red speed shield exit clairvoyance')
    page = device(guest_address(room), "small")
    shows(page, "Who are you?")
    assert page.evaluate(OVERFLOWING) == []
    sit(page, "W" * 40)
    for width, height in ((320, 560), (560, 320), (390, 660)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#hand .card").first).to_be_in_viewport(ratio=0.99)
    host = device(host_address(room), "small")
    button(host, "Menu").tap()
    button(host, "Name the winner").tap()
    expect(host.locator("dialog .seat").first).to_be_visible()
    assert host.evaluate(OVERFLOWING) == []


def test_the_tap_that_loses_a_race_gets_a_word(device, serve):
    room = serve(DUEL)
    quick, slow = device(host_address(room)), device(host_address(room), script="")
    shows(slow, "Red is to roll")
    slow.evaluate(
        """new MutationObserver(() => document.querySelector("[aria-keyshortcuts='5']").click())
          .observe(document.body, { attributeFilter: ["data-state"] })"""
    )
    button(quick, "5").tap()
    expect(slow.locator("#notice")).to_contain_text("that tap was not entered")
    assert statements(room).count("roll 5") == 1


def test_undo_the_turn_on_two_screens_takes_back_one(device, serve):
    room = serve("roll 4; knight E1-F1; dragon F3-M; roll 1; knight E9; dragon F3-M")
    pages = [device(host_address(room)) for _ in range(2)]
    for page in pages:
        button(page, "Menu").tap()
        expect(button(page, "Undo the turn")).to_be_visible()
    for page in pages:
        button(page, "Undo the turn").tap()
        expect(pages[1].locator("#news")).to_contain_text("Taken back")
    expect(pages[1].locator(".notice")).to_contain_text("The game had moved on")
    assert len(statements(room)) == 3


def test_a_peeked_hand_closes_by_itself(screen):
    page = screen("referee deals\nset hand red strength")
    shows(page, "Red is to roll")
    page.clock.install()
    for leave in (lambda: page.clock.fast_forward(21_000), lambda: set_hidden(page, True)):
        button(page, "See cards").tap()
        button(page, "Show the cards").tap()
        expect(page.locator("dialog")).to_contain_text("Strength")
        leave()
        expect(page.locator("dialog")).to_be_empty()


def test_an_entry_is_fixed_and_the_table_catches_up(screen, saved):
    page = screen("roll 4; knight E1-F1; dragon F3-M; roll 1; knight E9", "tablet")
    button(page, "Menu").tap()
    button(page, "Fix an entry").tap()
    page.get_by_role("button", name="Red rolls a 4").tap()
    button(page, "Roll 2").tap()
    button(page, "Knight to E1").tap()
    button(page, "Yes, do it").tap()
    expect(page.locator("#story")).to_contain_text("Red rolls a 2")
    button(page, "Menu").tap()
    button(page, "Catch up").tap()
    violet = page.get_by_role("group", name="Violet")
    violet.get_by_label("Knight").select_option(label="G1")
    violet.get_by_label("Number of blue cards").select_option(label="2")
    page.get_by_label("Treasure").select_option(label="Treasure: carried by Violet")
    page.get_by_label("Who rolls next?").select_option(label="Red")
    button(page, "Play on from here").tap()
    shows(page, "Red is to roll")
    position = saved(page).position
    assert (position.knights, position.carrier) == (("E1", "G1"), 1)
    assert position.hands == ((), ("blue", "blue"))


def test_a_refused_question_takes_the_last_verdict_off_the_screen(screen):
    page = screen("")
    page.locator("#prompt button").first.wait_for()
    page.keyboard.press("?")
    question = page.get_by_role("searchbox")
    question.fill("E1 to F1 with a 4")
    question.press("Enter")
    expect(page.locator(".answer")).to_contain_text("Yes")
    question.fill("E1 to Z99 with a 4")
    question.press("Enter")
    expect(page.locator("dialog")).to_contain_text("Z99", ignore_case=True)
    expect(page.locator("dialog")).not_to_contain_text(re.compile(r"Yes\b|reditum-referee"))


@pytest.mark.parametrize(
    ("key", "code"), [("M", "KeyM"), ("ь", "KeyM"), ("m", "Semicolon")], ids=["caps", "ru", "fr"]
)
def test_a_shortcut_works_with_caps_lock_and_other_layouts(device, serve, key, code):
    page = device(host_address(serve()), "laptop")
    shows(page, "Red is to roll")
    page.locator("body").dispatch_event("keydown", {"key": key, "code": code})
    expect(page.get_by_role("heading", name="Menu")).to_be_visible()


def test_the_screen_stays_awake_during_a_game_and_offline_is_no_lost_server(device, serve):
    page = device(host_address(serve()), script=SPY_ON_WAKE_LOCKS)
    page.wait_for_function("() => locks.length === 1")
    page.evaluate("locks[0].release(), dispatchEvent(new Event('offline'))")
    expect(page.locator("body")).not_to_have_class(re.compile("outdated"))
    button(page, "4").tap()
    page.wait_for_function("() => locks.length === 2")
    button(page, "Menu").tap()
    button(page, "First screen").tap()
    page.wait_for_function("() => locks.every((lock) => lock.released)")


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
