"""Editions that are being made, as the store keeps them.

A draft is `KEY.json`. Beside it lie its pictures as they were added, and as the browser has
fitted them to their pieces; all those files are named by the key and their content.
"""

import hashlib
import json
import secrets
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Literal, NamedTuple

from reditum_print.art.theme import Theme
from reditum_web.room import Room
from referee.errors import Problem
from referee.spec import Spec, edition_zip, parse_spec
from referee.spec.maps import MapFault
from referee.spec.picture_files import MAX_MEGABYTES, PictureFile, check_size
from referee.spec.reading import MAX_BYTES

FOLDER = "editions"
FORMAT = 1
MOST_UNDONE = 50


class Saved(NamedTuple):
    """What `KEY.json` holds."""

    format: int
    text: str
    before: Sequence[str] = ()
    undone: Sequence[str] = ()
    step: str = ""
    pictures: Mapping[str, str] = {}
    """Each picture's file, by its path in the spec."""
    fitted: Mapping[str, bool] = {}
    """By `Photo.fitting`; false where the browser could not read the picture."""


class Photo(NamedTuple):
    file: PictureFile
    source: str
    """The title of the file that holds it uncropped; empty if it is missing."""
    ground: str
    """The colour behind its transparent parts."""
    fitting: str
    """A name for all that the fitted picture depends on."""
    state: Literal["missing", "unfitted", "unreadable", "fitted"]


