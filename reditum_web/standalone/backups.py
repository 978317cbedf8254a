"""All games and editions as one ZIP file, laid out like the command line's games folder."""

import hashlib
import io
import os
import re
import time
import zipfile
from collections.abc import Mapping
from itertools import chain, count
from pathlib import Path

from htpy import div, fragment, input, label, p, small

from reditum_web.controls import Handler
from reditum_web.screens.visit import Visit
from reditum_web.screens.widgets import Dialog, Download, opener
from referee.errors import Problem
from referee.record.record import MAX_BYTES, Record
from referee.table import Store
from referee.table import commands as do
from referee.typed_text import decode
from referee.zip_files import MAX_MEGABYTES, unzipped

LICENCES = Path(__file__).with_name("licences.txt")
"""The build puts it there."""

_FOLDERS = ("", "editions", "web/looks")
_LIMIT = MAX_MEGABYTES * 2**20
_MEMBER = re.compile(
    r"(?:.*/)?(editions/\w[\w.-]*|web/looks/\w+)|(?:.*/)?([^/.][^/]*\.reditum(?:\.\w+\.bak)?)",
    re.IGNORECASE,
)
"""Someone may have unpacked the file and zipped its folder."""


def is_work(name: str) -> bool:
    """Whether it belongs to a game or an edition, as opposed to the state of the screens."""
    return name.rpartition("/")[0] in _FOLDERS


def packed(store: Store) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for folder in _FOLDERS:
            for name, _, saved in sorted(store.listing(folder), key=lambda one: one.saved):
                member = zipfile.ZipInfo(name, time.localtime(max(saved, 4e8))[:6])
                archive.writestr(member, store.load(name, _LIMIT) or b"")
    if file.tell() > _LIMIT:
        raise Problem("web.keeping.too-large", limit=MAX_MEGABYTES)
    return file.getvalue()


def bring_back(store: Store, data: bytes) -> tuple[int, int]:
    """Add what the store lacks, and replace nothing. Returns how many games and editions came."""
    files = _unpacked(data)
    games = [_add_game(store, name, text)[1] for name, text in files.items() if "/" not in name]
    editions = [
        _add_edition(store, found[1], files)
        for name in files
        if (found := re.fullmatch(r"editions/(\w+)\.json", name))
    ]
    if not games and not editions:
        raise Problem("web.keeping.no-backup")
    for name, note in files.items():
        if name.startswith("web/") and store.load(name, _LIMIT) is None:
            store.save(name, note, None)
    return sum(games), sum(editions)


def _unpacked(data: bytes) -> dict[str, bytes]:
    try:
        files = unzipped(data)
    except Problem as problem:
        key = "too-large" if problem.key == "zip.too-large" else "no-backup"
        raise Problem(f"web.keeping.{key}", limit=MAX_MEGABYTES) from None
    members = filter(None, map(_MEMBER.fullmatch, files))
    return {found[1] or found[2]: files[found[0]] for found in members}


def _add_game(store: Store, name: str, text: bytes) -> tuple[str, bool]:
    """Its name here, and whether it is new. One that differs from ours is kept beside it."""
    stem, ending = os.path.splitext(name)
    for title in chain([name], (f"{stem}-{number}{ending}" for number in count(2))):
        here = store.load(title, _LIMIT)
        if here is None or here.startswith(text):
            break
    if here is None:
        store.save(title, text, None)
    return title, here is None


def _add_edition(store: Store, key: str, files: Mapping[str, bytes]) -> bool:
    """One that differs from ours is kept beside it. Its files' names all begin with its key."""
    draft = files[f"editions/{key}.json"]
    for new_key in (key, hashlib.sha256(draft).hexdigest()[:12]):
        renamed = draft.replace(key.encode(), new_key.encode())
        here = store.load(f"editions/{new_key}.json", _LIMIT)
        if here is None:
            for name in (name for name in files if name.startswith(f"editions/{key}-")):
                title = name.replace(key, new_key, 1)
                store.save(title, files[name], store.load(title, _LIMIT))
            store.save(f"editions/{new_key}.json", renamed, None)
            return True
        if here == renamed:
            break
    return False


def reminder(visit: Visit, trouble: str | None) -> str:
    """A line on the first screen, or a warning on every screen."""
    button = opener("backup")[visit.say("keeping.title")]
    if trouble:
        return str(div(".row.warning", role="alert")[p[visit.say(f"keeping.{trouble}")], button])
    line = div(".row")[p[visit.say("keeping.here")], button]
    return str(fragment[visit.screen == "home" and line])


def _dialog(visit: Visit, news: str | None = None) -> Dialog:
    has_game = visit.room.table.has_game
    body = [
        news and p(".news", role="status")[news],
        p[visit.say("keeping.about")],
        opener("save-all", "main")[visit.say("keeping.save")],
        has_game and opener("save-game")[visit.say("keeping.save-game")],
        label(".stack")[visit.say("keeping.restore"), input(type="file", data_restore=True)],
        small[visit.say("keeping.restore-about")],
        opener("licences", "rule")[visit.say("keeping.licences")],
    ]
    return Dialog(visit.say("keeping.title"), body)


def _save_all(visit: Visit) -> Download:
    name = f"reditum-{time.strftime('%Y-%m-%d')}.zip"
    return Download(name, packed(visit.room.store), "application/zip")


def _save_game(visit: Visit) -> Download:
    name = visit.room.saved.game or ""
    if (text := visit.room.store.load(name, MAX_BYTES)) is None:
        raise Problem("file.missing")
    return Download(name, text, "application/octet-stream")


def _restore(visit: Visit) -> Dialog | None:
    """A single game is opened at once."""
    data, store = visit.file("file"), visit.room.store
    if not data.startswith(b"PK"):
        if len(data) > MAX_BYTES:
            raise Problem("file.too-large", limit=MAX_BYTES // 1024)
        Record.parse(decode(data))
        stem = re.sub(r"[^\w -]", "", os.path.splitext(visit.text("name"))[0])[:80] or "game"
        visit.handle(do.Open(_add_game(store, f"{stem}.reditum", data)[0]))
        return None
    games, editions = bring_back(store, data)
    visit.room.tell_screens()
    return _dialog(visit, visit.say("keeping.restored", games=games, editions=editions))


def _licences(visit: Visit) -> Download:
    return Download("reditum-licences.txt", LICENCES.read_bytes(), "text/plain")


HANDLERS: dict[str, Handler] = {
    "dialog/backup": _dialog,
    "dialog/save-all": _save_all,
    "dialog/save-game": _save_game,
    "dialog/licences": _licences,
    "do/restore": _restore,
}
