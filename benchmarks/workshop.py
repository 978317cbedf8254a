"""The workshop in Chromium, against a real server: how soon a tap and a first estimate show.

A tap's time runs, by the page's own clock, from the click until the page has drawn the frame with
the changed wall; the compositor's work is not in it. Each tap opens or closes a wall of `standard`,
and is saved to the disk. With a fault in the map no games are simulated. Without one, each tap
falls into the simulation that the last has started. An estimate's time runs from a tap until new
shares stand at the gates.
"""

import os
import statistics
import tempfile

from playwright.sync_api import Page

from referee.file_store import VARIABLE
from tools.browser import chromium, launched

TAPS, ESTIMATES = 100, 15
_PAUSE_MS = 150
_LOOP_WALL = "G2-G3"
"""Closing it cuts no field off."""
_TIME_TAP = """async ([name, untilShares]) => {
  const until = (isDone) => new Promise((resolve) => {
    const watch = new MutationObserver(() => isDone() && (watch.disconnect(), resolve()));
    watch.observe(document.getElementById("workshop"), { childList: true, subtree: true });
  });
  const wall = () => document.querySelector(`[aria-label="${name}"]`);
  const [before, start] = [wall().ariaPressed, performance.now()];
  wall().dispatchEvent(new MouseEvent("click", { bubbles: true }));
  await until(() => wall().ariaPressed !== before);
  const hasShares = () => document.querySelector("#plan .badge");
  if (untilShares && !hasShares()) await until(hasShares);
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - start;
}"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ[VARIABLE] = folder
        with launched("--port", 0) as (_, address), chromium() as browser:
            page = browser.new_page(viewport={"width": 820, "height": 1120}, locale="en")
            page.goto(address)
            for name in ("Make", "standard"):
                page.get_by_role("button", name=name).click()
            page.locator("#plan .badge").first.wait_for()
            _report("tap while games are simulated", _times(page, TAPS), 100)
            _report("first estimate", _times(page, ESTIMATES, until_shares=True), 2000)
            for name in ("Centre", "D4", "Wall"):
                page.get_by_role("button", name=name, exact=True).click()
            page.locator("#plan-faults li").first.wait_for()
            page.get_by_role("button", name=_LOOP_WALL).wait_for()
            _report("tap with no games", _times(page, TAPS), 100)


def _times(page: Page, count: int, until_shares: bool = False) -> list[float]:
    times = []
    for _ in range(count):
        times.append(page.evaluate(_TIME_TAP, [_LOOP_WALL, until_shares]))
        page.wait_for_timeout(_PAUSE_MS)
    return times


def _report(what: str, times: list[float], target: int) -> None:
    median, slow = (
        statistics.median(times),
        statistics.quantiles(times, n=20, method="inclusive")[-1],
    )
    print(f"{what}: median {median:.0f} ms, 95th percentile {slow:.0f} ms (target {target} ms)")


if __name__ == "__main__":
    main()
