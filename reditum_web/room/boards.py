"""The boards on offer. A screen names one by its key here, and never by a path."""

import hashlib
import os
from contextlib import suppress
from glob import escape, glob

from reditum_web.room.saved_table import web_folder
from referee.errors import Problem, Unreadable
from referee.safe_files import reporting, write_together
from referee.spec import Spec, load_spec, parse_spec, shipped_boards
from referee.spec.look import Look
from referee.spec.reading import MAX_BYTES
from referee.typed_text import decode

USUAL_BOARD = "standard"
FAIRER_BOARD = "lair"
MOST_OWN = 12


def boards() -> dict[str, Spec]:
    """The shipped ones, then the newest specs that were uploaded or lie in the current folder."""
    names = dict.fromkeys((USUAL_BOARD, FAIRER_BOARD, *shipped_boards()))
    found = {name: load_spec(name) for name in names}
    paths = [
        path
        for folder in (_uploads(), os.getcwd())
        for path in glob(os.path.join(escape(folder), "*.[tT][oO][mM][lL]"))
        if os.path.isfile(path)
    ]
    for path in sorted(paths, key=os.path.getmtime, reverse=True)[:MOST_OWN]:
        with suppress(Problem):
            found[_digest(os.fsencode(path))] = load_spec(path)
    return found


def add_board(data: bytes) -> str:
    """Keep an uploaded spec in place of any with its name, and give its key."""
    if len(data) > MAX_BYTES:
        raise Unreadable("file.too-large", limit=MAX_BYTES // 1024)
    name = parse_spec(decode(data)).name
    path = os.path.join(_uploads(), f"{_digest(name.encode(errors='replace'))}.toml")
    with reporting(_uploads()):
        os.makedirs(_uploads(), exist_ok=True)
    write_together({path: data})
    return _digest(os.fsencode(path))


def printed_look(spec: Spec) -> Look:
    """A record keeps an own board's map, but not all of its look; that is in its spec."""
    if spec.shipped:
        return spec.look
    same = (one for one in boards().values() if one.board.drawing == spec.board.drawing)
    return next((one.look for one in same if one.name == spec.name), spec.look)


def _uploads() -> str:
    return os.path.join(web_folder(), "boards")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