class Draft:
    """As it was loaded. A change is stored at once, and shows when the draft is loaded again."""

    def __init__(self, drafts: "Drafts", key: str, stored: bytes) -> None:
        self.drafts, self.key, self._stored = drafts, key, stored
        self.saved = Saved(**json.loads(stored))
        self.spec, self.faults = check(self.saved.text)
        self.theme = Theme.of(self.spec.look.colours, "full")
        self.photos = {piece: self._photo(piece) for piece in self.spec.look.pictures}

    def title(self, language: str) -> str:
        return self.spec.look.title.get(language) or self.spec.name

    def is_ready(self) -> bool:
        return not self.faults and all(one.state == "fitted" for one in self.photos.values())

    def fitted_spec(self) -> Spec:
        """With the pictures that are fitted, and without the others."""
        titles = {piece: f"{self.key}-{one.fitting}.jpg" for piece, one in self.photos.items()}
        return self._spec_with(titles, fitted=True)

    def zipped(self) -> bytes:
        titles = {piece: one.source for piece, one in self.photos.items() if one.source}
        return edition_zip(self._spec_with(titles, fitted=False))

    def change(self, changed: Callable[[str], str], step: str = "") -> None:
        """A change in the same `step` as the last replaces it, so that both are undone at once."""
        saved = self.saved
        goes_on = step and step == saved.step
        before = saved.before if goes_on else [*saved.before, saved.text][-MOST_UNDONE:]
        text = changed(before[-1])
        if len(text.encode()) > MAX_BYTES:
            raise Problem("file.too-large", limit=MAX_BYTES // 1024)
        if text != saved.text:
            self._save(saved._replace(text=text, before=before, undone=(), step=step))

    def undo(self) -> None:
        saved = self.saved
        if saved.before:
            *before, text = saved.before
            undone = [*saved.undone, saved.text]
            self._save(saved._replace(text=text, before=before, undone=undone, step=""))

    def redo(self) -> None:
        saved = self.saved
        if saved.undone:
            *undone, text = saved.undone
            before = [*saved.before, saved.text]
            self._save(saved._replace(text=text, before=before, undone=undone, step=""))

    def with_file(self, path: str, data: bytes) -> "Draft":
        """Store a picture that the spec may then name by this path."""
        pictures = {**self.saved.pictures, path: self.drafts.keep_picture(self.key, data)}
        return self._save(self.saved._replace(pictures=pictures))

    def keep_fitted(self, photo: Photo, jpeg: bytes | None) -> None:
        """Files that neither undoing nor redoing could bring back are removed."""
        if jpeg:
            self.drafts.keep(f"{self.key}-{photo.fitting}.jpg", jpeg)
        saved = self.saved
        wanted = {one.fitting for one in self.photos.values()}
        fitted = {name: is_good for name, is_good in saved.fitted.items() if name in wanted}
        self._save(saved._replace(fitted=fitted | {photo.fitting: bool(jpeg)}))
        used = {f"{self.key}-{name}.jpg" for name in wanted}
        for text in (saved.text, *saved.before, *saved.undone):
            files = check(text)[0].look.pictures.values()
            used.update(saved.pictures.get(file.name, "") for file in files)
        self.drafts.remove(f"{self.key}-", keeping=used)

    def _spec_with(self, titles: Mapping[str, str], fitted: bool) -> Spec:
        pictures = {}
        for piece, title in titles.items():
            if content := self.drafts.load(title):
                pictures[piece] = self.photos[piece].file._replace(content=content, fitted=fitted)
        return self.spec.with_pictures(pictures)

    def _save(self, saved: Saved) -> "Draft":
        return self.drafts.save(self.key, saved, self._stored)

    def _photo(self, piece: str) -> Photo:
        file = self.spec.look.pictures[piece]
        seat = piece.partition("-")[2]
        source = self.saved.pictures.get(file.name, "")
        ground = self.theme.colour(f"{seat}.pale" if seat else "paper")
        fitting = digest((piece, source, file.crop, ground))
        if fitting not in self.saved.fitted:
            return Photo(file, source, ground, fitting, "unfitted" if source else "missing")
        is_good = self.saved.fitted[fitting]
        return Photo(file, source, ground, fitting, "fitted" if is_good else "unreadable")


class Drafts:
    def __init__(self, room: Room) -> None:
        self._store = room.store

    def get(self, key: str) -> Draft | None:
        """None also for one that is damaged or of a later format, which is left as it is."""
        with suppress(Problem, ValueError, KeyError, TypeError, AttributeError):
            stored = self.load(f"{key}.json") if key.isalnum() else None
            if stored and json.loads(stored)["format"] == FORMAT:
                return Draft(self, key, stored)
        return None

    def all(self) -> list[Draft]:
        """The newest first."""
        listed = sorted(self._store.listing(FOLDER), key=lambda one: -one.saved)
        keys = (one.title.removesuffix(".json") for one in listed if one.title.endswith(".json"))
        return [draft for key in keys if (draft := self.get(key))]

    def playable(self) -> dict[str, Spec]:
        return {draft.key: draft.fitted_spec() for draft in self.all() if not draft.faults}

    def new(self, text: str, files: Mapping[str, bytes] | None = None) -> Draft:
        key, pictures = secrets.token_hex(6), {}
        for file in check(text)[0].look.pictures.values():
            if content := file.among(files or {}):
                pictures[file.name] = self.keep_picture(key, content)
        return self.save(key, Saved(FORMAT, text, pictures=pictures), None)

    def save(self, key: str, saved: Saved, expected: bytes | None) -> Draft:
        """A text that cannot be read raises before anything is stored."""
        data = json.dumps(saved._asdict()).encode()
        draft = Draft(self, key, data)
        self._store.save(self._store.name(f"{key}.json", FOLDER), data, expected)
        return draft

    def keep_picture(self, key: str, data: bytes) -> str:
        """Returns the title of its file."""
        check_size(len(data))
        title = f"{key}-{digest(data)}.{picture_ending(data)}"
        self.keep(title, data)
        return title

    def keep(self, title: str, data: bytes) -> None:
        self._store.save(self._store.name(title, FOLDER), data, self.load(title))

    def load(self, title: str) -> bytes | None:
        return self._store.load(self._store.name(title, FOLDER), MAX_MEGABYTES * 2**20)

    def remove(self, start: str, keeping: Collection[str] = ()) -> None:
        """Remove the files whose titles start so."""
        for one in self._store.listing(FOLDER):
            if one.title.startswith(start) and one.title not in keeping:
                self._store.remove(one.name)


@lru_cache(maxsize=128)
def check(text: str) -> tuple[Spec, tuple[MapFault, ...]]:
    """The spec without its pictures' bytes, and its map's faults. All else that is wrong raises."""
    try:
        return parse_spec(text), ()
    except MapFault as fault:
        return parse_spec(text, fault.board), (fault, *fault.further)


def digest(data: object) -> str:
    content = data if isinstance(data, bytes) else repr(data).encode()
    return hashlib.sha256(content).hexdigest()[:16]


def picture_ending(data: bytes) -> str:
    """`jpg` or `png`, and `bin` for whatever is neither."""
    endings = {b"\xff\xd8\xff": "jpg", b"\x89PNG": "png"}
    return next((ending for start, ending in endings.items() if data.startswith(start)), "bin")
