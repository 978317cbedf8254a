"""What only the built app has: its storage, its backups, its start and its site."""

import io
import shutil
import zipfile
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from referee.commands import main as referee
from referee.record.loading import load_record
from tests.reditum_web.in_browser import InBrowser, built_app, in_worker, started, stored
from tests.reditum_web.test_browser import DUEL, button, play_out, shows

NO_STORAGE = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') };"
FULL_ON_SIX = """{
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, name) {
    put.call(this, value, name);
    const text = value instanceof Map ? "" : new TextDecoder().decode(value);
    if (text.includes("roll 6")) queueMicrotask(() => this.transaction.abort());
  };
}"""
"""A full storage aborts the transaction after the writes have been asked for."""
HELD_START = """WebAssembly.instantiateStreaming = async (source, imports) => {
  await new Promise((go) => {
    (self.channel = new BroadcastChannel("go")).onmessage = go;
    postMessage({ progress: 0.7 });
  });
  return WebAssembly.instantiate(await (await source).arrayBuffer(), imports);
};"""
SPY_ON_PERSIST = "navigator.storage.persist = async () => (window.askedToKeep = true);"


@pytest.fixture
def transport(request, device):
    return InBrowser(request)


@pytest.fixture
def file(device):
    return (built_app() / "reditum.html").as_uri()


@contextmanager
def hosted(folder):
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def begin_game(page):
    page.get_by_role("button", name="Play").tap()
    page.get_by_label("Who starts?").select_option("red")
    button(page, "Start the game").tap()
    shows(page, "Red is to roll")


def open_backup(page):
    if page.locator("#game").is_visible():
        button(page, "Menu").tap()
        page.locator('#dialog [data-do="show?screen=home"]').tap()
    button(page, "Backup").tap()


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).tap()
    return download.value.path()


def test_the_file_is_at_most_15_megabytes():
    assert (built_app() / "reditum.html").stat().st_size <= 15_000_000


def test_a_game_is_played_to_the_win_offline_and_reloaded_in_the_middle(screen, saved):
    page, reloads = screen("", board="quick"), []

    def reload_once(count):
        if count == 12:
            page.reload()
            reloads.append(started(page))

    play_out(lambda: saved(page), lambda _: page, reload_once)
    shows(page, "has won")
    assert reloads == [page]


def test_the_first_screen_shows_and_takes_a_tap_before_python_has_started(device, file):
    page = device(file, script=in_worker(HELD_START), locale="de-AT", offline=True)
    page.get_by_role("button", name="Spielen").tap()
    expect(page.get_by_role("progressbar", name="Reditum startet")).to_have_js_property(
        "value", 0.7
    )
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth > 0)")
    page.evaluate("new BroadcastChannel('go').postMessage(0)")
    expect(started(page).locator("#dialog .start")).to_be_visible()
    page.keyboard.press("Escape")
    button(page, "English").tap()
    button(page, "Invite phones").tap()
    expect(page.locator("#dialog")).to_contain_text("run.py web")
    page.reload()
    expect(button(page, "Backup")).to_be_visible()


def test_two_tabs_follow_each_other_and_a_tap_counts_once(screen, saved):
    one = screen(DUEL)
    other = one.context.new_page()
    other.goto(one.url)
    shows(started(other), "Red is to roll for the duel")
    tap_at = """(time) => {
      const die = document.querySelector("[aria-keyshortcuts='6']");
      setTimeout(() => die.click(), time - Date.now());
    }"""
    time = one.evaluate("Date.now() + 1000")
    for page in (one, other):
        page.evaluate(tap_at, time)
    for page in (one, other):
        shows(page, "Violet is to roll for the duel")
    button(other, "2").click()
    expect(one.locator("#scene")).to_contain_text("Red wins, 6 against 2")
    assert saved(one).text.count("roll 6") == 1


def test_a_tap_that_cannot_be_saved_does_not_count(device, file):
    page = started(device(file, script=in_worker(FULL_ON_SIX) + SPY_ON_PERSIST))
    begin_game(page)
    assert page.evaluate("askedToKeep")
    button(page, "6").tap()
    expect(page.locator("#notice")).to_contain_text("could not be saved")
    expect(page.locator("#keeping")).to_contain_text("storage is full")
    shows(page, "Red is to roll")
    button(page, "4").tap()
    shows(page, "up to 2 steps")
    expect(page.locator("#keeping")).to_be_empty()
    (game,) = (text for name, text in stored(page).items() if name.endswith(".reditum"))
    assert "roll 4" in game and "roll 6" not in game


def test_without_storage_it_warns_at_once_and_still_plays(device, file):
    page = started(device(file, script=in_worker(NO_STORAGE)))
    expect(page.locator("#keeping")).to_contain_text("All is lost when you close")
    begin_game(page)
    button(page, "4").tap()
    shows(page, "up to 2 steps")
    button(page, "Backup").tap()
    assert "roll 4" in downloaded(page, "Save only the open game").read_text()


def test_a_backup_and_a_game_go_to_the_command_line_and_back(screen, saved, tmp_path):
    page = screen("roll 4")
    open_backup(page)
    assert b"SIL OPEN FONT" in downloaded(page, "Licences of the parts by others").read_bytes()
    backup = downloaded(page, "Save all as a file")
    zipfile.ZipFile(io.BytesIO(backup.read_bytes())).extractall(tmp_path / "unpacked")
    (game,) = (tmp_path / "unpacked").iterdir()
    assert referee(["do", str(game), "knight E1-F1"]) == 0

    elsewhere = screen()
    open_backup(elsewhere)
    elsewhere.get_by_label("Bring back").set_input_files(backup)
    expect(elsewhere.locator("#dialog")).to_contain_text("New games: 1")
    elsewhere.get_by_label("Bring back").set_input_files(game)
    shows(elsewhere, "Red is to move the dragon")
    assert saved(elsewhere).text == load_record(game).text


@pytest.mark.parametrize(
    "lack",
    [
        {"java_script_enabled": False},
        {"script": "delete window.HTMLDialogElement"},
        {"script": in_worker("WebAssembly.instantiateStreaming = async () => { throw Error() };")},
    ],
    ids=["scripts", "dialogs", "new WebAssembly"],
)
def test_a_browser_that_is_too_old_is_told_so(device, file, lack):
    page = device(file, **lack)
    for words in ("Reditum cannot start here", "Reditum kann hier nicht starten"):
        expect(page.get_by_text(words)).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)


def test_the_site_works_under_any_path_and_offline_and_takes_an_update(device, tmp_path):
    site = shutil.copytree(built_app() / "site", tmp_path / "host" / "our games" / "v1")
    with hosted(tmp_path / "host") as host:
        page = started(device(f"{host}/our%20games/v1/"))
        begin_game(page)
        button(page, "4").tap()
        shows(page, "up to 2 steps")
        page.evaluate("navigator.serviceWorker.ready")
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert manifest["errors"] == [] and '"standalone"' in manifest["data"]
        for name, old, new in (
            ("index.html", "<html", "<html data-updated"),
            ("reditum-offline.js", '"version": "', '"version": "new'),
        ):
            (site / name).write_text((site / name).read_text("utf-8").replace(old, new), "utf-8")
        page.evaluate(
            """async () => {
              const { serviceWorker } = navigator;
              const changed = new Promise((done) => { serviceWorker.oncontrollerchange = done });
              await (await serviceWorker.ready).update();
              await changed;
            }"""
        )
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)
    page.reload()
    shows(started(page), "up to 2 steps")
    expect(page.locator("html[data-updated]")).to_be_attached()
