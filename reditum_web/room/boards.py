"""The boards on offer. A screen names one by its key here, and never by a path."""

import hashlib
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from glob import escape, glob

from reditum_web.art import spec_key
from reditum_web.room.saved_table import FOLDER, replace
from referee.errors import Problem
from referee.spec import Spec, load_spec, shipped_boards
from referee.spec.look import Look
from referee.table import USUAL_BOARD, Store

FAIRER_BOARD = "lair"
MOST_FILES = 12


class Boards:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.editions: Callable[[], Mapping[str, Spec]] = dict
        """Lists those of the workshop."""
        self.offered: dict[str, Spec] = {}
        """The one that the workshop has handed to the form for a new game."""
        self._game: str | None = None
        self._spec: Spec | None = None
        """The edition that `_game` is played on."""

    def __call__(self) -> dict[str, Spec]:
        """The shipped ones, the newest specs in the current folder, and the editions."""
        names = dict.fromkeys((USUAL_BOARD, FAIRER_BOARD, *shipped_boards()))
        found = {name: load_spec(name) for name in names}
        paths = glob(os.path.join(escape(os.getcwd()), "*.[tT][oO][mM][lL]"))
        paths += (one.name for one in self._store.listing(f"{FOLDER}/boards"))
        newest = sorted(filter(os.path.isfile, paths), key=os.path.getmtime, reverse=True)
        for path in newest[:MOST_FILES]:
            with suppress(Problem):
                found[key_of(path)] = load_spec(path)
        return {**found, **self.editions(), **self.offered}

    def remember(self, game: str, spec: Spec) -> None:
        """Note which edition a game is played on: several may share a name and a map."""
        self._game, self._spec = game, spec
        for key, one in self().items() if not spec.shipped else ():
            if key not in self.offered and spec_key(one._replace(rules=spec.rules)) == spec_key(
                spec
            ):
                with suppress(Problem):
                    replace(self._store, self._note(game), key)

    def look_of(self, game: str, recorded: Spec) -> Look:
        """A record keeps an own board's map, but not all of its look; that is in its edition."""
        if game != self._game and not recorded.shipped:
            offered, key = self(), b""
            with suppress(Problem):
                key = self._store.load(self._note(game), 1024) or b""
            # A rematch has no note yet, and keeps the edition of the game before it.
            likeliest = (offered.get(key.decode(errors="replace")), self._spec, *offered.values())
            same = (one for one in likeliest if one and one.board.drawing == recorded.board.drawing)
            self.remember(game, next((one for one in same if one.name == recorded.name), recorded))
        return self._spec.look if self._spec and game == self._game else recorded.look

    def _note(self, game: str) -> str:
        return self._store.name(key_of(game), f"{FOLDER}/looks")


def key_of(path: str) -> str:
    """Stands for a path on the page."""
    return hashlib.sha256(os.fsencode(path)).hexdigest()[:16]
