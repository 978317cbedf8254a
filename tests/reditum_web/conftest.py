from contextlib import ExitStack
from importlib import import_module
from importlib.util import find_spec
from itertools import count
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from reditum_web.server import network
from referee.record.loading import load_record
from tests.reditum_web.serving import PATIENCE, host_address, served
from tools.browser import VARIABLE, chromium, find_chromium

SIZES = {"phone": (390, 700), "tablet": (820, 1120), "laptop": (1366, 700), "small": (320, 560)}
NO_SETTLING = "{const set = setTimeout; setTimeout = (f, ms) => set(f, ms == 300 ? 0 : ms)}"
"""People never tap within the page's pause after a change, but tests would wait it out."""


class OnServer:
    """A transport for `screen`. `request` is pytest's, and gives it any fixture."""

    def __init__(self, request):
        self._fixture = request.getfixturevalue

    def open(self, path, size, **options):
        """A shared screen's page, with the game in this file open, or with None no game."""
        self._room = self._fixture("servers").enter_context(served(path))
        return self._fixture("device")(host_address(self._room), size, **options)

    def saved(self, page):
        """The open game's record, as it is stored."""
        return load_record(self._room.saved.game)


TRANSPORTS = {"server": OnServer}
if find_spec("tests.reditum_web.in_browser"):
    TRANSPORTS["standalone"] = import_module("tests.reditum_web.in_browser").InBrowser


@pytest.fixture(autouse=True)
def own_machine(tmp_path, monkeypatch):
    """Its own games, folder and language, and no default route."""
    monkeypatch.setenv("REDITUM_GAMES", str(tmp_path / "games"))
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    monkeypatch.setattr(network, "default_route_address", lambda: None)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def game_file(tmp_path):
    numbers = count(1)

    def write(statements="", players="red violet", board="standard"):
        path = tmp_path / f"game-{next(numbers)}.reditum"
        text = f"reditum 1\nboard {board}\nplayers {players}\n{statements}\n"
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def servers():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def serve(game_file, servers):
    """Serves a game with these statements, or with `None` no game."""

    def start(statements="", lan=False, **header):
        file = None if statements is None else game_file(statements, **header)
        return servers.enter_context(served(file, lan))

    return start


@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        pytest.skip(f"the browser tests need Chromium, on PATH or in {VARIABLE}")
    expect.set_options(timeout=PATIENCE * 1000)
    with chromium() as found:
        yield found


@pytest.fixture
def device(browser, servers):
    """Opens a page on a new device. None may have a script error or load from elsewhere."""
    contexts, faults = [], []

    def note_request(request):
        if urlsplit(request.url).hostname not in (None, "127.0.0.1"):
            faults.append(request.url)

    def open_page(address, size="phone", script=NO_SETTLING, **options):
        viewport = dict(zip(("width", "height"), SIZES[size], strict=True))
        usual = {"locale": "en", "has_touch": True, "reduced_motion": "reduce"}
        contexts.append(browser.new_context(viewport=viewport, **usual | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", faults.append)
        page.on("dialog", faults.append)
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("request", note_request)
        page.add_init_script(script)
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(params=TRANSPORTS)
def transport(request, device):
    return TRANSPORTS[request.param](request)


@pytest.fixture
def screen(transport, game_file):
    """Opens a shared screen on each transport: a game with these statements, or no game."""

    def open_screen(statements=None, size="phone", players="red violet", board="standard", **more):
        path = None if statements is None else game_file(statements, players, board)
        return transport.open(path, size, **more)

    return open_screen


@pytest.fixture
def saved(transport):
    """Gives the stored record of the game that a page from `screen` shows."""
    return transport.saved
