"""`reditum-web` in Chromium: its first load, the time from a tap to five screens, its memory.

Each click is timed until the last of five pages draws its next frame. They share the machine's
cores with the server, and have no GPU. Memory and CPU time are read from /proc, so this needs
Linux.
"""

import os
import re
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from playwright.sync_api import Browser, Page

from referee.bots import make_bot, play_game
from referee.file_store import VARIABLE
from referee.record import Header, Record
from referee.spec import SEATS, load_spec
from tools.browser import chromium, invitation, launched

TAPS = 60
_NOTE_CHANGES = """addEventListener("DOMContentLoaded", () => {
  const note = () => requestAnimationFrame(() => (window.shownAt = Date.now()));
  new MutationObserver(note).observe(document.body, { attributeFilter: ["data-state"] });
})"""
_TAP = """() => {
  const now = Date.now();
  document.querySelector("#prompt [data-do^=enter]").click();
  return now;
}"""
_BYTES = """() => ["navigation", "resource"]
  .flatMap((kind) => performance.getEntriesByType(kind))
  .reduce((sum, entry) => sum + entry.transferSize, 0)"""
_ASK_FOR_REVIEW = """async () => {
  const body = new URLSearchParams({ state: (window.reviewed ??= document.body.dataset.state) });
  const reply = await (await fetch("dialog/review", { method: "POST", body })).json();
  if (!reply.waiting) window.reviewed = null;
  return reply.waiting ? "thinking" : "done";
}"""


def game_of(turns: int) -> Record:
    """Of random players who are never put out, so that it lasts."""
    spec = load_spec("standard")
    header = Header(spec, SEATS, spec.rules.with_rule("dragon-victim", "home"))
    rulings = play_game(header.game(), [make_bot("random")] * len(SEATS), 1, turns)
    record = Record.new(header).extended(ruling.action for ruling in rulings if turns)
    assert record.turn == turns
    return record


def screens(browser: Browser, address: str) -> list[Page]:
    """The shared screen and a phone for each seat, in both languages."""
    pages: list[Page] = []
    for number, seat in enumerate((None, *SEATS)):
        page = browser.new_page(
            viewport={"width": 390, "height": 700},
            locale=("de", "en")[number % 2],
            reduced_motion="reduce",
        )
        page.add_init_script(_NOTE_CHANGES)
        page.goto(invitation(address) if seat else address)
        page.locator(f".offer .{seat}" if seat else "#prompt button").first.wait_for()
        if seat:
            page.locator(f".offer .{seat}").click()
            page.locator(".offer .news, #game:not(:has(.offer))").first.wait_for()
            if page.locator(".offer").count():
                pages[0].locator("[data-do*=agreed]").click()
        pages.append(page)
    return pages


def delays(pages: Sequence[Page], before_tap: Callable[[], object] = lambda: None) -> list[int]:
    """Milliseconds from each click until the last screen draws its next frame."""
    found = []
    for _ in range(TAPS):
        before_tap()
        pages[0].locator("#game:not([aria-disabled])").wait_for()
        tapped = pages[0].evaluate(_TAP)
        # Asking the pages any sooner would slow them down.
        time.sleep(0.35)
        shown = "(tapped) => window.shownAt >= tapped && window.shownAt"
        times = (page.wait_for_function(shown, arg=tapped).json_value() for page in pages)
        found.append(max(times) - tapped)
    return found


def tell(what: str, times: list[int]) -> None:
    high = statistics.quantiles(times, n=20)[-1]
    print(f"{what}: median {statistics.median(times):.0f} ms, 95th percentile {high:.0f} ms")


def cpu_seconds(process: int) -> float:
    user, system = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / 100


def measure(browser: Browser, turns: int, folder: Path) -> None:
    os.environ[VARIABLE] = str(folder)
    path = folder / "game.reditum"
    path.write_text(game_of(turns).text, encoding="utf-8")
    with launched(path, "--port", 0) as (server, address):
        pages = screens(browser, address)
        view = max(page.evaluate("document.body.innerHTML.length") for page in pages)
        size = max(page.evaluate(_BYTES) for page in pages) + view
        print(f"first load after {turns} turns: {size / 1000:.0f} kB")
        used = cpu_seconds(server.pid)
        tell(f"tap to five screens after {turns} turns", delays(pages))
        used = cpu_seconds(server.pid) - used
        print(f"  the server's CPU time a tap: {1000 * used / TAPS:.0f} ms")
        if turns:
            busy: list[str] = []
            times = delays(pages, lambda: busy.append(pages[0].evaluate(_ASK_FOR_REVIEW)))
            thinking = [ms for ms, state in zip(times, busy, strict=True) if state == "thinking"]
            tell(f"  {len(thinking)} taps while a review is thinking", thinking)
        peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())
        print(f"  the server's peak memory: {int(peak[0]) / 1024:.0f} MiB")
        for page in pages:
            page.close()


def main() -> None:
    with chromium() as browser:
        for turns in (0, 500):
            with tempfile.TemporaryDirectory() as folder:
                measure(browser, turns, Path(folder))


if __name__ == "__main__":
    main()
