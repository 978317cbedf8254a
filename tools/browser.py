"""Chromium and the real `reditum-web`, for the tests, the benchmark and the screenshot."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from referee.file_store import games_folder

VARIABLE = "REDITUM_CHROMIUM"
COMMAND = [sys.executable, "-c", "from reditum_web.commands import main; raise SystemExit(main())"]
_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


def find_chromium() -> str | None:
    """A path in the variable is used even if it is wrong, so that CI cannot skip the tests."""
    return os.environ.get(VARIABLE) or next(filter(None, map(shutil.which, _NAMES)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=_FLAGS)


@contextmanager
def launched(*arguments: object) -> Iterator[tuple["subprocess.Popen[bytes]", str]]:
    """The server's process, and the address that it prints."""
    call = [*COMMAND, *map(str, arguments), "--no-browser"]
    with subprocess.Popen(call, stdout=subprocess.PIPE) as process:
        try:
            addresses = (line for line in process.stdout or () if line.startswith(b"http"))
            yield process, next(addresses).decode().strip()
        finally:
            process.kill()


def invitation(address: str) -> str:
    """The guests' address on loopback, for a launched server's own."""
    tables = (json.loads(path.read_text()) for path in Path(games_folder(), "web").glob("*.json"))
    keys = next(table for table in tables if table["host_key"] in address)
    return address.replace(keys["host_key"], keys["guest_key"])
