"""The built `reditum.html` in Chromium, against bare Pyodide, the server and the command line.

    python -m benchmarks.app FOLDER        the folder that `run.py app` has written

Start: from navigation until the form for a new game is drawn, after a tap on Play as soon as it
shows. Bare Pyodide is the npm package in a Web Worker, served from this machine, until it has run
one statement. Each start has a browser context of its own, and so empty caches.
Tap: from a click on one of the prompt's buttons until the next frame after the new view.
Kit: from a tap on Print until the standard kit is downloaded, against `reditum-print build`.
Memory: the peak resident size of the page's process, with its worker, after the taps, a review
and the kit with all its previews. Chromium's own code, which all tabs share, is told apart.
It is read from /proc, so this needs Linux.
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random
from threading import Thread

from playwright.sync_api import Browser, Page

from benchmarks.web import game_of
from reditum_web.standalone.downloads import pyodide_files
from referee.file_store import VARIABLE
from tools.browser import chromium, launched

STARTS = 3
TAPS = 40
_BARE_PAGE = """<script>
new Worker("bare.mjs", { type: "module" }).onmessage = () => (window.ready = performance.now());
</script>"""
_BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""
_TAP_PLAY = """new MutationObserver(() => {
  const door = document.querySelector("[data-open=new]");
  if (door && !window.tapped) {
    window.tapped = true;
    requestAnimationFrame(() => (window.shown = performance.now()));
    door.click();
  }
  if (document.querySelector("#dialog .start")) window.ready ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""
_TAP = """(share) => new Promise((done) => {
  const buttons = document.querySelectorAll("#prompt [data-do^=enter]");
  const start = performance.now();
  const state = document.body.dataset.state;
  new MutationObserver((_, observer) => {
    if (document.body.dataset.state === state) return;
    observer.disconnect();
    requestAnimationFrame(() => done(performance.now() - start));
  }).observe(document.body, { attributeFilter: ["data-state"] });
  buttons[Math.floor(share * buttons.length)].click();
})"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def opened(browser: Browser, address: str, script: str = "") -> Page:
    page = browser.new_page(locale="en", reduced_motion="reduce")
    page.set_default_timeout(180_000)
    page.add_init_script(script)
    page.goto(address)
    return page


def start_seconds(browser: Browser, address: str, script: str = "") -> tuple[float, float]:
    """The medians until the first screen shows, and until the page is ready."""
    shown, ready = [], []
    for _ in range(STARTS):
        page = opened(browser, address, script)
        ready.append(page.wait_for_function("() => window.ready").json_value())
        shown.append(page.evaluate("window.shown ?? 0"))
        page.close()
    return statistics.median(shown) / 1000, statistics.median(ready) / 1000


def bare_seconds(browser: Browser, folder: Path) -> float:
    own = {"index.html": _BARE_PAGE.encode(), "bare.mjs": _BARE_WORKER.encode()}
    for name, data in (pyodide_files() | own).items():
        (folder / name).write_bytes(data)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=str(folder))) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        seconds = start_seconds(browser, f"http://127.0.0.1:{server.server_port}/")[1]
        server.shutdown()
    return seconds


def tap_milliseconds(page: Page) -> float:
    rng, times = Random(1), []
    for _ in range(TAPS):
        page.locator("#game:not([aria-disabled]) #prompt [data-do^=enter]").first.wait_for()
        times.append(float(page.evaluate(_TAP, rng.random())))
    return statistics.median(times)


def kit_seconds(page: Page) -> float:
    start = time.perf_counter()
    page.get_by_role("button", name="Print").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")
    return time.perf_counter() - start


def native_kit_seconds(folder: Path) -> float:
    code = "from reditum_print.commands import main; raise SystemExit(main())"
    start = time.perf_counter()
    command = [sys.executable, "-c", code, "build", "--lang=en", f"--out={folder / 'kit'}"]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def peak_mebibytes(browser: Browser) -> tuple[int, int]:
    """The peak resident size, and how much of the process is files that are mapped."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pages = (Path(f"/proc/{one['id']}/status") for one in processes if one["type"] == "renderer")
    sizes = (re.findall(r"(?:VmHWM|RssFile):\s*(\d+)", page.read_text()) for page in pages)
    return max((int(peak) // 1024, int(files) // 1024) for peak, files in sizes)


def choose(page: Page, selector: str) -> None:
    page.get_by_role("button", name="Menu").click()
    page.locator(f"#dialog {selector}").click()


def measure(browser: Browser, file: Path, folder: Path) -> None:
    print(f"the file: {file.stat().st_size / 1e6:.1f} MB (target 15)")
    bare = bare_seconds(browser, folder)
    shown, ready = start_seconds(browser, file.as_uri(), _TAP_PLAY)
    print(f"first screen: {shown:.2f} s; a tap on it is answered after {ready:.2f} s")
    print(f"  bare Pyodide: {bare:.2f} s, so the target is {1.5 * bare + 2:.2f} s")

    game = folder / "game.reditum"
    game.write_text(game_of(20).text, encoding="utf-8")
    page = opened(browser, file.as_uri())
    page.get_by_role("button", name="Backup").click()
    page.get_by_label("Bring back").set_input_files(game)
    tap = tap_milliseconds(page)
    choose(page, "[data-open=review]")
    page.locator("#dialog .graph").wait_for()
    page.keyboard.press("Escape")
    choose(page, '[data-do="show?screen=home"]')
    kit = kit_seconds(page)
    page.wait_for_function("() => !document.querySelector('img:not([src])')")
    page.wait_for_timeout(3000)
    memory, code = peak_mebibytes(browser)
    page.close()

    with launched(game, "--port", 0) as (_, address):
        served = tap_milliseconds(opened(browser, address))
    native = min(native_kit_seconds(folder) for _ in range(2))
    print(f"tap: {tap:.0f} ms, {tap / served:.1f} times the server's {served:.0f} ms (target 3)")
    print(f"kit: {kit:.1f} s, {kit / native:.1f} times the command's {native:.1f} s (target 4)")
    print(f"memory: {memory - code} MiB, or {memory} with Chromium's own code (target 500)")


def main() -> None:
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:
        os.environ[VARIABLE] = folder
        measure(browser, Path(sys.argv[1], "reditum.html").absolute(), Path(folder))


if __name__ == "__main__":
    main()
