"""The transport `standalone` for `screen`: the built `reditum.html`, with the network off."""

import json
import os
from pathlib import Path

import pytest

from reditum_web.room import Room
from referee.record import Record
from referee.table import MemoryStore

VARIABLE = "REDITUM_APP"
START_MS = 90_000
_FAST_CLOCK = """{
  const [now, set] = [performance.now.bind(performance), setTimeout];
  performance.now = () => 8 * now();
  setTimeout = (deed, ms) => set(deed, ms / 8);
}"""
"""Bots pause so that people can follow, which tests would wait out."""
_ITEMS = """const opening = indexedDB.open("reditum", 1);
  const result = (asked) => new Promise((done) => { asked.onsuccess = () => done(asked.result) });
  opening.onupgradeneeded = () => opening.result.createObjectStore("items");
  const database = await result(opening);
  const items = database.transaction("items", "readwrite").objectStore("items");
  database.close();"""
_WRITE = f"""async (texts) => {{
  {_ITEMS}
  for (const name in texts) items.put(new TextEncoder().encode(texts[name]), name);
  const entry = (name) => [name, {{ saved: Date.now() / 1000, stamp: 0 }}];
  items.put(new Map(Object.keys(texts).map(entry)), "");
  await new Promise((done) => {{ items.transaction.oncomplete = done }});
}}"""
_READ = f"""async () => {{
  {_ITEMS}
  const texts = {{}};
  for (const name of (await result(items.get("")))?.keys() ?? []) {{
    texts[name] = new TextDecoder().decode(await result(items.get(name)));
  }}
  return texts;
}}"""


def built_app():
    """The folder that `run.py app` has written. With the variable set, no test is skipped."""
    if not os.environ.get(VARIABLE):
        pytest.skip(f"the tests of the app need {VARIABLE}, the folder that `run.py app` wrote")
    return Path(os.environ[VARIABLE])


def in_worker(code):
    """A script for the page, which has its worker run this code first."""
    return f"""{{
      const Plain = Blob, code = {json.dumps(code)};
      Blob = function (parts, options) {{
        const isWorker = typeof parts?.[0] === "string" && parts[0].includes("loadPyodide");
        return new Plain(isWorker ? [code, ...parts] : parts, options);
      }};
    }}"""


def started(page):
    page.locator("body[data-screen] #starting[hidden]").wait_for(state="attached", timeout=START_MS)
    return page


def stored(page):
    """All that the browser keeps, as text by name."""
    return page.evaluate(_READ)


class InBrowser:
    def __init__(self, request):
        self._file = built_app() / "reditum.html"
        self._fixture = request.getfixturevalue

    def open(self, path, size, **options):
        blank = self._fixture("tmp_path") / "blank.html"
        blank.touch()
        page = self._fixture("device")(blank.as_uri(), size, offline=True, **options)
        page.add_init_script(in_worker(_FAST_CLOCK))
        if path:
            store = MemoryStore()
            store.save(path.name, path.read_bytes(), None)
            Room(store, file=path.name)
            page.evaluate(_WRITE, {name: item[0].decode() for name, item in store.items.items()})
        page.goto(self._file.as_uri(), timeout=START_MS)
        return started(page)

    def saved(self, page):
        texts = stored(page)
        (table,) = (name for name in texts if name.startswith("web/") and name.endswith(".json"))
        return Record.parse(texts[json.loads(texts[table])["game"]])
